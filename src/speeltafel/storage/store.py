"""The database for an event loop: every call runs in a thread, and waiting entries share one commit."""

import asyncio
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from speeltafel.storage.database import Database
from speeltafel.storage.log import Append, Log
from speeltafel.storage.roster import Roster

if TYPE_CHECKING:
    from speeltafel.storage.postgres import Listener, Locks

T = TypeVar("T")


class Store:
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

    def open(self, on_news: Callable[[str, int], None]) -> None:
        """Start hearing of other servers' entries."""
        if self.database.is_postgres:
            from speeltafel.storage.postgres import Listener, Locks

            loop = asyncio.get_running_loop()
            self._locks = Locks(self.database)
            self.listener = Listener(self.database, lambda *news: loop.call_soon_threadsafe(on_news, *news))
            self.listener.start()

    def close(self) -> None:
        for threads in (self._writer, self._readers, self._locker):
            threads.shutdown()
        if self.listener and self._locks:
            self.listener.stop()
            self._locks.close()
        self.database.close()

    async def read(self, query: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._readers, query, *arguments)

    async def write(self, change: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._writer, change, *arguments)

    async def append(self, append: Append) -> bool:
        """True once the entry is on disk; False if another writer took its version."""
        committed = asyncio.get_running_loop().create_future()
        self._waiting.append((append, committed))
        self._committing = self._committing or asyncio.create_task(self._commit_in_groups())
        return bool(await committed)

    @asynccontextmanager
    async def exclusively(self, name: str) -> AsyncIterator[bool]:
        """Whether this server may do a piece of work. Saves effort only: the log's key prevents doubles."""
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

    async def _commit_in_groups(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            try:
                outcomes = await self.write(self.log.append, [append for append, _ in group])
            except Exception as error:
                for _, committed in group:
                    if not committed.done():
                        committed.set_exception(error)
                continue
            self.commits += 1
            for (_, committed), outcome in zip(group, outcomes, strict=True):
                if not committed.done():
                    committed.set_result(outcome)
        self._committing = None
