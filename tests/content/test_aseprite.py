import json

import pytest

from kithway.content.assets.aseprite import SheetFrame, read_sheet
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
    assert read.frames[1] == SheetFrame((8, 0, 8, 6), (3, 4), (16, 12), 0.1)
    assert (read.animations, read.pivot, read.image.name) == ({"idle": (0, 1, 2, 3)}, None, "a.png")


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
    assert sheet(tmp_path, frameTags=tags).animations == {"move": order}


def test_the_pivot_is_measured_from_its_slice(tmp_path):
    bounds = {"x": 2, "y": 3, "w": 9, "h": 9}
    slices = [{"keys": [{"bounds": bounds}]}, {"keys": [{"bounds": bounds, "pivot": {"x": 5, "y": 9}}]}]
    assert sheet(tmp_path, slices=slices).pivot == (7, 12)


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
