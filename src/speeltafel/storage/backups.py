"""Copying a SQLite database, putting a copy back, and keeping a week of daily copies."""

import re
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import date, datetime, timedelta
from pathlib import Path
from secrets import token_hex

from speeltafel.storage import sqlite_file
from speeltafel.storage.faults import storage_errors
from speeltafel.storage.interface import StorageError
from speeltafel.storage.revisions import EMPTY
from speeltafel.storage.sqlite_file import beside

DAYS_KEPT = 7
_DAILY_NAME = re.compile(r"speeltafel-\d{4}-\d\d-\d\d\.db")
_PARTIAL = ".speeltafel-{}.part"


class TargetError(StorageError):
    """The fault is with the file to write, not with the one to read."""


def back_up(source: Path, target: Path) -> None:
    """Write one consistent, checked copy, while servers go on writing."""
    source = sqlite_file.located(source, must_exist=True)
    sqlite_file.check_header(source)
    with _copied(source, target, mode_of=source) as copy:
        copy.replace(target)


def restore(source: Path, target: Path, now: datetime) -> Path | None:
    """Make `target` a copy of `source`. Returns where the replaced file is kept, if there was one."""
    source = sqlite_file.located(source, must_exist=True)
    sqlite_file.check_header(source)
    with _blaming_the_target():
        target = sqlite_file.located(target, must_exist=False)
        if target.exists() and target.samefile(source):
            raise StorageError("it is the backup itself")
        sqlite_file.make_folder_for(target)
    with _copied(source, target, mode_of=target) as copy, sqlite_file.claimed(target) as unused:
        if not unused:
            raise StorageError("it is in use; stop the server first")
        kept = _set_aside(target, now)
        copy.replace(target)
    return kept


class DailyBackups:
    """A folder with a copy for each of the last days on which the server ran."""

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def oldest_first(self) -> list[Path]:
        return sorted(file for file in self._folder.glob("*.db") if _DAILY_NAME.fullmatch(file.name))

    def file_for(self, day: date) -> Path:
        return self._folder / f"speeltafel-{day}.db"

    def make(self, source: Path, today: date) -> None:
        """Old copies go only once the new one is there, so a damaged database never pushes out a good copy."""
        target = self.file_for(today)
        with _blaming_the_target():
            sqlite_file.make_folder_for(target)
            for left_by_a_kill in self._folder.glob(_PARTIAL.format("*")):
                left_by_a_kill.unlink()
        with _copied(source, target, mode_of=source) as copy:
            copy.replace(target)
            for file in self.oldest_first():
                if file <= self.file_for(today - timedelta(DAYS_KEPT)):
                    file.unlink()


@contextmanager
def _copied(source: Path, target: Path, mode_of: Path) -> Iterator[Path]:
    """A synced copy under a passing name beside `target`, as private as the file `mode_of`."""
    with sqlite_file.checked(source) as contents:
        if contents is None:
            raise StorageError(EMPTY)
        with _blaming_the_target():
            partial = target.absolute().with_name(_PARTIAL.format(token_hex(4)))
            partial.touch()
            try:
                with suppress(OSError):  # there may be no such file, and a USB stick knows no modes
                    partial.chmod(mode_of.stat().st_mode & 0o666 | 0o600)
                _write_copy(contents, partial)
                yield partial
            finally:
                for suffix in ("", "-wal", "-shm", "-journal"):
                    beside(partial, suffix).unlink(missing_ok=True)


def _write_copy(contents: sqlite3.Connection, file: Path) -> None:
    with closing(sqlite_file.connect(file, wait=0)) as copy:
        contents.backup(copy)
        # Marks it as a file without a `-wal`, so that `check_header` knows a stale one beside it.
        copy.execute("PRAGMA journal_mode=DELETE")


def _set_aside(path: Path, now: datetime) -> Path | None:
    """Rename a database, with the files that hold its last commits."""
    suffixes = [suffix for suffix in ("-wal", "-journal", "") if beside(path, suffix).exists()]
    while True:
        kept = path.with_name(f"{path.name}.replaced-{now:%Y-%m-%d-%H%M%S}")
        if not any(beside(kept, suffix).exists() for suffix in suffixes):
            break
        now += timedelta(seconds=1)
    for suffix in suffixes:
        beside(path, suffix).rename(beside(kept, suffix))
    beside(path, "-shm").unlink(missing_ok=True)
    return kept if "" in suffixes else None


@contextmanager
def _blaming_the_target() -> Iterator[None]:
    try:
        with storage_errors():
            yield
    except StorageError as error:
        raise TargetError(str(error)) from error
