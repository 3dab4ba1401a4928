"""One session with one slot: when to save, and saving without holding up a frame."""

from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass, replace

from kithway.jobs import Task, until
from kithway.language import phrase
from kithway.play import Playthrough, Retry, restore
from kithway.play.happenings import (
    Entered,
    Equipped,
    Happening,
    LevelledUp,
    Rested,
    SkillsChanged,
    Traded,
    Trained,
)
from kithway.saves.errors import SaveError, SlotInUse
from kithway.saves.lineage import Lineage, advanced, new_session
from kithway.saves.savefile import SaveFile, Summary
from kithway.saves.slots import Slots
from kithway.saves.thumbnail import Thumbnail
from kithway.story import EndingReached, FirstFind, StageChanged
from kithway.world.happenings import Cleared
from kithway.world.units import ticks

WORTH_SAVING = (
    LevelledUp
    | Equipped
    | SkillsChanged
    | Trained
    | FirstFind
    | StageChanged
    | Cleared
    | EndingReached
    | Entered
    | Rested
    | Traded
)


@dataclass(frozen=True, slots=True)
class Outcome:
    slot: int
    error: SaveError | None


def capture(play: Playthrough, lineage: Lineage) -> SaveFile:
    """A playthrough exactly as it is now."""
    story, visit = play.story, play.state.visit
    summary = Summary(
        role=play.hero.role.id,
        hero_level=play.hero.level,
        level=visit.level if visit else None,
        hours=story.state.hours,
        ticks=play.state.ticks,
        finds={collection: story.progress(collection) for collection in play.game.script.collections},
        ended=story.has_ended,
    )
    return SaveFile(game=play.game.id, lineage=dict(lineage), summary=summary, state=play.snapshot())


class Saver:
    """Holds its slot's lock until `close`. Each frame, in pause too: `hear`, then `save` if `is_due`."""

    def __init__(self, slots: Slots, number: int) -> None:
        """Raises `SlotInUse`. A folder that cannot be written does not stop play; each save says so."""
        self.slots, self.number = slots, number
        slots.path(number)
        self._lineage: Lineage = {}
        self._session = new_session()
        self._wanted = True
        self._saved_at_tick = 0
        self._writes: list[Task[Outcome]] = []
        self._ending = ExitStack()
        try:
            self._ending.enter_context(slots.held(number))
        except SlotInUse:
            raise
        except SaveError:
            pass

    def load(self) -> Playthrough:
        """Go on from what the slot holds. Without this, the session is a new game's."""
        save = self.slots.open(self.number)
        play = restore(self.slots.game, save.state, new_start=True)
        self._lineage, self._session = save.lineage, new_session()
        self._wanted, self._saved_at_tick = False, play.state.ticks
        return play

    def hear(self, happenings: Iterable[Happening]) -> None:
        # With no levels there is no time to save by, and little happens.
        worth_saving = WORTH_SAVING if self.slots.game.levels else object
        self._wanted = self._wanted or any(isinstance(happening, worth_saving) for happening in happenings)

    def is_due(self, play: Playthrough) -> bool:
        """Requests that come while a write is under way, or while the hero is dead, wait and become one."""
        is_time = play.state.ticks - self._saved_at_tick >= ticks(play.game.saving.autosave_seconds)
        is_writing = any(not write.done for write in self._writes)
        return (
            (self._wanted or is_time)
            and not is_writing
            and not play.is_dead
            and play.state.mode != "sandbox"
            and not play.is_over
        )

    def save(self, play: Playthrough, thumbnail: Thumbnail | None = None, slot: int | None = None) -> None:
        """Take a snapshot now and write it in the background. A dead hero is saved as after a retry."""
        if play.state.mode == "sandbox":
            raise SaveError(phrase("The sandbox is never saved."))
        if play.is_over:
            raise SaveError(phrase("The story is over, so there is nothing to save."))
        number = self.number if slot is None else slot
        if number == self.number:
            self._wanted, self._saved_at_tick = False, play.state.ticks
        if play.is_dead:
            play = restore(play.game, play.snapshot())
            play.act(Retry())
        self._lineage = advanced(self._lineage, self._session)
        write = self._write(number, capture(play, self._lineage), thumbnail, after=tuple(self._writes))
        self._writes.append(self.slots.runner.start(write))

    def outcomes(self, wait: bool = False) -> list[Outcome]:
        """How the writes that have ended since the last call went."""
        for write in self._writes if wait else ():
            self.slots.runner.wait(write)
        ended = [write for write in self._writes if write.done]
        self._writes = [write for write in self._writes if write not in ended]
        return [write.result() for write in ended]

    def close(self) -> list[Outcome]:
        """Finish writing and let go of the slot. Call `save` first, to save on quitting."""
        with self._ending:
            return self.outcomes(wait=True)

    async def _write(
        self, number: int, save: SaveFile, thumbnail: Thumbnail | None, after: tuple[Task[Outcome], ...]
    ) -> Outcome:
        await until(lambda: all(earlier.done for earlier in after))
        try:
            self.slots.write(number, replace(save, thumbnail=thumbnail.png()) if thumbnail else save)
        except SaveError as error:
            return Outcome(number, error)
        return Outcome(number, None)
