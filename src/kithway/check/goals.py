"""What a player should be able to get, and the positions that a new game can start from."""

from collections.abc import Iterator
from dataclasses import dataclass

from kithway.check.model.counters import ENDED, entered
from kithway.check.model.position import Position
from kithway.check.model.story_model import StoryModel
from kithway.check.model.talks import goal_of
from kithway.check.terrain.model import GroundedModel
from kithway.check.terrain.walking import GroundedPosition
from kithway.content import Game
from kithway.findings import Place
from kithway.logic.counters import StoryCounter
from kithway.logic.formulas import Fact
from kithway.story import Event


@dataclass(frozen=True, slots=True)
class StoryGoal:
    fact: Fact
    subject: str
    place: Place
    name: str
    """Such as: the event "festival"."""
    if_unreachable: str | None
    """The code of the finding if no play reaches it. With None, that is no fault."""
    if_losable: str | None
    """The code of the finding if some play loses it for good. With None, that is no fault."""


def goals_of(game: Game) -> Iterator[StoryGoal]:
    script = game.script
    if script.endings:
        yield StoryGoal(
            Fact(ENDED), game.id, game.place_of("event", script.endings[0]), "an ending", None, "dead_end"
        )
    for name, event in script.events.items():
        # A default gift promises nothing about any one item.
        if event.is_promised and (
            not event.gift or event.gift in script.characters[event.character or ""].gifts
        ):
            place, losable = place_of(game, event, "prerequisites"), "missable" if event.essential else None
            yield StoryGoal(goal_of(event), name, place, f'the event "{name}"', "unreachable_event", losable)
    for name in game.levels:
        place = game.place_of("level", name, "prerequisites")
        yield StoryGoal(Fact(entered(name)), name, place, f'the level "{name}"', "unreachable_level", None)
    for name, quest in script.quests.items():
        place, done = game.place_of("quest", name), Fact(quest.finished)
        yield StoryGoal(done, name, place, f'the quest "{name}"', "unfinishable_quest", "missable")
    for name, item in script.items.items():
        if item.category:
            found, place = Fact(StoryCounter("found", name)), game.place_of("item", name)
            yield StoryGoal(found, name, place, f'the item "{name}"', "unobtainable_item", "missable")


def place_of(game: Game, event: Event, *path: str | int) -> Place:
    if event.gift:
        return game.place_of("character", event.character or "", "gifts", event.gift)
    return game.place_of("event", event.id, *path)


def starts_of(*models: StoryModel) -> dict[str | None, Position]:
    """A new game for each role whose starting items or way of moving make a difference, or else just one."""
    starts = {role: start for model in models for role, start in _starts_in(model)}
    return starts if len(starts) > 1 else {None: next(iter(starts.values()))}


def _starts_in(model: StoryModel) -> Iterator[tuple[str | None, Position]]:
    def matters(item: str) -> bool:
        return model.is_read(StoryCounter("item", item)) or bool(model.script.items[item].category)

    position: type[Position] = Position
    roles = model.game.rules.roles
    if isinstance(model, GroundedModel):
        position, roles = GroundedPosition, {name: roles[name] for name in model.network.atlas.roles}
    kits: dict[tuple[tuple[str, int], ...], str | None] = {}
    for name, role in roles.items():
        kits.setdefault(tuple((item, role.items[item]) for item in sorted(role.items) if matters(item)), name)
    return ((role, position.new_game(model, dict(kit))) for kit, role in (kits or {(): None}).items())
