"""Carries out what a map object means for the story. It reads the object's `Use`, and never its kind."""

from kithway.language import Translator
from kithway.logic.formulas import any_of
from kithway.logic.locks import Unmet, explain
from kithway.play.context import PlayContext
from kithway.play.conversations import greet, start_event
from kithway.play.happenings import Barred, Happening, Lacked, Rested, SceneOpened
from kithway.play.state import Taken, Timer
from kithway.play.travel import passing_condition
from kithway.play.visits import go_to, preview, retry_from
from kithway.story import Wording
from kithway.world.objects.looks import Prompt
from kithway.world.objects.thing import Thing
from kithway.world.objects.uses import Use
from kithway.world.units import ticks


def open_use(play: PlayContext, thing: Thing) -> Use | None:
    """The first of an object's uses whose needs hold."""
    return next((use for use in thing.uses if use.needs.holds(play.story.value)), None)


def use_thing(play: PlayContext, level: str, thing: Thing) -> list[Happening]:
    """Do what can be done with it now, or else say what is lacking."""
    if use := open_use(play, thing):
        return carry_out(play, level, thing, use)
    return [Lacked(thing.id, why_unusable(play, thing))] if thing.uses else []


def why_unusable(play: PlayContext, thing: Thing) -> tuple[Unmet, ...]:
    return tuple(explain("needs", any_of(use.needs for use in thing.uses), play.story))


def worded_prompt(prompt: Prompt, wording: Wording, translator: Translator) -> str:
    if prompt.text:
        return translator.text(prompt.text)
    return translator.ui(
        prompt.phrase,
        name=prompt.character and wording.character(prompt.character),
        item=prompt.item and wording.item(prompt.item),
        level=prompt.level and wording.level(prompt.level),
    )


def worded_deed(play: PlayContext, level: str, thing: Thing, wording: Wording, translator: Translator) -> str:
    """Using an object, as play with no walking lists it."""
    deed = worded_prompt(thing.prompt(preview(play, level)), wording, translator)
    return translator.ui("{level}: {deed}", level=wording.level(level), deed=deed)


def carry_out(play: PlayContext, level: str, thing: Thing, use: Use) -> list[Happening]:
    state, story, destination = play.state, play.story, use.travels
    if (
        destination
        and destination.level
        and not story.holds(passing_condition(play.game, level, destination.level))
    ):
        return [Barred(destination.level)]
    if destination and story.pending:
        return []  # A trigger on the threshold has just begun an event.
    happenings: list[Happening] = [*story.change(use.changes)]
    if use.once:
        others = [taken for taken in state.taken if (taken.level, taken.thing) != (level, thing.id)]
        state.taken = [*others, Taken(level, thing.id, thing.subject, story.day)]
    if use.undone_after is not None:
        running = [timer for timer in state.timers if (timer.level, timer.thing) != (level, thing.id)]
        state.timers = [*running, Timer(level, thing.id, state.ticks + ticks(use.undone_after))]
    if use.rests:
        undo_due(play, all_of_them=True)
        happenings += [*story.rest(), Rested()]
        if play.world and play.game.format >= 2:
            retry_from(play, play.world, thing.id)
    if destination:
        happenings += go_to(play, destination, by_portal=True)
    if use.talks_to:
        happenings += greet(play, use.talks_to)
    if use.event:
        happenings += start_event(play, use.event, forced=use.how != "interact")
    if use.scene:
        state.scene = use.scene
        happenings.append(SceneOpened(use.scene))
    return happenings


def undo_due(play: PlayContext, *, all_of_them: bool = False) -> bool:
    """Undo what timed objects have done, once their time is up. Returns whether there was any."""
    state = play.state
    due = [timer for timer in state.timers if all_of_them or timer.ends <= state.ticks]
    state.timers = [timer for timer in state.timers if timer not in due]
    for timer in due:
        thing = (
            play.layouts[timer.level].things_by_id.get(timer.thing) if timer.level in play.layouts else None
        )
        for use in thing.uses if thing else ():
            play.story.change(use.undo)
    return bool(due)


def is_plain_gain(use: Use) -> bool:
    """Whether it is like a pickup: it is used up, and does nothing but give."""
    only_gives = all(change.how == "add" and change.amount > 0 for change in use.changes)
    plain = Use(how=use.how, changes=use.changes, once=True, returns_after_days=use.returns_after_days)
    return bool(use.changes) and only_gives and use == plain


def is_pickup(thing: Thing) -> bool:
    return bool(thing.uses) and all(map(is_plain_gain, thing.uses))
