"""What all of a server's tables share: the store, the clocks, and work in the background."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

import structlog

from speeltafel.live.clock import Clock, Uptime
from speeltafel.storage.interface import StorageError, Store

T = TypeVar("T")

_COMPANY_MS = 10_000

log = structlog.get_logger()


class Services:
    def __init__(self, store: Store, clock: Clock) -> None:
        self.store = store
        self.clock = clock
        self.uptime = Uptime(clock)
        self.entries_written = 0
        self.closing = False
        self._company_until = 0
        self._tasks: set[asyncio.Task[None]] = set()
        # Apart, so that nobody's deal or hint queues behind thinking bots.
        self._bot_threads = ThreadPoolExecutor(2, "bot")
        self._work_threads = ThreadPoolExecutor(2, "work")

    @property
    def in_company(self) -> bool:
        """Whether other servers may be writing to the same database."""
        return self.store.shared or self.clock.now() < self._company_until

    async def beat(self) -> None:
        beat = await self.store.beat()
        self.uptime.set(beat.up_ms)
        if beat.company:
            self._company_until = self.clock.now() + _COMPANY_MS

    async def think(self, job: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._bot_threads, job, *arguments)

    async def work(self, job: Callable[..., T], *arguments: Any) -> T:
        return await asyncio.get_running_loop().run_in_executor(self._work_threads, job, *arguments)

    def spawn(self, job: Coroutine[Any, Any, object]) -> None:
        """Run a job that nobody waits for. Such jobs wait for work, never for time, so `settle` ends."""
        task = asyncio.create_task(_logged(job))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def settle(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks)

    async def close(self) -> None:
        self.closing = True
        await self.settle()
        self._bot_threads.shutdown(cancel_futures=True)
        self._work_threads.shutdown(cancel_futures=True)
        await self.store.close()


async def _logged(job: Coroutine[Any, Any, object]) -> None:
    try:
        await job
    except StorageError as error:
        log.warning("storage_failed", cause=str(error))
    except Exception:
        log.exception("background_job_failed")
