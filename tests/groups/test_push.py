"""Messages about a turn or an invitation, sent to a push service of the tests' own."""

from datetime import UTC, datetime

import pytest

from speeltafel.groups.push import messenger, sending
from tests.groups.circle import Circle, on_both
from tests.groups.push_service import DEVICE, PushService
from tests.live.harness import error, ok

pytestmark = pytest.mark.anyio

TURNS = {"first": 0, "size": 4, "turn_seconds": 0}


@pytest.fixture(autouse=True)
def service(monkeypatch):
    monkeypatch.setattr(messenger, "GRACE_SECONDS", 10)
    monkeypatch.setattr(messenger, "RETRY_SECONDS", 5)
    new_session = sending.new_session
    with PushService() as running:
        monkeypatch.setattr(sending, "new_session", lambda: running.lead_here(new_session()))
        yield running
        running.shutdown()


async def subscribed(api, **device):
    group = await Circle.make(api)
    assert (await group.call("PUT", "push", "Bram", **DEVICE | device)).status_code == 204
    return group


async def brams_turn(group, no_hurry=True):
    table = await group.table("Anna", "Bram", game="sandokan", start=False, options=TURNS)
    ok(await table.call("PUT", "no-hurry", table.host, json={"on": no_hurry}))
    ok(await table.post("start", table.host))
    ok(await table.move(0, f"discard {(await table.view(0))['state']['hands'][0][0]}"))
    return table


@on_both
async def test_a_turn_is_told_once_after_a_restart_by_one_of_two_servers(api, world, service):
    group = await subscribed(api)
    key = ok(await group.call("GET", "push", "Bram"))["key"]
    table = await brams_turn(group)
    await world.stop()
    for _ in range(2):
        await world.start()
    await world.wait(25)
    assert len(service.received) == 1
    assert service.read() == {"text": "Jij bent aan de beurt.", "page": f"t/{table.id}"}
    assert service.received[0][0]["Authorization"].endswith(f"k={key}")


async def test_one_message_a_turn_and_none_while_they_look_or_when_there_is_hurry(api, world, service):
    group = await subscribed(api)
    await brams_turn(group, no_hurry=False)
    looked_at = await brams_turn(group)
    await looked_at.stay(world, 15, looked_at.tokens[1])
    assert service.received == []
    await brams_turn(group)
    await world.wait(25)
    assert len(service.received) == 1


async def test_at_night_a_turn_waits_for_the_morning(api, world, service, monkeypatch):
    group = await subscribed(api, zone="Asia/Tokyo")  # where the tests' noon is just past 21:00
    await brams_turn(group)
    await world.wait(15)
    assert service.received == []
    morning = int(datetime(2026, 3, 1, 23, tzinfo=UTC).timestamp())
    monkeypatch.setattr(world, "unix_time", lambda: morning - 1)
    await world.wait(5)
    assert service.received == []
    monkeypatch.setattr(world, "unix_time", lambda: morning)
    await world.wait(5)
    assert [headers["TTL"] for headers, _ in service.received] == [str(13 * 3600)]


async def test_an_invitation_comes_once_and_not_to_who_sits_there(api, world, service):
    group = await subscribed(api, language="en")
    for seated in (["Bram"], ["Anna"]):
        table = await group.table(*seated, start=False)
        for _ in range(2):
            await group.call("POST", "call", table=table.id)
            await world.wait(5)
    assert len(service.received) == 1
    assert service.read() == {"text": "Will you come and play?", "page": f"t/{table.id}"}


@on_both
@pytest.mark.parametrize("ending", ["push", "token"])
async def test_messages_end_with_the_switch_or_the_devices_key(api, world, service, ending):
    group = await subscribed(api)
    await brams_turn(group)
    assert (await group.call("DELETE", ending, "Bram")).status_code == 204
    await world.wait(15)
    assert service.received == []


@pytest.mark.parametrize(("status", "tries", "stays"), [(410, 1, False), (503, 3, True), (307, 3, True)])
async def test_a_dead_subscription_is_dropped_and_no_redirect_is_followed(
    api, world, service, status, tries, stays
):
    group, service.status = await subscribed(api), status
    await brams_turn(group)
    await world.wait(35)
    assert len(service.received) == tries
    assert ok(await group.call("GET", "push", "Bram"))["subscribed"] == stays


async def test_only_a_familys_member_subscribes_and_only_at_a_known_service(api):
    school, family = await Circle.make(api, "class"), await Circle.make(api)
    for group, caller in ((school, "Anna"), (family, "host")):
        assert ok(await group.call("GET", "push", caller))["key"] is None
        assert error(await group.call("PUT", "push", caller, **DEVICE))[1] == "no_push"
    for endpoint in (
        "http://fcm.googleapis.com/a",
        "https://fcm.googleapis.com.example.org/a",
        "https://fcm.googleapis.com@example.org/a",
        "https://example.org/fcm.googleapis.com/a",
    ):
        answer = await family.call("PUT", "push", "Anna", **DEVICE | {"endpoint": endpoint})
        assert error(answer)[1] == "unknown_push_service"
    assert (
        error(await family.call("PUT", "push", "Anna", **DEVICE | {"zone": "../x"}))[1] == "unknown_time_zone"
    )
