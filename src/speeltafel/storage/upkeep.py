"""Copying a live database, and removing old tables."""

import sqlite3
from contextlib import closing
from pathlib import Path

import sqlalchemy as sa

from speeltafel.storage.database import Database
from speeltafel.storage.interface import StorageError
from speeltafel.storage.schema import entries, tables

_PRUNE_BATCH = 200


def back_up(database: Database, target: Path) -> None:
    """Write one consistent copy, while servers go on writing."""
    if database.is_postgres:
        raise StorageError("only SQLite can be copied this way; use pg_dump for PostgreSQL")
    with database.read() as connection:
        source = connection.connection.driver_connection
        assert isinstance(source, sqlite3.Connection)
        try:
            with closing(sqlite3.connect(target)) as copy:
                source.backup(copy)
        except sqlite3.Error as error:
            raise StorageError(str(error)) from error


def old_tables(database: Database, before: float) -> list[str]:
    """The tables where nothing has happened since the Unix time `before`."""
    with database.read() as connection:
        if database.is_postgres:
            connection.exec_driver_sql("SET LOCAL statement_timeout = 0")
        return list(connection.scalars(sa.select(tables.c.id).where(_last_change() < before)))


def prune(database: Database, before: float) -> int:
    """Delete those tables, a few at a time so that a live server is not kept waiting."""
    doomed, deleted = old_tables(database, before), 0
    for start in range(0, len(doomed), _PRUNE_BATCH):
        batch = tables.c.id.in_(doomed[start : start + _PRUNE_BATCH])
        with database.write() as connection:
            deleted += connection.execute(tables.delete().where(batch, _last_change() < before)).rowcount
    return deleted


def _last_change() -> sa.ScalarSelect[int]:
    own = sa.select(entries.c.unix_time).where(entries.c.table_id == tables.c.id)
    return own.order_by(entries.c.version.desc()).limit(1).scalar_subquery()
