"""Works out which cels make each frame, and which frames make each animation."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import islice

from kithway.content.assets.sheets.labels import SAME_NAME, Label
from kithway.content.reading.files import FileError

DEFAULT_ANIMATION = "idle"

_DEFAULT_NAMES = 'leave "Item Filename" (--filename-format) at its default'


@dataclass(frozen=True, slots=True)
class Tag:
    name: str
    first: int
    last: int
    direction: str = "forward"
    repeat: int = 0
    """How many times it plays. With 0 it goes round for ever."""

    @property
    def length(self) -> int:
        return self.last - self.first + 1


@dataclass(slots=True)
class Frame:
    label: Label
    cels: list[int]
    """Their places in the sheet's list, from the bottom layer up."""
    in_document: int = 0
    """Its number in the artist's document, by which the keys of a pivot go."""


@dataclass(slots=True)
class Timeline:
    frames: list[Frame] = field(default_factory=list)
    animations: list[tuple[Tag, list[int]]] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)


def build_timeline(
    labels: Sequence[Label], tags: Sequence[Tag], layers: Sequence[str], *, trust_numbers: bool
) -> Timeline:
    """With `trust_numbers`, a name's number and a tag's range both count the document's frames from 0."""
    timeline = Timeline(_frames(labels, layers))
    for position, frame in enumerate(timeline.frames):
        frame.in_document = frame.label.number if trust_numbers and frame.label.number else position
    if not tags:
        _by_title(timeline)
    elif any(frame.label.tag for frame in timeline.frames) and not _names_agree(timeline.frames, tags):
        _by_tag_in_name(timeline, tags, trust_numbers=trust_numbers)
    elif _is_split_by_tag(timeline.frames, tags):
        _one_tag_after_another(timeline, tags)
    else:
        _by_range(timeline, tags, trust_numbers=trust_numbers)
    return timeline


def _frames(labels: Sequence[Label], layers: Sequence[str]) -> list[Frame]:
    """The cels that "Split Layers" made of one frame are put together again."""
    if len({label.layer for label in labels}) == 1:
        return [Frame(label, [index]) for index, label in enumerate(labels)]
    frames: dict[object, Frame] = {}
    seen: Counter[Label] = Counter()
    for index, label in enumerate(labels):
        # Where names repeat, the second of one layer goes with the second of another.
        key = (label.title, label.tag, label.number, seen[label])
        seen[label] += 1
        frames.setdefault(key, Frame(label, [])).cels.append(index)
    height: dict[str | None, int] = {name: index for index, name in enumerate(layers)}
    for frame in frames.values():
        frame.cels.sort(key=lambda cel: height.get(labels[cel].layer, 0))
    joined = list(frames.values())
    # With "Ignore Empty", a frame that the bottom layer lacks was met late.
    is_one_run = len({(frame.label.title, frame.label.tag) for frame in joined}) == 1
    is_numbered = len({frame.label.number for frame in joined}) == len(joined)
    return sorted(joined, key=lambda frame: frame.label.number or 0) if is_one_run and is_numbered else joined


def _grouped(frames: Sequence[Frame], name_of: Callable[[Label], str]) -> dict[str, list[int]]:
    """Frames by name, each group in the order of its numbers unless they repeat."""
    groups: dict[str, list[int]] = {}
    for index, frame in enumerate(frames):
        groups.setdefault(name_of(frame.label), []).append(index)
    for group in groups.values():
        if not _numbers_repeat(frames[index] for index in group):
            group.sort(key=lambda index: frames[index].label.number or 0)
    return groups


def _numbers_repeat(frames: Iterable[Frame]) -> bool:
    numbers = [frame.label.number for frame in frames if frame.label.number is not None]
    return len(set(numbers)) < len(numbers)


def _by_title(timeline: Timeline) -> None:
    """The sheet lists no tags, so names such as `run_0` and `run_1` make an animation."""
    frames = timeline.frames
    groups = _grouped(frames, lambda label: label.tag or label.title)
    are_words = len(groups) > 1 and all(any(map(str.isalpha, name)) for name in groups)
    are_numbered = any(frame.label.number is not None for frame in frames)
    if not (are_words and (are_numbered or DEFAULT_ANIMATION in map(str.lower, groups))):
        groups = {DEFAULT_ANIMATION: list(range(len(frames)))}
    if any(_numbers_repeat(frames[index] for index in group) for group in groups.values()):
        timeline.doubts.append(_why_repeated())
    timeline.animations = [(Tag(name, group[0], group[-1]), group) for name, group in groups.items()]


def _names_agree(frames: Sequence[Frame], tags: Sequence[Tag]) -> bool:
    """Whether each frame is where its tag's range says. Then a tag within another shares its frames."""
    ranges = {tag.name: range(tag.first, tag.last + 1) for tag in tags}
    in_place = (index in ranges.get(f.label.tag, ()) for index, f in enumerate(frames) if f.label.tag)
    return max(tag.last for tag in tags) < len(frames) and all(in_place)


def _by_tag_in_name(timeline: Timeline, tags: Sequence[Tag], *, trust_numbers: bool) -> None:
    """For "Split Tags", and for an export of one tag, which still lists all the others."""
    frames = timeline.frames
    for name, group in _grouped(frames, lambda label: label.tag or "").items():
        # "Item Tag" (--tagname-format) adds to a tag's name in the list, but not in the names of cels.
        listed = [tag for tag in tags if tag.name == name] or [tag for tag in tags if name in tag.name]
        if not name or not listed:
            continue
        tag = listed[0]
        if _numbers_repeat(frames[index] for index in group) or len(group) > tag.length:
            timeline.doubts.append(_why_repeated())
        is_whole = len(group) == tag.length
        if len(group) < tag.length and not trust_numbers:
            timeline.doubts.append(
                f'fewer frames are named "{name}" than its tag covers; {_DEFAULT_NAMES}, '
                'or export it with "Ignore Empty" (--ignore-empty) off'
            )
        for step, index in enumerate(group):
            frames[index].in_document = tag.first + (step if is_whole else frames[index].label.number or 0)
        timeline.animations.append((Tag(name, tag.first, tag.last, tag.direction, tag.repeat), group))
    if not timeline.animations:
        _by_title(timeline)


def _is_split_by_tag(frames: Sequence[Frame], tags: Sequence[Tag]) -> bool:
    """Whether the numbers start again with each tag, as "Split Tags" makes them when names lack the tag."""
    if sum(tag.length for tag in tags) != len(frames):
        return False
    steps = [step for tag in tags for step in range(tag.length)]
    return [frame.label.number for frame in frames] in (steps, [step + 1 for step in steps])


def _one_tag_after_another(timeline: Timeline, tags: Sequence[Tag]) -> None:
    indices = iter(range(len(timeline.frames)))
    for tag in tags:
        group = list(islice(indices, tag.length))
        for step, index in enumerate(group):
            timeline.frames[index].in_document = tag.first + step
        timeline.animations.append((tag, group))


def _by_range(timeline: Timeline, tags: Sequence[Tag], *, trust_numbers: bool) -> None:
    frames = timeline.frames
    numbers = [frame.label.number for frame in frames if frame.label.number is not None]
    is_one_run = len({(frame.label.title, frame.label.tag) for frame in frames}) == 1
    if not any(frame.label.tag for frame in frames):
        timeline.doubts += _doubts_about_ranges(frames, tags)
    is_numbered = is_one_run and len(set(numbers)) == len(frames)
    # An empty frame at the start is a gap too, but only Aseprite's own names are sure to start at 0.
    has_gaps = is_numbered and max(numbers) - (0 if trust_numbers else min(numbers)) >= len(frames)
    if not (has_gaps and trust_numbers):
        for position, frame in enumerate(frames):
            frame.in_document = position
        _require_in_range(tags, len(frames))
    if has_gaps and not trust_numbers:
        timeline.doubts.append(
            'its frames\' numbers have gaps, so its tags may be out of step; export it with "Ignore Empty" '
            "(--ignore-empty) off"
        )
    for tag in tags:
        if group := [i for i, frame in enumerate(frames) if tag.first <= frame.in_document <= tag.last]:
            timeline.animations.append((tag, group))
    if not timeline.animations:
        _by_title(timeline)


def _doubts_about_ranges(frames: Sequence[Frame], tags: Sequence[Tag]) -> Iterator[str]:
    """Signs that the list of cels is more than one document's frames, in names that do not say what it is."""
    titles = {frame.label.title for frame in frames}
    starts = [tag.first for tag in tags]
    # If the tags cover each frame once and in order, no option can have moved them.
    ends = [0, *(tag.last + 1 for tag in tags)]
    if ends == [*starts, len(frames)]:
        return
    if len(titles) > 1 and (len(set(starts)) < len(starts) or starts != sorted(starts)):
        yield (
            'it holds several documents, and does not say whose each tag is; add "Split Tags" '
            "(--split-tags), or export each document to a sheet of its own"
        )
    elif _numbers_repeat(frames) or (len(frames) > 1 and titles == {SAME_NAME}):
        yield _why_repeated()


def _require_in_range(tags: Sequence[Tag], count: int) -> None:
    for tag in tags:
        if tag.last >= count:
            raise FileError(
                f'the tag "{tag.name}" covers frames {tag.first} to {tag.last}, but the sheet has {count}; '
                'export it again with "Ignore Empty" (--ignore-empty) off and "Frames" on all frames '
                f"(no --frame-range), and {_DEFAULT_NAMES}"
            )


def _why_repeated() -> str:
    return (
        'several of its frames have the same name or number; with "Split Layers", "Split Tags" or '
        "several documents, "
        f"{_DEFAULT_NAMES}, and give each tag and layer a name of its own"
    )
