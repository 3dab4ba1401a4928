"""Puts a line that mixes right-to-left and left-to-right writing in the order in which it is seen.

This is Unicode's bidirectional algorithm for plain text. It obeys the marks U+200E and U+200F, but not the
controls that embed, isolate or override. It is written here because the libraries return reordered
characters, whereas a word must still be in the order of reading when it is shaped.
"""

import re
from itertools import groupby
from unicodedata import bidirectional

_OPENING, _CLOSING = "([{<«‹", ")]}>»›"
_MIRRORED = str.maketrans(_OPENING + _CLOSING, _CLOSING + _OPENING)
_BRACKETS = {")": "(", "]": "[", "}": "{"}

# Each character's class is written as one letter, so that the rules can be regular expressions:
# L and R are letters of each direction and A an Arabic one; 1 is a digit and 2 an Arabic one;
# "+", "," and "%" are the signs that may belong to a number; "m" is a mark; and "n" is neutral.
_CLASSES = {
    "L": "L", "R": "R", "AL": "A", "EN": "1", "AN": "2", "ES": "+", "CS": ",", "ET": "%",
    "NSM": "m", "BN": "m",
}  # fmt: skip
_ANY_RIGHT_TO_LEFT = re.compile("[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]")


def runs_right_to_left(paragraph: str, *, language_does: bool) -> bool:
    """In a right-to-left language, whatever has such a letter in it. In others, the first letter decides."""
    if not _ANY_RIGHT_TO_LEFT.search(paragraph):
        return False
    return language_does or _classes(paragraph).lstrip("12+,%mn")[:1] in ("R", "A")


def visual_runs(line: str, *, right_to_left: bool) -> list[tuple[str, bool]]:
    """The line's parts from left to right, each in reading order and with whether it runs leftwards."""
    if not right_to_left and not _ANY_RIGHT_TO_LEFT.search(line):
        return [(line, False)]
    levels = _levels(line, "R" if right_to_left else "L")
    runs = [
        (level, "".join(character for _, character in run))
        for level, run in groupby(zip(levels, line, strict=True), key=lambda pair: pair[0])
    ]
    runs = _turned(_turned(runs, 2), 1)
    return [(text.translate(_MIRRORED), True) if level == 1 else (text, False) for level, text in runs]


def _turned(runs: list[tuple[int, str]], level: int) -> list[tuple[int, str]]:
    """Each stretch of runs that are at this level or deeper, in the opposite order."""
    stretches = groupby(runs, key=lambda run: run[0] >= level)
    return [run for is_deep, part in stretches for run in (list(part)[::-1] if is_deep else part)]


def _classes(text: str) -> str:
    return "".join(_CLASSES.get(bidirectional(character), "n") for character in text)


def _levels(line: str, side: str) -> list[int]:
    """Odd for what runs leftwards. A number within it runs rightwards again, one level deeper."""
    # The paragraph's own direction stands at each end, as if it were a letter.
    kinds = side + _classes(line) + side
    kinds = re.sub("(.)m+", lambda found: found[1] * len(found[0]), kinds)
    kinds = re.sub("A[^LR]*", lambda found: found[0].replace("1", "2").replace("A", "R"), kinds)
    kinds = re.sub("(?<=2),(?=2)", "2", re.sub("(?<=1)[+,](?=1)", "1", kinds))
    kinds = re.sub("%+(?=1)|(?<=1)%+", lambda found: "1" * len(found[0]), kinds)
    kinds = re.sub("L[^R]*", lambda found: found[0].replace("1", "L"), re.sub("[+,%]", "n", kinds))
    kinds = _with_brackets(f" {line} ", kinds, side)
    kinds = re.sub("(?<=L)n+(?=L)", lambda found: "L" * len(found[0]), kinds)
    kinds = re.sub("(?<=[R12])n+(?=[R12])", lambda found: "R" * len(found[0]), kinds).replace("n", side)
    return [{"L": 2 if side == "R" else 0, "R": 1}.get(kind, 2) for kind in kinds[1:-1]]


def _with_brackets(line: str, kinds: str, side: str) -> str:
    """A pair of brackets goes one way: against the paragraph only if its words and those before it do."""
    pairs, opened = [], []
    for index, character in enumerate(line):
        if character in _BRACKETS.values():
            opened.append(index)
        elif starts := [at for at in opened if line[at] == _BRACKETS.get(character)]:
            pairs.append((starts[-1], index))
            del opened[opened.index(starts[-1]) :]
    for start, end in sorted(pairs):
        strong = re.sub("[12]", "R", kinds)
        if inside := set(strong[start + 1 : end]) - {"n"}:
            way = side if side in inside else strong[:start].rstrip("n")[-1]
            kinds = f"{kinds[:start]}{way}{kinds[start + 1 : end]}{way}{kinds[end + 1 :]}"
    return kinds
