"""What the happenings of a level mean for the hero and the story, and the other way round."""

from collections.abc import Iterable

from kithway.play.context import PlayContext
from kithway.play.happenings import Barred, Equipped, Greeted, Happening, LevelledUp, Rested, SceneOpened
from kithway.play.hero import gain_experience
from kithway.play.places import facts_in_level, go_to, take, why_locked
from kithway.play.state import Conversation
from kithway.story import EndingReached, ItemGained
from kithway.world.happenings import Cleared, Defeated, Died, PickedUp, Used
from kithway.world.layout import Bed, Npc, Pickup, Portal, Thing


def follow_through(play: PlayContext, happenings: Iterable[Happening]) -> list[Happening]:
    """The happenings, each followed by those that it leads to."""
    told: list[Happening] = []
    for happening in happenings:
        told += [happening, *follow_through(play, _consequences(play, happening))]
    return told


def update_world(play: PlayContext) -> None:
    if play.world:
        play.world.adapt(play.loadout, facts_in_level(play, play.world.level.id))


def _consequences(play: PlayContext, happening: Happening) -> list[Happening]:
    world, state = play.world, play.state
    led_to: list[Happening] = []
    match happening:
        case Defeated(experience=experience):
            return gain_experience(play.hero, experience)
        case LevelledUp() | Rested() if world:
            update_world(play)
            stats = world.stats_of(world.hero)
            world.hero.hp, world.hero.mp = stats.max_hp, stats.max_mp
        case PickedUp(item=item, count=count, thing=thing) if world:
            pickup = world.layout.things_by_id.get(thing) if thing else None
            led_to += (
                take(play, world.level.id, pickup)
                if isinstance(pickup, Pickup)
                else play.story.give(item, count)
            )
            update_world(play)
        case ItemGained(item=item) if (
            item in play.rules.gear and play.rules.gear[item].slot not in play.hero.worn
        ):
            slot = play.rules.gear[item].slot
            state.career.worn[slot] = item
            led_to.append(Equipped(slot, item))
            update_world(play)
        case Cleared(level=level) if level in play.game.levels:
            led_to += play.story.clear_level(level)
            update_world(play)
        case Used(thing=thing) if world:
            return _use(play, world.layout.things_by_id[thing])
        case Died():
            state.deaths += 1
        case EndingReached():
            state.credits_due = True
    return led_to


def _use(play: PlayContext, thing: Thing) -> list[Happening]:
    match thing:
        case Npc(character=character):
            play.state.conversation = Conversation(character)
            return [Greeted(character)]
        case Bed():
            return [*play.story.rest(), Rested()]
        case Portal(scene=str(scene)):
            play.state.scene = scene
            return [SceneOpened(scene)]
        case Portal(level=str(level)) if why_locked(play, level):
            return [Barred(level)]
        case Portal(level=level):
            return go_to(play, level, by_portal=True)
    return []
