"""The errors of SQLAlchemy, SQLite and the file system, as `StorageError`."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

import sqlalchemy as sa

from speeltafel.storage.interface import Damaged, StorageError

_UNREADABLE = "it holds unreadable text"
_POSTGRES_LOCK_TIMEOUT = "55P03"
_POSTGRES_CORRUPTION = ("XX001", "XX002")


class Locked(StorageError):
    """Someone else held a lock for longer than we wait."""


@contextmanager
def storage_errors() -> Iterator[None]:
    """Report a fault as `StorageError`. A broken constraint is no fault, and passes."""
    try:
        yield
    except sa.exc.IntegrityError:
        raise
    except (sa.exc.SQLAlchemyError, sqlite3.Error) as error:
        raise _translated(getattr(error, "orig", error)) from error
    except UnicodeDecodeError as error:  # SQLite's own message quotes a garbled schema
        raise Damaged(_UNREADABLE) from error
    except UnicodeError as error:  # a host name in a URL
        raise StorageError(str(error)) from error
    except OSError as error:
        raise StorageError(error.strerror or str(error)) from error


def _translated(error: Exception) -> StorageError:
    text = str(error).strip().partition("\n")[0]
    sqlite_code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    postgres_code = getattr(error, "sqlstate", None)
    if sqlite_code == sqlite3.SQLITE_BUSY or postgres_code == _POSTGRES_LOCK_TIMEOUT:
        return Locked(text)
    if (
        sqlite_code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
        or postgres_code in _POSTGRES_CORRUPTION
    ):
        return Damaged(text)
    if text == "unsupported file format":
        return Damaged(text)
    if text.startswith("Could not decode to UTF-8"):  # the rest quotes the row, which may hold names
        return Damaged(_UNREADABLE)
    return StorageError(text)
