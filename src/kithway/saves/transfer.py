"""Saves in and out of the slots, as single files."""

from pathlib import Path

from kithway.play import Playthrough, restore
from kithway.saves.disk import write_atomically
from kithway.saves.errors import SaveError
from kithway.saves.savefile import SaveFile
from kithway.saves.saver import capture
from kithway.saves.slots import Slots


def export_slot(slots: Slots, number: int, path: Path, replace: bool = False) -> None:
    save = slots.open(number)
    if path.exists() and not path.is_file():
        raise SaveError("{path} is a folder or a device. Name a file.", path=path)
    if path.exists() and not replace:
        raise SaveError("{path} exists already. Name another file, or add --replace.", path=path)
    try:
        write_atomically(path, save.encode())
    except OSError as error:
        raise SaveError("{path} cannot be written: {cause}", path=path, cause=error.strerror) from error


def import_save(slots: Slots, path: Path, number: int | None = None, replace: bool = False) -> int:
    """Put a file in a slot, by default the first empty one, and return which."""
    try:
        save = slots.read(path)
    except SaveError as error:
        raise SaveError("{path} was not imported. {cause}", path=path, cause=error) from error
    if number is None:
        number = next((slot.number for slot in slots.all() if slot.status == "empty"), None)
    if number is None:
        raise SaveError("No slot is empty. Name one with --slot, and add --replace.")
    with slots.held(number):
        if slots.look(number).status != "empty" and not replace:
            raise SaveError("Slot {slot} is not empty. Name another, or add --replace.", slot=number)
        slots.write(number, save)
    return number


def through_a_file(play: Playthrough) -> Playthrough:
    """The playthrough as it comes back from the bytes of a save."""
    return restore(play.game, SaveFile.decode(capture(play, {}).encode()).state)
