import json
import random
from collections import Counter
from contextlib import suppress

import pytest

from kithway.play import (
    BadRecording,
    BadSnapshot,
    Choose,
    Commands,
    Drink,
    Equip,
    Learn,
    Leave,
    Playthrough,
    Recording,
    Refused,
    Retry,
    SetDifficulty,
    Train,
    Travel,
    replay,
    restore,
)
from kithway.play.recording import HeldCommands
from tests.play.odd_games import odd_game
from tests.play.village import MEI, village
from tests.playing import hold, press, reloaded, walk_to

IN_PAUSE = [
    Equip("axe"),
    Equip("sword"),
    Drink("soup"),
    Train("hp"),
    Learn("spin"),
    SetDifficulty(0.5),
    SetDifficulty(9),
]


def meet_mei_and_set_out(play):
    walk_to(play, MEI)
    press(play, interact=True)
    for action in (Choose("hello"), Choose("present"), Leave(), Travel(), Travel("field")):
        play.act(action)


def flail(play, seed, ticks, after_each=lambda play: play):
    """Play at random, mostly rightwards. Gives each tick's happenings, and every tenth tick's hash."""
    chance, story = random.Random(seed), []
    for tick in range(ticks):
        if tick % 12 == 0:
            buttons = {name: chance.random() < 0.4 for name in ("run", "jump", "attack", "interact")}
            commands = Commands(chance.choice((1, 1, -1)), skill=chance.choice((None, None, 0, 1)), **buttons)
            with suppress(Refused):
                play.act(
                    Retry() if play.is_dead else chance.choice(IN_PAUSE) if play.world else Travel("field")
                )
        story.append((play.tick(commands), tick % 10 == 9 and play.state_hash()))
        play = after_each(play)
    return story


def test_a_short_run_restored_on_every_tick_equals_an_uninterrupted_one(game):
    steady, interrupted = Playthrough.new(game), Playthrough.new(game)
    meet_mei_and_set_out(steady)
    meet_mei_and_set_out(interrupted)
    assert flail(interrupted, 0, 500, reloaded) == flail(steady, 0, 500)


@pytest.mark.slow
def test_a_run_restored_on_every_tick_equals_an_uninterrupted_one(game):
    seen = Counter()
    for seed in range(3):
        steady, interrupted = Playthrough.new(game, seed=seed), Playthrough.new(game, seed=seed)
        meet_mei_and_set_out(steady)
        meet_mei_and_set_out(interrupted)
        story = flail(steady, seed, 1500)
        assert flail(interrupted, seed, 1500, reloaded) == story
        seen.update(type(happening).__name__ for happenings, _ in story for happening in happenings)
    assert {"Afflicted", "ArenaShut", "Broken", "Died", "LevelledUp", "PickedUp", "ShotStopped"} <= set(seen)


@pytest.mark.parametrize("seed", [*range(12), 32, 80])
def test_an_odd_game_plays_the_same_when_restored_and_leaves_nobody_in_a_wall(tmp_path, seed):
    steady = Playthrough.new(odd_game(tmp_path, random.Random(seed)))
    interrupted = reloaded(steady)

    def looked_over(play):
        world = play.world
        for body in (thing.body for thing in (world.hero, *world.monsters, *world.state.drops)):
            assert world.clearance_of(body)[body.x].fits(body.y) or body.width > world.layout.bounds.width
        return play

    assert flail(interrupted, seed, 150, reloaded) == flail(steady, seed, 150, looked_over)


def test_the_seed_decides_the_rolls(game):
    assert (
        len({flail(Playthrough.new(game, seed=seed, level="field"), 0, 200)[-1][1] for seed in (1, 2, 2)})
        == 2
    )


@pytest.fixture
def recorded(play, tmp_path):
    recording = play.record()
    meet_mei_and_set_out(play)
    flail(play, 0, 600)
    recording.write(tmp_path / "walk.json")
    return tmp_path / "walk.json"


def test_a_recording_with_gear_and_difficulty_changed_in_pause_replays_to_the_same_state(play, recorded):
    recording = Recording.read(recorded)
    assert {Choose, Equip, SetDifficulty} <= {type(step) for step in recording.steps}
    assert replay(play.game, recording).snapshot() == play.snapshot()


def test_a_replay_fails_at_the_first_checkpoint_that_differs(game, recorded):
    recording = Recording.read(recorded)
    next(step for step in recording.steps[10:] if isinstance(step, HeldCommands)).commands = Commands(skill=0)
    with pytest.raises(BadRecording, match=r"differs from the recording at tick (60|120): the state is"):
        replay(game, recording)


def test_a_recording_belongs_to_one_version_of_the_content(recorded, tmp_path):
    harder = village(tmp_path / "harder", lambda game, maps: game["monsters"][0].update(hp=21))
    with pytest.raises(BadRecording, match="the game has changed"):
        replay(harder, Recording.read(recorded))
    reworded = village(tmp_path / "reworded", lambda game, maps: game["monsters"][0].update(name="Mouse"))
    assert replay(reworded, Recording.read(recorded)).state.ticks > 500


@pytest.mark.parametrize(
    "step", [[{"fly": True}, 1], [{"skill": 9}, 1], [{}, -1], {"act": "Fly"}, {"act": "Equip"}, 7, None]
)
def test_a_damaged_recording_is_named(recorded, step):
    data = json.loads(recorded.read_text(encoding="utf-8"))
    recorded.write_text(json.dumps(data | {"steps": [step]}), encoding="utf-8")
    with pytest.raises(BadRecording, match=r"walk\.json: this is not a whole recording"):
        Recording.read(recorded)


def test_what_is_not_a_snapshot_of_this_game_is_refused(play):
    hold(play)
    with pytest.raises(BadSnapshot, match='of the game "other"'):
        restore(play.game, play.snapshot() | {"game": "other"})
    with pytest.raises(BadSnapshot, match=r"at career\.role"):
        restore(play.game, play.snapshot() | {"career": {}})
    with pytest.raises(BadSnapshot, match="at damage_taken"):
        restore(play.game, play.snapshot() | {"damage_taken": float("inf")})
