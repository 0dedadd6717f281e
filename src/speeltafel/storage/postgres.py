"""PostgreSQL's own means of coordination: LISTEN for news, advisory locks for work."""

import threading
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import psycopg
import sqlalchemy as sa

from speeltafel.storage.database import Database
from speeltafel.storage.interface import StorageError
from speeltafel.storage.log import CHANNEL


class Listener(threading.Thread):
    """Reports each entry that any server commits. What it misses while reconnecting, polling finds."""

    def __init__(self, database: Database, on_news: Callable[[str, int], object]) -> None:
        super().__init__(name="listener", daemon=True)
        self._database = database
        self._on_news = on_news
        self._stopping = threading.Event()
        self.listening = threading.Event()

    def run(self) -> None:
        while not self._stopping.is_set():
            with suppress(StorageError, psycopg.Error), _own_connection(self._database) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                self.listening.set()
                while not self._stopping.is_set():
                    for notice in connection.notifies(timeout=0.2):
                        table_id, _, version = notice.payload.partition(" ")
                        if version.isdecimal():
                            self._on_news(table_id, int(version))
            self.listening.clear()
            self._stopping.wait(0.5)

    def stop(self) -> None:
        self._stopping.set()
        self.join(timeout=5)


class Locks:
    """Named locks that last as long as this server's connection, so a crash frees them. For one thread."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._connection: psycopg.Connection[Any] | None = None

    def take(self, name: str) -> bool:
        return self._call("SELECT pg_try_advisory_lock(hashtextextended(%s, 0))", name)

    def release(self, name: str) -> None:
        with suppress(StorageError):
            self._call("SELECT pg_advisory_unlock(hashtextextended(%s, 0))", name)

    def close(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None

    def _call(self, query: str, name: str) -> bool:
        self._connection = self._connection or _own_connection(self._database)
        try:
            return self._connection.execute(query, [name]).fetchone() == (True,)
        except psycopg.Error as error:
            self.close()
            raise StorageError(str(error)) from error


def _own_connection(database: Database) -> psycopg.Connection[Any]:
    """A connection outside the pool, since it holds state that no other user may inherit."""
    try:
        pooled = database.engine.raw_connection()
    except (psycopg.Error, sa.exc.SQLAlchemyError) as error:
        raise StorageError(str(error)) from error
    connection: Any = pooled.driver_connection
    pooled.detach()
    connection.autocommit = True
    return connection  # type: ignore[no-any-return]
