"""No text is cut off and nothing overlaps, on any screen of the bundled game."""

from itertools import combinations

import pytest

from kithway.content import load_game
from kithway.desktop.screens.menu import FramedMenu
from kithway.desktop.screens.talking.dialogue import DialogueBox
from kithway.desktop.session import Session, new_playthrough
from kithway.desktop.settings import TEXT_SIZES
from kithway.desktop.widgets.labels import CustomDrawing, Plate
from kithway.desktop.widgets.scroll import Scroll
from kithway.play.hero import gain_experience
from kithway.play.state import Conversation
from tests.released.folders import released_lantern


@pytest.fixture(scope="module")
def lantern():
    return load_game("lantern")


def faults_of(player):
    page, shell = player.page, player.shell
    solid = {
        widget: scroll
        for widget, scroll in page.widgets.items()
        if not isinstance(widget, Plate | Scroll | CustomDrawing)
    }
    plates = [widget.box for widget in page.widgets if isinstance(widget, Plate)]
    visible = {
        widget: widget.box.clip(scroll.box) if scroll else widget.box for widget, scroll in solid.items()
    }
    for widget, box in visible.items():
        if not widget.fits(shell.easel):
            yield f"cut off: {widget}"
        if box and not shell.area.contains(box):
            yield f"off the screen: {widget}"
        if any(plate.colliderect(box) and not plate.contains(box) for plate in plates):
            yield f"over the edge of a plate: {widget}"
    yield from (
        f"overlap: {a} and {b}" for a, b in combinations(visible, 2) if visible[a].colliderect(visible[b])
    )


def with_each_focus(player):
    page = player.page
    for tab in range(max(1, len(page.tabs())) if isinstance(page, FramedMenu) else 1):
        page.tab = tab
        page.refresh()
        for key in player.keys_on_page():
            page.focus = key
            page.refresh()
            yield from faults_of(player)


READERS = [("en", 100), ("en", max(TEXT_SIZES)), ("zh", max(TEXT_SIZES))]


@pytest.mark.parametrize(("language", "size"), READERS)
def test_every_line_and_choice(sit_down, language, size):
    """Of the game as first released, whose scenes can be opened without playing up to them."""
    game = released_lantern()
    player, faults = sit_down(game, "mouse", language=language), set()
    player.shell.change_settings(text_size=size)
    player.new_game("warrior")
    play = player.play
    for item in game.script.items:
        play.story.give(item)
    for event in game.script.events.values():
        play.state.conversation = Conversation(
            event.character or (event.pair or game.script.others)[0], event.id
        )
        player.shell.screen.hear([])
        assert isinstance(player.page, DialogueBox)
        for _ in range(2 * len(play.dialogue.lines) - 1):
            faults.update(faults_of(player))
            player.tap("key:w")
        faults.update(faults_of(player))
    assert sorted(faults) == []


@pytest.mark.parametrize(("language", "size"), READERS)
def test_every_screen(sit_down, lantern, language, size):
    player, faults = sit_down(lantern, "mouse", language=language), set()
    player.shell.change_settings(text_size=size)

    def inspect(*keys):
        player.choose(*keys)
        faults.update(with_each_focus(player))

    inspect()
    inspect("settings")
    inspect("back", "new")
    inspect(("role", next(iter(lantern.rules.roles))))
    player.choose(("slot", 1))
    player.shell.begin(Session(new_playthrough(lantern, None, setup="festival")))
    player.wait()

    player.pause()
    inspect("world_map")
    player.choose(("level", lantern.start))

    play = player.play
    gain_experience(play.hero, 5000)
    for item in lantern.script.items:
        play.story.give(item)

    player.pause()
    inspect()
    for menu in ("bag", "codex", "journal", "save", "load"):
        inspect(menu)
        player.choose("back")
    inspect("world_map")

    player.shell.begin(Session(new_playthrough(lantern, None, mode="sandbox")))
    player.wait()
    player.tap("key:c")
    inspect()
    inspect("spawn")
    player.tap("key:escape", "key:escape")
    player.play.world.hero.hp = 0
    player.wait(70)
    inspect()
    assert sorted(faults) == []
