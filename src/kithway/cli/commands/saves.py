"""`kithway saves list|export|import`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kithway.cli.options import BUNDLED_GAME, GameArgument, JsonOption, Profile, ProfileOption, print_json

if TYPE_CHECKING:
    from kithway.saves.slots import Slot, Slots

ReplaceOption = Annotated[bool, typer.Option("--replace", help="Write over what is there.")]


def _slots(game: str, profile: Profile) -> "Slots":
    from kithway.content import load_story
    from kithway.saves.slots import Slots

    return Slots(load_story(game, profile))


def list_slots(
    game: GameArgument = BUNDLED_GAME,
    profile: ProfileOption = Profile.PRODUCTION,
    as_json: JsonOption = False,
) -> None:
    """Show what each slot holds."""
    slots = _slots(game, profile)
    if as_json:
        print_json([_as_json(slot) for slot in slots.all()])
        return
    print(slots.folder)
    for slot in slots.all():
        print(f"{slot.number}  {slot.status:<9}  {_in_a_line(slot)}".rstrip())


def export(
    output: Annotated[Path, typer.Option("--output", "-o", metavar="FILE", help="The file to write.")],
    game: GameArgument = BUNDLED_GAME,
    slot: Annotated[int, typer.Option(metavar="N", help="The slot to copy.")] = 1,
    replace: ReplaceOption = False,
    profile: ProfileOption = Profile.PRODUCTION,
) -> None:
    """Copy a slot's save to a file."""
    from kithway.saves.transfer import export_slot

    export_slot(_slots(game, profile), slot, output, replace)
    print(f"Slot {slot} is in {output}")


def import_(
    file: Annotated[Path, typer.Option("--input", "-i", metavar="FILE", help="The save to read.")],
    game: GameArgument = BUNDLED_GAME,
    slot: Annotated[int | None, typer.Option(metavar="N", help="Default: the first empty one.")] = None,
    replace: ReplaceOption = False,
    profile: ProfileOption = Profile.PRODUCTION,
) -> None:
    """Put a save file in a slot. What the slot held is kept beside it."""
    from kithway.saves.transfer import import_save

    print(f"{file} is in slot {import_save(_slots(game, profile), file, slot, replace)}")


def _as_json(slot: "Slot") -> dict[str, object]:
    return {
        "slot": slot.number,
        "status": slot.status,
        "path": str(slot.path),
        "problem": str(slot.problem) if slot.problem else None,
        "saved_at": slot.save.saved_at if slot.save else None,
        "summary": asdict(slot.save.summary) if slot.save else None,
    }


def _in_a_line(slot: "Slot") -> str:
    from kithway.world.units import TICKS_PER_SECOND

    parts = []
    if save := slot.save:
        summary = save.summary
        minutes = summary.ticks // (60 * TICKS_PER_SECOND)
        where = summary.level or "world map"
        parts.append(
            f"{summary.role}, level {summary.hero_level}, {where}, {minutes} min, saved {save.saved_at}"
        )
    return "  ".join([*parts, str(slot.problem or "")])
