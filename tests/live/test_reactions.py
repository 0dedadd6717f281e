import pytest

from tests.live.harness import error, ok

pytestmark = pytest.mark.anyio


async def said(table):
    return [(said["seat"], said["reaction"]) for said in (await table.pulse())["reactions"]]


async def test_a_seat_reacts_now_and_then_and_nothing_is_kept(world, api):
    table = await api.table()
    version = (await table.view())["version"]
    for seat, reaction in [(1, "oops"), (0, "thanks")]:
        assert (await table.post("reactions", table.tokens[seat], reaction=reaction)).status_code == 204
    assert error(await table.post("reactions", table.tokens[0], reaction="wow")) == (429, "too_soon")
    assert await said(table) == [(1, "oops"), (0, "thanks")]
    await world.wait(5)
    assert (await said(table), (await table.view())["version"]) == ([], version)
    assert (await table.post("reactions", table.tokens[0], reaction="wow")).status_code == 204


async def test_only_seats_react_and_only_in_the_fixed_words(api):
    table = await api.table()
    assert error(await table.post("reactions", reaction="oops")) == (401, "token_needed")
    assert error(await table.post("reactions", table.host, reaction="oops")) == (403, "seat_needed")
    assert error(await table.post("reactions", table.tokens[0], reaction="you smell"))[0] == 422


@pytest.mark.parametrize(("people", "at_first"), [(4, True), (5, False)])
async def test_they_start_off_at_a_large_table_and_the_hosts_choice_lasts(api, people, at_first):
    table = await api.table("color", people=people, rounds=1)
    assert (await table.view())["reactions"] is at_first
    choice = {"allowed": not at_first}
    assert error(await table.call("PUT", "reactions", table.tokens[1], json=choice)) == (403, "host_only")
    ok(await table.call("PUT", "reactions", table.host, json=choice))
    answer = await table.post("reactions", table.tokens[1], reaction="oops")
    assert answer.status_code == (409 if at_first else 204)
    await table.post("abandon", table.host)
    rematch = ok(await table.post("rematch", table.host))["id"]
    assert ok(await api.call("GET", f"/tables/{rematch}"))["reactions"] is not at_first
