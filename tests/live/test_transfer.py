"""A table goes from one server to another, as it does between a server and the app."""

import json
from contextlib import asynccontextmanager

import pytest

from speeltafel.live.tokens import digest
from tests.live.harness import World, error, ok

pytestmark = pytest.mark.anyio


@asynccontextmanager
async def another_server(tmp_path):
    world = World(str(tmp_path / "other.db"))
    try:
        yield world, await world.start()
    finally:
        await world.stop()


def all_tokens(table):
    return [table.host, *table.tokens]


async def exported(table, tokens=None):
    answer = await table.post("export", tokens=tokens or all_tokens(table))
    # A browser writes 1.0 as 1.
    return json.loads(answer.text, parse_float=lambda text: json.loads(text.removesuffix(".0")))["log"]


async def moved(table, to, tokens=None):
    tokens = tokens or all_tokens(table)
    return ok(await to.post("import", tokens=tokens, log=await exported(table, tokens)))["outcome"]


async def draw(table):
    ok(await table.move(await table.turn(), "draw"))


async def test_a_game_waits_on_the_other_server_and_goes_on_with_its_clock(world, api, tmp_path):
    table = await api.table("sandokan", turn_seconds=30)
    await table.stay(world, 20, *table.tokens)
    ok(await table.post("pause", table.host))
    ok(await table.post("resume", table.host))
    before = await table.view(0)
    async with another_server(tmp_path) as (other_world, other):
        there = table.at(other)
        assert await moved(table, there) == "added"
        await other_world.wait(40)
        after = await there.view(0)
        for field in ("state", "players", "played", "ms_left", "legal", "paused"):
            assert after[field] == before[field]
        await there.stay(other_world, 15, *table.tokens)
        assert {"seat": before["to_move"][0], "move": "timeout"}.items() <= (await there.moves())[0].items()


async def test_a_game_comes_back_further_and_nothing_is_replaced(api, tmp_path):
    table = await api.table()
    await draw(table)
    async with another_server(tmp_path) as (_, other):
        there = table.at(other)
        await moved(table, there)
        assert await moved(table, there) == "present"
        await there.view(0)
        await draw(there)
        assert await moved(table, there) == "present"
        assert await moved(there, table) == "extended"
        assert (await table.view(1))["state"] == (await there.view(1))["state"]

        await draw(table)
        ok(await there.post("abandon", there.host))
        assert await moved(there, table) == "differs"
        assert (await table.view())["status"] == "playing"


async def test_the_deal_stays_secret_until_the_game_is_over(api, tmp_path):
    table = await api.table()
    for tokens in ([], [table.host], table.tokens, [table.host, table.tokens[0]]):
        assert error(await table.post("export", tokens=tokens)) == (403, "not_all_yours")
    ok(await table.post("abandon", table.host))
    assert error(await table.post("export", tokens=["a guess"])) == (403, "not_all_yours")

    log = json.dumps(await exported(table, table.tokens[:1]))
    assert [digest(token) in log for token in all_tokens(table)] == [False, True, False]
    async with another_server(tmp_path) as (_, other):
        there = table.at(other)
        assert await moved(table, there, table.tokens[:1]) == "added"
        assert ok(await there.call("GET", "record")) == ok(await table.call("GET", "record"))
        assert await moved(there, table, table.tokens[:1]) == "present"


async def test_a_log_of_ones_own_does_not_open_the_table_of_another(api):
    mine, theirs = await api.table(), await api.table()
    answer = await theirs.post("import", tokens=all_tokens(mine), log=await exported(mine))
    assert error(answer) == (403, "not_all_yours")


@pytest.mark.parametrize(
    "spoil",
    [
        lambda log: [],
        lambda log: log[1:],
        lambda log: [log[0], log[-1]],
        lambda log: [*log, {**log[-1], "move": "lay nothing"}],
        lambda log: [*log, {**log[-1], "kind": "from_the_future"}],
        lambda log: [*log, {**log[1], "player": {"name": "Late", "bot": 1}}],
        lambda log: [{**log[0], "game": "chess"}, *log[1:]],
        lambda log: [{**log[0], "pace": -1}, *log[1:]],
        lambda log: [{**log[0], "unix_time": 2**70}, *log[1:]],
        lambda log: [log[0], {**log[1], "player": {"name": "x" * 99, "bot": 1}}],
        lambda log: [log[0], {**log[1], "player": {"name": "Bot", "bot": 99}}],
    ],
)
async def test_a_false_log_is_refused_and_leaves_nothing(api, spoil):
    table = await api.table()
    await draw(table)
    log, table.id = spoil(await exported(table)), "0" * 24
    assert error(await table.post("import", tokens=all_tokens(table), log=log)) == (422, "bad_log")
    assert error(await table.call("GET")) == (404, "no_such_table")
