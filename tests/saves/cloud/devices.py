"""Several devices, each with a data folder of its own, on one account."""

import os
from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

from kithway.jobs import run
from kithway.saves.cloud.sync import Sync
from kithway.saves.lineage import advanced, new_session
from kithway.saves.slots import Slots


class Device:
    def __init__(self, game, folder, client, fresh_save):
        self.game, self.folder, self.client, self._fresh_save = game, folder, client, fresh_save
        with self.in_hand():
            self.slots = Slots(game)

    @contextmanager
    def in_hand(self):
        with patch.dict(os.environ, KITHWAY_DATA_DIR=str(self.folder)):
            yield

    def play(self, deed, slot=1, new=False, clock="2030-01-01T00:00:00+00:00"):
        """One session. A save lists its deeds as flags, so that a test can see whose progress it has."""
        before = (not new and self.slots.look(slot).save) or replace(self._fresh_save, lineage={})
        story = before.state["story"] | {"flags": [*deeds(before), deed]}
        lineage = advanced(before.lineage, new_session())
        self.slots.write(
            slot, replace(before, state=before.state | {"story": story}, lineage=lineage, saved_at=clock)
        )

    def deeds(self, slot=1):
        return deeds(self.slots.look(slot).save)

    def syncing(self):
        with self.in_hand():
            return Sync(Slots(self.game), self.client)

    def sync(self, slot=1):
        [self.result] = run(self.syncing().all([slot]))
        return self.result.status

    def keep(self, side):
        return run(self.syncing().settle(self.result.conflict, side))

    def lose_record(self):
        (self.slots.folder / "sync.json").unlink(missing_ok=True)


def deeds(save):
    return save.state["story"]["flags"] if save else []
