"""What live tables need from storage, whatever keeps the data. It imports no database library."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import AbstractAsyncContextManager
from typing import NamedTuple, Protocol

OUTAGE_MS = 2500
"""A longer gap between two beats is downtime, which the uptime clock does not count."""


class StorageError(Exception):
    """The database cannot be used now. The text names the cause and holds no password."""


class Damaged(StorageError):
    """What is stored is not what was written. Trying again will not help."""

    def __str__(self) -> str:
        return f"it is damaged ({super().__str__()})"


class Unreadable(Damaged):
    """The damage is within one table's log. `before` has the entries that come before it."""

    def __init__(self, cause: str, before: Sequence[Mapping[str, object]] = ()) -> None:
        super().__init__(cause)
        self.before = before


class FileGone(StorageError):
    """The database's file was moved, replaced or deleted while in use."""


class Append(NamedTuple):
    """The next entry for a table's log."""

    table_id: str
    version: int
    entry: Mapping[str, object]
    running: bool | None = None
    """Set if this entry starts or stops the table's clock and bots."""
    finished: bool = False
    """Whether the game is over, which frees the table's join code. Counts only with `running`."""
    also: Callable[[object], None] | None = None
    """Work that is stored with the entry or not at all. It is handed the entry's transaction.

    It may run in another thread, and again after a rollback, so it must change nothing outside that
    transaction. If it raises, `Store.append` raises, and the entry is not stored.
    """


class Beat(NamedTuple):
    """A reading of the uptime clock, which advances only while some server is up."""

    up_ms: int
    company: bool
    """Whether the beat just before this one came from another server."""


class Attendee(NamedTuple):
    """When a person at a table was last heard from, and until when they count as connected."""

    table_id: str
    person: int
    heard_ms: int
    until_ms: int


class Store(Protocol):
    """Each table as a log of entries, numbered from 1 by `version`. Any call may raise `StorageError`."""

    @property
    def shared(self) -> bool:
        """Whether the store is meant for several servers at once, so that another may add to a log at any time."""

    @property
    def commits(self) -> int:
        """How many transactions have stored entries; one may hold many."""

    async def open(self, on_news: Callable[[str, int], None]) -> None:
        """Start work. `on_news` gets the table id and version of other servers' entries, but may miss some."""

    async def close(self) -> None: ...

    async def create(self, table_id: str, code: str, entry: Mapping[str, object]) -> bool:
        """Store a new table with its first entry. False if the id or the join code is taken."""

    async def append(self, append: Append) -> bool:
        """Store an entry, and return True once it is on disk. False if its version is taken, or its table is gone.

        An entry that is not strict JSON gets a `Refusal`, here and in `create`.
        """

    async def read(self, table_id: str, after: int = 0) -> list[dict[str, object]] | None:
        """The entries above version `after`; None if there is no such table.

        Each has a `unix_time`: the one that it was stored with, or else the time at which it was stored.
        Raises `Unreadable` if one is missing or is no JSON.
        """

    async def find(self, code: str) -> str | None:
        """The id of the unfinished table that has this join code."""

    async def find_finished(self, code: str) -> str | None:
        """The id of the newest finished table that had this join code."""

    async def delete(self, table_id: str) -> None: ...

    async def set_aside(self, table_id: str) -> None:
        """Stop offering a table that cannot be read to servers that adopt. Its log stays as it is."""

    async def versions(self, table_ids: Collection[str]) -> dict[str, int]:
        """The newest version of each of these tables that still exists."""

    async def beat(self) -> Beat:
        """Advance the uptime clock by the time since any server's last beat, unless that was an outage."""

    async def any_running(self) -> bool:
        """Whether any table has a clock or bots that need a server."""

    async def keep(self, table_ids: Collection[str], now_ms: int, until_ms: int, adopt: int) -> list[str]:
        """Claim these tables until `until_ms`, and up to `adopt` unclaimed running ones, which it returns."""

    async def publish(self, attendees: Sequence[Attendee]) -> None:
        """Tell the other servers who is connected to this one."""

    async def attendees(self, table_ids: Collection[str]) -> list[Attendee]:
        """What all servers have published about these tables."""

    def exclusively(self, name: str) -> AbstractAsyncContextManager[bool]:
        """A lock that gives False while another server does the work of this name. It only saves effort."""
