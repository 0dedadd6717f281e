"""Opening a database: its settings for durability, its migrations, and its faults as one error."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy.dialects import postgresql, sqlite

from speeltafel.storage.interface import StorageError

LOCK_WAIT_SECONDS = 1.5
_MIGRATION_LOCK = 0x5EE1_7AFE
_REVISION = re.compile(r"\d{4}")
_NOT_OURS = "it is another program's database"
_URL_SCHEME = re.compile(r"([a-zA-Z][\w+.-]+)://")


class Database:
    """A SQLite file or a `postgresql://` URL, migrated to this release's schema."""

    def __init__(self, where: str | Path, *, must_exist: bool = False) -> None:
        scheme = _URL_SCHEME.match(str(where))
        if scheme and scheme[1] not in ("postgresql", "postgres"):
            raise StorageError(f"give a file's path or a postgresql:// URL, not {scheme[1]}://")
        self.is_postgres = bool(scheme)
        self.engine = _postgres_engine(str(where)) if scheme else _sqlite_engine(Path(where), must_exist)
        try:
            self._migrate()
        except StorageError:
            self.close()
            raise

    @contextmanager
    def read(self) -> Iterator[sa.Connection]:
        with storage_errors(), self.engine.connect() as connection:
            yield connection

    @contextmanager
    def write(self) -> Iterator[sa.Connection]:
        """A transaction that is on disk when the block ends."""
        with storage_errors(), self.engine.begin() as connection:
            if not self.is_postgres:
                # Take the write lock first: SQLite does not wait for it once a transaction has read.
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection

    def upsert(self, table: sa.Table) -> postgresql.Insert | sqlite.Insert:
        return postgresql.insert(table) if self.is_postgres else sqlite.insert(table)

    def close(self) -> None:
        self.engine.dispose()

    def _migrate(self) -> None:
        config = Config()
        config.set_main_option(
            "script_location", str(Path(__file__).parent / "migrations").replace("%", "%%")
        )
        revisions = [script.revision for script in ScriptDirectory.from_config(config).walk_revisions()]
        with self.read() as connection:
            found = MigrationContext.configure(connection).get_current_heads()
            if unknown := set(found) - set(revisions):
                # Other programs use Alembic too, but seldom number their revisions as we do.
                if all(map(_REVISION.fullmatch, unknown)) or sa.inspect(connection).has_table("uptime"):
                    raise StorageError("it was made by a newer release of Speeltafel; upgrade to open it")
                raise StorageError(_NOT_OURS)
            if not self.is_postgres:
                if not found and sa.inspect(connection).get_table_names():
                    raise StorageError(_NOT_OURS)
                # Only now that it is known to be ours: this setting is written into the file.
                connection.exec_driver_sql("PRAGMA journal_mode=WAL")
        if found == (revisions[0],):
            return
        with self.write() as connection:
            if self.is_postgres:
                connection.exec_driver_sql("SET LOCAL statement_timeout = 0; SET LOCAL lock_timeout = 0")
                connection.execute(sa.select(sa.func.pg_advisory_xact_lock(_MIGRATION_LOCK)))
            config.attributes["connection"] = connection
            command.upgrade(config, "head")


@contextmanager
def storage_errors() -> Iterator[None]:
    """Report a fault as `StorageError`. A broken constraint is no fault, and passes."""
    try:
        yield
    except sa.exc.IntegrityError:
        raise
    except sa.exc.SQLAlchemyError as error:
        raise StorageError(str(getattr(error, "orig", error)).strip().partition("\n")[0]) from error


def _sqlite_engine(path: Path, must_exist: bool) -> sa.Engine:
    try:
        if path.is_dir():
            raise StorageError("it is a folder; name a file")
        if must_exist and not path.exists():
            raise StorageError("there is no such file")
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise StorageError(f"its folder cannot be made ({error.strerror})") from error
    # `isolation_level=None` leaves BEGIN to us; the driver's own would not cover a migration.
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(path.absolute())),
        connect_args={"timeout": LOCK_WAIT_SECONDS, "isolation_level": None},
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        # Without `fullfsync`, macOS leaves a commit in the drive's cache.
        for pragma in ("synchronous=FULL", "fullfsync=ON", "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}")

    return engine


def _postgres_engine(url: str) -> sa.Engine:
    try:
        import psycopg
    except ImportError:
        raise StorageError('PostgreSQL needs the extra "postgres": pip install ".[postgres]"') from None
    try:
        given = psycopg.conninfo.conninfo_to_dict(url)
    except psycopg.Error:
        raise StorageError("it is not a valid PostgreSQL URL") from None
    # A connection that died without a word must fail in seconds, not in TCP's quarter of an hour.
    patience = {
        "connect_timeout": 3,
        "keepalives_idle": 5,
        "keepalives_interval": 2,
        "tcp_user_timeout": 8000,
    }
    engine = sa.create_engine(
        "postgresql+psycopg://",
        # A cluster made without a locale is SQL_ASCII, and psycopg would then give bytes for text.
        connect_args={**patience, **given, "client_encoding": "UTF8"},
        # Under a stricter default, servers that beat at the same moment would fail each other.
        isolation_level="READ COMMITTED",
        pool_size=8,
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: Any, _: object) -> None:
        connection.execute(f"SET statement_timeout = '10s'; SET lock_timeout = '{LOCK_WAIT_SECONDS}s'")
        connection.execute("SET idle_in_transaction_session_timeout = '10s'")
        connection.execute(
            "SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off'"
        )
        connection.commit()

    return engine
