import pytest

from kithway.check.lint import lint
from tests.games import make_game, obj, png, tmx
from tests.scripts.pier import GAME, pier

CAST = {
    "characters": [
        {"id": "mei", "name": "Mei", "sprite": {"strips": dict.fromkeys(["idle", "move", "wave"], "a.png")}},
        {"id": "tao", "name": "Tao"},
    ],
    "monsters": [{"id": "rat", "name": "Rat", "sprite": "a.png"}],
    "roles": [{"id": "monk", "name": "Monk", "sprite": {"strips": {"idle": "a.png", "bow": "a.png"}}}],
}


def warnings(folder, command):
    scene = f"title: hello\ncharacter: mei\n---\n<<{command}>>\nMei: Hello.\n===\n"
    game = pier(folder, scene, CAST, files={"a.png": png(16, 16)})
    return [each for each in lint(game) if "animation" in each.code or "emote" in each.code]


@pytest.mark.parametrize(
    ("command", "code", "advice"),
    [
        ("emote mei suprise", "unknown_emote", 'did you mean "surprise"?'),
        ("emote mei Heart nowait", "unknown_emote", 'did you mean "heart"?'),
        ("animate Mei wav 2", "missing_animation", 'did you mean "wave"?'),
        ("animate mei bow", "missing_animation", "it has: idle, move, wave"),
        ("animate rat wave", "missing_animation", 'the sprite of "rat"'),
        ("animate hero wave", "missing_animation", 'the sprite of "monk"'),
    ],
)
def test_a_slip_in_staging_is_warned_of_on_its_line(tmp_path, command, code, advice):
    (found,) = warnings(tmp_path, command)
    assert (found.code, found.place.file, found.place.line) == (code, "content/mei.yarn", 4)
    assert advice in found.message


@pytest.mark.parametrize(
    "command",
    [
        "emote mei heart",
        "emote mei Oh!",
        "emote mei {$coins}",
        "animate mei Wave",
        "animate mei run",
        "animate tao bow",
        "animate hero bow",
    ],
)
def test_what_will_show_as_it_was_meant_is_left_alone(tmp_path, command):
    assert warnings(tmp_path, command) == []


def test_a_mood_of_someone_with_no_portraits_is_warned_of_once(tmp_path):
    game = pier(
        tmp_path, "title: hello\ncharacter: mei\n---\nMei: Oh.\n" + "Mei: Hi. #mood:shy\n" * 2 + "===\n"
    )
    assert [each.place.line for each in lint(game) if each.code == "no_portraits"] == [5]


@pytest.mark.parametrize(
    ("headers", "body", "is_elsewhere"),
    [
        ("character: mei", "<<walk mei to pier>>", False),
        ("character: mei", "<<walk mei to hearth>>", True),
        ("character: mei", "<<detour inner>>", True),
        ("character: tao", "<<detour inner>>", False),
        ("character: tao\nwhere: quay", "<<detour inner>>", True),
        ("character: mei", "<<walk mei to tao>>\n<<face mei left>>", False),
        ("character: mei", "<<travel hut at hearth>>\n<<detour inner>>", False),
        ("character: mei", "<<travel hut at pier>>", True),
    ],
)
def test_a_place_must_be_in_a_map_where_its_scene_can_play(tmp_path, headers, body, is_elsewhere):
    script = f"title: hello\n{headers}\n---\n{body}\n===\ntitle: inner\n---\n<<camera hearth>>\n===\n"
    things = {"m": obj("Npc", "mei"), "t": obj("Npc", "tao"), "p": obj("", "pier"), "h": obj("", "hearth")}
    maps = {"quay": tmx(".@mtp.\n######", **things), "hut": tmx(".@.th.\n######", **things)}
    game = make_game(tmp_path, GAME, maps=maps, files={"content/a.yarn": script})
    assert [each.code for each in lint(game)].count("place_elsewhere") == is_elsewhere
