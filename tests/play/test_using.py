"""Whatever a map object says that it does is carried out, whichever kind it is."""

from dataclasses import fields, replace

import pytest

from kithway.logic.counters import StoryCounter
from kithway.logic.effects import CounterChange
from kithway.logic.formulas import Fact
from kithway.play.using import is_plain_gain, use_thing
from kithway.world.objects.thing import Thing
from kithway.world.objects.uses import Destination, Use
from tests.playing import reloaded

TEA = StoryCounter("item", "tea")
GIFT = Use(changes=(CounterChange(TEA, "add", 1),), once=True)
OTHERWISE = {
    "needs": Fact(TEA, 5),
    "changes": (CounterChange(TEA, "add", 2),),
    "once": False,
    "talks_to": "mei",
    "rests": True,
    "undone_after": 2,
    "event": "hello",
    "travels": Destination("field"),
    "scene": "pond",
}
READ_ELSEWHERE = {
    "how": "the level",
    "returns_after_days": "play.travel",
    "opaque": "the checker",
    "undo": "undo_due, when the time is up",
}


def after(play, use):
    class Anything(Thing):
        @property
        def uses(self):
            return (use,)

    play = reloaded(play)
    use_thing(play, "home", Anything())
    return play.state_hash()


@pytest.mark.parametrize("name", [field.name for field in fields(Use) if field.name not in READ_ELSEWHERE])
def test_every_field_of_a_use_counts(play, name):
    use = replace(GIFT, **{name: OTHERWISE[name]})
    assert after(play, use) != after(play, GIFT)
    assert is_plain_gain(use) == (name == "changes")
