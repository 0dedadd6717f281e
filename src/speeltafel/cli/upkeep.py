"""`speeltafel backup` and `speeltafel prune`, and opening the database for any command."""

import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from speeltafel.cli.console import fail, written_whole

if TYPE_CHECKING:
    from speeltafel.storage.database import Database

Db = Annotated[
    str | None,
    typer.Option(
        metavar="FILE|URL",
        envvar="SPEELTAFEL_DB",
        help="A SQLite file or a postgresql:// URL. By default, a file in your data folder.",
    ),
]


@contextmanager
def opened(db: str | None, *, must_exist: bool = False) -> Iterator["Database"]:
    from platformdirs import user_data_path

    from speeltafel.storage.database import Database
    from speeltafel.storage.interface import StorageError

    where = db or str(user_data_path("speeltafel", appauthor=False) / "speeltafel.db")
    try:
        with closing(
            Database(where if "://" in where else Path(where).expanduser(), must_exist=must_exist)
        ) as database:
            yield database
    except StorageError as error:
        # A URL may hold a password.
        fail(f"cannot use the database{'' if '://' in where else ' ' + where}: {error}")


def backup(
    target: Annotated[Path, typer.Argument(metavar="FILE", help="The copy to make; it must not exist yet.")],
    db: Db = None,
) -> None:
    """Copy a SQLite database, also while a server is using it."""
    from speeltafel.storage.upkeep import back_up

    if target.exists():
        fail(f"{target} exists already; choose another name")
    with opened(db, must_exist=True) as database, written_whole(target) as partial:
        back_up(database, partial)
    print(target)


def prune(
    days: Annotated[
        float, typer.Option("--older-than", metavar="DAYS", min=0, help="Days since the last change.")
    ],
    dry_run: Annotated[bool, typer.Option("--dry-run", help="Only count them.")] = False,
    db: Db = None,
) -> None:
    """Delete old tables, finished or not, for good."""
    from speeltafel.storage import upkeep

    before = time.time() - days * 86_400
    with opened(db, must_exist=True) as database:
        if dry_run:
            print(f"Tables that would be deleted: {len(upkeep.old_tables(database, before))}")
        else:
            print(f"Tables deleted: {upkeep.prune(database, before)}")
