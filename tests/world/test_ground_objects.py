"""Moving platforms, springs, crumbling ledges, breakable things and doors."""

import pytest

from kithway.play import Travel
from kithway.play.happenings import Lacked
from kithway.world.happenings import Fell, Landed, Shattered, Sprung, Struck
from tests.content.faults import faults
from tests.games import obj, tmx
from tests.playing import FLAT, hold, of, press, reloaded, start, until, walk_to

FLOOR = 480
GAME = {
    "format": 2,
    "items": [{"id": "key", "name": "Key"}],
    "monsters": [{"id": "post", "name": "Post", "behaviour": "still", "drops": "key"}],
    "skills": [{"id": "bolt", "shoot": {}}],
    "roles": [{"id": "hero", "name": "Hero", "skills": "bolt"}],
}
DOOR = {"at": (200, FLOOR - 300), "size": (32, 300)}


def moving(at, line, size=(128, 16), **properties):
    """A platform and its path. They must come first after the start, which has the id 1."""
    return obj("MovingPlatform", at=at, size=size, **{"path": 3} | properties), obj(at=(0, 0), line=line)


def body_of(play):
    return play.world.hero.body


def riding(folder, line, **properties):
    play = start(folder, GAME, FLAT, *moving((0, FLOOR - 100), line, **properties))
    until(play, Landed, jump=True)
    assert body_of(play).y == FLOOR - 100
    return play


@pytest.mark.parametrize("solid", [False, True])
def test_a_platform_carries_the_hero_a_monster_and_its_drop(tmp_path, solid):
    platform = moving((0, FLOOR), "0,0 300,-200 300,-50", size=(300, 16), solid=solid, speed=230)
    play = start(tmp_path, GAME, FLAT, *platform, obj("EnemySpawn", "post", at=(250, FLOOR)))
    for bodies in (lambda: play.world.monsters, lambda: play.world.state.drops):
        hold(play, 50)
        places = set()
        for _ in range(400):
            hold(play)
            box = play.world.movers.all[0].box_at(play.world.clock)
            places.add(
                tuple(
                    (each.body.x - box.left, each.body.y - box.top) for each in (play.world.hero, *bodies())
                )
            )
        ((hero, other),) = places
        assert (hero, other[1]) == ((48, 0), 0)
        for monster in play.world.monsters:
            monster.hp = 0


def test_a_jump_from_a_platform_keeps_its_speed(tmp_path):
    play = riding(tmp_path, "0,0 900,0", speed=200)
    hold(play, 60)
    until(play, Landed, jump=True)
    hold(play, 10)
    assert body_of(play).x - play.world.movers.all[0].box_at(play.world.clock).left == pytest.approx(
        48, abs=5
    )


@pytest.mark.parametrize(("late", "is_boosted"), [(5, True), (20, False)])
def test_a_lift_that_has_only_just_stopped_still_throws_the_hero_higher(tmp_path, late, is_boosted):
    play = riding(tmp_path, "0,0 0,-200", speed=200)
    while body_of(play).y > FLOOR - 300:
        hold(play)
    hold(play, late)
    hold(play, 20, jump=True)
    assert (body_of(play).y < FLOOR - 300 - 150) == is_boosted


def test_the_hero_can_drop_through_a_sinking_platform(tmp_path):
    play = start(tmp_path, GAME, FLAT, *moving((0, FLOOR), "0,0 0,-400", speed=300, wait=0))
    hold(play, 90)
    press(play, down=True, jump=True)
    hold(play, 15)
    assert body_of(play).y > play.world.movers.all[0].box_at(play.world.clock).top


def test_a_save_on_a_platform(tmp_path):
    play = riding(tmp_path, "0,0 333,-77")
    hold(play, 71)
    copy, x = reloaded(play), body_of(play).x
    assert (hold(copy, 60), copy.state_hash()) == (hold(play, 60), play.state_hash())
    assert body_of(copy).x > x + 90


def test_a_solid_platform_pushes(tmp_path):
    play = start(tmp_path, GAME, FLAT, *moving((0, FLOOR - 64), "0,0 300,0", size=(20, 64), solid=True))
    hold(play, 250)
    assert body_of(play).box.left == 320


@pytest.mark.parametrize(
    ("at", "line"),
    [((300, 200), "0,0 0,264"), ((200, FLOOR - 16), "0,0 300,0"), ((300, FLOOR), "0,0 0,-400")],
)
def test_a_platform_that_would_crush_the_hero_puts_them_back_on_safe_ground(tmp_path, at, line):
    walls = obj("Solid", at=(600, 0), size=(32, FLOOR)), obj("Solid", at=(280, 100), size=(300, 32))
    play = start(tmp_path, GAME, FLAT, *moving(at, line, solid=True, wait=5), *walls)
    play.world.put(body_of(play), 360, FLOOR)
    until(play, Fell, limit=600)
    assert (body_of(play).x, body_of(play).y, play.world.hero.hp) == (48, FLOOR, 85)


def test_a_one_way_platform_leaves_the_hero_behind_at_a_ceiling(tmp_path):
    roof = obj("Solid", at=(0, 200), size=(300, 32))
    play = start(tmp_path, GAME, FLAT, *moving((0, FLOOR), "0,0 0,-300"), roof)
    assert not of(Fell, hold(play, 280))
    assert (body_of(play).y, play.world.hero.hp) == (FLOOR, 100)


def test_a_spring_throws_the_hero_to_its_height(tmp_path):
    play = start(tmp_path, GAME, FLAT, obj("Spring", at=(100, FLOOR), height=250))
    until(play, Sprung, move=1)
    heights = []
    for _ in range(120):
        hold(play)
        heights.append(FLOOR - body_of(play).y)
    assert max(heights[:50]) == pytest.approx(250, abs=2) == max(heights[50:])


def test_a_ledge_crumbles_under_the_hero_and_returns(tmp_path):
    play = start(
        tmp_path, GAME, FLAT, obj("Crumbling", at=(0, 400), size=(96, 16), seconds=1, returns_after=2)
    )
    until(play, Landed, jump=True)
    hold(play, 59)
    assert of(Shattered, hold(play))
    play = reloaded(play)
    hold(play, 30)
    until(play, Landed, jump=True)
    assert body_of(play).y == FLOOR
    hold(play, 50)
    until(play, Landed, jump=True)
    assert (body_of(play).y, play.world.hero.safe_ground) == (400, (48, FLOOR))


@pytest.mark.parametrize("once", [False, True])
def test_a_wall_breaks_and_gives_its_item(tmp_path, once):
    play = start(tmp_path, GAME, FLAT, obj("Breakable", hp=20, item="key", once=once, **DOOR))
    hold(play, 60, move=1)
    assert len(of(Struck, until(play, Shattered, attack=True))) == 2
    walk_to(play := reloaded(play), 300)
    play.act(Travel())
    play.act(Travel("field"))
    hold(play, 90, move=1)
    assert (body_of(play).x > 300, play.story.held("key")) == (once, 1)


def test_only_its_skill_breaks_a_thing_and_a_pot_stops_nobody(tmp_path):
    play = start(
        tmp_path,
        GAME,
        FLAT,
        obj("Breakable", at=(120, FLOOR), skill="bolt"),
        obj("Breakable", skill="bolt", **DOOR),
    )
    assert {each.harmed for each in of(Struck, hold(play, 30, attack=True))} == {False}
    walk_to(play, 170)
    until(play, Shattered, skill=0, limit=60)
    walk_to(play, 300)


@pytest.mark.parametrize("spends", [False, True])
def test_a_key_opens_a_door_for_good(tmp_path, spends):
    play = start(tmp_path, GAME, FLAT, obj("Door", "key", spends=spends, **DOOR))
    hold(play, 60, move=1)
    assert (body_of(play).box.right, len(of(Lacked, press(play, interact=True)))) == (200, 1)
    play.story.give("key", 2)
    press(play, interact=True)
    press(play, interact=True)
    play.act(Travel())
    play.act(Travel("field"))
    walk_to(play := reloaded(play), 300)
    assert play.story.held("key") == 2 - spends


def test_a_door_waits_for_the_hero_to_leave_before_it_shuts(tmp_path):
    door, lever = (
        obj("Door", opens_when="{required_flags: up}", **DOOR),
        obj("Switch", "up", at=(48, FLOOR), seconds=2),
    )
    play = start(tmp_path, GAME, FLAT, door, lever)
    press(play, interact=True)
    walk_to(play, 216)
    x = body_of(play).x
    hold(play, 120)
    play = reloaded(play)
    hold(play, 5)
    assert (play.story.has_flag("up"), body_of(play).x) == (False, x)
    walk_to(play, 300)
    hold(play, 60, move=-1)
    assert body_of(play).box.left == 232


def test_a_wall_that_appears_on_the_hero_puts_them_beside_it(tmp_path):
    wall = obj("Solid", at=(20, 100), size=(40, FLOOR - 100), condition="{required_flags: up}")
    play = start(tmp_path, GAME, FLAT, wall, obj("Switch", "up", at=(80, FLOOR)))
    press(play, interact=True)
    assert (body_of(play).box.left, body_of(play).y, play.world.hero.hp) == (60, FLOOR, 100)


@pytest.mark.parametrize(
    ("objects", "advice"),
    [
        ([obj("Door", **DOOR)], "nothing opens it"),
        ([obj("Door", "kye", **DOOR)], 'did you mean "key"?'),
        ([obj("Door", "key", at=(9, 9))], "draw it as a rectangle"),
        ([obj("Door", opens_when="{required_flag: a}", **DOOR)], 'did you mean "required_flags"?'),
        ([obj("Door", opens_when="{days: 1}", spends=True, **DOOR)], "but has none"),
        ([obj("MovingPlatform", **DOOR)], 'it has no "path"'),
        ([obj("MovingPlatform", path=3, **DOOR), obj(at=(0, 0), points="0,0 9,9 0,9")], "not a polyline"),
        ([obj("MovingPlatform", path=99, **DOOR)], "not a polyline"),
        (moving((0, 0), "0,0 0,0"), "has no length"),
        (moving((0, 0), "0,0 9,0", speed=0), "more than 0"),
        ([obj("Ladder", at=(9, 9))], "draw it as a rectangle"),
        ([obj("Switch", at=(9, 9))], "name the object after its flag"),
        ([obj("Switch", "a", at=(9, 9), toggle=True, seconds=2)], "remove one of them"),
        ([obj("Prop", at=(9, 9))], "it does nothing"),
        ([obj("Trigger", "nope", **DOOR)], 'unknown event "nope"'),
        ([obj("Breakable", item="key", count=100, **DOOR)], "at most 99"),
    ],
)
def test_a_bad_object_is_refused_with_its_file_and_id(tmp_path, objects, advice):
    (fault,) = faults(tmp_path, GAME, maps={"field": tmx(FLAT, *objects)})
    assert fault.startswith("maps/field.tmx:") and "(id 2, " in fault and advice in fault
