"""No command, action or piece of state may be dropped by a recording, a snapshot or `restore`.

These tests find the fields for themselves, so one that is added later is tested too.
"""

import json
import pkgutil
from copy import deepcopy
from dataclasses import fields, is_dataclass, replace
from importlib import import_module

import pytest

from kithway.play import Commands, Playthrough, Recording, actions, restore
from kithway.play.actions.action import Action
from kithway.play.encoding import decode, encode, hash_of
from kithway.play.state import PlayState
from kithway.world.happenings import Defeated
from tests.play.samples import WORD, changed, every_field, hint_of, sample
from tests.play.test_determinism import meet_mei_and_set_out
from tests.play.village import village
from tests.playing import fight_until

IDS = {
    "Affliction.status": "poison",
    "Blow.skill": "spin",
    "Drop.item": "tea",
    "Hero.wanted_skill": "spin",
    "QueuedMonster.monster": "rat",
    "SkillUse.skill": "spin",
    "WorldState.sieges": "a",
}
"""For the fields that must name something in the village, or the level starts again."""

CHECKED = {
    "Body.width",
    "Body.height",
    "Monster.phase",
    "Monster.mind",
    "Blow.effect",
    "PlayState.mode",
    "WorldState.things",
}
"""`restore` checks these against the game, so they cannot be given just any value."""

FITTED = {
    "PlayState.content": "it becomes the new fingerprint",
    "PlayState.conversation": "it goes back to its topics, or ends",
    "PlayState.scene": "a scene that is gone is closed",
    "StoryState.pending": "a follow-up that is gone is dropped",
    "RunnerState.stack": "a script's place that is gone is dropped",
    "RunnerState.offered": "a script's options are worked out again",
    "RetryPoint.thing": "an object that is gone gives way to the level's start",
    "Bond.stage": "promotions that are due are made",
    "Aside.characters": "it is worked out from the bonds that are aside",
    "Aside.bonds": "each is filed under its pair",
    "Body.y": "a body is moved out of the ground",
    "Hero.hp": "it is kept within the new maximum",
    "Hero.mp": "it is kept within the new maximum",
    "Monster.hp": "it is kept within the new maximum",
}
"""What `restore` changes on purpose when the game has been edited. `test_restoring` covers these."""


def through_a_file(tmp_path, add):
    recording = Recording("game", "content", "profile", {})
    add(recording)
    recording.write(tmp_path / "recording.json")
    return recording.steps, Recording.read(tmp_path / "recording.json").steps


@pytest.mark.parametrize("name", [field.name for field in fields(Commands)])
def test_a_recording_keeps_every_command(tmp_path, name):
    commands = replace(Commands(), **{name: changed(getattr(Commands(), name), hint_of(Commands, name))})
    written, read = through_a_file(tmp_path, lambda recording: recording.add_tick(commands))
    assert read == written and read[0].commands != Commands()


def every_action():
    for module in pkgutil.iter_modules(actions.__path__, f"{actions.__name__}."):
        for kind in vars(import_module(module.name)).values():
            if isinstance(kind, type) and issubclass(kind, Action) and kind is not Action:
                yield kind


@pytest.mark.parametrize("kind", dict.fromkeys(every_action()), ids=lambda kind: kind.__name__)
def test_a_recording_keeps_every_field_of_every_action(tmp_path, kind):
    written, read = through_a_file(tmp_path, lambda recording: recording.add_action(sample(kind)))
    assert read == written


def label(holder, name):
    return f"{type(holder).__name__}.{name}"


def is_leaf(value):
    return next(every_field(value), None) is None


def test_a_snapshot_and_its_hash_cover_every_field():
    state = sample(PlayState)
    hashes, dropped = {hash_of(state)}, []
    for holder, name in every_field(state):
        if is_leaf(value := getattr(holder, name)):
            object.__setattr__(holder, name, changed(value, hint_of(holder, name)))
            if hash_of(state) in hashes:
                dropped.append(label(holder, name))
            hashes.add(hash_of(state))
            object.__setattr__(holder, name, value)
    assert not dropped, f"a snapshot or its hash leaves out {dropped}"
    assert decode(json.loads(json.dumps(encode(state)))) == state
    assert len(hashes) > 100


@pytest.fixture(scope="module")
def fighting(game):
    """A real state, in the middle of a fight."""
    play = Playthrough.new(game)
    meet_mei_and_set_out(play)
    fight_until(play, Defeated)
    return play.state


@pytest.mark.parametrize("is_edited", [False, True], ids=["same game", "edited game"])
def test_restore_keeps_every_field(fighting, game, tmp_path, is_edited):
    if is_edited:
        game = village(tmp_path, lambda game, maps: game["monsters"][0].update(strength=9))
    places = {}
    for index, (holder, name) in enumerate(every_field(fighting)):
        if is_leaf(getattr(holder, name)):
            places.setdefault(label(holder, name), index)
    dropped = []
    for field, index in places.items():
        if is_edited and field in FITTED:
            continue
        state = deepcopy(fighting)
        holder, name = list(every_field(state))[index]
        value = getattr(holder, name)
        # Ids that are there are real ones, and stay. Numbers move, and what is empty is filled.
        if field not in CHECKED and (isinstance(value, int | float) or not value):
            value = changed(value, hint_of(holder, name), IDS.get(field, WORD), IDS)
            object.__setattr__(holder, name, value)
        after = restore(game, encode(state)).state
        kept = [getattr(*place) for place in every_field(after) if label(*place) == field]
        # An id that an edited game lacks is put aside, under the same name.
        is_aside = is_edited and not is_dataclass(value) and value == getattr(after.story.aside, name, ...)
        if value not in kept and not is_aside:
            dropped.append(field)
    assert not dropped, f"restore lost {dropped}; if they must name something real, add that to IDS"
    assert len(places) > 100
