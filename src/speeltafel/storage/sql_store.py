"""The `Store` on SQLite or PostgreSQL: every call runs in a thread, and waiting entries share one commit."""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from functools import partial
from typing import TYPE_CHECKING, Any, ParamSpec, TypeVar, TypeVarTuple

import sqlalchemy as sa

from speeltafel.storage.database import Database
from speeltafel.storage.interface import Append
from speeltafel.storage.log import Log
from speeltafel.storage.roster import Roster

if TYPE_CHECKING:
    from speeltafel.storage.postgres import Listener, Locks

T = TypeVar("T")
P = ParamSpec("P")
Arguments = TypeVarTuple("Arguments")


def _on(threads: ThreadPoolExecutor, work: Callable[P, T]) -> Callable[P, Coroutine[Any, Any, T]]:
    """The function as one that runs on these threads, and is awaited."""

    async def run(*arguments: P.args, **named: P.kwargs) -> T:
        return await asyncio.get_running_loop().run_in_executor(threads, partial(work, *arguments, **named))

    return run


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
        self.create = _on(self._writer, self.log.create)
        self.read = _on(self._readers, self.log.read)
        self.find = _on(self._readers, self.log.find)
        self.find_finished = _on(self._readers, self.log.find_finished)
        self.delete = _on(self._writer, self.log.delete)
        self.set_aside = _on(self._writer, self.log.set_aside)
        self.versions = _on(self._readers, self.log.versions)
        self.beat = _on(self._writer, self.roster.beat)
        self.any_running = _on(self._readers, self.roster.any_running)
        self.keep = _on(self._writer, self.roster.keep)
        self.publish = _on(self._writer, self.roster.publish)
        self.attendees = _on(self._readers, self.roster.attendees)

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

    async def append(self, append: Append) -> bool:
        committed = asyncio.get_running_loop().create_future()
        self._waiting.append((append, committed))
        self._committing = self._committing or asyncio.create_task(self._commit_in_groups())
        return bool(await committed)

    @asynccontextmanager
    async def exclusively(self, name: str) -> AsyncIterator[bool]:
        if self._locks is None:
            yield True
            return
        taken = await _on(self._locker, self._locks.take)(name)
        try:
            yield taken
        finally:
            if taken:
                await _on(self._locker, self._locks.release)(name)

    async def query(self, ask: Callable[[sa.Connection, *Arguments], T], *arguments: *Arguments) -> T:
        """Run a function that reads what is kept beside the tables' logs, such as groups."""

        def run() -> T:
            with self.database.read() as connection:
                return ask(connection, *arguments)

        return await _on(self._readers, run)()

    async def transact(self, change: Callable[[sa.Connection, *Arguments], T], *arguments: *Arguments) -> T:
        """Run a function in a transaction, which is on disk when this returns."""

        def run() -> T:
            with self.database.write() as connection:
                return change(connection, *arguments)

        return await _on(self._writer, run)()

    async def maintain(self, work: Callable[[Database, *Arguments], T], *arguments: *Arguments) -> T:
        """Run work on the database as a whole. This server's writes wait for it, and do not fail on its lock."""
        return await _on(self._writer, work)(self.database, *arguments)

    async def _commit_in_groups(self) -> None:
        while self._waiting:
            group, self._waiting = self._waiting, []
            try:
                outcomes = await _on(self._writer, self.log.append)([append for append, _ in group])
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
