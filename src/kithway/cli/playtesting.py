"""Joins the bot to what watches it (pictures, a slot, a recording, the terminal)."""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from pathlib import Path

from rich.console import Console
from rich.text import Text

from kithway.bot import Observer, PlaytestReport, Stuck, playtest
from kithway.cli.playtest_report import clock
from kithway.content import Game
from kithway.errors import KithwayError
from kithway.folders import game_data_folder
from kithway.play import Playthrough, restore
from kithway.play.happenings import Happening
from kithway.saves.saver import Outcome, Saver
from kithway.saves.slots import Slots
from kithway.world.units import ticks

PROGRESS_EVERY = ticks(5)


def run_playtest(
    play: Playthrough,
    everything: bool,
    ending: str | None,
    seed: int,
    record: Path | None,
    pictures: Path | None,
    slot: int | None,
) -> tuple[PlaytestReport, Path | None]:
    """The report, and the picture of where the bot is stuck."""
    with ExitStack() as stack:
        progress = stack.enter_context(showing_progress())
        observers: list[Observer] = [progress.playing]
        if record:
            stack.enter_context(_recording(play, record))
        if pictures:
            from kithway.draw.album import Album

            observers.append(Album(play, pictures).watch)
        if slot:
            observers.append(stack.enter_context(_autosaving(play, slot)))
        report = playtest(
            play,
            everything=everything,
            ending=ending,
            seed=seed,
            observers=observers,
            on_charting=progress.charting,
        )
    return report, _picture_of_the_place(play.game, report.stuck, pictures) if report.stuck else None


@dataclass(frozen=True, slots=True)
class ProgressLine:
    say: Callable[[str], None]

    def charting(self, done: int, total: int) -> None:
        self.say(f"Charting map {done + 1} of {total}" if done < total else "Planning")

    def playing(self, play: Playthrough, happenings: Sequence[Happening]) -> None:
        if play.world and play.state.ticks % PROGRESS_EVERY == 1:
            self.say(f"Playing {play.world.level.id}, {clock(play.state.ticks)} in")


@contextmanager
def showing_progress() -> Iterator[ProgressLine]:
    console = Console(stderr=True)
    if not console.is_terminal:
        yield ProgressLine(lambda text: None)
        return
    with console.status("Planning") as status:
        yield ProgressLine(lambda text: status.update(Text(text)))


@contextmanager
def _recording(play: Playthrough, path: Path) -> Iterator[None]:
    """It is written however the playtest ends, so that a crash can be replayed."""
    recording = play.record()
    if not path.parent.is_dir():
        raise KithwayError(f"{path}: cannot write the recording, as there is no such folder")
    try:
        yield
        recording.add_checkpoint(play.state_hash())
    finally:
        recording.write(path)


@contextmanager
def _autosaving(play: Playthrough, number: int) -> Iterator[Observer]:
    slots = Slots(play.game)
    saver = Saver(slots, number)

    def autosave(play: Playthrough, happenings: Sequence[Happening]) -> None:
        saver.hear(happenings)
        if saver.is_due(play):
            saver.save(play)
            _raise_any(saver.outcomes())

    def replaced() -> set[Path]:
        return set(slots.folder.glob(f"{slots.path(number).stem}.replaced-*"))

    earlier = replaced()
    try:
        yield autosave
        saver.save(play)
    finally:
        outcomes = saver.close()
        for kept in replaced() - earlier:
            print(f"Slot {number} held a game, which is kept as {kept}", file=sys.stderr)
    _raise_any(outcomes)


def _raise_any(outcomes: list[Outcome]) -> None:
    for outcome in outcomes:
        if outcome.error:
            raise outcome.error


def _picture_of_the_place(game: Game, stuck: Stuck, folder: Path | None) -> Path | None:
    if stuck.snapshot is None:
        return None
    from kithway.draw.album import Album

    then = restore(game, stuck.snapshot)
    try:
        album = Album(then, folder or game_data_folder(game.id) / "pictures")
        return album.take(then, "stuck", pointing_to=stuck.goal_position)
    except KithwayError as error:
        # The report matters more than its picture.
        print(error, file=sys.stderr)
        return None
