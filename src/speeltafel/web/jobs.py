"""Reviews and PDFs take seconds of Python, so each runs in a process of its own, away from the tables."""

import asyncio
import hashlib
import json
import sys
from collections.abc import AsyncIterator
from contextlib import suppress

from speeltafel.core.errors import Refusal
from speeltafel.live.errors import OverLimit
from speeltafel.live.services import log
from speeltafel.web.errors import Unavailable, describe

AT_ONCE = 2
QUEUE = 40
SECONDS = 180
_LINE_BYTES = 2**27
_KEEP_SECONDS = 60


class Job:
    """The JSON lines of one job: progress, then a result or an error. Any number of callers can follow it."""

    def __init__(self) -> None:
        self._lines: list[bytes] = []
        self.done = False
        self.failed = False
        """The server was at fault, so asking again may help."""
        self._grew = asyncio.Event()

    def add(self, line: bytes) -> None:
        self._lines.append(line)
        self.done = not line.startswith(b'{"progress"')
        self._grew.set()
        self._grew = asyncio.Event()

    async def follow(self) -> AsyncIterator[bytes]:
        sent = 0
        while sent < len(self._lines) or not self.done:
            if sent == len(self._lines):
                await self._grew.wait()
            yield self._lines[sent]
            sent += 1


class Jobs:
    def __init__(self) -> None:
        self._slots = asyncio.Semaphore(AT_ONCE)
        self._shared: dict[bytes, Job] = {}
        self._tasks: dict[asyncio.Task[None], Job] = {}

    def start(self, kind: str, request: bytes) -> Job:
        if len(self._tasks) >= QUEUE:
            raise OverLimit("too_busy", "The server is too busy for this; try again in a minute.")
        job = Job()
        task = asyncio.create_task(self._run(job, kind, request))
        self._tasks[task] = job
        task.add_done_callback(self._tasks.pop)
        return job

    def share(self, kind: str, request: bytes) -> Job:
        """As `start`, but a whole class that asks for the same thing gets one job."""
        key = hashlib.sha256(kind.encode() + request).digest()
        if key not in self._shared or self._shared[key].failed:
            self._shared[key] = self.start(kind, request)
            asyncio.get_running_loop().call_later(_KEEP_SECONDS, self._shared.pop, key, None)
        return self._shared[key]

    async def close(self) -> None:
        for task, job in self._tasks.items():
            if not job.done:  # the others are only seeing their process out
                task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def _run(self, job: Job, kind: str, request: bytes) -> None:
        try:
            with suppress(TimeoutError, OSError):
                async with self._slots, asyncio.timeout(SECONDS):
                    await _run_worker(job, kind, request)
        finally:
            if not job.done:
                job.failed = True
                log.error("job_failed", kind=kind)
                _, body = describe(Unavailable("job_failed", "The server could not finish this."))
                job.add(json.dumps(body).encode() + b"\n")


def raise_if_refused(line: bytes) -> None:
    if line.startswith(b'{"error"'):
        body = json.loads(line)
        refusal = (Unavailable if body["error"] == "job_failed" else Refusal)(body["error"], body["message"])
        refusal.details = body["details"]
        raise refusal


async def _run_worker(job: Job, kind: str, request: bytes) -> None:
    pipe = asyncio.subprocess.PIPE
    command = (sys.executable, "-P", "-m", "speeltafel.web.worker", kind)
    worker = await asyncio.create_subprocess_exec(*command, stdin=pipe, stdout=pipe, limit=_LINE_BYTES)
    assert worker.stdin is not None
    assert worker.stdout is not None
    try:
        worker.stdin.write(request)
        worker.stdin.close()
        while not job.done and (line := await worker.stdout.readline()).endswith(b"\n"):
            job.add(line)
    finally:
        with suppress(ProcessLookupError):
            worker.kill()
        await worker.wait()
