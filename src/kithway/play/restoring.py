"""A snapshot back into a playthrough. Loading a save and reloading an edited game are both this."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, Literal

from pydantic import TypeAdapter, ValidationError

from kithway.content import Game
from kithway.language import Translator
from kithway.play.consequences import follow_through, update_world
from kithway.play.conversations import pass_over_the_opening
from kithway.play.encoding import decode
from kithway.play.errors import BadSnapshot
from kithway.play.hero import tell_story_of_abilities
from kithway.play.playthrough import Playthrough
from kithway.play.rewinding import fit_story
from kithway.play.runner import set_going
from kithway.play.stage_state import Staging
from kithway.play.state import Conversation, PlayState, RetryPoint, Visit
from kithway.play.visits import arrive, resume
from kithway.story import Wording
from kithway.story.updates import follow_renames
from kithway.world.hero.camera import snap_to_hero
from kithway.world.layout import Layout
from kithway.world.rules import Rules
from kithway.world.state import WorldState
from kithway.world.world import World


@dataclass(frozen=True, slots=True)
class Fitted:
    """Something that newer content did to the hero's place or role."""

    what: Literal["level_restarted", "level_gone", "role_gone"]
    id: str


def restore(
    game: Game, snapshot: Mapping[str, Any], *, new_start: bool = False, keep_place: bool = False
) -> Playthrough:
    """With the content that the snapshot was taken under, this changes nothing. With other content it
    keeps all that it can, and lists the rest in `adjustments`.

    `new_start` says that the program was started anew, which empties collections that do not persist.
    `keep_place` leaves the hero where they stood even if the level has to start again.
    """
    state = decode(snapshot)
    if state.game != game.id:
        raise BadSnapshot(f'this playthrough is of the game "{state.game}", not "{game.id}"')
    adjustments: list[object] = []
    is_edited, state.content = state.content != game.fingerprint, game.fingerprint
    if is_edited:
        fitted, level = fit_story(game, state)
        adjustments += [*fitted, *_rename(game, state)]

    play, visit = Playthrough(game, state), state.visit
    if is_edited:
        tell_story_of_abilities(play.hero)
    forgotten = play.story.forget_fleeting_finds() if new_start else []
    if visit and visit.level in play.levels and _still_fits(visit, play):
        world = resume(play, visit)
        _restore_minds(world)
        if is_edited or forgotten:
            _refit(world)
    elif visit:
        adjustments.append(_start_again(play, visit, keep_place))
    if is_edited:
        if play.world and level in play.levels and level != play.world.level.id:
            arrive(play, level)  # The script had travelled since the point that it goes back to.
        _fit_retry_point(play)
        was_scripted = bool(state.conversation and state.conversation.bookmarks)
        _fit_conversation(play, stayed=state.visit is visit or was_scripted)
        pass_over_the_opening(play)
    play.adjustments = adjustments
    return play


def describe_adjustments(play: Playthrough, translator: Translator) -> list[str]:
    """What to tell the player about a save that newer content has changed."""
    wording = Wording(play.game.script, translator)
    lines = []
    for adjustment in play.adjustments:
        match adjustment:
            case Fitted("level_restarted", level):
                lines.append(
                    translator.ui("{level} has changed, so it starts again.", level=wording.level(level))
                )
            case Fitted("level_gone"):
                lines.append(translator.ui("The place where you saved is no longer in the game."))
            case Fitted("role_gone"):
                role = translator.text(play.hero.role.name)
                lines.append(
                    translator.ui("Your role is no longer in the game. You go on as: {role}", role=role)
                )
            case _:
                lines.append(wording.happening(adjustment) or "")
    return [line for line in lines if line]


def _rename(game: Game, state: PlayState) -> list[Fitted]:
    """Ids that are gone stay where they are, unused, in case they come back."""
    renamed = partial(follow_renames, game.renames)
    career, rules, items = state.career, game.rules, game.script.items
    career.learnt = {renamed(skill, rules.skills): points for skill, points in career.learnt.items()}
    career.slots = [skill and renamed(skill, rules.skills) for skill in career.slots]
    career.worn = {slot: renamed(item, items) for slot, item in career.worn.items()}
    subjects = {*items, *game.script.variables}
    for timer in state.timers:
        timer.level = renamed(timer.level, game.levels)
    state.events_due = [renamed(event, game.script.events) for event in state.events_due]
    for taken in state.taken:
        taken.level, taken.item = renamed(taken.level, game.levels), renamed(taken.item, subjects)
    state.seen = list(dict.fromkeys(renamed(level, game.levels) for level in state.seen))
    if point := state.retry_point:
        state.retry_point = RetryPoint(renamed(point.level, game.levels), point.thing)
    if state.visit:
        state.visit.level = renamed(state.visit.level, game.levels)
    if talk := state.conversation:
        talk.character = renamed(talk.character, game.script.characters)
        talk.event = talk.event and renamed(talk.event, game.script.events)
    state.followed = state.followed and renamed(state.followed, game.script.quests)
    if state.scene not in game.scenes:
        state.scene = None
    role = career.role = renamed(career.role, rules.roles)
    if role in rules.roles:
        return []
    career.role = next(iter(rules.roles))
    return [Fitted("role_gone", role)]


def _still_fits(visit: Visit, play: Playthrough) -> bool:
    layout, world, body = play.layouts[visit.level], visit.world, visit.world.hero.body
    return (
        visit.map == layout.fingerprint
        and (body.width, body.height) == play.hero.role.size
        and _names_only_what_exists(world, play.rules, layout)
        and all(
            drop.item in play.game.script.items or drop.item in play.game.script.variables
            for drop in world.drops
        )
    )


def _names_only_what_exists(world: WorldState, rules: Rules, layout: Layout) -> bool:
    fighters = [world.hero, *world.monsters]
    skills = [world.hero.wanted_skill, *(fighter.cast.skill for fighter in fighters if fighter.cast)]
    return (
        all(skill is None or skill in rules.skills for skill in skills)
        and all(getattr(rules.skills.get(blow.skill), blow.effect, None) for blow in world.blows)
        and all(entry.status in rules.statuses for fighter in fighters for entry in fighter.statuses)
        and all(arrival.monster in rules.monsters for arrival in world.arrivals)
        and all(
            m.kind in rules.monsters and m.phase < len(rules.monsters[m.kind].phase_stats)
            for m in world.monsters
        )
        and all(name in layout.arenas_by_name for name in world.sieges)
    )


@cache
def _mind_adapter(mind: type) -> TypeAdapter[Any]:
    return TypeAdapter(mind)


def _restore_minds(world: World) -> None:
    for monster in world.state.monsters:
        mind: type = world.breed_of(monster).behaviour.mind
        try:
            monster.mind = _mind_adapter(mind).validate_python(monster.mind)
        except ValidationError:
            monster.mind = mind()  # The author has changed the behaviour since.


def _refit(world: World) -> None:
    """Fighters take their new numbers, and leave any ground that a condition now puts where they stand."""
    for monster in world.state.monsters:
        monster.body.width, monster.body.height = world.rules.monsters[monster.kind].size
        monster.hp = min(monster.hp, world.stats_of(monster).max_hp)
    world.adapt(world.loadout, world.facts)
    world.settle_bodies()


def _start_again(play: Playthrough, visit: Visit, keep_place: bool) -> Fitted:
    if visit.level not in play.levels:
        arrive(play, play.game.start)
        return Fitted("level_gone", visit.level)
    point = play.state.retry_point
    arrive(play, visit.level)
    if point and point.level != visit.level:
        play.state.retry_point = point
    if keep_place and play.world:
        old, hero = visit.world.hero, play.world.hero
        play.world.put(hero.body, old.body.x, old.body.y, grounded=False)
        hero.facing = old.facing
        snap_to_hero(play.world)
    return Fitted("level_restarted", visit.level)


def _fit_retry_point(play: Playthrough) -> None:
    point = play.state.retry_point
    if point and point.level not in play.levels:
        play.state.retry_point = None
    elif point and point.thing not in play.layouts[point.level].things_by_id:
        play.state.retry_point = RetryPoint(point.level)


def _fit_conversation(play: Playthrough, stayed: bool) -> None:
    # The reply that was being said is dropped: it is known by its place in a list that may have changed.
    talk, story, script = play.state.conversation, play.story, play.game.script
    if story.pending:
        character = talk.character if talk and talk.character in story.pending.pair else None
        play.state.conversation = Conversation(
            character or script.partner(story.pending.pair), story.pending.event
        )
    elif talk and stayed and talk.event in script.staged and not story.why_locked(talk.event):
        play.state.conversation = Conversation(script.partner(story.pair_for(talk.event)), talk.event)
    elif talk and stayed and not talk.over and talk.character in script.others:
        is_open = any(event.id == talk.event for event in story.offers(talk.character))
        play.state.conversation = Conversation(talk.character, talk.event if is_open else None)
    else:
        play.state.conversation = None
    if (fitted := play.state.conversation) and story.scripts.is_asking:
        fitted.bookmarks = talk.bookmarks[:1] if talk else []
        fitted.staging = Staging() if play.has_stage else None
    elif fitted:
        fitted.staging = Staging() if play.world and story.scripts.is_running else None
        follow_through(play, set_going(play, fitted))
        update_world(play)
