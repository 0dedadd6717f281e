"""What all of a server's tables share: the store, the clocks, and work in the background."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Protocol, TypeVar

import structlog

from speeltafel.live.rooms.clock import Clock, Uptime
from speeltafel.live.state.table import Table
from speeltafel.storage.interface import StorageError, Store

T = TypeVar("T")

_COMPANY_MS = 10_000

log = structlog.get_logger()


class Workers(Protocol):
    """Where work goes that is too slow for the event loop."""

    async def think(self, job: Callable[[], T]) -> T:
        """Runs a bot's thinking."""

    async def work(self, job: Callable[[], T]) -> T:
        """Runs what a person waits on, such as a deal or a hint. It does not queue behind the bots."""

    def close(self) -> None: ...


class Services:
    def __init__(self, store: Store, clock: Clock, workers: Workers) -> None:
        self.store = store
        self.clock = clock
        self.workers = workers
        self.on_finish: Callable[[Table, object], None] | None = None
        """Hears of a finished game, and is handed the transaction that stores its last entry; see `Append.also`."""
        self.on_entry: Callable[[Table, Table], Callable[[object], None] | None] = lambda old, new: None
        """Hears of each entry before it is stored. Unless that ends the game, it may give work for the transaction."""
        self.before_private_table: Callable[[Table], Awaitable[None]] | None = None
        """Hears of each private table before it is stored, so that its keeper misses none."""
        self.owner_of: Callable[[str], Awaitable[str | None]] | None = None
        """The keeper's word on whose table this is, for one whose log no longer says."""
        self.on_open: Callable[[], Awaitable[None]] | None = None
        self.uptime = Uptime(clock)
        self.entries_written = 0
        self.closing = False
        self._company_until = 0
        self._tasks: set[asyncio.Task[None]] = set()

    @property
    def in_company(self) -> bool:
        """Whether other servers may be writing to the same database."""
        return self.store.shared or self.clock.now() < self._company_until

    async def beat(self) -> None:
        """Move the uptime clock on."""
        beat = await self.store.beat()
        self.uptime.set(beat.up_ms)
        if beat.company:
            self._company_until = self.clock.now() + _COMPANY_MS

    def spawn(self, job: Awaitable[object]) -> None:
        """Run a job that nobody waits for. Such jobs wait for work, never for time, so `settle` ends."""
        task = asyncio.create_task(_logged(job))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def spawn_later(self, delay_ms: int, job: Callable[[], Awaitable[object]]) -> None:
        """Start such a job after a while, unless the server is closing by then."""
        self.clock.call_later(delay_ms, lambda: None if self.closing else self.spawn(job()))

    async def settle(self) -> None:
        """Wait until no such job is left."""
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def close(self) -> None:
        self.closing = True
        await self.settle()
        self.workers.close()
        await self.store.close()


async def _logged(job: Awaitable[object]) -> None:
    try:
        await job
    except StorageError as error:
        log.warning("storage_failed", cause=str(error))
    except Exception:
        log.exception("background_job_failed")
