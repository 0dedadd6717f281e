"""What the worker runs: the routes that one device has a use for, over the browser's storage."""

import asyncio
from collections.abc import Callable
from functools import partial
from typing import TypeVar

from fastapi import FastAPI

from speeltafel.live.clock import LoopClock
from speeltafel.live.hall import Hall
from speeltafel.offline.exchange import Exchange, Send
from speeltafel.offline.store import Ask, BrowserStore
from speeltafel.web import errors
from speeltafel.web.context import Server
from speeltafel.web.doors import Doors
from speeltafel.web.jobs import Job, Jobs
from speeltafel.web.limits import Limits
from speeltafel.web.routes import shared

T = TypeVar("T")

StartJob = Callable[[str, str, Callable[[str], None]], Callable[[], None]]
"""Starts a worker for a kind of job and its request. It tells each line, then an empty one. Gives a way to stop it."""

_HEAD_START_SECONDS = 0.02


class _InTurn:
    """A worker has one thread, so slow work holds up all else."""

    async def think(self, job: Callable[[], T]) -> T:
        await asyncio.sleep(_HEAD_START_SECONDS)  # for the view of the move before
        return job()

    async def work(self, job: Callable[[], T]) -> T:
        return job()

    def close(self) -> None:
        """There is nothing to stop."""


class Engine:
    def __init__(self, ask: Ask, start_job: StartJob) -> None:
        self.store = BrowserStore(ask)
        self.hall = Hall(self.store, LoopClock(), _InTurn())
        self._app = FastAPI(
            openapi_url=None,
            redirect_slashes=False,
            telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
        )
        jobs = Jobs(partial(_run_job, start_job))
        self._app.state.server = Server(self.hall, Limits(by_address=False), jobs, Doors("localhost"))
        # `include_router` would analyse each route a second time, which is a tenth of the start.
        self._app.router.routes += [route for router in shared.ROUTERS for route in router.routes]
        errors.handle_errors(self._app)

    def exchange(self, request: str, body: bytes, send: Send) -> Exchange:
        return Exchange(self._app, request, body, send)


async def _run_job(start_job: StartJob, job: Job, kind: str, request: bytes) -> None:
    lines: asyncio.Queue[str] = asyncio.Queue()
    stop = start_job(kind, request.decode(errors="replace"), lines.put_nowait)
    try:
        while not job.done and (line := await lines.get()):
            job.add(f"{line}\n".encode())
    finally:
        stop()
