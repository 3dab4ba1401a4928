"""The checker says of random scripts just what playing them in every way shows."""

import pytest

from kithway.check import explore
from kithway.yarn import Runner
from tests.games import make_game
from tests.scripts.random_scripts import GAME, EveryPlay, random_script


def compare(folder, monkeypatch, seed):
    """Returns the codes that were found, or None if the script has too many states to play them all."""
    text = random_script(seed)
    game = make_game(folder, GAME, files={"content/a.yarn": text})
    plays = EveryPlay(game.script)
    monkeypatch.setattr(Runner, "roll", lambda _, outcomes: plays.dice.roll(outcomes))
    monkeypatch.setattr(Runner, "fraction", lambda _: (0.25, 0.75)[plays.dice.roll(2)])
    if not plays.explore():
        return None
    report = explore(game, seconds=240)
    assert report.complete, (seed, report.undecided)
    errors = {(each.code, each.subject) for each in report.findings if each.severity == "error"}
    # An event that traps every player is reported as never done only if something waits for that.
    errors -= {("unreachable_event", event) for event in plays.begun_but_never_done}
    assert errors == plays.findings(), seed
    warned = {each.place.line for each in report.findings if each.code == "unreachable_line"}
    assert not warned & plays.lines, seed
    causes = {id(each.because) for each in report.findings if each.because}
    assert causes <= set(map(id, report.findings)), seed
    for finding in (each for each in report.findings if each.route):
        assert plays.is_a_route(finding.route), (seed, finding)
    return {each.code for each in report.findings}


@pytest.mark.parametrize("seeds", [(0, 3, 7, 9, 10, 11), pytest.param(range(100), marks=pytest.mark.slow)])
def test_the_checker_agrees_with_brute_force(tmp_path, monkeypatch, seeds):
    found = [compare(tmp_path / str(seed), monkeypatch, seed) for seed in seeds]
    compared = [codes for codes in found if codes is not None]
    assert len(compared) > 0.8 * len(found)
    assert set().union(*compared) == {"dead_end", "endless_talk", "unreachable_event", "unreachable_line"}
