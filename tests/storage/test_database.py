import asyncio
import sqlite3
import time
from contextlib import asynccontextmanager, closing
from unittest.mock import ANY

import pytest
import sqlalchemy as sa
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from speeltafel.storage import pruning
from speeltafel.storage.database import Database
from speeltafel.storage.interface import Append, StorageError
from speeltafel.storage.log import Log
from speeltafel.storage.schema import metadata
from speeltafel.storage.sql_store import SqlStore


@pytest.fixture
def database(db):
    with closing(Database(db)) as opened:
        yield opened


@asynccontextmanager
async def store_on(database):
    store = SqlStore(database)
    try:
        yield store
    finally:
        await store.close()


def test_the_migrations_give_the_schema_and_every_commit_is_synced(database):
    with database.read() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        settings = (
            {"SHOW synchronous_commit": "on"}
            if database.is_postgres
            else {"PRAGMA synchronous": 2, "PRAGMA journal_mode": "wal"}
        )
        assert {query: connection.exec_driver_sql(query).scalar() for query in settings} == settings


def test_only_one_writer_gets_a_version_and_the_rest_of_its_group_is_kept(database):
    log = Log(database)
    created = [log.create(*names, {"n": 1}) for names in (("a", "A"), ("b", "B"), ("a", "C"), ("c", "A"))]
    assert created == [True, True, False, False]
    batch = [
        Append("a", 2, {"n": 2}),
        Append("b", 1, {}),
        Append("gone", 2, {}),
        Append("b", 2, {"n": "\0é", "unix_time": 5}),
    ]
    assert log.append(batch) == [True, False, False, True]
    assert [log.read("b"), log.read("b", 1), log.read("b", 2), log.read("gone")] == [
        [{"n": 1, "unix_time": ANY}, {"n": "\0é", "unix_time": 5}],
        [{"n": "\0é", "unix_time": 5}],
        [],
        None,
    ]


@pytest.mark.parametrize("encoding", ["SQL_ASCII", "LATIN1"])
def test_any_name_is_kept_whatever_the_encoding_of_postgres(postgres, encoding):
    with closing(Database(postgres.new_database(f"ENCODING {encoding} TEMPLATE template0"))) as database:
        log = Log(database)
        log.create("a", "A", {"name": "Zoë 😀"})
        assert (log.find("A"), log.read("a")) == ("a", [{"name": "Zoë 😀", "unix_time": ANY}])


def test_a_stricter_isolation_in_postgres_is_not_taken_over(postgres):
    url = postgres.new_database() + "?options=-c%20default_transaction_isolation%3Dserializable"
    with closing(Database(url)) as database, database.write() as connection:
        assert connection.exec_driver_sql("SHOW transaction_isolation").scalar() == "read committed"


@pytest.mark.anyio
async def test_entries_that_wait_together_share_one_commit(database):
    async with store_on(database) as store:
        for name in "abcde":
            store.log.create(name, name, {})
        assert await asyncio.gather(*(store.append(Append(name, 2, {})) for name in "abcde")) == [True] * 5
        assert store.commits == 1


@pytest.mark.anyio
async def test_work_beside_an_entry_is_stored_with_it_or_not_at_all(database):
    def note(name, then="SELECT 1"):
        def also(connection):
            connection.exec_driver_sql(f"INSERT INTO results VALUES ('{name}')")
            connection.exec_driver_sql(then)

        return also

    with database.write() as connection:
        connection.exec_driver_sql("CREATE TABLE results (name text PRIMARY KEY)")
    async with store_on(database) as store:
        for name in "abcd":
            await store.create(name, name, {})
        group = [
            Append("a", 2, {}, also=note("a")),
            Append("b", 1, {}, also=note("b")),  # a version that is taken
            Append("c", 2, {}, also=note("c", then="INSERT INTO results VALUES ('c')")),
            Append("d", 2, {}, also=note("d", then="SELECT * FROM nowhere")),
        ]
        a, b, c, d = await asyncio.gather(*map(store.append, group), return_exceptions=True)
        assert (a, b, type(c), type(d)) == (True, False, sa.exc.IntegrityError, StorageError)
        assert await store.versions(list("abcd")) == {"a": 2, "b": 1, "c": 1, "d": 1}
        with database.read() as connection:
            assert connection.exec_driver_sql("SELECT name FROM results").scalars().all() == ["a"]


@pytest.mark.anyio
async def test_postgres_tells_the_other_servers_and_lets_one_do_a_job(postgres):
    db, news = postgres.new_database(), asyncio.Queue()
    async with store_on(Database(db)) as one, store_on(Database(db)) as two:
        await one.open(lambda *_: None)
        await two.open(lambda *heard: news.put_nowait(heard))
        assert await asyncio.to_thread(two.listener.listening.wait, 30)
        one.log.create("a", "A", {})
        await one.append(Append("a", 2, {"long": "x" * 10_000}))
        assert await asyncio.wait_for(news.get(), 30) == ("a", 2)
        async with one.exclusively("job") as first, two.exclusively("job") as second:
            assert (first, second) == (True, False)
        async with two.exclusively("job") as later:
            assert later


@pytest.mark.parametrize("revision", ["9999", "any_other_name"])
def test_a_database_from_a_newer_release_is_refused(db, database, revision):
    with database.write() as connection:
        connection.exec_driver_sql(f"UPDATE alembic_version SET version_num = '{revision}'")
    with pytest.raises(StorageError, match="newer release"):
        Database(db)


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('9999')",
            "newer release",
        ),
        (
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('3f9a0c1b77de')",
            "another program's",
        ),
        (
            "CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('0001')",
            "another program's",
        ),
        ("CREATE TABLE recipes (name)", "another program's"),
        ("PRAGMA journal_mode=WAL; CREATE TABLE recipes (name)", "another program's"),
    ],
)
def test_a_refused_file_is_left_untouched(tmp_path, script, cause):
    file = tmp_path / "db"
    with closing(sqlite3.connect(file)) as connection:
        connection.executescript(script)
    before = file.read_bytes()
    with pytest.raises(StorageError, match=cause):
        Database(file)
    assert (file.read_bytes(), list(tmp_path.iterdir())) == (before, [file])


def test_another_programs_postgres_database_with_our_first_revision_is_refused(postgres):
    url = postgres.new_database()
    with closing(Database(url)) as database, database.write() as connection:
        connection.exec_driver_sql("DROP TABLE tables, entries, attendance, uptime CASCADE")
    with pytest.raises(StorageError, match="another program's"):
        Database(url)


def test_pruning_takes_only_tables_whose_last_change_is_old(database, monkeypatch):
    log = Log(database)
    with monkeypatch.context() as long_ago:
        long_ago.setattr("time.time", lambda: 1000)
        log.create("old", "A", {})
        log.create("resumed", "B", {})
    log.append([Append("resumed", 2, {})])
    assert pruning.prune(database, before=time.time() - 60) == 1
    assert (log.read("old"), log.read("resumed")) == (None, [{"unix_time": 1000}, {"unix_time": ANY}])
