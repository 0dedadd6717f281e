"""A lesson that a teacher leads, tasks for some children, and the page for their parents."""

import pypdfium2
import pytest

from speeltafel.groups.lessons import LONGEST_SECONDS
from tests.groups.circle import Circle, on_both
from tests.groups.test_wrong_clocks import solve, sync
from tests.live.harness import ok

pytestmark = pytest.mark.anyio

WORK = {"technique": "full-house", "size": 4, "found": 3, "found_of_lesson": 3, "slips": 0}


async def done(answer):
    assert (await answer).status_code == 204


async def stuck(group):
    return [child["stuck"] for child in ok(await group.call("GET", "lesson/work"))]


@on_both
async def test_only_the_teacher_sees_who_is_stuck_and_a_pause_makes_nobody_so(api, world):
    group = await Circle.make(api, "class")
    await done(group.call("PUT", "lesson", technique="full-house"))
    await done(group.call("PATCH", "lesson", phase="exercises"))
    for name, slips in ("Anna", 0), ("Bram", 2):
        await done(
            group.call("PUT", f"members/{group.ids[name]}/lesson-work", name, **WORK | {"slips": slips})
        )
    assert await stuck(group) == [False, True, False]
    seen = ok(await group.call("GET", "", "Anna"))["lesson"]
    assert (seen["work"], seen["found_by_all"]) == (WORK, 6)
    assert ok(await group.call("GET", "", await group.enter("screen")))["lesson"]["work"] is None

    await done(group.call("PATCH", "lesson", paused=True))
    await world.wait(100)
    await done(group.call("PATCH", "lesson", paused=False))
    assert await stuck(group) == [False, True, False]
    await world.wait(100)
    assert await stuck(group) == [True, True, False]


async def test_a_lesson_that_was_left_paused_frees_the_screens_in_the_end(api, world, monkeypatch):
    group, now = await Circle.make(api, "class"), world.unix_time()
    await done(group.call("PUT", "lesson", technique="x-wing"))
    await done(group.call("PATCH", "lesson", paused=True))
    monkeypatch.setattr(type(world), "unix_time", lambda _: now + LONGEST_SECONDS)
    assert ok(await group.call("GET", "", "Anna"))["lesson"] is None


@on_both
async def test_a_task_for_some_goes_before_the_groups_until_all_get_a_new_one(api):
    group = await Circle.make(api, "class")

    async def tasks():
        return [ok(await group.call("GET", "", name))["task"] for name in ("Anna", "Bram")]

    await done(group.call("PUT", "task", lesson="x-wing"))
    await done(group.call("PUT", "task", lesson="full-house", members=[group.ids["Bram"]]))
    assert await tasks() == ["learn/x-wing", "learn/full-house"]
    assert [len(task["members"]) for task in ok(await group.call("GET"))["host"]["tasks"]] == [1, 2]
    await done(group.call("PUT", "task", lesson="chain"))
    assert await tasks() == ["learn/chain"] * 2


async def test_the_page_for_parents_says_only_what_that_child_has_done(api, world):
    group, now = await Circle.make(api, "class"), world.unix_time()
    drills = [{"id": f"{n}", "at": now * 1000, "technique": "full-house", "kind": "drill"} for n in (1, 2)]
    await sync(
        group,
        learning=drills,
        times=[solve("small", now, 1) | {"size": 6}, solve("hinted", now, 1) | {"hints": 1}],
    )
    pages = pypdfium2.PdfDocument((await group.call("POST", "reports")).content)
    annas, brams, _ = (" ".join(page.get_textpage().get_text_range().split()) for page in pages)
    for words in ("can see which digit is missing", "6 by 6", "2 puzzles", "Only place"):
        assert (words in annas, words in brams) == (True, False)
    assert "Bram" not in annas
    assert "at the start" in brams


async def test_the_next_lesson_for_parents_is_the_one_that_was_set_or_follows_the_hardest(api, world):
    group, at = await Circle.make(api, "class"), world.unix_time() * 1000
    drills = [{"id": f"{n}", "at": at, "technique": "hidden-single", "kind": "drill"} for n in (1, 2)]
    await sync(group, learning=drills)

    async def annas_after(task):
        await done(group.call("PUT", "task", lesson=task))
        page = pypdfium2.PdfDocument((await group.call("POST", "reports")).content)[0]
        return " ".join(page.get_textpage().get_text_range().split())

    assert "“Only choice”. In it, your child learns to find the only digit" in await annas_after(
        "hidden-single"
    )
    assert "called “X-wing”" in await annas_after("x-wing")
