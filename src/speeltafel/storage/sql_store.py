"""The `Store` on SQLite or PostgreSQL: every call runs in a thread, and waiting entries share one commit."""

import asyncio
from collections.abc import AsyncIterator, Callable, Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, TypeVar, TypeVarTuple

import sqlalchemy as sa

from speeltafel.storage.database import Database
from speeltafel.storage.interface import Append, Attendee, Beat
from speeltafel.storage.log import Log
from speeltafel.storage.roster import Roster

if TYPE_CHECKING:
    from speeltafel.storage.postgres import Listener, Locks

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class SqlStore:
    def __init__(self, database: Database, wall_ms: Callable[[], int] | None = None) -> None:
        self.database = database
        self.log = Log(database)
        self.roster = Roster(database, wall_ms)
        self.commits = 0
        self.listener: Listener | None = None
        self._locks: Locks | None = None
        # SQLite has one writer at a time, and makes a second one poll.
        self._writer = ThreadPoolExecutor(3 if database.is_postgres else 1, "writer")
        self._readers = ThreadPoolExecutor(4, "reader")
        self._locker = ThreadPoolExecutor(1, "locks")
        self._waiting: list[tuple[Append, asyncio.Future[bool]]] = []
        self._committing: asyncio.Task[None] | None = None

    @property
    def shared(self) -> bool:
        return self.database.is_postgres

    async def open(self, on_news: Callable[[str, int], None]) -> None:
        if self.database.is_postgres:
            from speeltafel.storage.postgres import Listener, Locks

            loop = asyncio.get_running_loop()
            self._locks = Locks(self.database)
            self.listener = Listener(self.database, lambda *news: loop.call_soon_threadsafe(on_news, *news))
            self.listener.start()

    async def close(self) -> None:
        for threads in (self._writer, self._readers, self._locker):
            threads.shutdown()
        if self.listener and self._locks:
            self.listener.stop()
            self._locks.close()
        self.database.close()

    async def create(self, table_id: str, code: str, entry: Mapping[str, object]) -> bool:
        return await self._write(self.log.create, table_id, code, entry)

    async def append(self, append: Append) -> bool:
        committed = asyncio.get_running_loop().create_future()
        self._waiting.append((append, committed))
        self._committing = self._committing or asyncio.create_task(self._commit_in_groups())
        return bool(await committed)

    async def read(self, table_id: str, after: int = 0) -> list[dict[str, object]] | None:
        return await self._read(self.log.read, table_id, after)

    async def find(self, code: str) -> str | None:
        return await self._read(self.log.find, code)

    async def find_finished(self, code: str) -> str | None:
        return await self._read(self.log.find_finished, code)

    async def delete(self, table_id: str) -> None:
        await self._write(self.log.delete, table_id)

    async def set_aside(self, table_id: str) -> None:
        await self._write(self.log.set_aside, table_id)

    async def versions(self, table_ids: Collection[str]) -> dict[str, int]:
        return await self._read(self.log.versions, table_ids)

    async def beat(self) -> Beat:
        return await self._write(self.roster.beat)

    async def any_running(self) -> bool:
        return await self._read(self.roster.any_running)

    async def keep(self, table_ids: Collection[str], now_ms: int, until_ms: int, adopt: int) -> list[str]:
        return await self._write(self.roster.keep, table_ids, now_ms, until_ms, adopt)

    async def publish(self, attendees: Sequence[Attendee]) -> None:
        await self._write(self.roster.publish, attendees)

    async def attendees(self, table_ids: Collection[str]) -> list[Attendee]:
        return await self._read(self.roster.attendees, table_ids)

    @asynccontextmanager
    async def exclusively(self, name: str) -> AsyncIterator[bool]:
        if self._locks is None:
            yield True
            return
        loop = asyncio.get_running_loop()
        taken = await loop.run_in_executor(self._locker, self._locks.take, name)
        try:
            yield taken
        finally:
            if taken:
                await loop.run_in_executor(self._locker, self._locks.release, name)

    async def query(self, ask: Callable[[sa.Connection, *Arguments], T], *arguments: *Arguments) -> T:
        """Run a function that reads what is kept beside the tables' logs, such as groups."""

        def run() -> T:
            with self.database.read() as connection:
                return ask(connection, *arguments)

        return await self._read(run)

    async def transact(self, change: Callable[[sa.Connection, *Arguments], T], *arguments: *Arguments) -> T:
        """Run a function in a transaction, which is on disk when this returns."""

        def run() -> T:
            with self.database.write() as connection:
                return change(connection, *arguments)

        return await self._write(run)

    async def maintain(self, work: Callable[[Database, *Arguments], T], *arguments: *Arguments) -> T:
        """Run work on the database as a whole. This server's writes wait for it, and do not fail on its lock."""
        return await self._write(work, self.database, *arguments)

    async def _read(self, query: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._readers, query, *arguments)

    async def _write(self, change: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._writer, change, *arguments)

    async def _commit_in_groups(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            try:
                outcomes = await self._write(self.log.append, [append for append, _ in group])
                self.commits += 1
            except Exception as error:
                outcomes = [error] * len(group)
            for (_, committed), outcome in zip(group, outcomes, strict=True):
                if committed.done():  # its caller was cancelled
                    continue
                if isinstance(outcome, Exception):
                    committed.set_exception(outcome)
                else:
                    committed.set_result(outcome)
        self._committing = None
