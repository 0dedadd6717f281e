"""From one game of an evening to the next: the code, the start, and who shares a device."""

import pytest

from speeltafel.live.actions import series
from tests.groups.circle import on_both
from tests.live.harness import Table, error, ok

pytestmark = pytest.mark.anyio


async def next_after(table, **wish):
    ok(await table.post("abandon", table.host))
    made = ok(await table.post("rematch", table.tokens[0], **wish))
    return Table(table.api, made["id"], table.host, table.tokens)


@on_both
async def test_the_first_code_leads_to_the_table_of_the_moment_until_the_evening_is_over(api, world):
    first = await api.table()
    find = f"/codes/{(await first.view())['code']}"
    second = await next_after(first)
    assert ok(await api.call("GET", find)) == {"id": second.id}
    ok(await second.post("start", first.host))
    third = await next_after(second)
    await second.call("DELETE", "", first.host)
    assert ok(await api.call("GET", find)) == {"id": third.id}

    ok(await third.post("start", first.host))
    ok(await third.post("abandon", first.host))
    assert ok(await api.call("GET", find)) == {"id": third.id}
    world.unix_time = lambda now=world.unix_time: now() + 12 * 3600
    assert error(await api.call("GET", find)) == (404, "no_such_code")


async def test_a_code_lapses_when_nobody_has_played_on_for_half_an_hour(api, world, monkeypatch):
    monkeypatch.setattr(series, "_BETWEEN_GAMES_MS", 10_000)
    table = await api.table()
    find = f"/codes/{(await table.view())['code']}"
    ok(await table.post("abandon", table.host))
    await world.wait(8)
    assert ok(await api.call("GET", find)) == {"id": table.id}
    await world.wait(3)
    assert error(await api.call("GET", find)) == (404, "no_such_code")


async def test_another_game_is_named_and_can_wait_for_the_host_to_start_it(api, world):
    first = await api.table()
    second = await next_after(first, game="sandokan", wait_for_start=True)
    await world.stop(api)
    api = await world.start()
    first, second = first.at(api), second.at(api)
    assert (await first.view())["next_game"] == "sandokan"
    view = ok(await second.post("agree", first.tokens[1]))
    assert (view["status"], [one["agreed"] for one in view["players"]]) == ("waiting", [True, True])
    assert ok(await second.post("start", first.host))["status"] == "playing"


async def test_people_share_a_device_until_a_seat_moves_off_it(api):
    table = await api.table(start=False, bots=[1])
    table.tokens.append(ok(await table.post("seats", name="Noor", beside=1))["token"])
    ok(await table.post("start", table.host))
    second = await next_after(table)

    async def sharing():
        return [one["shares_device"] for one in (await second.view())["players"]]

    assert await sharing() == [False, True, False, True]
    ok(await second.post("token", table.tokens[2], token_="n" * 32))
    assert await sharing() == [False] * 4


async def test_of_two_who_bring_one_picture_the_first_has_it(api):
    table = await api.table(people=1, start=False)
    for name, picture in (("Noor", "rocket"), ("Sem", "rocket"), ("Oma", "crown")):
        ok(await table.post("seats", name=name, picture=picture))
    assert [one["picture"] for one in (await table.view())["players"]] == [None, "rocket", None, "crown"]


async def test_a_picture_comes_along_to_the_rematch_and_an_unknown_one_is_refused(api, world):
    table = await api.table(people=1, start=False)
    assert error(await table.post("seats", name="Noor", picture="<svg>")) == (422, "no_such_picture")
    assert error(await table.post("seats", name="Noor", beside=-1)) == (404, "no_such_seat")
    ok(await table.post("seats", name="Noor", picture="rocket"))
    ok(await table.post("start", table.host))
    assert error(await table.post("latecomers", name="Oma", picture="", token_="o" * 32))[0] == 422
    ok(await table.post("latecomers", name="Oma", picture="crown", token_="o" * 32))
    second = await next_after(table)
    await world.stop(api)
    view = await second.at(await world.start()).view()
    assert [one["picture"] for one in view["players"]] == [None, "rocket", "crown"]
