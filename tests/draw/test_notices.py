import pytest
from pygame import Rect

from kithway.play import Commands, Drink, Travel
from kithway.play.happenings import LevelledUp, Rested
from kithway.play.hero import gain_experience
from kithway.stages import Stage
from kithway.story import AffinityChanged, DayStarted, ItemGained, MilestoneReached, StageChanged
from kithway.world.happenings import Cleared, Spilled
from tests.draw.looking import changed, where
from tests.draw.scene import Screen, small_game
from tests.games import make_game, obj, tmx
from tests.play.rooms import room, rooms

TOAST = "#F0D060"
LEFT, RIGHT, MIDDLE = Rect(0, 0, 300, 720), Rect(900, 0, 380, 720), Rect(320, 0, 560, 720)


@pytest.fixture(scope="module")
def game(tmp_path_factory):
    return small_game(tmp_path_factory.mktemp("game"), "..@", theme={"border": "#00FF00"})


@pytest.fixture
def screen(game):
    return Screen(game, "notices", language="zh")


def give(screen, *items):
    for item in items:
        screen.hear(screen.play.story.give(item))


def within(screen, part, colour, tolerance=6):
    box = where(screen.look().subsurface(part), colour, tolerance)
    return box and box.move(part.topleft)


def test_a_find_gives_the_pickup_then_the_toast_then_the_banner(screen):
    assert screen.read() == ["杂物 0/2"]
    give(screen, "marble")
    screen.wait(0.29)
    assert screen.read() == ["杂物 1/2", "获得「Marble」"]
    screen.wait(0.02)
    assert screen.read() == ["发现了新的杂物，进度 1/2"]
    screen.wait(5)
    give(screen, "top")
    screen.wait(3.29)
    assert within(screen, MIDDLE, "white") is None
    assert within(screen, LEFT, "white")
    screen.wait(0.02)
    assert "杂物全部收集完成！" in screen.read()
    assert within(screen, LEFT, "white") is None, "the counter turns gold with the banner"
    assert within(screen, MIDDLE, "white").inflate(-40, -20).collidepoint(640, 360)
    screen.wait(2.3)
    assert within(screen, MIDDLE, "white") is None


def test_the_counter_is_three_percent_in_and_pulses(screen):
    resting = within(screen, LEFT, "#00FF00", 60)
    assert resting.collidepoint(1280 * 0.03, 720 * 0.03)
    give(screen, "marble")
    screen.wait(0.1)
    assert within(screen, LEFT, "#00FF00", 140).width == pytest.approx(resting.width * 1.2, abs=2)


def test_toasts_stay_below_the_pickups_however_many_those_are(screen):
    give(screen, "marble")
    screen.wait(0.6)
    for count, item in enumerate(("reed", "soup", None), start=1):
        pickups, toast = within(screen, RIGHT, "#00FF00", 60), within(screen, RIGHT, TOAST, 3)
        assert (pickups.topright, pickups.height) == ((1260, 20), 58 * count - 6)
        assert toast.bottom > pickups.bottom + 20
        give(screen, *filter(None, [item]))
        screen.wait(0.2)


def test_more_of_the_same_item_joins_its_toast(screen):
    give(screen, "reed", "reed", "reed")
    assert screen.read()[1:] == ["获得「Reed」 ×3"]


def test_a_banner_outlives_the_level_but_not_the_playthrough(screen):
    give(screen, "marble", "top")
    screen.hear(screen.play.act(Travel(None)))
    screen.wait(3.5)
    assert within(screen, MIDDLE, "white")
    screen.notices.forget()
    assert within(screen, MIDDLE, "white") is None


def test_a_drink_is_not_reported_as_a_loss(game):
    screen = Screen(game, "notices")
    screen.play.story.give("soup")
    screen.play.story.give("reed")
    screen.world.hero.hp = 1
    screen.hear([*screen.play.story.take("reed"), *screen.play.act(Drink("soup"))])
    assert screen.read()[1:] == ["Parted with Reed ×1"]


def test_the_way_out_is_not_announced_once_it_has_been_taken(game):
    screen = Screen(game, "notices")
    screen.hear([Cleared("field"), LevelledUp(2), *screen.play.act(Travel(None))])
    screen.wait(0.2)
    assert "Level up! Lv. 2" in screen.read()


@pytest.mark.parametrize(("kind", "titles"), [("level", ["Hall cleared"]), ("room", [])])
def test_a_level_is_announced_as_cleared_and_a_room_is_not(tmp_path, kind, titles):
    game = rooms(tmp_path, {"hall": room(".@..\n####")}, hall={"kind": kind})
    screen = Screen(game, "notices")
    screen.hear([Cleared("hall")])
    screen.wait(0.5)
    assert screen.read() == titles


def test_all_feedback_gets_its_turn_in_the_language_of_the_moment(game):
    screen = Screen(game, "notices", language="zh")
    pair = game.script.pair("mei")
    screen.hear(
        [
            AffinityChanged(pair, 0, 5),
            MilestoneReached(pair, "shared_activity"),
            StageChanged(pair, Stage.ACQUAINTANCE, Stage.FRIEND),
            LevelledUp(2),
            Cleared("field"),
        ]
    )
    screen.easel.tr = game.translator("en")
    lines = []
    for _ in range(10):
        screen.wait(0.7)
        lines += screen.read()
    assert {
        "Mei: affinity +5",
        "Mei: Something done together",
        "Mei: now Friend",
        "Level up! Lv. 2",
        "Field cleared",
    } <= set(lines)


def test_a_long_message_wraps_on_screen_and_a_repeated_one_shows_once(screen):
    def shown():
        canvas = screen.easel.new_canvas()
        screen.notices.draw_messages(canvas)
        return changed(canvas, screen.easel.new_canvas())

    screen.notices.say("The disk is full. " * 9)
    screen.wait(1)
    once = shown()
    assert Rect(640, 0, 640, 200).contains(once) and once.height > 70
    screen.notices.say("The disk is full. " * 9)
    screen.wait(1)
    assert shown() == once
    screen.wait(12)
    assert shown() is None


def test_of_many_collections_five_are_counted_and_a_long_name_gives_way_to_the_figures(tmp_path):
    names = [*"ABCDEFG", "Letters from the keeper of the lighthouse at the end of the world"]
    game = make_game(
        tmp_path,
        {
            "collections": [{"id": f"c{n}", "name": name} for n, name in enumerate(names)],
            "items": [{"id": f"i{n}", "name": "Thing", "category": f"c{n}"} for n in range(len(names))],
        },
        maps={"field": tmx(".@\n##")},
    )
    screen = Screen(game, "notices")
    assert screen.read() == [f"{name} 0/1" for name in "ABCDE"]
    give(screen, "i7")
    screen.wait(0.6)
    counter, _, toast = screen.read()
    assert counter.startswith("Letters from") and counter.endswith("… 1/1")
    assert toast.startswith("New find in Letters") and toast.endswith("…: 1/1")


@pytest.mark.parametrize("has_calendar", [True, False])
def test_a_rest_is_announced_once_with_or_without_a_calendar(tmp_path, has_calendar):
    screen = Screen(
        make_game(
            tmp_path,
            {"interface": {"show" if has_calendar else "hide": ["date"]}},
            maps={"a": tmx(".@\n##", sky=4)},
        ),
        "notices",
    )
    screen.hear([*screen.play.story.rest(), Rested()])
    screen.wait(1)
    (said,) = screen.read()
    assert (said == "You feel rested") != has_calendar


@pytest.mark.parametrize("points", [0, 2])
def test_a_level_up_tells_of_its_new_skill_and_of_any_points_to_spend(tmp_path, points):
    game = {
        "growth": {"attribute_points": points, "skill_points": 0},
        "skills": [{"id": "mend", "name": "Mend", "heal": 1, "level": 2}],
        "roles": [{"id": "monk", "name": "Monk", "skills": ["mend"]}],
    }
    screen = Screen(make_game(tmp_path, game, maps={"a": tmx(".@\n##", sky=4)}), "notices")
    screen.easel.keys = {"bag": "B"}
    screen.hear(gain_experience(screen.play.hero, screen.play.hero.experience_needed))
    advice = ["Spend your points in the bag (B)"] if points else []
    assert screen.read() == ["Level up! Lv. 2", "New skill: Mend", *advice]


def test_gear_that_does_not_go_on_by_itself_says_where_to_put_it_on(tmp_path):
    items = [{"id": name.lower(), "name": name, "gear": {"slot": "weapon"}} for name in ("Stick", "Sword")]
    maps = {"a": tmx(".@a....b\n########", sky=4, a=obj("Pickup", "stick"), b=obj("Pickup", "sword"))}
    screen = Screen(make_game(tmp_path, {"items": items}, maps=maps), "notices")
    screen.easel.keys = {"bag": "B"}
    for advice in (False, True):
        screen.until(ItemGained, Commands(interact=True))
        screen.tick(times=20)
        assert ("Put it on in the bag (B)" in screen.read()) == advice
        screen.tick(Commands(move=1), 60)


def test_a_spilled_potion_says_why(game):
    screen = Screen(game, "notices")
    screen.hear([Spilled("soup")])
    screen.wait(0.1)
    assert "Soup spilled: you were hit while drinking" in screen.read()


def test_a_reward_is_shown_with_its_banner_and_at_no_other_time(tmp_path):
    reward = {"bonus": {"hp": 30}, "give_item": "reed", "grant": "dash"}
    game = small_game(
        tmp_path, "..@", format=2, collections=[{"id": "junk", "name": "Junk", "reward": reward}]
    )
    screen, before, begun = Screen(game, "notices"), [], []
    give(screen, "marble", "top")
    for _ in range(13):
        begun += screen.wait(0.25)
        before += screen.read()
    assert not begun and not [line for line in before if "Reed" in line or "30" in line or "Learnt" in line]
    (completed,) = screen.wait(0.06)
    *others, banner, won = screen.read()
    assert (completed.collection, banner, won) == ("junk", "Junk complete!", "Got Reed ×1 · HP +30")
    assert "Learnt: Dash" in others
    screen.wait(2.5)
    assert screen.read() == []


def test_a_run_of_affinity_is_one_card(game):
    screen, pair = Screen(game, "notices"), game.script.pair("mei")
    screen.hear([AffinityChanged(pair, 0, 5), AffinityChanged(pair, 5, 12), AffinityChanged(pair, 12, 10)])
    assert screen.read()[1:] == ["Mei: affinity +12", "Mei: affinity -2"]


def test_of_several_mornings_only_the_last_is_told(game):
    screen = Screen(game, "notices")
    screen.hear([DayStarted(2), DayStarted(3)])
    screen.wait(0.5)
    assert [line for line in screen.read() if "day" in line] == ["Spring, day 3"]
