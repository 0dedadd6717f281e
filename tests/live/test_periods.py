"""A move belongs to the turn or round in which it was made."""

import pytest

from tests.games.play import right_moves
from tests.live.harness import error, ok

pytestmark = pytest.mark.anyio


@pytest.mark.parametrize("move", ["resign", "place"])
async def test_a_move_of_the_first_round_never_reaches_the_final(api, move):
    table = await api.table("color")
    first_round = await table.view(0)
    for seat in (0, 1, 0, 1):
        ok(await table.post("timeout", table.host, seat=seat))
    final = await table.view(0)
    late = {"move": next(text for text in final["legal"] if text.startswith(move)), "prompt": final["prompt"]}
    answer = await table.post("moves", table.tokens[0], **late, period=first_round["period"])
    assert (error(answer), await table.view(0)) == ((409, "old_period"), final)
    ok(await table.post("moves", table.tokens[0], **late, period=final["period"]))


async def test_a_third_piece_is_not_played_in_the_next_turn_but_a_retry_is_still_answered(api):
    table = await api.table("sandokan", first=0, card=1)
    view = await table.view(0)
    piece, *_ = set(right_moves(view)) & set(view["legal"])

    def send(move, prompt):
        return table.post("moves", table.tokens[0], move=move, prompt=prompt, period=view["period"])

    ok(await send(piece, 0))
    ok(await send("done", 1))
    ok(await table.move(1, (await table.view(1))["legal"][-1]))
    assert ok(await send("done", 1))["prompt"] == 2
    assert error(await send((await table.view(0))["legal"][0], 2)) == (409, "old_period")


async def test_no_hint_is_given_during_the_countdown(world, api):
    table = await api.table("color", pace=1, hints=True)
    await world.wait(2.9)
    assert error(await table.post("hint", table.tokens[0])) == (422, "no_hints")
    await world.wait(0.1)
    assert ok(await table.post("hint", table.tokens[0]))["stage"] == 1
