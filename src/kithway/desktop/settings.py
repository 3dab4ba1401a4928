"""A player's settings, and the file that keeps them."""

import json
import shutil
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, ValidationError, field_validator

from kithway.desktop.devices.controls import DEFAULT_BINDINGS, Control
from kithway.desktop.devices.keymap import POSITIONS, Keymap
from kithway.language import phrase
from kithway.saves.disk import write_atomically

VERSION = 1
TEXT_SIZES = (100, 115, 130)
DAMAGE_TAKEN = (0, 25, 50, 75, 100, 150, 200)

Volume = Annotated[int, Field(ge=0, le=100)]
ButtonName = Annotated[str, Field(pattern=r"^(key|mouse|pad):.{1,40}$")]


class PlayerSettings(BaseModel):
    """Numbers are percentages."""

    model_config = ConfigDict(frozen=True, defer_build=True)

    language: str | None = None
    """None follows the system."""
    music_volume: Volume = 70
    sound_volume: Volume = 80
    full_screen: bool = False
    text_size: int = Field(default=100, ge=min(TEXT_SIZES), le=max(TEXT_SIZES))
    calm: bool = False
    """Less shake and flashing."""
    damage_taken: int = Field(default=100, ge=min(DAMAGE_TAKEN), le=max(DAMAGE_TAKEN))
    bindings: dict[Control, tuple[ButtonName, ...]] = Field(default_factory=lambda: dict(DEFAULT_BINDINGS))
    keys_by_position: bool = True
    """A file without this names each key for the character that it types, and `placed_on` converts it."""

    def placed_on(self, keymap: Keymap) -> Self:
        """With each key that is named for its character now named for where this layout has that character.

        A character that the layout lacks, as when Russian is not the one in use, is left for a later layout.
        """
        keys = {
            b.removeprefix("key:") for buttons in self.bindings.values() for b in buttons if b[:4] == "key:"
        }
        strays = {key for key in keys if key not in POSITIONS.values() and keymap.position_of(key)}
        # On a layout with no Latin letters, none of its own among the keys shows that another was in use.
        is_this_layout = keymap.is_latin or bool(strays)
        by_character = (
            keys
            if not self.keys_by_position and is_this_layout and not self._has_default_letters()
            else strays
        )
        moves = {f"key:{key}": f"key:{place}" for key in by_character if (place := keymap.position_of(key))}
        if not moves and self.keys_by_position:
            return self
        # A letter that was dead on this layout gives way to the key that the player put in its place.
        covered = set(moves.values()) - moves.keys()
        bindings = {
            control: tuple(moves.get(button, button) for button in buttons if button not in covered)
            for control, buttons in self.bindings.items()
        }
        return self.model_copy(update={"bindings": bindings, "keys_by_position": True})

    def _has_default_letters(self) -> bool:
        """Every setting is written when one changes, so letters that the player never chose are there too."""
        chosen = {
            (control, b) for control, buttons in self.bindings.items() for b in buttons if _is_character(b)
        }
        return chosen <= {(control, b) for control, buttons in DEFAULT_BINDINGS.items() for b in buttons}

    @field_validator("bindings")
    @classmethod
    def _complete(cls, given: dict[Control, tuple[str, ...]]) -> dict[Control, tuple[str, ...]]:
        taken = {button for buttons in given.values() for button in buttons}
        return {
            control: given.get(control, tuple(button for button in defaults if button not in taken))
            for control, defaults in DEFAULT_BINDINGS.items()
        }


class SettingsFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._is_newer = False

    def read(self) -> tuple[PlayerSettings, str | None]:
        """All that can be used of the file, and a message with a `{file}` in it if something cannot."""
        try:
            written = json.loads(self.path.read_bytes())
        except (FileNotFoundError, NotADirectoryError):
            return PlayerSettings(), None
        except (OSError, ValueError, RecursionError):
            written = None
        if not isinstance(written, dict) or not isinstance(written.get("version"), int):
            return PlayerSettings(), self._keep_aside()
        settings, complete = _salvage({"keys_by_position": "bindings" not in written} | written)
        if written["version"] > VERSION:
            self._is_newer = True
            return settings, phrase("{file} is from a newer version. Changes to settings will not be kept.")
        return settings, None if complete else self._keep_aside()

    def write(self, settings: PlayerSettings) -> str | None:
        """Returns a message with a `{file}` in it if the settings could not be kept."""
        if self._is_newer:
            return None
        text = json.dumps({"version": VERSION, **settings.model_dump(mode="json")}, indent=2)
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, f"{text}\n".encode())
        except OSError:
            return phrase("Cannot write {file}. Settings will last only until you quit.")
        return None

    def _keep_aside(self) -> str:
        with suppress(OSError):
            shutil.copyfile(self.path, self.path.with_suffix(".damaged"))
        return phrase("Some settings in {file} could not be read, and have their defaults.")


def _is_character(button: str) -> bool:
    return button.startswith("key:") and len(button.removeprefix("key:")) == 1


def _salvage(written: dict[str, Any]) -> tuple[PlayerSettings, bool]:
    try:
        return PlayerSettings.model_validate(written), True
    except ValidationError as error:
        wrong = {fault["loc"][0] for fault in error.errors()}
        return PlayerSettings.model_validate({key: written[key] for key in written.keys() - wrong}), False
