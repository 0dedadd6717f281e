"""A table in memory. `change` is the one way that it changes: decide, store, and only then tell."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from speeltafel.core.errors import Refusal
from speeltafel.core.game import Json
from speeltafel.live import entries
from speeltafel.live.attendance import Attendance
from speeltafel.live.errors import no_such_table
from speeltafel.live.services import Services
from speeltafel.live.table import Caller, Table
from speeltafel.storage.interface import Append

Decision = Callable[[Table], Json | None]
"""Gives the entry to add, or None if there is nothing to do, or refuses. It may be asked more than once."""


class Room:
    def __init__(self, services: Services, table: Table) -> None:
        self.services = services
        self.table = table
        self.attendance = Attendance(self.now)
        self.deleted = False
        self.listeners: set[asyncio.Event] = set()
        self.on_change: Callable[[], None] = lambda: None
        self._lock = asyncio.Lock()
        self._in_doubt = False

    @property
    def now(self) -> int:
        # Never before the last entry: another server's reading may be a little ahead.
        return max(self.services.uptime.now(), self.table.changed_at)

    @property
    def busy(self) -> bool:
        return bool(self.listeners) or self._lock.locked()

    @property
    def in_doubt(self) -> bool:
        """Whether a commit ended without saying if it reached the disk."""
        return self._in_doubt and not self._lock.locked()

    async def change(self, decide: Decision) -> Table:
        async with self._lock:
            while True:
                if self._in_doubt:
                    await self._read_on()
                if self.deleted:
                    raise no_such_table()
                try:
                    entry = decide(self.table)
                    if entry is None or await self._add(entry):
                        return self.table
                except Refusal:
                    # It may have been judged on a version that another server has passed.
                    if not (self.services.in_company and await self._read_on()):
                        raise

    async def catch_up(self, version: int | None = None) -> None:
        """Take in what other servers have added, unless we turn out to have `version`."""
        async with self._lock:
            if version is None or version > self.table.version:
                await self._read_on()

    @contextmanager
    def listen(self, caller: Caller) -> Iterator[asyncio.Event]:
        """An event that is set after each change, and when someone comes or goes. Nobody waits for a listener."""
        nudged = asyncio.Event()
        self.attendance.link(caller.people)
        if caller.people:
            self.nudge()
        self.listeners.add(nudged)
        try:
            yield nudged
        finally:
            self.listeners.discard(nudged)
            self.attendance.unlink(caller.people, self.now)
            if caller.people:
                self.nudge()

    def nudge(self) -> None:
        for listener in self.listeners:
            listener.set()

    def mark_deleted(self) -> None:
        self.deleted = True
        self._tell(self.table)

    async def _add(self, entry: Json) -> bool:
        old, now = self.table, self.now
        entry = {**entry, "at": now, "ms": old.timing.played(now)}
        new = entries.apply(old, entry)
        finished = new.status == "finished"
        ends_or_turns = new.running != old.running or (finished and old.status != "finished")
        # A commit that fails or is cancelled may still have reached the disk.
        self._in_doubt = True
        append = Append(new.id, new.version, entry, new.running if ends_or_turns else None, finished)
        if not await self.services.store.append(append):
            return False
        self._in_doubt = False
        self.services.entries_written += 1
        self._tell(new)
        return True

    async def _read_on(self) -> bool:
        missed = await self.services.store.read(self.table.id, self.table.version)
        self._in_doubt = False
        if missed is None:
            self.mark_deleted()
        elif missed:
            self._tell(entries.apply_all(self.table, missed))
        return missed != []

    def _tell(self, table: Table) -> None:
        self.table = table
        self.nudge()
        self.on_change()
