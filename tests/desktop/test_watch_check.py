"""With `play --watch`, each edit is checked in the background."""

import time
from contextlib import closing

import pytest

from kithway.desktop.checking import BackgroundCheck
from kithway.desktop.session import Session, new_playthrough
from kithway.desktop.watching import Watcher
from tests.games import make_game, obj, tmx

STORY = """
    characters: [{id: mei, name: Mei}]
    events:
      - {id: bye, ending: true, prerequisites: {done_events: hello}}
      - {id: hello, prerequisites: {days: 1}}
"""


def until(test, step=lambda: None):
    deadline = time.monotonic() + 120
    while not (result := test()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
        step()
    return result


def test_the_cause_shows_on_screen_until_the_next_edit(sit_down, tmp_path):
    player = sit_down(make_game(tmp_path, STORY, maps={"home": tmx(".@.m.\n#####", m=obj("Npc", "mei"))}))
    player.shell.begin(Session(new_playthrough(player.shell.game, None)))
    player.wait()
    sky = player.look().get_at((640, 40))
    file = tmp_path / "game.yaml"
    good = file.read_bytes()
    with closing(Watcher(player.shell)) as watcher:
        player.shell.chores.append(watcher.take_up_changes)
        player.shell.overlays.append(watcher.draw)
        file.write_bytes(good.replace(b"days: 1", b"required_flags: met"))
        until(lambda: watcher.finding, player.wait)
        assert watcher.finding.text.startswith('game.yaml:4: no play reaches the event "hello"')
        assert player.look().get_at((640, 40)) != sky
        file.write_bytes(good)
        until(lambda: not watcher.finding, player.wait)
        assert player.look().get_at((640, 40)) == sky


@pytest.mark.slow
@pytest.mark.parametrize(
    ("more", "kind"),
    [
        ("", "proved"),
        ("flaw: 1", "error"),
        ("hooks: mine:Mine", "undecided"),
        ("items: {id: top, name: \U00013000}", "warning"),
    ],
)
def test_each_kind_of_answer_comes_back(tmp_path, more, kind):
    game = make_game(tmp_path, STORY, files={"mine.py": "class Mine: ..."})
    with (tmp_path / "game.yaml").open("a", encoding="utf-8") as file:
        file.write(more)
    with closing(BackgroundCheck(game)) as check:
        assert until(check.result).kind == kind
