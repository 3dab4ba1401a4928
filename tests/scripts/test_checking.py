import pytest

from kithway.bot import playtest
from kithway.check import explore
from kithway.play import Playthrough
from kithway.story import Story
from tests.games import make_game, obj
from tests.scripts.pier import GAME, SCENE, pier


def checked(folder, body, ending="$won", headers=""):
    script = f"title: talk\ncharacter: mei\n{headers}---\n{body}\n===\n"
    script += f"title: last\ncharacter: mei\nending: true\nwhen: {ending}\n---\n===\n"
    game = make_game(folder, GAME, files={"content/a.yarn": script})
    return game, explore(game)


def test_a_finding_points_at_the_option_that_loses_and_its_route_plays(tmp_path):
    body = """\
-> Hello.
    -> Be kind.
        <<set $kind to true>>
    -> Be rude.
        Oh.
<<if $kind>>
    <<set $won to true>>
<<endif>>"""
    game, report = checked(tmp_path, body)
    (finding,) = report.findings
    assert (finding.code, str(finding.place)) == ("dead_end", "content/a.yarn:7")
    assert 'after the option "Be rude."' in finding.message
    story = Story(game.script)
    for step in finding.route:
        story.choose(step["event"], step["choice"], step["character"])
    assert not story.pending and not story.offers("mei")


def test_a_talk_that_cannot_be_left_is_named_as_the_cause_of_the_dead_end(tmp_path):
    body = "-> Go.\n    <<set $won to true>>\n-> Stay.\n    <<jump hub>>\n===\n"
    body += "title: hub\n---\n-> Again.\n    <<jump hub>>\n-> Out. <<if $won>>"
    talk, dead_end = (each for each in checked(tmp_path, body)[1].findings if each.severity == "error")
    assert (talk.code, talk.subject, talk.place.line) == ("endless_talk", "hub", 11)
    assert 'after the option "Stay."' in talk.message
    assert dead_end.code == "dead_end" and dead_end.because is talk


@pytest.mark.parametrize("leap", ["-> Wait.\n-> Ask.\n", "<<if $coins > 99>>\n<<return>>\n<<endif>>\n"])
def test_a_variable_that_is_read_only_in_a_later_branch_is_followed(tmp_path, leap):
    asking = "  <<if $luck == 1>>\n  <<set $won to true>>\n  <<endif>>"
    body = f"<<declare $luck = 0>>\n<<set $luck to 1>>\n{leap}{asking}"
    _, report = checked(tmp_path, body, headers="repeatable: true\ncooldown_hours: 0\n")
    assert report.verdict == "proved"


def test_a_group_in_a_talk_that_repeats_is_proved(tmp_path):
    body = """\
=> Fine weather.
    <<give coins>>
=> You look rich. <<if $coins > 20>>
    <<set $won to true>>
=> Have we met? <<once>>
    <<affinity mei 1>>"""
    _, report = checked(tmp_path, body, headers="repeatable: true\ncooldown_hours: 0\n")
    assert (report.verdict, report.findings) == ("proved", [])


def test_a_line_that_cannot_be_reached_is_a_warning(tmp_path):
    _, report = checked(tmp_path, "<<if $coins > 99>>\nRich.\nVery.\n<<endif>>\n<<stop>>\nLate.", "true")
    assert [(each.code, each.place.line) for each in report.findings] == [("unreachable_line", 5)]
    assert report.verdict == "proved"


@pytest.mark.parametrize(
    ("body", "advice"),
    [
        ("<<set $x to $coins / 5>>\n<<set $won to $x > 2>>", "keep $x whole"),
        ('<<set $x to "a" + string($coins)>>\n<<set $won to $x == "a12">>', "set $x only to texts in quotes"),
        ("<<set $won to random() * 3 > 1>>", "compare random() directly"),
    ],
)
def test_what_cannot_be_followed_is_unknown_and_named_unless_it_does_not_matter(tmp_path, body, advice):
    _, report = checked(tmp_path / "a", body)
    assert report.verdict == "unknown"
    assert "content/a.yarn:4" in report.undecided[0] and advice in report.undecided[0]
    only_shown = body.partition("<<set $won")[0] + "<<if random() * 3 > 1>>\nWell.\n<<endif>>"
    assert checked(tmp_path / "b", only_shown, "true")[1].verdict == "proved"


def test_a_scene_that_starts_by_itself_comes_before_what_it_shuts_off(tmp_path):
    early = "title: early\ncharacter: mei\nwhen: not $late\n---\nHi.\n===\n"
    for name, headers, settings in (
        ("start", "", {"on_start": "first"}),
        ("enter", "", {"levels": [{"id": "quay", "on_enter": "first"}]}),
        ("auto", "character: mei\nauto: true\n", {}),
    ):
        first = f"title: first\n{headers}---\n<<set $late to true>>\n===\n"
        report = explore(pier(tmp_path / name, early + first, settings))
        assert ([(each.code, each.subject) for each in report.findings], report.complete) == (
            [("unreachable_event", "early")],
            True,
        )


@pytest.mark.parametrize(("header", "command"), [("", "<<ending>>"), ("ending: true\n", "")])
def test_the_bot_plays_scripts(tmp_path, header, command):
    scenes = {
        "dawn": ("", "<<fade in>>\n-> Rise.\n    <<set $up to true>>"),
        "trap": ("", "<<shake>>\nOh."),
        "last": (f'character: mei\nwhen: $up and stage("mei") > 0\n{header}', f"Mei: Goodbye.\n{command}"),
    }
    script = SCENE + "".join(
        f"title: {name}\n{top}---\n{body}\n===\n" for name, (top, body) in scenes.items()
    )
    game = pier(tmp_path, script, {"on_start": "dawn"}, obj("Trigger", "trap", at=(100, 416), size=(20, 64)))
    assert playtest(Playthrough.new(game)).finished


def test_a_reason_names_the_option_that_is_shut_by_its_own_line(tmp_path):
    body = "-> Wait.\n-> Pay. <<if $coins >= 99>>\n    <<set $won to true>>"
    reasons = [each.message for each in checked(tmp_path, body)[1].findings if each.subject == "last"]
    assert 'the option "Pay." at content/a.yarn:5 needs $coins >= 99' in reasons[0]
