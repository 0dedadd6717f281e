"""Two servers on one database. PostgreSQL is made for it; two on one SQLite file must do no harm either."""

import asyncio

import pytest

from speeltafel import Match
from tests.live.harness import error, ok

pytestmark = pytest.mark.anyio


async def on_two_servers(world, api, *arguments, **options):
    table = await api.table(*arguments, **options)
    twin = table.at(await world.start())
    await twin.view()
    await world.wait(2)
    return table, twin


async def test_either_server_takes_any_call(world, api):
    both = await on_two_servers(world, api)
    for turn in range(6):
        here, there = both[turn % 2], both[1 - turn % 2]
        seat = await here.turn()
        moved = ok(await here.move(seat, "draw", turn // 2))
        assert ok(await there.move(seat, "draw", turn // 2)) == moved


async def test_of_two_moves_at_once_for_one_prompt_exactly_one_is_played(world, api):
    table, twin = await on_two_servers(world, api, "color")
    moves = (await table.view(0))["legal"]
    for prompt in range(5):
        answers = await asyncio.gather(
            table.move(0, moves[prompt * 35], prompt), twin.move(0, moves[prompt * 35 + 1], prompt)
        )
        assert sorted(answer.status_code for answer in answers) == [200, 409]
    assert len(await table.moves()) == 5


async def test_each_timeout_and_each_bot_move_happens_once(world, api):
    table, twin = await on_two_servers(
        world, api, "sandokan", people=1, bots=["easy"], pace=1, first=0, turn_seconds=5
    )
    await twin.stay(world, 60, table.tokens[0])
    moves = await table.moves()
    Match.from_record(ok(await twin.call("GET", "record")))
    assert {entry["seat"] for entry in moves} == {0, 1}
    gaps = [
        (entry["ms"] - before["ms"])
        for before, entry in zip([{"ms": 0}, *moves], moves, strict=False)
        if entry["seat"] == 0
    ]
    assert gaps == ([5750, 10_750] * 4)[: len(gaps)]
    assert len(gaps) >= 4


async def test_a_player_at_one_server_is_present_at_the_other(world, api):
    table, twin = await on_two_servers(world, api)
    await twin.stay(world, 70, table.tokens[1])
    await world.wait(2)
    assert ((await table.pulse())["connected"], (await table.view())["paused"]) == ([False, True], None)


async def test_when_a_server_goes_another_takes_over_its_clocks(world, api):
    other = await world.start()
    table = await api.table("sandokan", first=0, turn_seconds=20)
    await world.wait(5)
    await world.stop(api)
    await world.wait(17)
    assert await table.at(other).moves() == [{"seat": 0, "move": "timeout", "ms": 20_750}]


async def test_what_a_lost_notice_did_not_tell_the_next_round_finds(world, api):
    table, twin = await on_two_servers(world, api)
    if listener := twin.api.server.hall.services.store.listener:
        listener.stop()
    room = twin.api.server.hall.rooms[table.id]
    version = ok(await table.move(await table.turn(), "draw"))["version"]
    await world.wait(1)
    assert room.table.version == version
    await table.call("DELETE", "", table.host)
    await world.wait(1)
    assert room.deleted
    assert error(await twin.call("GET")) == (404, "no_such_table")
