"""What the interface shows follows from what a game uses."""

import pytest

from kithway.content import GameError
from kithway.content.interface import PARTS
from tests.games import make_game, obj, png, tmx

MEI = {"characters": [{"id": "mei"}, {"id": "tao"}]}


def talk(**keys):
    return MEI | {"events": [{"id": "hi", "character": "mei", **keys}]}


def effects(**keys):
    return talk(choices=[{"text": "Hi", "effects": keys}])


def shown(folder, game, **more):
    loaded = make_game(folder, {"format": 2, **game}, **more)
    return set(filter(loaded.shows, PARTS)) - {"level_name"}


@pytest.mark.parametrize(
    ("game", "parts"),
    [
        ({}, ""),
        ({"format": 1}, " ".join(set(PARTS) - {"level_name"})),
        ({"interface": {"show": "date"}}, "date"),
        ({"saving": {"cloud": "https://example.org"}}, "cloud"),
        ({"monsters": [{"id": "rat", "name": "Rat"}]}, "hp foes experience attributes bag"),
        ({"monsters": [{"id": "rat", "name": "Rat", "experience": 0}], "interface": {"hide": "foes"}}, "hp"),
        ({"items": [{"id": "tea", "name": "Tea", "potion": {}}]}, "hp potions bag"),
        ({"items": [{"id": "hat", "name": "Hat", "gear": {"slot": "charm"}}]}, "gear attributes bag"),
        ({"skills": [{"id": "zap", "cost": 3, "shoot": {}}]}, ""),
        (effects(grant="zap") | {"skills": [{"id": "zap", "shoot": {}}]}, "skills bag journal"),
        (effects(grant="zap") | {"skills": [{"id": "zap", "cost": 3, "shoot": {}}]}, "mp skills bag journal"),
        (effects(affinity_change=5), "affinity timeline journal"),
        (effects(unlock_milestone="met"), "timeline journal"),
        (talk(repeatable=True, cooldown_hours=0), "journal"),
        (talk(repeatable=True), "date journal"),
        (talk(prerequisites={"when": "day() > 3"}), "date journal"),
        (talk(intro={"text": "It is day {day()}."}), "date journal"),
    ],
)
def test_a_part_is_shown_if_it_is_used(tmp_path, game, parts):
    assert shown(tmp_path, game) == set(parts.split())


def test_maps_and_scripts_count_too(tmp_path):
    bush = obj("Pickup", "tea", returns_after_days=2)
    game = {"items": [{"id": "tea", "name": "Tea"}]}
    assert shown(tmp_path / "a", game, maps={"field": tmx(".@.b.\n##^##", b=bush)}) == {"hp", "bag", "date"}
    script = (
        'title: hi\ncharacter: mei\n---\n<<if season() == "winter">>\n<<affinity mei 5>>\n<<endif>>\n===\n'
    )
    parts = shown(tmp_path / "b", MEI, files={"content/mei.yarn": script})
    assert parts == {"journal", "date", "affinity", "timeline"}


def test_only_those_whose_affinity_can_change_have_a_bar(tmp_path):
    game = make_game(tmp_path, {"format": 2, **effects(affinity_change=5)})
    assert (game.shows_affinity("mei"), game.shows_affinity("tao")) == (True, False)


@pytest.mark.parametrize(
    ("game", "message"),
    [
        ({"interface": {"hide": "codx"}}, 'did you mean "codex"'),
        ({"interface": {"hide": "mp", "show": "mp"}}, "both show and hide"),
        ({"interface": {"font_pixels": 8}}, 'name that in "font"'),
        ({"interface": {"skin": {"panel": "pannel.png"}}}, "panel.png"),
        (
            {"interface": {"skin": {"panel": {"image": "panel.png", "border": 4}}}},
            "8x8, so this leaves it no middle",
        ),
        (talk() | {"endings": {"hi": {"final": True}}}, '"hi" is no ending'),
        (talk() | {"endings": {"ho": {}}}, 'unknown event "ho"'),
    ],
)
def test_slips_are_errors_with_their_line(tmp_path, game, message):
    with pytest.raises(GameError, match=rf"game.yaml:\d+: .*{message}"):
        make_game(tmp_path, game, files={"panel.png": png(8, 8)})
