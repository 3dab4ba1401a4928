"""Brings each slot into step, and settles a conflict as the player chooses."""

import hashlib
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Literal

from kithway.jobs import Job
from kithway.language import Translator, phrase
from kithway.saves.cloud.ancestry import Sides, SyncStep, decide
from kithway.saves.cloud.client import Client, CloudRevision
from kithway.saves.cloud.errors import Changed, CloudError
from kithway.saves.cloud.record import SyncRecord
from kithway.saves.errors import Damaged, SaveError, SlotInUse
from kithway.saves.lineage import Lineage, successor
from kithway.saves.savefile import SaveFile
from kithway.saves.slots import Slots

TRIES = 3

Keep = Literal["local", "cloud", "both"]
Status = Literal[
    "empty", "in_step", "uploaded", "downloaded", "deleted_here", "deleted_in_cloud",
    "conflict", "busy", "failed",
]  # fmt: skip

_SAID: dict[Status, str] = {
    "empty": phrase("Empty"),
    "in_step": phrase("Up to date"),
    "uploaded": phrase("Sent to the cloud"),
    "downloaded": phrase("Fetched from the cloud"),
    "deleted_here": phrase("Deleted, as it was on another device"),
    "deleted_in_cloud": phrase("Deleted from the cloud too"),
    "conflict": phrase("Changed both here and in the cloud"),
    "busy": phrase("In play now, so it is left for later"),
}
_DONE: dict[SyncStep, Status] = {
    SyncStep.UPLOAD: "uploaded",
    SyncStep.SUPERSEDE: "uploaded",
    SyncStep.DOWNLOAD: "downloaded",
    SyncStep.DELETE_HERE: "deleted_here",
    SyncStep.DELETE_THERE: "deleted_in_cloud",
}


@dataclass(frozen=True, slots=True)
class Seen:
    """Both sides of a slot at one moment. Nothing is done to a side that has changed since."""

    slot: int
    local: SaveFile | None
    cloud: SaveFile | None
    newest: CloudRevision | None
    sides: Sides
    last_deleted: Lineage

    def heir(self, save: SaveFile) -> SaveFile:
        """The save, made to descend from both sides."""
        sides = self.sides
        lineage = successor(save.lineage, sides.here or {}, sides.there or {}, sides.deleted_there)
        return replace(save, lineage=lineage)


@dataclass(frozen=True, slots=True)
class Result:
    slot: int
    status: Status
    save: SaveFile | None = None
    """What this device holds now."""
    conflict: Seen | None = None
    problem: SaveError | None = None
    set_aside: Path | None = None
    """The file that holds the loser of a conflict."""

    def worded(self, translator: Translator) -> str:
        return self.problem.worded(translator) if self.problem else translator.ui(_SAID[self.status])


async def _at_once(change: Callable[[], None]) -> None:
    change()


class Sync:
    def __init__(
        self, slots: Slots, client: Client, on_disk: Callable[[Callable[[], None]], Job[None]] = _at_once
    ) -> None:
        """A slot is left alone while it is held through another `Slots` than this one.

        `on_disk` runs each change to a slot, so that a game can make those between two of its steps.
        """
        self._slots, self._client, self._on_disk = slots, client, on_disk
        self._record = SyncRecord(self._slots)

    async def all(self, numbers: Iterable[int] | None = None) -> list[Result]:
        """Raises `CloudError` if the server is of no use. What was done until then stands."""
        listed = await self._client.saves()
        return [await self._slot(number, listed.get(number)) for number in numbers or self._slots.numbers]

    async def settle(self, conflict: Seen, keep: Keep) -> list[Result]:
        """With `both`, the cloud's save moves to an empty slot. Otherwise the loser is put in a file."""
        local, cloud = conflict.local, conflict.cloud
        if await self._client.newest(conflict.slot) != conflict.newest:
            raise Changed(phrase("The cloud save has changed since it was last read."))
        self._check_unchanged(conflict)
        if keep == "both" and local and cloud:
            spare = await self._spare_slot()
            moved = await self._put_on_both(spare, spare.heir(cloud), "downloaded")
            return [await self._put_on_both(conflict, conflict.heir(local), "uploaded"), moved]
        keeps_local = keep == "local" or (keep == "both" and local is not None)
        winner, loser = (local, cloud) if keeps_local else (cloud, local)
        aside = self._slots.keep_loser(conflict.slot, loser) if loser else None
        if winner:
            status: Status = "uploaded" if keeps_local else "downloaded"
            result = await self._put_on_both(conflict, conflict.heir(winner), status)
        else:
            result = await self._take(
                conflict, SyncStep.DELETE_THERE if keeps_local else SyncStep.DELETE_HERE
            )
        return [replace(result, set_aside=aside)]

    async def _slot(self, number: int, listed: CloudRevision | None, tries: int = TRIES) -> Result:
        try:
            seen = await self._look(number, listed)
            return await self._take(
                seen, SyncStep.NOTHING if seen.local == seen.cloud else decide(seen.sides)
            )
        except CloudError:
            raise
        except SlotInUse:
            return Result(number, "busy", self._slots.look(number).save)
        except SaveError as problem:
            if isinstance(problem, Changed) and tries > 1:
                return await self._slot(number, None, tries - 1)
            return Result(number, "failed", problem=problem)

    async def _look(self, number: int, listed: CloudRevision | None) -> Seen:
        slot, last_deleted = self._slots.look(number), self._record.last_deleted(number)
        # A damaged file is kept aside when it is replaced. A newer or unreadable one must be left alone.
        if slot.problem and not slot.save and not isinstance(slot.problem, Damaged):
            raise slot.problem
        local, newest = slot.save, listed or await self._client.newest(number)
        stored = None
        if newest and (local or not newest.deleted):
            is_same = local and hashlib.sha256(local.encode()).hexdigest() == newest.sha256
            stored = local if is_same else self._slots.accept(await self._client.download(newest))
        cloud, deleted = (None, stored) if newest and newest.deleted else (stored, None)
        if slot.problem and not (local or cloud):
            raise slot.problem
        sides = Sides(
            local.lineage if local else None,
            cloud.lineage if cloud else None,
            # Damage is no choice of the player's, so nothing is read into it.
            {} if slot.problem else self._record.deleted_since(number, last_deleted),
            deleted.lineage if deleted else {},
            None if slot.problem else self._record.agreed(number),
        )
        return Seen(number, local, cloud, newest, sides, last_deleted)

    async def _take(self, seen: Seen, step: SyncStep) -> Result:
        number, save, last_deleted = seen.slot, seen.local, seen.last_deleted
        match step:
            case SyncStep.ASK:
                return Result(number, "conflict", save, conflict=seen)
            case SyncStep.SUPERSEDE if save:
                return await self._put_on_both(seen, seen.heir(save), "uploaded")
            case SyncStep.UPLOAD if save:
                await self._client.upload(number, save.encode(), seen.newest)
            case SyncStep.DOWNLOAD:
                await self._put_here(seen, save := seen.cloud)
            case SyncStep.DELETE_HERE:
                await self._put_here(seen, None)
                save, last_deleted = None, seen.sides.here or {}
            case SyncStep.DELETE_THERE if seen.newest:
                await self._client.delete(seen.newest)
        self._record.note(number, save.lineage if save else {}, last_deleted)
        return Result(number, _DONE.get(step, "in_step" if save else "empty"), save)

    async def _put_on_both(self, seen: Seen, save: SaveFile, status: Status) -> Result:
        """Here first: if the upload is then cut off, the next sync sees an ordinary descendant."""
        await self._put_here(seen, save)
        await self._client.upload(seen.slot, save.encode(), seen.newest)
        self._record.note(seen.slot, save.lineage, seen.last_deleted)
        return Result(seen.slot, status, save)

    async def _put_here(self, seen: Seen, save: SaveFile | None) -> None:
        def put() -> None:
            with self._slots.held(seen.slot):
                self._check_unchanged(seen)
                if save:
                    self._slots.write(seen.slot, save)
                else:
                    self._slots.delete(seen.slot)

        await self._on_disk(put)

    def _check_unchanged(self, seen: Seen) -> None:
        if self._slots.look(seen.slot).save != seen.local:
            raise Changed(phrase("The save on this device has changed since it was last read."))

    async def _spare_slot(self) -> Seen:
        listed = await self._client.saves()
        for slot in self._slots.all():
            if slot.status == "empty" and slot.number not in listed:
                newest = await self._client.newest(slot.number)
                if newest is None or newest.deleted:
                    gone = self._slots.accept(await self._client.download(newest)).lineage if newest else {}
                    sides = Sides(None, None, deleted_there=gone)
                    return Seen(
                        slot.number, None, None, newest, sides, self._record.last_deleted(slot.number)
                    )
        raise SaveError(phrase("Keeping both needs an empty slot. Delete one, or keep just one of these."))
