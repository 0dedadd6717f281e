"""Deleted means gone: also after a kill, from the file's free space, and in the end from the backups."""

import itertools
import sqlite3
from datetime import datetime, timedelta
from pathlib import Path

import pytest
import sqlalchemy as sa

from speeltafel.storage import pruning
from speeltafel.storage.backups import DailyBackups
from speeltafel.storage.caretaker import Caretaker
from speeltafel.storage.interface import StorageError
from speeltafel.storage.schema import deletions, metadata
from tests.groups.circle import Circle, on_both, solve
from tests.groups.test_tournaments import FIVE, begin, come
from tests.live.harness import ok

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def _sqlites_own_default(monkeypatch):
    """Debian builds SQLite with `secure_delete` on; the Pythons of Windows and macOS do not."""
    connect = sqlite3.connect

    def without_secure_delete(*arguments, **options):
        connection = connect(*arguments, **options)
        connection.execute("PRAGMA secure_delete=OFF")
        return connection

    monkeypatch.setattr(sqlite3, "connect", without_secure_delete)


def database_of(api):
    return api.server.hall.services.store.database


def all_rows(api):
    with database_of(api).read() as connection:
        return str([connection.execute(sa.select(table)).all() for table in metadata.sorted_tables])


def files_naming(name, db):
    return [file.name for file in Path(db).parent.rglob("*.db*") if name.encode() in file.read_bytes()]


async def ask(group, name):
    ok(await group.call("POST", "requests", None, name=name))


@on_both
@pytest.mark.parametrize("whole_group", [False, True])
@pytest.mark.wide
async def test_a_deletion_that_is_cut_short_anywhere_is_not_begun_or_is_finished(api, world, whole_group):
    for commits in itertools.count():
        group = await Circle.make(api, names=["Anna", "Quirijn"])
        await group.race("Anna", "Quirijn")
        await group.table("Anna", "Quirijn")
        left = itertools.count(commits, -1)

        @sa.event.listens_for(database_of(api).engine, "commit")
        def die(_, left=left):
            if next(left) <= 0:
                raise StorageError("killed")

        path = "" if whole_group else f"members/{group.ids['Quirijn']}"
        answer = await group.call("DELETE", path)
        await world.stop()
        group.api = api = await world.start()
        if commits == 0:
            assert (await group.member("Quirijn", by="Quirijn"))["games"] == 1
            await group.call("DELETE", path)
        assert "Quirijn" not in all_rows(api)
        assert (group.id in all_rows(api)) != whole_group
        if answer.is_success:
            break
    assert commits >= 4


async def test_a_deletion_that_met_a_fault_is_finished_without_a_restart(api, world, monkeypatch):
    group = await Circle.make(api, names=["Anna", "Quirijn"])
    await group.race("Anna", "Quirijn")

    async def fail():
        raise StorageError("the disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(api.server.hall.services, "beat", fail)
        assert (await group.call("DELETE", f"members/{group.ids['Quirijn']}")).status_code == 503
    assert (await group.call("GET", by="Quirijn")).status_code == 401
    await world.wait(61)
    assert "Quirijn" not in all_rows(api)


@pytest.mark.parametrize("large", [False, True])
async def test_no_byte_of_a_deleted_name_stays_in_the_file(api, world, db, monkeypatch, large):
    monkeypatch.setattr(pruning, "_QUICK_TO_REWRITE_BYTES", 0 if large else 10**7)
    group = await Circle.make(api, names=["Anna", "Quirijn A"])
    path = f"members/{group.ids['Quirijn A']}"
    for _ in range(12):
        await group.race("Anna", "Quirijn A")
    await group.call("PATCH", path, name="Quirijn van den Berg")
    await ask(group, "Quirijn van den Berg")
    await ask(group, "Someone else")
    assert (await group.call("DELETE", path)).is_success
    assert [one["name"] for one in ok(await group.call("GET"))["host"]["requests"]] == ["Someone else"]
    if large:
        await world.stop()
        api = await world.start()
    assert files_naming("Quirijn", db) == []
    with database_of(api).read() as connection:
        assert connection.execute(deletions.select()).all() == []


@on_both
async def test_a_request_that_nobody_answers_is_forgotten(api, world, monkeypatch):
    group = await Circle.make(api)
    await ask(group, "Quirijn")
    await world.wait(61)
    assert "Quirijn" in all_rows(api)
    now = world.unix_time()
    monkeypatch.setattr(world, "unix_time", lambda: now + 3600)
    await world.wait(61)
    assert "Quirijn" not in all_rows(api)


async def test_the_only_group_leaves_the_backups_after_seven_more_days(api, db):
    group, noon = await Circle.make(api, names=["Quirijn"]), datetime(2027, 3, 1, 12)
    care = Caretaker(database_of(api), DailyBackups(Path(db).with_name("backups")))
    care.make_round(noon)
    await group.call("DELETE")
    for day in range(1, 8):
        assert files_naming("Quirijn", db) == ["speeltafel-2027-03-01.db"]
        care.make_round(noon + timedelta(day))
    assert files_naming("Quirijn", db) == []


async def play_round(group, path, names):
    for name, table in (await come(group, path, names)).items():
        await solve(table, group.tokens[name])


@on_both
async def test_a_finished_tournament_keeps_its_standings_when_a_member_is_deleted(api):
    group = await Circle.make(api, names=FIVE)
    path = await begin(group, FIVE, table_size=2, rounds=3)
    for _ in range(3):
        await play_round(group, path, FIVE)
    before = ok(await api.call("GET", path, group.host))
    assert before["status"] == "finished"
    await group.call("DELETE", f"members/{group.ids['Anna']}")

    def by_member(view):
        return {one["member"]: one for one in view["standings"]}

    expected = by_member(before)
    expected[group.ids["Anna"]] |= {"name": "—", "picture": None, "present": False}
    assert by_member(ok(await api.call("GET", path, group.host))) == expected


async def test_a_tournament_goes_on_without_a_member_who_is_deleted_before_their_table_is_made(api):
    group = await Circle.make(api)
    path = await begin(group, FIVE[:3], rounds=3)
    await play_round(group, path, FIVE[:3])
    await api.server.keeper.director.advance(path.rpartition("/")[2])
    await group.call("DELETE", f"members/{group.ids['Chloé']}")
    for _ in range(2):
        await play_round(group, path, FIVE[:2])
    view = ok(await api.call("GET", path, group.host))
    assert view["status"] == "finished"
    assert [(one["name"], one["points"]) for one in view["standings"]] == [
        ("Anna", 18),
        ("Bram", 3),
        ("—", 0),
    ]
