"""Where lines may break, in languages with spaces and without."""

import unicodedata
from collections.abc import Callable, Iterator

NEVER_FIRST = frozenset(
    "，。、；：？！…‥—～·・）〕］｝〉》」』】〗〙’”％‰℃々ー．,.;:?!)]}%»"
    "ぁぃぅぇぉっゃゅょゎゝゞァィゥェォッャュョヮヵヶヽヾ،؛؟।॥ะาำๆ"
)
NEVER_LAST = frozenset("（〔［｛〈《「『【〖〘‘“￥([{«¿¡เแโใไ")
_NO_BREAK_SPACE = "\u00a0"


def wrap(text: str, width: float, measure: Callable[[str], float]) -> list[str]:
    """Lines no wider than `width`. `measure` must be additive; a line holds at least one character."""
    lines: list[str] = []
    for paragraph in text.splitlines() or [""]:
        line, used = "", 0.0
        for word in _fitting_words(paragraph, width, measure):
            if line.strip(" ") and used + measure(word.rstrip(" ")) > width:
                lines.append(line.rstrip(" "))
                line, used = "", 0.0
            line, used = line + word, used + measure(word)
        lines.append(line.rstrip(" "))
    return lines


def _fitting_words(paragraph: str, width: float, measure: Callable[[str], float]) -> Iterator[str]:
    for word in _split(paragraph, _may_break):
        if measure(word.rstrip(" ")) <= width:
            yield word
            continue
        # Too long for any line: give up the word first, and the punctuation only if that is not enough.
        for piece in _split(word, _keeps_punctuation):
            yield from [piece] if measure(piece.rstrip(" ")) <= width else _split(piece, _keeps_spaces)


def _split(text: str, may_break: Callable[[str, str], bool]) -> Iterator[str]:
    start = 0
    for index in range(1, len(text)):
        if may_break(text[index - 1], text[index]):
            yield text[start:index]
            start = index
    yield text[start:]


def _keeps_spaces(before: str, after: str) -> bool:
    return after != " "


def _keeps_punctuation(before: str, after: str) -> bool:
    is_mark = unicodedata.category(after)[0] == "M"
    return not (after == " " or after in NEVER_FIRST or before in NEVER_LAST or is_mark)


def _may_break(before: str, after: str) -> bool:
    if not _keeps_punctuation(before, after) or _NO_BREAK_SPACE in (before, after):
        return False
    return before in " —\u200b" or (before == "-" and after.isalpha()) or _is_wide(before) or _is_wide(after)


def _is_wide(character: str) -> bool:
    """Korean is as wide as Chinese, but has spaces, and breaks at those."""
    return unicodedata.east_asian_width(character) in ("W", "F") and not "가" <= character <= "힣"
