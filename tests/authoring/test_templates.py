"""Each template, as `kithway new` hands it to an author."""

import json
import shutil

import pytest
from typer.testing import CliRunner

from kithway.authoring.starting import TEMPLATES
from kithway.cli import build_app
from kithway.cli.commands.new import Template
from kithway.content import GameError, load_game


def kithway(*arguments, typed=None):
    return CliRunner().invoke(build_app(), [str(argument) for argument in arguments], input=typed)


def new(folder, template):
    assert kithway("new", folder, "--template", template).exit_code == 0
    return folder


def edit(file, old, new):
    text = file.read_text(encoding="utf-8")
    assert old in text
    file.write_text(text.replace(old, new, 1), encoding="utf-8")


def check(folder):
    return json.loads(kithway("check", folder, "--json").stdout)


@pytest.fixture(
    scope="module",
    params=[pytest.param(each, marks=[pytest.mark.slow] * (each is Template.ROOMS)) for each in Template],
)
def made(request, tmp_path_factory):
    return new(tmp_path_factory.mktemp("new") / "mine", request.param)


def test_it_has_saves_of_its_own_and_a_chinese_translation(made):
    assert load_game(made).id == "mine"
    assert " 0 to translate" in kithway("translate", made, "zh").stdout


def test_its_dodge_is_scaled_to_its_view(made):
    rules = load_game(made).rules
    assert rules.movement.dodge_distance < rules.view[0] / 4


def test_it_is_proved_with_its_ground_and_no_findings(made):
    report = check(made)
    assert (report["verdict"], report["ground"], report["findings"]) == ("proved", True, [])


def test_the_bot_finishes_it_and_finds_everything_in_every_role(made):
    for role in load_game(made).rules.roles:
        report = json.loads(kithway("playtest", made, "--all", "--role", role, "--json").stdout)
        assert report["finished"]
        assert all(found == total for found, total in report["collections"].values())


def test_a_templates_name_is_not_taken_for_an_authors_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for template in Template:
        assert [finding["code"] for finding in check(template)["findings"]] == ["no_game"]


def test_the_trap_that_the_story_invites_its_author_to_make(tmp_path):
    story = new(tmp_path, "story")
    edit(story / "content/claims.yarn", "repeatable: true\ncooldown_hours: 0\n", "")
    [dead_end] = [finding for finding in check(story)["findings"] if finding["code"] == "dead_end"]
    assert {"event": "ada_claim", "character": "ada", "choice": 1}.items() <= dead_end["route"][-1].items()


def test_text_play_tells_of_a_find_after_the_lines_that_lead_to_it(tmp_path):
    told = kithway("play", new(tmp_path / "mine", "story"), "--text", typed="1\n2\n1\n1\nq\n").stdout
    assert told.index("You turn it over") < told.index("Got Two initials")


@pytest.mark.parametrize(("answer", "last_words"), [(1, "went home dry"), (4, "not been handed in since")])
def test_each_ending_of_the_story(tmp_path, answer, last_words):
    story = new(tmp_path / "mine", "story")
    result = kithway("play", story, "--text", "--setup", "closing_time", typed=f"1\n1\n{answer}\nq\n")
    assert last_words in result.stdout


@pytest.mark.parametrize("name", ["content/story.yaml", "content/fighting.yaml"])
def test_a_file_that_cannot_be_read_causes_no_error_in_the_others(tmp_path, name):
    folder = shutil.copytree(TEMPLATES["rooms"], tmp_path / "game")
    (folder / name).write_bytes(b"\ttabbed:\n" + (folder / name).read_bytes())
    with pytest.raises(GameError) as refusal:
        load_game(folder)
    assert [(each.code, each.place.file) for each in refusal.value.findings] == [("unreadable_file", name)]
