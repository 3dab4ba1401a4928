"""A game with far more of everything than fits on a screen."""

from itertools import combinations

import pytest

from kithway.desktop.widgets.labels import CustomDrawing, Label, Plate
from kithway.desktop.widgets.scroll import Scroll
from tests.desktop.events import button_event, motion_event
from tests.desktop.test_layout import faults_of
from tests.games import make_game, tmx

PROSE = "The tide comes in over the flats, and takes back what it left. "


@pytest.fixture(scope="module")
def crowded(tmp_path_factory):
    levels = [{"id": f"l{n}", "name": f"The Whispering Wood {n}", "map": "level.tmx"} for n in range(30)]
    levels[1] |= {"position": [700, 90], "description": PROSE * 4}
    game = {
        "title": "The Very Long Chronicle of the Nine Who Went Wandering",
        "collections": [{"id": "shells"}],
        "items": [
            {"id": f"i{n}", "name": f"Shell {n}", "category": "shells", "description": f"{PROSE * 14}{n}."}
            for n in range(60)
        ],
        "skills": [{"id": "dart", "shoot": {}, "description": PROSE * 14}],
        "roles": [{"id": "knight", "name": "Knight", "skills": ["dart"]}],
        "levels": levels,
    }
    return make_game(tmp_path_factory.mktemp("crowded"), game, files={"level.tmx": tmx(".@.>\n####")})


def begin(player):
    player.choose("new", ("slot", 1))
    for item in player.play.game.script.items:
        player.play.story.give(item)
    return player


def passage(player):
    """The long text at the right, and the scroll that it is in."""
    widgets = player.page.widgets.items()
    return next(pair for pair in widgets if isinstance(pair[0], Label) and pair[0].text.startswith(PROSE))


def test_a_long_title_is_shown_whole(sit_down, crowded):
    assert list(faults_of(sit_down(crowded))) == []


def test_no_name_on_the_world_map_hides_another_and_no_card_hides_its_level(sit_down, crowded):
    player = begin(sit_down(crowded, "mouse"))
    player.pause()
    player.choose("world_map")
    for level in ("l1", "l15"):
        player.move_to(("level", level))
        marker, widgets = player.page.focused.box, player.page.widgets
        *names, own = (each.box for each in widgets if isinstance(each, CustomDrawing) and each.box)
        assert own.midtop == (marker.centerx, marker.bottom + 6)
        assert len(names) > 8
        assert not any(one.colliderect(other) for one, other in combinations(names, 2))
        assert not any(each.box.colliderect(marker) for each in widgets if isinstance(each, Plate))


@pytest.mark.parametrize(
    ("device", "down", "back"), [("keys", "key:down", "key:left"), ("pad", "pad:dpdown", "pad:b")]
)
def test_a_long_story_in_the_codex_can_be_read_to_its_end(sit_down, crowded, device, down, back):
    player = begin(sit_down(crowded, device))
    player.tap("key:c")
    player.choose(2)
    while passage(player)[1].offset < passage(player)[1].reach:
        before = passage(player)[1].offset
        player.tap(down)
        assert passage(player)[1].offset > before
    assert passage(player)[0].text.endswith(" 1.")
    player.tap(back)
    assert (player.menu, player.page.focus) == ("Codex", 2)


def test_the_pointer_passes_over_other_finds_on_its_way_to_a_long_story(sit_down, crowded):
    player = begin(sit_down(crowded, "mouse"))
    player.tap("key:c")
    player.choose(1)
    player.post(motion_event(player.in_window(next(w for w in player.page.widgets if w.key == 3).box.center)))
    player.wait()
    assert passage(player)[0].text.endswith(" 0.")


def test_text_above_a_lists_first_button_is_scrolled_to(sit_down, crowded):
    player = begin(sit_down(crowded))
    player.tap("key:b", "key:e", "key:e", "key:return")
    assert player.page.focus == "learn"
    steps = -(-passage(player)[1].offset // 60)
    assert steps > 1
    player.tap(*["key:up"] * steps)
    assert (passage(player)[1].offset, player.page.focus) == (0, "learn")


def test_a_scroll_bar_can_be_dragged(sit_down, crowded):
    player = begin(sit_down(crowded, "mouse"))
    player.tap("key:b")

    def scroll():
        return next(each for each in player.page.widgets if isinstance(each, Scroll))

    box = scroll().box
    middle, foot = player.in_window((box.right - 3, box.centery)), player.in_window(box.midbottom)
    player.post(button_event("mouse:1", True, at=middle))
    player.wait()
    assert scroll().offset == pytest.approx(scroll().reach / 2, rel=0.02)
    player.post(motion_event(foot), button_event("mouse:1", False, at=foot), motion_event(middle))
    player.wait()
    assert scroll().offset == scroll().reach
