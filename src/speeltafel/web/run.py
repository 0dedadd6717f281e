"""Running the application on uvicorn, from the first request to a clean stop."""

import asyncio
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import uvicorn

from speeltafel.live.clock import LoopClock
from speeltafel.live.hall import Hall
from speeltafel.live.services import log
from speeltafel.storage.backups import DailyBackups
from speeltafel.storage.caretaker import Caretaker
from speeltafel.storage.database import Database
from speeltafel.storage.sql_store import SqlStore
from speeltafel.web.addresses import in_both_families
from speeltafel.web.app import create_app
from speeltafel.web.collector import collect_in_small_steps
from speeltafel.web.connection import HEAD_SECONDS, Connection
from speeltafel.web.context import Server
from speeltafel.web.jobs import Jobs
from speeltafel.web.limits import Limits
from speeltafel.web.monitoring import configure_log
from speeltafel.web.routes.socket import MESSAGE_BYTES
from speeltafel.web.threads import ThreadWorkers

_OPEN_FILES = 32_768


class Settings(NamedTuple):
    host: str
    root_path: str
    proxies: list[str]
    rate_limit: bool
    backups: DailyBackups | None = None


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()
    listener = socket.create_server((host, port), family=family, backlog=2048, dualstack_ipv6=both)
    # Connections inherit this. Without uvloop nothing else sets it, and small messages would wait for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(
    listener: socket.socket, database: Database, settings: Settings, on_ready: Callable[[], None]
) -> None:
    configure_log()
    _allow_many_sockets()
    # The thread that commits needs the interpreter often and briefly; by default it waits 5 ms each time.
    sys.setswitchinterval(0.0005)
    server = Server(
        Hall(SqlStore(database), LoopClock(), ThreadWorkers()),
        Limits(settings.rate_limit),
        Jobs(),
        settings.host,
    )
    config = uvicorn.Config(
        create_app(server, settings.root_path),
        http=Connection,
        lifespan="off",
        log_config=None,
        access_log=False,
        server_header=False,
        # By default uvicorn believes forwarded addresses from anything on this machine.
        proxy_headers=bool(settings.proxies),
        forwarded_allow_ips=in_both_families(settings.proxies),
        ws_max_size=MESSAGE_BYTES,
        ws_ping_interval=10,
        ws_ping_timeout=10,
        ws_per_message_deflate=False,
        timeout_keep_alive=HEAD_SECONDS,
        timeout_graceful_shutdown=3,
    )
    # uvicorn raises the signal again once it has stopped; being asked to stop is no failure.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with (
        suppress(KeyboardInterrupt),
        Caretaker(database, settings.backups).at_work(),
        asyncio.Runner(loop_factory=config.get_loop_factory()) as runner,
    ):
        runner.run(_Uvicorn(config, server, on_ready).serve([listener]))


class _Uvicorn(uvicorn.Server):
    def __init__(self, config: uvicorn.Config, server: Server, on_ready: Callable[[], None]) -> None:
        super().__init__(config)
        self._server = server
        self._on_ready = on_ready

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await self._server.hall.open()
        await super().startup(sockets)
        self._collector = asyncio.create_task(collect_in_small_steps())
        log.info("started")
        self._on_ready()

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._collector.cancel()
        self._server.hall.dismiss()
        await self._server.jobs.close()
        await super().shutdown(sockets)
        await self._server.hall.close()
        log.info("stopped")


def _allow_many_sockets() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _OPEN_FILES if hard == resource.RLIM_INFINITY else min(hard, _OPEN_FILES)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))
