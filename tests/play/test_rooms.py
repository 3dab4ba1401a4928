"""Walking from room to room."""

import pytest

from kithway.check import check
from kithway.play import Drink, Outing, Playthrough, Refused, Retry, Talk, Travel
from kithway.play.floor_plan import floor_plan
from kithway.play.happenings import Barred, Entered
from kithway.play.places import levels_in_text
from kithway.play.visits import would_lose_progress
from kithway.world.commands import Commands
from kithway.world.happenings import Cleared, Defeated, Died, Fell, Spawned
from tests.games import obj, tmx
from tests.play.rooms import RAT, room, rooms, world_file
from tests.play.test_determinism import flail
from tests.playing import fight_until, hold, of, press, reloaded, until, walk_to

HALL = ".w.@......e.\n############"
TONIC = {
    "roles": [{"id": "hero", "name": "Hero", "items": {"tonic": 1}}],
    "statuses": [{"id": "haste", "name": "Haste", "seconds": 9}],
    "items": [{"id": "tonic", "name": "Tonic", "potion": {"status": "haste"}}],
}


def pair(folder, first=HALL, second=HALL, game=None, levels=None, **legend):
    maps = {"one": room(first, None, "two", **legend), "two": room(second, "one", **legend)}
    return Playthrough.new(rooms(folder, maps, game, **levels or {}))


def where(play):
    return play.world.level.id, play.world.hero.body.x


def die(play):
    play.world.hero.hp = 1
    play.world.hero.body.y = 5000
    until(play, Died)
    return play.act(Retry())


@pytest.mark.parametrize("kind", ["room", "level"])
def test_an_exit_takes_no_time_and_keeps_the_hero_as_they_are(tmp_path, kind):
    play = pair(tmp_path, game=TONIC, levels={"two": {"kind": kind}})
    play.act(Drink("tonic"))
    hero = play.world.hero
    hero.hp, ends = 37, hero.statuses[0].ends - play.state.ticks
    assert of(Entered, until(play, Entered, move=1, run=True)) == [Entered("two", on_foot=True)]
    hero = play.world.hero
    assert (where(play), hero.hp, hero.body.vx, hero.body.grounded) == (("two", 48), 37, 340, True)
    assert hero.statuses[0].ends - play.world.clock == ends - play.state.ticks
    assert play.story.state.hours == 0


def test_an_exit_works_while_monsters_live_and_they_are_back_next_time(tmp_path):
    weak = {"monsters": [RAT | {"hp": 1}]}
    play = pair(tmp_path, ".w.@..r...e.\n############", game=weak, r=obj("EnemySpawn", "rat"))
    until(play, Entered, move=1)
    until(play, Entered, move=-1)
    until(play, Spawned)
    assert of(Cleared, fight_until(play, Defeated) + hold(play, 30)) == [Cleared("one")]
    until(play, Entered, move=1)
    until(play, Entered, move=-1)
    until(play, Spawned)
    assert not of(Cleared, fight_until(play, Defeated) + hold(play, 30))


def test_a_door_leads_in_and_back_out_to_where_it_stands(tmp_path):
    maps = {
        "town": room(
            ".@....d.....\n############",
            None,
            None,
            obj("Entrance", "inn", at=(208, 288)),
            d=obj("Exit", "inn"),
        ),
        "inn": room(".@d.\n####", d=obj("Exit", "town", entrance="inn", size=(32, 64))),
    }
    play = Playthrough.new(rooms(tmp_path, maps))
    assert not of(Entered, walk_to(play, 208))
    assert len(of(Entered, hold(play, 30, interact=True))) == 1
    hold(play)
    press(play, interact=True)
    assert where(play) == ("town", 208)


def test_a_hero_who_arrives_within_an_exit_does_not_bounce_back(tmp_path):
    play = pair(tmp_path, second="w...........\n############")
    until(play, Entered, move=1)
    assert not of(Entered, hold(play, 60) + hold(play, 40, jump=True))
    until(play, Entered, limit=10, move=-1)


def test_a_locked_room_is_refused_once_for_each_try(tmp_path):
    play = pair(tmp_path, levels={"two": {"prerequisites": {"required_flags": "key"}}})
    assert len(of(Barred, hold(play, 200, move=1))) == 1
    assert len(of(Barred, hold(play, 30, move=-1) + hold(play, 60, move=1))) == 1


UPPER = "............\n#####..#####"
LOWER = "....====....\n............\n.....@......\n############"


def stacked(folder, joined_by, upper=UPPER):
    """A room with a hole in its floor, over one whose ceiling a jump just reaches."""
    if joined_by == "world":
        maps = {"lower": tmx(LOWER, sky=4), "upper": tmx(upper, sky=8)}
        return rooms(folder, maps, {"world": "maps/all.world"}, world_file(upper=(0, 0), lower=(0, 320)))
    up = (
        obj("Exit", "upper", at=(160, 0), size=(64, 8), entrance="hole"),
        obj("Entrance", "top", at=(192, 90)),
    )
    down = (
        obj("Exit", "lower", at=(160, 312), size=(64, 8), entrance="top"),
        obj("Entrance", "hole", at=(192, 310)),
    )
    return rooms(folder, {"lower": tmx(LOWER, *up, sky=4), "upper": tmx(upper, *down, sky=8)})


def jump_up(play):
    walk_to(play, 192)
    play.world.put(play.world.hero.body, 192, 100)
    until(play, Entered, limit=40, jump=True)


@pytest.mark.parametrize("joined_by", ["exits", "world"])
def test_a_jump_up_through_an_exit_does_not_drop_the_hero_straight_back(tmp_path, joined_by):
    play = Playthrough.new(stacked(tmp_path, joined_by))
    jump_up(play)
    assert not of(Entered, hold(play, 200))
    assert (play.world.level.id, play.world.hero.body.y) == ("upper", 288)
    towards_the_hole = 1 if play.world.hero.body.x < 192 else -1
    until(play, Entered, move=towards_the_hole)
    assert not of(Entered, hold(play, 100))
    assert (play.world.level.id, play.world.hero.hp) == ("lower", 100)


def test_with_no_ledge_near_a_hero_who_comes_up_gets_a_whole_jump(tmp_path):
    play = Playthrough.new(stacked(tmp_path, "world", upper="............\n...........#"))
    play.world.hero.facing = -1
    walk_to(play, 150)
    play.world.put(play.world.hero.body, 140, 100)
    until(play, Entered, limit=40, jump=True)
    hold(play, 18)
    assert (play.world.level.id, play.world.hero.body.y < 320 - 120) == ("upper", True)


def test_maps_that_touch_join_only_where_both_edges_are_open(tmp_path):
    maps = {
        "west": tmx("......\n......\n......\n...===\n......\n......\n.@....\n######", sky=2),
        "east": tmx("......\n######\n#.....\n#.....\n#.....\n######", sky=8),
    }
    game = rooms(tmp_path, maps, {"world": "maps/all.world"}, world_file(west=(0, 0), east=(192, -128)))
    play = Playthrough.new(game)
    assert not of(Entered, hold(play, 100, move=1))
    play.world.put(play.world.hero.body, 120, 150)
    until(play, Entered, move=1)
    body = play.world.hero.body
    assert (play.world.level.id, body.box.left, body.y, body.vx) == ("east", 0, 288, 220)
    until(play, Entered, move=-1)
    assert (play.world.level.id, body.box.right, body.y) == ("west", 192, 160)


@pytest.mark.parametrize("kind", ["Checkpoint", "Bed"])
def test_dying_in_another_room_than_the_checkpoint_returns_to_it(tmp_path, kind):
    play = pair(tmp_path, ".w.@...c..e.\n############", c=obj(kind))
    walk_to(play, 240)
    press(play, interact=True)
    until(play, Entered, move=1)
    play = reloaded(play)
    assert Entered("one", on_foot=True) in die(play)
    assert (where(play), play.world.hero.hp, play.is_running) == (("one", 240), 100, True)
    until(play, Entered, move=1)
    until(play, Entered, move=-1)
    die(play)
    assert where(play) == ("one", 240)


def test_dying_with_no_checkpoint_returns_to_the_start(tmp_path):
    play = pair(tmp_path)
    until(play, Entered, move=1)
    die(play)
    assert where(play) == ("one", 112)


def test_a_checkpoint_that_an_edit_removes_gives_way_to_its_rooms_start(tmp_path):
    play = pair(tmp_path / "a", ".w.@......ec\n############", c=obj("Checkpoint"))
    until(play, Entered, move=1)
    assert play.state.retry_point.thing
    maps = {"one": tmx(".@..\n####", sky=8), "two": room(HALL)}
    play = reloaded(play, rooms(tmp_path / "b", maps))
    die(play)
    assert where(play) == ("one", 48)


@pytest.mark.parametrize(("rule", "allowed"), [("anywhere", [1, 1]), ("homes", [1, 0]), ("never", [0, 0])])
def test_the_game_says_from_where_the_menu_leads_to_the_world_map(tmp_path, rule, allowed):
    game = pair(tmp_path, game={"world_map": {"travel": rule}}, levels={"one": {"kind": "home"}}).game
    for level, is_allowed in zip(game.levels, allowed, strict=True):
        play = Playthrough.new(game, level=level)
        if is_allowed:
            play.act(Travel())
        with pytest.raises(Refused, match="not open" if is_allowed else "cannot travel"):
            play.act(Travel("two") if is_allowed else Travel())


def test_a_room_with_a_position_is_on_the_world_map_and_costs_no_time(tmp_path):
    play = pair(tmp_path, game={"world_map": {}}, levels={"two": {"position": [50, 50]}})
    play.act(Travel())
    play.act(Travel("two"))
    assert (play.world.level.id, play.story.state.hours) == ("two", 0)


def test_a_portal_takes_an_entrance_and_a_retry_starts_there(tmp_path):
    maps = {"one": room(".@p.\n####", p=obj("Portal", "two", entrance="east")), "two": room(HALL)}
    play = Playthrough.new(rooms(tmp_path, maps, two={"kind": "level"}))
    press(play, interact=True)
    assert (where(play), play.story.state.hours) == (("two", 336), 4)
    die(play)
    assert where(play) == ("two", 336)


def test_with_clear_exit_reaching_the_portal_clears_a_level_and_fighting_does_not(tmp_path):
    picture = ".@..r.........r.>.\n##################"
    maps, weak = {"run": room(picture, r=obj("EnemySpawn", "rat"))}, {"monsters": [RAT | {"hp": 1}]}
    game = rooms(tmp_path, maps, weak, run={"kind": "level", "clear": "exit"})
    play = Playthrough.new(game)
    until(play, Cleared, move=1)
    assert (len(play.world.monsters), play.story.has_cleared("run")) == (2, True)
    play = Playthrough.new(game)
    hold(play, 60)
    assert not would_lose_progress(play.world)
    play.world.state.monsters.clear()
    assert not of(Cleared, hold(play, 30))
    assert would_lose_progress(play.world)


@pytest.mark.parametrize("seed", range(2))
def test_a_run_through_rooms_restored_on_every_tick_equals_an_unbroken_one(tmp_path, seed):
    maps = {
        "lower": tmx("....\n.==.\n@c.r\n####", sky=2, c=obj("Checkpoint"), r=obj("EnemySpawn", "rat")),
        "upper": tmx("....\n#...", sky=5),
        "east": tmx(".....\n##.##", sky=4),
    }
    places = world_file(lower=(0, 0), upper=(0, -224), east=(128, 0))
    game = rooms(
        tmp_path, maps, {"world": "maps/all.world", "monsters": [{"id": "rat", "name": "Rat"}]}, places
    )

    def looked_over(play):
        body = play.world.hero.body
        assert play.world.clearance_of(body)[body.x].fits(body.y)
        return play

    story = flail(Playthrough.new(game), seed, 700, looked_over)
    assert flail(Playthrough.new(game), seed, 700, reloaded) == story
    assert len({h.level for happenings, _ in story for h in of(Entered, happenings)}) > 1


def test_in_text_a_room_is_listed_once_the_one_before_it_has_been_explored(tmp_path):
    maps = {
        "one": room(HALL, None, "two"),
        "two": room(HALL, "one", "three"),
        "three": room(".w.m.\n#####", "two", m=obj("Npc", "mei")),
    }
    game = rooms(tmp_path, maps, {"characters": [{"id": "mei"}]}, two={"kind": "level"})
    play = Playthrough.new(game, mode="text")
    assert levels_in_text(play) == ["one", "two"]
    for too_soon, then in ((Outing("three"), Outing("two")), (Talk("mei"), Outing("three"))):
        with pytest.raises(Refused):
            play.act(too_soon)
        play.act(then)
    play.act(Talk("mei"))
    assert play.story.state.hours == 0


def test_the_floor_plan_has_the_rooms_seen_side_by_side_and_none_over_another(tmp_path):
    ids = [f"r{number}" for number in range(6)]
    doors = [obj("Exit", id, at=(100 + 20 * n, 288)) for n, id in enumerate(ids[2:])]
    maps = {id: room(HALL) for id in ids} | {"r0": room(HALL, None, "r1", *doors), "r1": room(HALL, "r0")}
    game = rooms(tmp_path, maps)
    plan = floor_plan(game, "r1", ids[:5])
    assert (plan["r0"], plan["r1"][0], "r5" in plan) == ((0, 0), 384, False)
    boxes = [game.layouts[id].bounds.moved(*at) for id, at in plan.items()]
    assert sum(one.overlaps(other) for one in boxes for other in boxes) == 5
    assert floor_plan(game, "r3", ids[:5]) == plan


def test_check_does_not_prove_a_story_that_depends_on_the_ways_between_rooms(tmp_path):
    story = {"characters": [{"id": "mei"}], "events": [{"id": "end", "name": "End", "ending": True}]}
    maps = {"one": room(HALL), "island": room(".w.m.\n#####", m=obj("Npc", "mei"))}
    assert check(rooms(tmp_path, maps, story)).verdict != "proved"


def test_a_shut_door_on_the_far_side_of_a_seam_is_a_wall(tmp_path):
    door = obj("Door", at=(0, 0), size=(32, 288), opens_when="{required_flags: open}")
    maps = {"west": tmx(".@s.\n####", sky=8, s=obj("Switch", "open")), "east": tmx("....\n####", door, sky=8)}
    places = world_file(west=(0, 0), east=(128, 0))
    play = Playthrough.new(rooms(tmp_path, maps, {"world": "maps/all.world"}, places))
    assert not of(Entered, hold(play, 60, move=1) + walk_to(play, 60) + press(play, interact=True))
    until(play, Entered, move=1)


def test_a_ladder_goes_on_from_one_room_into_the_next(tmp_path):
    ladder = obj("Ladder", at=(64, 0), size=(32, 288))
    maps = {
        "low": tmx("..@..\n#####", ladder, sky=8),
        "high": tmx(
            "..", obj("Ladder", at=(64, 100), size=(32, 188)), obj("Solid", at=(0, 100), size=(56, 8)), sky=8
        ).replace('width="2"', 'width="5"'),
    }
    places = world_file(low=(0, 288), high=(0, 0))
    play = Playthrough.new(rooms(tmp_path, maps, {"world": "maps/all.world"}, places))
    hold(play, 300, up=True)
    assert (play.world.level.id, play.world.hero.body.y) == ("high", 100)
    hold(play, 300, down=True)
    assert (play.world.level.id, play.world.hero.body.y, play.world.hero.hp) == ("low", 288, 100)


@pytest.mark.parametrize("move", [-1, 1])
def test_a_hero_who_drops_through_a_hole_cannot_step_onto_the_roof_of_the_room_below(tmp_path, move):
    maps = {
        "high": room("..@.........\n####...#####"),
        "low": room("####...#####\n............\n............\n............\n############", sky=0),
    }
    play = Playthrough.new(
        rooms(tmp_path, maps, {"world": "maps/all.world"}, world_file(high=(0, 0), low=(0, 320)))
    )
    low = play.layouts["low"].terrain().clearance_for(*play.loadout.size)
    assert not low[60].fits(0) and low[176].fits(0)
    while play.world.level.id == "high":
        play.tick(Commands(move=1 if play.world.hero.body.y <= 288 else move))
    for _ in range(60):
        play.tick(Commands(move=move))
    assert (play.world.level.id, play.world.hero.body.y) == ("low", 128)


@pytest.mark.parametrize("pit_damage", [0.1, 1])
def test_a_hero_who_is_put_back_within_an_exit_stays_in_the_room(tmp_path, pit_damage):
    """After a fall, or after dying of it. There is no firm ground between the way in and the pit."""
    flag = obj("Checkpoint", at=(18, 288))
    maps = {"one": room(HALL, None, "two"), "two": room("w.........\n#......###", "one", None, flag)}
    play = Playthrough.new(rooms(tmp_path, maps, {"combat": {"pit_damage": pit_damage}}))
    until(play, Entered, move=1)
    until(play, Fell, move=1)
    if pit_damage == 1:
        play.act(Retry())
    hold(play, 60)
    assert play.world.level.id == "two" and play.world.hero.body.x < 32
    until(play, Entered, limit=10, move=-1)
