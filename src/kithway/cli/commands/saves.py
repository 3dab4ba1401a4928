"""`kithway saves list|export|import`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from kithway.cli.options import BUNDLED_GAME, GameArgument, JsonOption, print_json

if TYPE_CHECKING:
    from kithway.saves.slots import Slot, Slots

saves = typer.Typer(help="List, export, import and sync a game's saves.", no_args_is_help=True)

ReplaceOption = Annotated[bool, typer.Option("--replace", help="Write over what is there.")]


def register(app: typer.Typer) -> None:
    app.add_typer(saves, name="saves")


def slots_of(game: str) -> "Slots":
    from kithway.content import load_story
    from kithway.saves.slots import Slots

    return Slots(load_story(game))


@saves.command("list")
def list_slots(game: GameArgument = BUNDLED_GAME, as_json: JsonOption = False) -> None:
    """Show what each slot holds."""
    slots = slots_of(game)
    if as_json:
        print_json([_as_json(slot) for slot in slots.all()])
        return
    print(slots.folder)
    for slot in slots.all():
        print(f"{slot.number}  {slot.status:<9}  {_in_a_line(slot)}".rstrip())


@saves.command("export")
def export(
    output: Annotated[Path, typer.Option("--output", "-o", help="The file to write.")],
    game: GameArgument = BUNDLED_GAME,
    slot: Annotated[int, typer.Option(help="The slot to copy.")] = 1,
    replace: ReplaceOption = False,
) -> None:
    """Copy a slot's save to a file."""
    from kithway.saves.transfer import export_slot

    export_slot(slots_of(game), slot, output, replace)
    print(f"Slot {slot} is in {output}")


@saves.command("import")
def import_(
    file: Annotated[Path, typer.Option("--input", "-i", help="The save to read.")],
    game: GameArgument = BUNDLED_GAME,
    slot: Annotated[int | None, typer.Option(help="Default: the first empty one.")] = None,
    replace: ReplaceOption = False,
) -> None:
    """Put a save file in a slot. What the slot held becomes its newest backup."""
    from kithway.saves.transfer import import_save

    print(f"{file} is in slot {import_save(slots_of(game), file, slot, replace)}")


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
