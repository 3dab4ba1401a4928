"""Spawn points, arenas, and what it takes to clear a level."""

import pytest

from kithway.play import Retry, Travel
from kithway.world.happenings import (
    ArenaOpened,
    ArenaShut,
    CheckpointReached,
    Cleared,
    Defeated,
    Died,
    PortalClosed,
    Spawned,
    WaveBegan,
)
from tests.games import obj
from tests.playing import fight_until, hold, of, press, reloaded, start, until, walk_to

RAT = {"id": "rat", "name": "Rat", "hp": 1, "behaviour": "still", "experience": 0}
OGRE = {"id": "ogre", "name": "Ogre", "hp": 300, "strength": 200, "boss": True}
GAME = {"monsters": [RAT, OGRE]}
ARENA = """
.@..c.....g.T.......s.......g.....>.....
########################################
"""
LEFT_GATE, RIGHT_GATE = 320, 896


def arena(folder, waves, picture=ARENA, game=GAME, gate_height=400, trigger=64):
    return start(
        folder,
        game,
        picture,
        c=obj("Checkpoint"),
        g=obj("ArenaGate", size=(32, gate_height), arenaID="a"),
        T=obj("ArenaTrigger", size=(trigger, 200), arenaID="a", waves=waves),
        s=obj("ArenaSpawn", arenaID="a"),
    )


def test_a_spawn_point_fires_once_within_half_a_view_and_staggers_its_members(tmp_path):
    play = start(tmp_path, GAME, ".@" + "." * 38 + "r.....\n" + "#" * 46, r=obj("EnemySpawn", "rat", count=3))
    first = of(Spawned, until(play, Spawned, move=1))[0]
    assert 40 * 32 + 16 - play.world.hero.body.x == pytest.approx(640, abs=4)
    later = [(tick, s.x - first.x) for tick in range(1, 600) for s in of(Spawned, hold(play))]
    assert later == [(24, 80), (48, 160)]


def test_members_appear_on_their_points_side_of_a_wall_and_not_over_a_pit(tmp_path):
    picture = "......#.....\n.@....#.r...\n##########.."
    play = start(tmp_path, GAME, picture, r=obj("EnemySpawn", "rat", count=7))
    happenings = hold(play, 300)
    assert [224 < spawned.x < 330 for spawned in of(Spawned, happenings)] == [True] * 7
    assert not of(Defeated, happenings)


@pytest.mark.parametrize("load", [False, True])
def test_a_level_is_not_clear_while_spawns_are_queued_and_clears_after_a_load(tmp_path, load):
    game = GAME | {"spawning": {"interval": 3, "spacing": 0}}
    play = start(tmp_path, game, ".@>r....\n########", r=obj("EnemySpawn", "rat", count=2))
    assert not of(Cleared, fight_until(play, Defeated))
    play = reloaded(play) if load else play
    assert not play.world.state.monsters
    assert of(PortalClosed, hold(play, 20) + press(play, interact=True))
    assert len(of(Defeated, until(play, Cleared, attack=True))) == 1
    assert not of(Cleared, hold(reloaded(play), 60))


def test_a_cleared_level_has_its_monsters_again_and_its_portals_open(tmp_path):
    play = start(tmp_path, GAME, ".@>r....\n########", r=obj("EnemySpawn", "rat"))
    fight_until(play, Cleared)
    play.act(Travel())
    play.act(Travel("field"))
    assert of(Spawned, hold(play))
    press(play, interact=True)
    assert play.world is None


def test_an_arena_shuts_sends_its_waves_and_opens_for_good(tmp_path):
    play = arena(tmp_path, [{"rat": 1}, {"rat": 2}])
    until(play, ArenaShut, move=1)
    hold(play, 120, move=-1)
    assert play.world.hero.body.box.left == LEFT_GATE + 32
    fight_until(play, Defeated)
    won_at = play.world.clock
    assert of(WaveBegan, until(play, WaveBegan)) == [WaveBegan("a", 2, 2)]
    assert play.world.clock - won_at == 90
    assert of(Cleared, fight_until(play, ArenaOpened))

    play = reloaded(play)
    assert not of(ArenaShut | Spawned, walk_to(play, 100) + walk_to(play, RIGHT_GATE + 100))


def test_a_gate_never_closes_on_the_hero_or_shuts_them_out(tmp_path):
    picture = ARENA.replace(".....g.T", "..T..g..")
    play = arena(tmp_path, [{"rat": 1}], picture, trigger=400)
    until(play, ArenaShut, move=1)
    assert LEFT_GATE + 32 <= play.world.hero.body.box.left < LEFT_GATE + 40


def test_a_hero_who_leaps_over_a_gate_can_walk_back_in(tmp_path):
    play = arena(tmp_path, [{"rat": 1}], gate_height=64)
    until(play, ArenaShut, move=1)
    hold(play, 60, move=-1, jump=True)
    assert play.world.hero.body.x < LEFT_GATE
    assert fight_until(play, ArenaOpened)


def test_a_monster_knocked_off_the_map_dies_and_the_arena_opens(tmp_path):
    game = {
        "monsters": [RAT | {"hp": 9999}],
        "roles": [{"id": "r", "name": "R", "attack": "shove"}],
        "skills": [{"id": "shove", "strike": {"knockback": 900}}],
    }
    play = arena(tmp_path, [{"rat": 1}], ARENA.replace("#" * 40, "#" * 21 + "." * 7 + "#" * 12), game)
    assert of(Defeated, fight_until(play, ArenaOpened))[0].y > play.world.layout.bounds.bottom


def test_a_monster_that_gets_past_a_gate_is_brought_back(tmp_path):
    play = arena(tmp_path, [{"rat": 1}])
    until(play, Spawned, move=1)
    rat = play.world.state.monsters[0].body
    play.world.put(rat, RIGHT_GATE + 200, rat.y)
    hold(play)
    assert LEFT_GATE < rat.x < RIGHT_GATE


@pytest.mark.parametrize(("tiles_up", "sees_floor"), [(10, True), (16, False)])
def test_the_camera_keeps_an_arenas_floor_in_view_from_a_ledge(tmp_path, tiles_up, sees_floor):
    rows = ["."] * 12 + ["." * 15 + "####"] + ["."] * (tiles_up - 2) + ARENA.split() + ["#" * 40] * 8
    play = arena(tmp_path, [{"rat": 1}], "\n".join(rows), GAME | {"format": 2}, gate_height=900)
    until(play, ArenaShut, move=1)
    world, floor = play.world, play.world.hero.body.y
    world.put(world.hero.body, 17 * 32, floor - 32 * tiles_up)
    hold(play, 120)
    assert world.shut_arenas and world.view.top < world.hero.body.box.top
    assert (world.view.bottom > floor + 100) == sees_floor


def test_the_camera_stays_in_a_shut_arena(tmp_path):
    picture = ".@" + "." * 38 + "g.T.......s.......g" + "." * 41 + "\n" + "#" * 100
    play = arena(tmp_path, [{"rat": 1}], picture)
    until(play, ArenaShut, move=1)
    for way in (1, -1):
        hold(play, 240, move=way)
        assert play.world.view.centre_x == pytest.approx(49.5 * 32, abs=1)


def test_a_save_in_mid_fight_has_the_boss_behind_its_gates(tmp_path):
    play = arena(tmp_path, [{"ogre": 1}], game={"monsters": [OGRE | {"strength": 0, "hp": 60}]})
    until(play, ArenaShut, move=1)
    # Saved between the gates' closing and the boss's coming, and again with the boss hurt.
    play = reloaded(play)
    until(play, Spawned)
    while play.world.state.monsters[0].hp == 60:
        hold(play, move=1, attack=True)
    hp = play.world.state.monsters[0].hp
    play = reloaded(play)
    assert ([m.hp for m in play.world.state.monsters], len(play.world.shut_arenas)) == ([hp], 1)
    assert of(Cleared, fight_until(play, ArenaOpened))


def test_a_retry_starts_at_the_checkpoint_with_the_lost_arena_open_and_waiting(tmp_path):
    play = arena(tmp_path, [{"rat": 1}, {"ogre": 1}])
    assert of(CheckpointReached, fight_until(play, Defeated))
    until(play, Died)
    play.act(Retry())
    hero = play.world.hero
    assert (hero.body.x, hero.hp, play.world.state.monsters, play.state.deaths) == (144, 100, [], 1)
    assert of(WaveBegan, until(play, WaveBegan, move=1)) == [WaveBegan("a", 1, 2)]


def test_a_retry_leaves_a_won_arena_open_and_heals_the_monsters_left(tmp_path):
    picture = ARENA.replace(">.....", "." * 30 + "o...").replace("#" * 40, "#" * 68)
    legend = {
        "c": obj("Checkpoint"),
        "g": obj("ArenaGate", size=(32, 400), arenaID="a"),
        "T": obj("ArenaTrigger", size=(64, 200), arenaID="a", waves=[{"rat": 1}]),
        "s": obj("ArenaSpawn", arenaID="a"),
    }
    play = start(tmp_path, GAME, picture, o=obj("EnemySpawn", "ogre"), **legend)
    fight_until(play, Died)
    play.act(Retry())
    assert [(monster.kind, monster.hp) for monster in play.world.state.monsters] == [("ogre", 300)]
    assert not of(ArenaShut, walk_to(play, RIGHT_GATE + 100))


def test_a_level_written_with_layer_conventions_alone_plays(tmp_path):
    objects = (
        obj(layer="collisions", at=(0, 400), size=(1600, 64)),
        obj(layer="collisions", at=(400, 400), points="0,0 200,-80 400,0"),
        obj(layer="born", at=(60, 380)),
        obj("RAT", "2", layer="enemy_g", at=(1100, 380)),
        obj(layer="gate", at=(1500, 380)),
    )
    play = start(tmp_path, GAME, "." * 50, *objects)
    assert len(of(Defeated, fight_until(play, Cleared))) == 2
    walk_to(play, 1430)
    press(play, interact=True)
    assert (play.world, play.story.has_cleared("field")) == (None, True)


def test_a_retry_forgets_the_members_of_a_wave_that_were_still_to_come(tmp_path):
    play = arena(tmp_path, [{"ogre": 2}], game=GAME | {"spawning": {"interval": 10}})
    until(play, Died, move=1)
    assert play.world.state.arrivals
    play.act(Retry())
    hold(play)
    assert not of(Spawned, hold(play, 700))
