"""The `Store` on the browser's IndexedDB. Each tab is a server, and they share it as servers share a SQLite file."""

import json
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from typing import Any

from speeltafel.storage.bodies import body_of, entries_of
from speeltafel.storage.interface import OUTAGE_MS, Append, Attendee, Beat, StorageError

Ask = Callable[[str, str], Awaitable[str]]
"""Runs a transaction of `client/offline/src/database.ts`, given its name and arguments. Both ways it is JSON."""


class BrowserStore:
    shared = False

    def __init__(self, ask: Ask) -> None:
        self.commits = 0
        self.on_news: Callable[[str, int], None] = lambda table_id, version: None
        self._transaction = ask

    async def open(self, on_news: Callable[[str, int], None]) -> None:
        self.on_news = on_news

    async def close(self) -> None:
        """There is nothing to close, as the database stays open for as long as the worker lives."""

    async def create(self, table_id: str, code: str, entry: Mapping[str, object]) -> bool:
        return bool(await self._ask("create", table_id, code, body_of(entry)))

    async def append(self, append: Append) -> bool:
        table_id, version, body = append.table_id, append.version, body_of(append.entry)
        stored = bool(await self._ask("append", table_id, version, body, append.finished))
        self.commits += stored
        return stored

    async def read(self, table_id: str, after: int = 0) -> list[dict[str, object]] | None:
        found = await self._ask("read", table_id, after)
        if found is None:
            return None
        is_whole = len(found["bodies"]) == found["version"] - after
        return entries_of(found["bodies"] if is_whole else [*found["bodies"], None])

    async def find_finished(self, code: str) -> str | None:
        """Nobody joins the app by a code, so it keeps none that is over."""
        return None

    async def find(self, code: str) -> str | None:
        table_id: str | None = await self._ask("find", code)
        return table_id

    async def delete(self, table_id: str) -> None:
        await self._ask("delete", table_id)

    async def set_aside(self, table_id: str) -> None:
        """No table is ever adopted here."""

    async def versions(self, table_ids: Collection[str]) -> dict[str, int]:
        return dict(await self._ask("versions", list(table_ids)))

    async def beat(self) -> Beat:
        return Beat(*await self._ask("beat", OUTAGE_MS))

    async def any_running(self) -> bool:
        """Nobody elsewhere waits for a table, so it runs only once it is looked at."""
        return False

    async def keep(self, table_ids: Collection[str], now_ms: int, until_ms: int, adopt: int) -> list[str]:
        return []

    async def publish(self, attendees: Sequence[Attendee]) -> None:
        await self._ask("publish", attendees)

    async def attendees(self, table_ids: Collection[str]) -> list[Attendee]:
        return [Attendee(*fields) for fields in await self._ask("attendees", list(table_ids))]

    def exclusively(self, name: str) -> AbstractAsyncContextManager[bool]:
        return nullcontext(True)

    async def _ask(self, name: str, *arguments: object) -> Any:
        answer = json.loads(await self._transaction(name, json.dumps(arguments)))
        if "fault" in answer:
            raise StorageError(answer["fault"])
        return answer.get("value")
