import json
from itertools import product

import pytest

from kithway.content.assets.sheets import Cel, Clip, SheetFrame, read_sheet
from kithway.content.reading.files import FileError
from tests.content import aseprite
from tests.content.faults import faults
from tests.games import png

FRAMES = [
    {
        "frame": {"x": 8 * n, "y": 0, "w": 8, "h": 6},
        "spriteSourceSize": {"x": 3, "y": 4, "w": 8, "h": 6},
        "sourceSize": {"w": 16, "h": 12},
        "duration": 50 * (n + 1),
    }
    for n in range(4)
]


def sheet(tmp_path, frames=FRAMES, **meta):
    (tmp_path / "a.json").write_text(json.dumps({"frames": frames, "meta": meta}), encoding="utf-8-sig")
    return read_sheet(tmp_path / "a.json")


@pytest.mark.parametrize(
    "frames",
    [
        FRAMES,
        dict(zip(("z", "10", "2", "a"), FRAMES, strict=True)),
        dict(sorted((f"hero2 {number}.aseprite", frame) for number, frame in enumerate(FRAMES, start=8))),
    ],
)
def test_frames_keep_their_order_trimming_and_length(tmp_path, frames):
    read = sheet(tmp_path, frames)
    assert read.frames[1] == SheetFrame((Cel((8, 0, 8, 6), (3, 4)),), (16, 12), 0.1)
    assert (read.animations, read.image.name) == ({"idle": Clip((0, 1, 2, 3))}, "a.png")


@pytest.mark.parametrize(
    ("direction", "order"),
    [
        ("forward", (1, 2, 3)),
        ("reverse", (3, 2, 1)),
        ("pingpong", (1, 2, 3, 2)),
        ("pingpong_reverse", (3, 2, 1, 2)),
    ],
)
def test_a_tag_plays_in_its_direction(tmp_path, direction, order):
    tags = [{"name": "Move", "from": 1, "to": 3, "direction": direction}]
    assert sheet(tmp_path, frameTags=tags).animations == {"move": Clip(order)}


@pytest.mark.parametrize(
    ("direction", "repeat", "order"),
    [("forward", "3", (1, 2, 3) * 3), ("pingpong", "1", (1, 2, 3)), ("pingpong", "3", (1, 2, 3, 2, 1, 2, 3))],
)
def test_a_tag_with_repeats_plays_that_many_times(tmp_path, direction, repeat, order):
    tags = [{"name": "open", "from": 1, "to": 3, "direction": direction, "repeat": repeat}]
    assert sheet(tmp_path, frameTags=tags).animations == {"open": Clip(order, loops=False)}


def misreading(read, sources, options):
    """The first way in which the sheet differs from the document that it was exported from."""
    layers = aseprite.LAYERS if options.split_layers else [None]
    box = (3, 9) if options.trim else (0, 16)
    for name, first, last in (tag for tag in aseprite.TAGS if options.only_tag in (None, tag[0])):
        kept = [n for n in range(first, last + 1) if n != aseprite.EMPTY_FRAME or not options.ignore_empty]
        wanted = [([(n, layer, *box) for layer in layers], (n + 1) / 100, (n + 1, 11)) for n in kept]
        frames = [read.frames[index] for index in read.animations.get(name.lower(), Clip(())).frames]
        found = [
            ([(*sources[c.rect[0]], c.offset[0], c.rect[2]) for c in f.cels], f.seconds, f.pivot)
            for f in frames
        ]
        if found != wanted:
            return name, found, wanted
    return None


def every_export(tmp_path, names):
    for *switches, only_tag, padded in product(*[(False, True)] * 5, (None, "attack"), (False, True)):
        options = aseprite.Options(*switches, only_tag, names, inner_padding=2 * padded, trim=padded)
        text, sources = aseprite.export(options)
        (tmp_path / "a.json").write_text(text, encoding="utf-8")
        yield options, sources


def test_with_the_default_names_every_mix_of_options_is_read_right(tmp_path):
    for options, sources in every_export(tmp_path, None):
        read = read_sheet(tmp_path / "a.json")
        assert (misreading(read, sources, options), read.doubts) == (None, ()), options


@pytest.mark.parametrize(
    "names",
    [
        "{frame}",
        "{title}.aseprite",
        "{title}_{frame001}.png",
        "{tag}{tagframe}",
        "{title}/{tag}/{frame}",
        "{layer}-{frame}",
        "{title} {layer} {tag} {tagframe}",
        "{tag}",
    ],
)
def test_with_other_names_an_export_is_read_right_or_an_option_is_named(tmp_path, names):
    for options, sources in every_export(tmp_path, names):
        try:
            read = read_sheet(tmp_path / "a.json")
            complaints = read.doubts
        except FileError as error:
            complaints = [str(error)]
        is_plain = not (
            options.split_layers or options.split_tags or options.ignore_empty or options.only_tag
        )
        if complaints and not (is_plain and names != "{title}.aseprite"):
            assert all("(--" in complaint for complaint in complaints)
        else:
            assert (complaints, misreading(read, sources, options)) == ((), None), options


def test_frames_that_share_one_name_in_a_hash_are_all_kept(tmp_path):
    listed = ", ".join(f'"hero.aseprite": {json.dumps(frame)}' for frame in FRAMES)
    (tmp_path / "a.json").write_text(f'{{"frames": {{{listed}}}}}', encoding="utf-8")
    assert read_sheet(tmp_path / "a.json").animations == {"idle": Clip((0, 1, 2, 3))}


@pytest.mark.parametrize(
    "form",
    ["{name}_{number}.png", "Knight/{name}/{number:03}.png", "kn_{name} ({number})", "{name} {number}.ase"],
)
def test_with_no_tags_the_frames_names_are_the_animations(tmp_path, form):
    named = (("Run", 10), ("Run", 9), ("idle", 1), ("attack2", 0))
    frames = {form.format(name=n, number=k): frame for (n, k), frame in zip(named, FRAMES, strict=True)}
    clips = {name: clip.frames for name, clip in sheet(tmp_path, frames).animations.items()}
    assert clips == {"run": (1, 0), "idle": (2,), "attack2": (3,)}


@pytest.mark.parametrize(
    ("names", "meta", "option"),
    [
        (
            ["a (x) 0", "a (y) 0"],
            {"layers": [{"name": "x"}, {"name": "y", "blendMode": "multiply"}]},
            "Split Layers",
        ),
        (
            ["a 0", "a 1", "b 0"],
            {"frameTags": [{"name": name, "from": 0, "to": 0} for name in "xy"]},
            "Split Tags",
        ),
        (
            ["a 0", "a 2"],
            {"frameTags": [{"name": "x", "from": 1, "to": 1}], "version": "1.2.18"},
            "Ignore Empty",
        ),
    ],
)
def test_what_cannot_be_known_names_its_option(tmp_path, names, meta, option):
    frames = {f"{name}.aseprite": frame for name, frame in zip(names, FRAMES, strict=False)}
    (doubt,) = sheet(tmp_path, frames, **meta).doubts
    assert option in doubt


def test_the_pivot_is_measured_from_its_slice(tmp_path):
    bounds = {"x": 2, "y": 3, "w": 9, "h": 9}
    slices = [{"keys": [{"bounds": bounds}]}, {"keys": [{"bounds": bounds, "pivot": {"x": 5, "y": 9}}]}]
    assert sheet(tmp_path, slices=slices).frames[3].pivot == (7, 12)


def test_the_picture_is_found_beside_the_sheet_whatever_machine_named_it(tmp_path):
    (tmp_path / "hero.png").write_bytes(png())
    assert sheet(tmp_path, image="C:\\Users\\me\\Hero.PNG").image.read_bytes() == png()


@pytest.mark.parametrize(
    ("export", "advice"),
    [
        ("{\n,", "in a.json:2, not valid JSON"),
        ("[]", "not a sprite sheet"),
        ({"frames": [{"w": 1}]}, '"frame" is missing'),
        ({"frames": FRAMES, "meta": {"image": "b.png"}}, '"b.png" is missing'),
        ({"frames": FRAMES, "meta": {"frameTags": [{"name": "a", "from": 2, "to": 4}]}}, "frames 2 to 4"),
        ({"frames": FRAMES}, "beyond the edge"),
    ],
)
def test_a_bad_sheet_is_refused_when_the_game_loads(tmp_path, export, advice):
    (fault,) = faults(tmp_path, {"looks": {"bed": "a.json"}}, files={"a.json": export, "a.png": png(31, 6)})
    assert fault.startswith("game.yaml:4: ")
    assert advice in fault
