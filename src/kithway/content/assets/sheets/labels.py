"""What the name of a cel says about it."""

import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile

SAME_NAME = "*"
"""The title of each cel when all have one name, which then tells nothing about them."""

_DOCUMENT_SUFFIX = re.compile(r"\.(aseprite|ase)$", re.IGNORECASE)
_SUFFIX = re.compile(r"\.(aseprite|ase|png|gif|jpe?g|webp|bmp|tga|psd)$", re.IGNORECASE)
_TITLE_AND_LAYER = re.compile(r"(.*?)(?: \((.*)\))?")
_NUMBER_AT_END = re.compile(r"(.*) (\d{1,9})")
_LAST_NUMBER = re.compile(r"(.*\D|)(\d{1,9})(\D*)")
_MARKS = " _-./\\#()[]|:,"


@dataclass(frozen=True, slots=True)
class Label:
    title: str
    """The document's name, or whatever is left of a name when the other parts are taken out."""
    layer: str | None
    tag: str | None
    number: int | None


def has_default_names(names: Sequence[str]) -> bool:
    """Whether they have Aseprite's own form, `title (layer) #tag 0.aseprite`, in which numbers start at 0."""
    if not all(_DOCUMENT_SUFFIX.search(name) for name in names):
        return False
    stems = [_DOCUMENT_SUFFIX.sub("", name) for name in names]
    # With one frame in a document, a layer or a tag, Aseprite writes no number.
    return all(_NUMBER_AT_END.fullmatch(s) or " #" in s or " (" in s or not s[-1:].isdigit() for s in stems)


def read_labels(names: Sequence[str], tags: Mapping[str, int], layers: Collection[str]) -> list[Label]:
    """`tags` and `layers` are the ones that the sheet lists, if it does. A tag comes with its length."""
    if len(set(names)) == 1 and len(names) > 1:
        return [Label(SAME_NAME if names[0] else "", None, None, None)] * len(names)
    stems = [_SUFFIX.sub("", name) for name in names]
    if has_default_names(names):
        labels: list[Label] = []
        for stem in stems:
            labels.append(_default_label(stem, tags, labels[-1] if labels else None))
        if any(label.tag or label.layer for label in labels) or len({label.title for label in labels}) == 1:
            return labels
    shared = len(_shared_words(stems))
    any_tag, any_layer = _any_of(tags), _any_of(layers)
    return [_custom_label(stem[shared:], any_tag, any_layer) for stem in stems]


def _default_label(stem: str, tags: Mapping[str, int], previous: Label | None) -> Label:
    numbered = _NUMBER_AT_END.fullmatch(stem)
    if not numbered:
        return _with_parts(stem, None)
    label, number = _with_parts(numbered[1], int(numbered[2])), int(numbered[2])
    # "#attack 2" is a frame of "attack" while that tag lasts. Otherwise it may be a tag with one frame.
    goes_on = (
        previous is not None
        and (previous.layer, previous.tag) == (label.layer, label.tag)
        and (previous.number or 0) < number < tags.get(label.tag or "", 0)
    )
    return _with_parts(stem, None) if stem.partition(" #")[2] in tags and not goes_on else label


def _with_parts(stem: str, number: int | None) -> Label:
    stem, _, tag = stem.partition(" #")
    parts = _TITLE_AND_LAYER.fullmatch(stem)
    title, layer = parts.groups() if parts else (stem, None)
    return Label(title, layer, tag or None, number)


def _custom_label(stem: str, any_tag: re.Pattern[str] | None, any_layer: re.Pattern[str] | None) -> Label:
    """The author chose the form, so the parts are found by the names that the sheet lists."""
    layer, stem = _take(any_layer, stem)
    tag, stem = _take(any_tag, stem)
    number = None
    if numbered := _LAST_NUMBER.fullmatch(stem):
        stem, number = numbered[1] + numbered[3], int(numbered[2])
    return Label(stem.strip(_MARKS), layer, tag, number)


def _any_of(names: Collection[str]) -> re.Pattern[str] | None:
    """Finds the longest of these names that is not part of a longer word. A bare number is too doubtful."""
    words = sorted((name for name in names if name and not name.isdigit()), key=len, reverse=True)
    return re.compile(f"(?<![A-Za-z])({'|'.join(map(re.escape, words))})(?![a-z])") if words else None


def _take(pattern: re.Pattern[str] | None, stem: str) -> tuple[str | None, str]:
    found = pattern.search(stem) if pattern else None
    return (found[0], f"{stem[: found.start()]} {stem[found.end() :]}") if found else (None, stem)


def _shared_words(stems: Sequence[str]) -> str:
    """The words that all names start with, as `knight_` in `knight_idle_0` and `knight_run_0`."""
    alike = takewhile(lambda column: len(set(column)) == 1, zip(*stems, strict=False))
    shared = "".join(column[0] for column in alike)
    shared = shared[: max(map(shared.rfind, _MARKS)) + 1]
    # In `run_0` and `run_1` the shared word is the animation's name, and must stay.
    return shared if any(c.isalpha() for stem in stems for c in stem[len(shared) :]) else ""
