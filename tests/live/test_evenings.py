"""Playing on with another game, and a game over days."""

import pytest

from tests.games.play import right, without
from tests.live.harness import Table, error, ok

pytestmark = pytest.mark.anyio


async def test_the_next_game_can_be_another_with_the_same_people_and_their_wins(api):
    table = await api.table("color", rounds=1, layout=without("r1c1"))
    for seat in (1, 0):
        ok(await table.move(seat, right("r1c1")))
    assert error(await table.post("rematch", table.tokens[0], game="chess"))[0] == 422
    next_id = ok(await table.post("rematch", table.tokens[0], game="trio"))["id"]
    assert ok(await table.post("rematch", table.tokens[1], game="sandokan"))["id"] == next_id
    again = Table(api, next_id, table.host, table.tokens)
    assert (await again.view())["status"] == "waiting"
    view = ok(await again.post("agree", table.tokens[1]))
    assert (view["game"], view["status"], [player["wins"] for player in view["players"]]) == (
        "trio",
        "playing",
        [0, 1],
    )


async def test_with_no_hurry_there_is_no_clock_no_stand_in_and_no_other_host(api, world):
    table = await api.table("sandokan", start=False, first=0)
    ok(await table.call("PUT", "no-hurry", table.host, json={"on": True}))
    ok(await table.post("start", table.host))
    await table.stay(world, 70, table.tokens[1])
    view = await table.at(await world.start()).view(1)
    assert (view["no_hurry"], view["to_move"], view["period"], view["ms_left"]) == (True, [0], 0, None)
    assert error(await table.post("seats/0/stand-in", table.host)) == (409, "no_hurry")
    await table.stay(world, 65, table.tokens[1])
    assert error(await table.post("abandon", table.tokens[1])) == (403, "host_only")
