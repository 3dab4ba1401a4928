"""The browser plays and draws as the desktop does."""

import base64
import os
import time
from contextlib import closing
from operator import sub
from pathlib import Path

import pygame
import pytest
from typer.testing import CliRunner

from kithway.cli import build_app
from kithway.content import load_game
from kithway.desktop.shell import Shell
from kithway.play import Recording, replay
from tests.browser import scenes

pytestmark = pytest.mark.slow


def difference(one, other):
    """On average, out of 255."""
    return sum(map(abs, map(sub, one, other))) / len(one)


def natively(script, shell):
    for name in script(shell):
        if name:
            yield name, scenes.pixels(shell)
        else:
            time.sleep(0.005)


def in_the_page(script, tab):
    for name in tab.follow(f"{script.__name__}(shell)"):
        yield name, base64.b64decode(tab.ask("__import__('base64').b64encode(pixels(shell)).decode()"))


def differences(script, game, tab):
    with closing(Shell(game)) as shell:
        shell.can_quit = False  # Or its main menu has one more button.
        native = {name: (pixels, shell.area.size) for name, pixels in natively(script, shell)}
    found = {}
    for name, pixels in in_the_page(script, tab):
        right, size = native[name]
        found[name] = round(difference(pixels, right), 2)
        if folder := os.environ.get("KITHWAY_TEST_PICTURES"):
            both = pygame.image.frombytes(right + pixels, (size[0], 2 * size[1]), "RGB")
            pygame.image.save(both, Path(folder, f"same-{name}.png"))
    print(found)
    return found


def test_five_scenes_are_within_2_in_255(visit, lantern):
    found = differences(scenes.five_scenes, load_game("lantern"), visit(lantern).reach("menu"))
    assert len(found) == 5 and max(found.values()) <= 2


def test_a_recording_of_the_whole_game_ends_in_the_same_state(visit, lantern, tmp_path):
    game, file = load_game("lantern"), tmp_path / "whole.json"
    playtest = ["playtest", "--role", next(iter(game.rules.roles)), "--record", str(file)]
    assert CliRunner().invoke(build_app(), playtest).exit_code == 0
    native = replay(game, Recording.read(file))
    assert native.story.has_ended

    tab = visit(lantern).reach("menu")
    tab.run(
        "from pathlib import Path\nfrom kithway.play import Recording, replay\n"
        f"Path('/tmp/whole.json').write_text({file.read_text(encoding='utf-8')!r})\n"
        "ended = replay(shell.game, Recording.read('/tmp/whole.json'))"
    )
    print(native.state.ticks, "ticks")
    assert tab.ask("[ended.state_hash(), ended.state.ticks]") == [native.state_hash(), native.state.ticks]
