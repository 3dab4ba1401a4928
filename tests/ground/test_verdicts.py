"""Small worlds of each part of the ground. An ordinary one is proved, and a broken one gets its finding."""

import pytest

from kithway.check import explore
from tests.bot.test_worlds import ONE_ROOM, QUEST, ferry, hall, ladder
from tests.games import obj
from tests.play.rooms import rooms

LEVER, NO_LEVER = "{required_flags: lever}", "{forbidden_flags: lever}"
DASH, KICK = obj("Pickup", "dash"), obj("Pickup", "wall_jump")


def cliff(tiles, foot=".@.m.....", top="..g."):
    """A gem on top of a cliff, at whose foot is anything."""
    side = "." * len(foot)
    return "\n".join([side + top, *[side + "####"] * (tiles - 1), foot + "####", "#" * len(foot + top)])


def pit(tiles, above=".@.m.", below="..g......"):
    rows = ["#" * len(above)] * tiles
    return "\n".join([above, *rows[:-1], rows[-1] + below, "#" * len(above + below)])


def gap(tiles, near=".@.m.....", far=".....g."):
    return f"{near}{'.' * tiles}{far}\n{'#' * len(near)}{'.' * tiles}{'#' * len(far)}"


def solid(x, y, width, height=32, **properties):
    return obj("Solid", at=(x, y), size=(width, height), **properties)


def timed(seconds):
    return obj("Switch", "lever", seconds=seconds)


SHAFT = "\n".join(["............g.", *[".......#....###"] * 12, *["............###"] * 3, ".@.m.W......###"])
SHAFT += "\n###############"

SOUND = {
    "a hill": hall("......./###\\.......\n.@.m../#####\\...g..\n###################"),
    "a steep ramp": hall(cliff(8), obj("Solid", at=(32, 544), points="0,0 256,-256 256,0 0,0")),
    "platforms up a cliff": hall(cliff(9), *(obj("Platform", at=(200, y), size=(88, 8)) for y in (384, 480))),
    "a trapdoor with steps back": hall(
        ".@.m.....\n####==###\n.........\n.........\n....==...\n.........\n.g.......\n#########"
    ),
    "spikes to leap": hall(".@.m..............g.\n######^^^###^^^#####"),
    "spikes under a roof": hall("################\n\n\n.@.m..........g.\n######^^^^######"),
    "a pit of spikes with a ladder": hall(
        ".@.m.............g.\n######....#########\n######....#########\n######....#########\n"
        "######....#########\n######L...#########\n#######^^^#########",
        L=ladder(5),
    ),
    "a dash over a gap": hall(gap(11, ".@.m..C.."), C=DASH),
    "a dash and an air jump over a gap": hall(gap(17, ".@.m.C.J."), C=DASH),
    "an air jump up a cliff": hall(cliff(6, ".@.m.J...")),
    "wall kicks up a shaft": hall(SHAFT, W=KICK),
    "a spring out of a pit": hall(pit(8, below=".S..g....")),
    "a ladder out of a pit": hall(pit(12, below="L...g...."), L=ladder(12)),
    "a lift out of a pit": hall(pit(12), *ferry((160, 656), "0,0 0,-368")),
    "a slanting lift": hall(cliff(12, ".@.m" + "." * 14), *ferry((160, 656), "0,0 320,-368")),
    "a ferry over spikes": hall(
        ".@.m" + "." * 24 + "g.\n#####" + "^" * 22 + "###", *ferry((160, 256), "0,0 608,0")
    ),
    "a ladder that a lever brings": hall(
        cliff(9, ".@.m.s..L"), L=obj("Ladder", size=(32, 288), condition=LEVER)
    ),
    "a spring that a lever brings": hall(cliff(8, ".@.m.s.T."), T=obj("Spring", condition=LEVER)),
    "a ferry that a lever brings": hall(
        gap(24, ".@.m.s..."), *ferry((288, 288), "0,0 672,0", condition=LEVER)
    ),
    "a wall that a lever takes": hall(
        ".@.m.s....g.\n############", solid(256, -400, 32, 688, condition=NO_LEVER)
    ),
    "spikes that a lever takes": hall(
        ".@.m.s........g.\n################", obj("Hazard", at=(256, 272), size=(128, 16), condition=NO_LEVER)
    ),
    "a wall of three blocks": hall(
        "......#.....\n......b.....\n......b.....\n.@.m..b...g.\n############",
        solid(192, -400, 32, 656),
        b=obj("Breakable", size=(32, 32)),
    ),
    "a wall that stays broken": hall(
        ".@.m...W..g.\n############", W=obj("Breakable", size=(32, 800), once=True)
    ),
    "two walls": hall(".@.m..B...B..g.\n###############"),
    "a cracked floor to walk over": hall(".@.m.......g.\n#####b..#####", b=obj("Breakable", size=(96, 32))),
    "a timed bridge": hall(
        gap(14, ".@.m...t.", ".t...g."), solid(288, 288, 448, condition=LEVER), t=timed(6)
    ),
    "a timed door with a leap before it": hall(".@.m.t..........G.g.t.\n#######...############", t=timed(5)),
    "a timed door up a ladder": hall(
        "\n".join(["........G.g.t.", *["......########"] * 6, ".@m.tL########", "#" * 14]),
        t=timed(8),
        L=ladder(7),
    ),
    "a gem over a pit": hall(gap(4, far="......"), obj("Pickup", "gem", at=(340, 130), size=(24, 24))),
    "a gem at the top of a dash": hall(
        ".@.m.C...............\n####################",
        obj("Platform", at=(64, 192), size=(64, 8)),
        obj("Pickup", "gem", at=(380, 40), size=(24, 24)),
        C=DASH,
    ),
}

OUT_OF_REACH = {
    "a cliff": hall(cliff(9)),
    "a cliff just too high": hall(cliff(7)),
    "a gap": hall(gap(14)),
    "a gap too wide for a dash": hall(gap(22, ".@.m..C.."), C=DASH),
    "a ladder that stops short": hall(cliff(14, ".@.m....L"), L=ladder(5)),
    "a weak spring": hall(cliff(12, ".@.m...T."), T=obj("Spring", height=200)),
    "a lift that stops short": hall(cliff(16), *ferry((192, 784), "0,0 0,-150")),
    "a ferry that stops short": hall(gap(36), *ferry((288, 288), "0,0 300,0")),
    "one wall to kick": hall(cliff(14, ".@.m.W..."), W=KICK),
    "a shaft with the claws on top": hall(SHAFT.replace("W", ".").replace("g.", "gW"), W=KICK),
    "a lever beyond its bridge": hall(gap(14, far="..s..g."), solid(288, 288, 448, condition=LEVER)),
    "a sealed vault": hall("......#####\n......#...#\n......#...#\n.@.m..#.g.#\n###########"),
    "a wall that needs a skill": hall(
        ".@.m...W..g.\n############", W=obj("Breakable", size=(32, 800), skill="bomb")
    ),
}

DEAD_ENDS = {
    "a pit": hall(pit(9, ".@.m.g.", ".......")),
    "a trapdoor": hall(".@.m...g.\n####==###\n" + "\n" * 9 + "#########"),
    "a ladder that ends high": hall(pit(14, ".@m.g", "....."), obj("Ladder", at=(160, 288), size=(32, 96))),
    "a spring that works one way": hall("\n".join([*["........##"] * 8, ".@.m.gS.##......", "#" * 16])),
    "a door that shuts behind": hall(
        ".@.m.H.....s.g.\n###############", H=obj("Door", size=(32, 800), opens_when=NO_LEVER)
    ),
    "a key left above a drop": ONE_ROOM["the key before the drop"],
}
SOUND |= {
    name: map for name, map in ONE_ROOM.items() if map not in DEAD_ENDS.values() and "toggle" not in name
}

BOMB = {"skills": [{"id": "bomb", "strike": {}}]}
STAMP = {
    "skills": [{"id": "cut", "strike": {}, "down": "stamp"}, {"id": "stamp", "strike": {}}],
    "roles": [{"id": "hero", "name": "Hero", "attack": "cut"}],
}


def faults_in(folder, maps, game=None, files=None):
    """What a level designer would be told of the ending."""
    report = explore(rooms(folder, maps, QUEST | BOMB | (game or {}), files))
    assert report.undecided == []
    errors = {(finding.code, finding.subject) for finding in report.findings if finding.severity == "error"}
    return [code for code, subject in errors if subject in ("end", "tiny")]


def mostly_slow(worlds):
    return [pytest.param(name, marks=[pytest.mark.slow] * (n % 5 > 0)) for n, name in enumerate(worlds)]


@pytest.mark.parametrize("name", mostly_slow(SOUND))
def test_an_ordinary_world_is_proved(tmp_path, name):
    assert faults_in(tmp_path, {"hall": SOUND[name]}) == []


@pytest.mark.parametrize("name", mostly_slow(OUT_OF_REACH))
def test_what_is_out_of_reach_is_found(tmp_path, name):
    assert faults_in(tmp_path, {"hall": OUT_OF_REACH[name]}) == ["unreachable_event"]


@pytest.mark.parametrize("name", mostly_slow(DEAD_ENDS))
def test_a_place_with_no_way_back_is_found(tmp_path, name):
    assert faults_in(tmp_path, {"hall": DEAD_ENDS[name]}) == ["dead_end"]


@pytest.mark.parametrize("once", [False, True])
def test_a_blow_downwards_breaks_a_floor(tmp_path, once):
    picture = ".@.m.........\n#####b..#####\n\n\n\n.g...L.......\n#############"
    cellar = hall(picture, b=obj("Breakable", size=(96, 32), once=once), L=ladder(4))
    assert faults_in(tmp_path, {"hall": cellar}, STAMP) == []
