import pytest

from kithway.play import Commands
from kithway.world.happenings import Fell, Hit, Jumped, Landed
from tests.games import obj
from tests.playing import FLAT, hold, of, press, start, until

LEDGE = """
.@.........
###........
...........
...........
...........
...........
...........
...........
###########
"""


def peak(play, *steps):
    """How high the hero gets, holding or releasing jump for each number of ticks in turn."""
    body = play.world.hero.body
    ground = top = body.y
    for index, ticks in enumerate((*steps, 60)):
        for _ in range(ticks):
            hold(play, jump=index % 2 == 0 and index < len(steps))
            top = min(top, body.y)
    return ground - top


@pytest.mark.parametrize(("run", "speed"), [(False, 220), (True, 340)])
def test_speed(tmp_path, run, speed):
    play = start(tmp_path)
    hold(play, 20, move=1, run=run)
    before = play.world.hero.body.x
    hold(play, 60, move=1, run=run)
    assert play.world.hero.body.x - before == pytest.approx(speed, abs=1)


def test_a_jump_is_as_high_as_the_key_is_held_and_there_are_two(tmp_path):
    play = start(tmp_path)
    assert peak(play, 40) == pytest.approx(136, abs=1)
    assert peak(play, 3) < 70
    assert peak(play, 20, 1, 30) == pytest.approx(240, abs=2)
    assert peak(play, 20, 1, 18, 1, 30) == pytest.approx(240, abs=2)


def test_a_held_key_jumps_once(tmp_path):
    assert len(of(Jumped, hold(start(tmp_path), 200, jump=True))) == 1


@pytest.mark.parametrize(("late", "in_air"), [(5, False), (6, True)])
def test_the_first_jump_works_for_a_tenth_of_a_second_after_a_ledge(tmp_path, late, in_air):
    play = start(tmp_path, picture=LEDGE)
    while play.world.hero.body.grounded:
        hold(play, move=1)
    hold(play, late, move=1)
    assert of(Jumped, hold(play, jump=True)) == [Jumped(in_air)]


@pytest.mark.parametrize(("early", "jumps"), [(5, 1), (9, 0)])
def test_a_jump_pressed_just_before_landing_is_kept(tmp_path, early, jumps):
    play = start(tmp_path, {"movement": {"jumps": 1}})
    until(play, Landed, jump=True)
    flight = play.world.clock
    hold(play)
    hold(play, flight - early - 1, jump=True)
    hold(play)
    assert len(of(Jumped, hold(play, 20, jump=True))) == jumps


@pytest.mark.parametrize(("overlap", "gets_past"), [(12, True), (13, False)])
def test_a_jump_slips_round_a_corner(tmp_path, overlap, gets_past):
    roof = obj("Solid", at=(48 + 18 - overlap, 330), size=(200, 32))
    play = start(tmp_path, None, ".@......\n########", roof)
    assert (peak(play, 40) > 130) == gets_past


def test_a_platform_is_jumped_through_stood_on_and_dropped_through(tmp_path):
    play = start(tmp_path, picture="====\n....\n.@..\n####")
    body = play.world.hero.body
    ground = body.y
    until(play, Landed, jump=True)
    assert body.y == ground - 96
    hold(play)
    assert not of(Jumped, until(play, Landed, jump=True, down=True))
    assert body.y == ground


def test_the_sides_of_the_map_are_walls(tmp_path):
    play = start(tmp_path)
    hold(play, 60, move=-1, jump=True)
    assert play.world.hero.body.box.left == 0


def test_a_hero_who_falls_off_the_map_is_hurt_and_back_on_safe_ground(tmp_path):
    play = start(tmp_path, picture=".@..................\n######..............")
    until(play, Fell, move=1)
    hero = play.world.hero
    assert (hero.hp, hero.body.grounded) == (85, True)
    assert 150 < hero.body.x < 192
    assert not of(Fell, hold(play, 120))


@pytest.mark.parametrize(("combat", "still_ticks"), [({}, 12), ({"pit_pause": 0.7}, 42)])
def test_after_a_fall_a_held_key_waits_for_the_pause(tmp_path, combat, still_ticks):
    play = start(tmp_path, {"combat": combat}, ".@..................\n######..............")
    until(play, Fell, move=1)
    body, x = play.world.hero.body, play.world.hero.body.x
    hold(play, still_ticks - 2, move=1)
    assert body.x == x
    hold(play, 10, move=1)
    assert body.x > x


def test_a_hazard_hurts_once_and_throws_the_hero_clear(tmp_path):
    play = start(tmp_path, picture=".@..........\n#####^^^####")
    assert [hit.amount for hit in of(Hit, hold(play, 75, move=1))] == [10]


def test_the_camera_leads_the_hero_and_stays_in_the_map(tmp_path):
    play = start(tmp_path, picture=".@" + "." * 98 + "\n" + "#" * 100, sky=30)
    world = play.world
    assert (world.view.left, world.view.bottom) == (0, 32 * 32)
    hold(play, 400, move=1)
    assert world.view.centre_x > world.hero.body.x + 40
    hold(play, 600, move=1)
    assert world.view.right == pytest.approx(3200)


@pytest.mark.parametrize("wrong", [{"move": 2}, {"skill": 4}, {"skill": -1}])
def test_commands_out_of_range_are_refused(wrong):
    with pytest.raises(ValueError, match="not"):
        Commands(**wrong)


def test_a_jump_pressed_during_hit_stop_is_not_lost(tmp_path):
    post = {"id": "post", "name": "Post", "behaviour": "still", "hp": 999}
    play = start(tmp_path, {"monsters": [post]}, ".@.p....\n########", p=obj("EnemySpawn", "post"))
    until(play, Hit, attack=True)
    assert play.world.state.hit_stop
    assert of(Jumped, press(play, jump=True) + hold(play, 3))


def test_the_second_jump_works_against_a_cliff_that_cannot_be_stood_on(tmp_path):
    cliff = obj("Solid", at=(80, 280), points="0,200 60,0 400,0 400,200")
    play = start(tmp_path, None, FLAT, cliff)
    hold(play, 24, move=1, jump=True)
    hold(play, move=1)
    assert hold(play, move=1, jump=True) == [Jumped(in_air=True)]
    hold(play, 40, move=1, jump=True)
    assert play.world.hero.body.y == 280
