"""Saves in and out of the browser, as the same files that a desktop keeps."""

import json
import re
from typing import Any

from kithway.desktop.screens.start.title import TitleScreen
from kithway.desktop.shell import Shell
from kithway.saves.cloud.describing import describe
from kithway.saves.errors import SaveError


class SaveFiles:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def listed(self) -> str:
        """JSON: for each save, a line about it, a name for its file, and what that file holds."""
        game, tr = self._shell.game, self._shell.easel.tr
        stem = re.sub(r"[^\w-]+", "_", game.id)
        rows = [
            {
                "text": " · ".join(
                    [tr.ui("Slot {slot}", slot=slot.number), *describe(game, tr, slot.save.summary)[:4]]
                ),
                "name": f"{stem}-slot{slot.number}.json",
                "content": slot.save.encode().decode(),
            }
            for slot in self._shell.slots.all()
            if slot.save
        ]
        return json.dumps(rows)

    def add(self, file: Any) -> str:
        """Put an uploaded file in an empty slot, so that it replaces nothing. Returns how that went."""
        slots, tr = self._shell.slots, self._shell.easel.tr
        try:
            save = slots.accept(file.to_bytes())
            number = next((slot.number for slot in slots.all() if slot.status == "empty"), None)
            if number is None:
                return tr.ui("No slot is empty. Delete a save in the Load menu first.")
            slots.write(number, save)
        except SaveError as error:
            return error.worded(tr)
        if isinstance(title := self._shell.director.scene, TitleScreen):
            title.look_at_slots()
        return tr.ui("Saved in slot {slot}", slot=number)
