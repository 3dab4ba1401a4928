"""What the happenings of a level mean for the hero and the story, and the other way round."""

from collections.abc import Iterable

from kithway.play.context import PlayContext
from kithway.play.conversations import start_event
from kithway.play.happenings import Entered, Equipped, Greeted, Happening, LevelledUp, Rested
from kithway.play.hero import gain_experience, slot_skill
from kithway.play.places import facts_in_level
from kithway.play.using import use_thing
from kithway.play.visits import retry_from
from kithway.relationships.state import CounterChanged
from kithway.story import EndingReached, ItemGained
from kithway.world.happenings import CheckpointReached, Cleared, Defeated, Died, PickedUp, Used


def follow_through(play: PlayContext, happenings: Iterable[Happening]) -> list[Happening]:
    """The happenings, each followed by those that it leads to."""
    told: list[Happening] = []
    world, is_stale = play.world, False
    for happening in happenings:
        if play.world is not world and _names_an_object(happening):
            continue  # It belongs to the level that the hero has just left.
        # One swing may fell dozens, so the world is told once, or before its objects are asked.
        if is_stale and _names_an_object(happening):
            update_world(play)
        is_stale |= isinstance(happening, Defeated | PickedUp)
        told += [happening, *follow_through(play, _consequences(play, happening))]
    if is_stale:
        update_world(play)
    return told


def _names_an_object(happening: Happening) -> bool:
    return isinstance(happening, Used | PickedUp | CheckpointReached) and happening.thing is not None


def update_world(play: PlayContext) -> None:
    if play.world:
        play.world.adapt(play.loadout, facts_in_level(play, play.world.level.id))


def _consequences(play: PlayContext, happening: Happening) -> list[Happening]:
    world, state = play.world, play.state
    led_to: list[Happening] = []
    match happening:
        case Defeated(kind=kind, experience=experience, summoned=False):
            led_to += gain_experience(play.hero, experience)
            if kind in play.game.rules.monsters:  # The sandbox's dummy is not one of the game's.
                led_to += play.story.defeat(kind)
        case LevelledUp() | Rested() if world:
            update_world(play)
            stats = world.stats_of(world.hero)
            world.hero.hp, world.hero.mp = stats.max_hp, stats.max_mp
        case PickedUp(thing=int(thing)) | Used(thing=thing) if world:
            led_to += use_thing(play, world.level.id, world.layout.things_by_id[thing])
            update_world(play)
        case PickedUp(item=item, count=count):
            led_to += play.story.give(item, count)
        case ItemGained(item=item) if (
            item in play.rules.gear and play.rules.gear[item].slot not in play.hero.worn
        ):
            slot = play.rules.gear[item].slot
            state.career.worn[slot] = item
            led_to.append(Equipped(slot, item))
            update_world(play)
        case CounterChanged("ability", skill) if skill in play.rules.skills:
            led_to += slot_skill(play.hero, skill)
            update_world(play)
        case Cleared(level=level) if level in play.game.levels:
            led_to += play.story.clear_level(level)
            update_world(play)
        case CheckpointReached(thing=thing) if world:
            retry_from(play, world, thing)
        case Entered(level=str(level)) if event := play.levels[level].on_enter:
            led_to += start_event(play, event)
            update_world(play)
        case Greeted() if world:
            update_world(play)  # A script may have begun, and changed what is in the level.
        case Died():
            state.deaths += 1
        case EndingReached(event=ending):
            # One that ends the game is not undone by another in the same scene.
            is_over = state.credits_due and state.ending in play.game.presentation.final_endings
            state.credits_due, state.ending = True, state.ending if is_over else ending
    return led_to
