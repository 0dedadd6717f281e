"""The picture by which a child finds themselves in a group."""

import json

import pytest

from speeltafel.core.pictures import picture_ids
from tests.groups.circle import Circle, on_both
from tests.live.harness import error, ok
from tests.promises.test_promises import SAMPLES, restore

pytestmark = pytest.mark.anyio


def pictures(rows):
    return [row["picture"] for row in rows]


async def choose(group, name, picture):
    return await group.call("PUT", f"members/{group.ids[name]}/picture", name, picture=picture)


async def test_members_share_a_picture_only_when_none_is_left(api):
    group = await Circle.make(api, "class", ["Anna", "Bram"])
    anna, bram = pictures(ok(await group.call("GET"))["members"])
    assert error(await choose(group, "Anna", bram)) == (409, "picture_in_use")
    assert error(await choose(group, "Anna", "fox")) == (422, "no_such_picture")
    assert (await choose(group, "Anna", anna)).is_success
    added = ok(await group.call("POST", "member-list", names=[f"Kind {n}" for n in range(39)]))["members"]
    assert sorted([anna, bram, *pictures(added[:38])]) == sorted(picture_ids())
    assert (await choose(group, "Anna", bram)).is_success


async def test_a_members_new_picture_shows_wherever_they_do(api, world):
    group = await Circle.make(api, names=["Anna", "Bram", "Chloé", "Daan"])
    await group.race("Anna", "Bram")
    lobby = await group.table("Anna", start=False)
    assert (await choose(group, "Anna", "rocket")).is_success
    code = ok(await group.call("POST", f"members/{group.ids['Anna']}/code"))["code"]
    plan = {"game": "trio", "rounds": 1, "members": list(group.ids.values())}
    made = ok(await group.call("POST", "tournaments", **plan))
    await world.wait(2)
    tournament = ok(await api.call("GET", f"/tournaments/{made['id']}", group.tokens["Anna"]))
    arranged = ok(await api.call("GET", f"/tables/{tournament['table']}", group.host))
    for rows in (
        [ok(await api.call("POST", "/entrances", json={"code": code}))],
        ok(await group.call("GET"))["members"],
        ok(await group.call("GET", "standings", await group.enter("screen")))["color"],
        (await lobby.view(0))["players"],
        tournament["standings"],
        arranged["players"],
    ):
        assert pictures(row for row in rows if row["name"] == "Anna") == ["rocket"]


async def test_a_deleted_members_picture_goes_from_the_games_of_others(api):
    group = await Circle.make(api, names=["Anna", "Bram"])
    await choose(group, "Anna", "rocket")
    table = await group.race("Anna", "Bram")
    await choose(group, "Anna", "crown")
    await group.call("DELETE", f"members/{group.ids['Anna']}")
    assert pictures((await table.view(1))["players"]) == [None, "elephant"]
    log = json.dumps(await api.server.hall.services.store.read(table.id))
    assert [picture in log for picture in ("rocket", "crown", "elephant")] == [False, False, True]


@on_both
async def test_members_from_before_pictures_each_get_their_own(world, db):
    restore(SAMPLES / "schema-0003.db", db)
    stored = json.loads((SAMPLES / "group-0003.json").read_text("utf-8"))
    group = next(answer["group"] for answer in stored["answers"].values() if "group" in answer)
    view = ok(await (await world.start()).call("GET", f"/groups/{group}", stored["host"]))
    assert sorted(pictures(view["members"])) == sorted(picture_ids()[:3])
