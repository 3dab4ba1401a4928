import json

import pytest
import yaml
from typer.testing import CliRunner

from kithway.authoring.errors import AuthoringError
from kithway.authoring.starting import start_game
from kithway.check.lint import lint
from kithway.cli import build_app
from kithway.content import load_game
from kithway.content.reading.locating import PACKAGED


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    folder = tmp_path_factory.mktemp("new") / "我的 Game!"
    (folder / ".git").mkdir(parents=True)
    assert CliRunner().invoke(build_app(), ["new", str(folder)]).exit_code == 0
    return folder


def read_json(path):
    return json.loads(path.read_text(encoding="utf-8"))


def test_a_new_game_is_the_starter_with_saves_of_its_own(made):
    game = load_game(made)
    assert (game.id, game.fingerprint, lint(game)) == ("我的_game", load_game("starter").fingerprint, [])


def test_a_folder_in_use_is_left_alone(tmp_path):
    (tmp_path / "notes.txt").write_text("Mine.", encoding="utf-8")
    for target in (tmp_path, tmp_path / "notes.txt", tmp_path / "notes.txt/game"):
        with pytest.raises(AuthoringError):
            start_game(target)
    assert [path.name for path in tmp_path.iterdir()] == ["notes.txt"]


def test_each_yaml_file_names_the_schema(made):
    for path in made.rglob("*.yaml"):
        named = path.read_text(encoding="utf-8").split("\n")[0].partition("$schema=")[2]
        assert "events" in read_json(path.parent / named)["properties"]


def test_the_schema_carries_the_help_for_each_key(made):
    keys = read_json(made / "schemas/game.schema.json")["$defs"]["Event"]["properties"]
    assert "credits" in keys["ending"]["description"]
    assert keys["ending"]["default"] is False


def test_the_schemas_take_real_games_and_mark_mistakes(made):
    jsonschema = pytest.importorskip("jsonschema_rs")
    game, events = (
        jsonschema.validator_for(read_json(made / f"schemas/{n}.schema.json")) for n in ("game", "events")
    )
    for path in PACKAGED.rglob("*.yaml"):
        data = yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        (events if isinstance(data, list) else game).validate(data)
    events.validate({"event_id": "a", "prerequisites": {"required_stage": "friend", "held_items": ["a"]}})
    events.validate({"id": 1, "name": 2024, "intro": [42]})
    for mistake in (
        {"evnts": []},
        {"events": [{"name": "No id"}]},
        {"events": {"id": "a", "priority": "high"}},
    ):
        assert not game.is_valid(mistake)


def test_the_tiled_project_offers_the_classes_with_the_engines_defaults(made):
    offered = {
        kind["name"]: {member["name"]: member["value"] for member in kind["members"]}
        for kind in read_json(made / "game.tiled-project")["propertyTypes"]
    }
    assert offered["Container"] == {"condition": "", "count": 1, "item": "", "returns_after_days": 0}
    assert offered["ArenaTrigger"].keys() == {"arenaID", "condition", "waves", "once", "event"}
    assert offered["MovingPlatform"] == {"condition": "", "path": 0, "solid": False, "speed": 100, "wait": 1}
    assert {item.class_name for _, item in load_game(made).maps["crater"].objects()} < offered.keys()
