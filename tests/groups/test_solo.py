"""What a member did alone goes to their other devices, a change at a time."""

import pytest

from tests.games.play import SOLUTION, without
from tests.groups.circle import Circle, on_both
from tests.groups.test_wrong_clocks import NOTHING, YEAR, solve, sync
from tests.live.harness import ok

pytestmark = pytest.mark.anyio


def puzzle(name, at, **more):
    boards = {"layout": without("r1c1 r1c2"), "board": without("r1c1"), "solution": SOLUTION}
    played = {"ms": 5, "hints": 0, "found": [[5, 1]], "marks": {"0": [3, 8]}}
    return {"id": name, "at": at * 1000, "level": 1, "effort": 9, **boards, **played, **more}


async def news(group, since):
    return ok(await group.call("GET", f"members/{group.ids['Anna']}/solo", "Anna", since=since))


@on_both
async def test_a_device_fetches_only_what_changed_and_the_page_says_when_there_is_some(api, world):
    group, now = await Circle.make(api), world.unix_time()
    old = [solve(f"old {n}", now, 1) for n in range(3)]
    seen = (await sync(group, times=old, puzzles=[puzzle("a@tablet", now)]))["revision"]
    await sync(group, times=old)
    assert ok(await group.call("GET", "", "Anna"))["revision"] == seen

    changes = [{"id": "a@tablet", "at": now * 1000 + 1, "gone": True}, puzzle("a@phone", now + 1)]
    await sync(group, puzzles=changes)
    await sync(group, puzzles=[puzzle("a@tablet", now)])
    later = ok(await group.call("GET", "", "Anna"))["revision"]
    assert await news(group, seen) == NOTHING | {
        "puzzles": changes,
        "settings": [],
        "revision": later,
        "count": 5,
    }
    assert (await news(group, later))["puzzles"] == []


@pytest.mark.parametrize(("kind", "kept"), [("family", ["own", "task", "face"]), ("class", ["task"])])
async def test_a_class_keeps_no_settings_and_only_the_puzzles_of_tasks(api, world, kind, kept):
    group, now = await Circle.make(api, kind), world.unix_time()
    held = await sync(
        group,
        puzzles=[puzzle("own", now), puzzle("task", now, task=True)],
        settings=[{"id": "face", "at": now * 1000, "value": "colours"}],
    )
    assert [item["id"] for item in held["puzzles"] + held["settings"]] == kept


async def test_moves_from_a_wrong_clock_still_replace_the_board_before(api, world):
    group, now = await Circle.make(api), world.unix_time()
    for ms in (1, 2):
        (held,) = (await sync(group, puzzles=[puzzle("a", now + YEAR, ms=ms)]))["puzzles"]
        assert held["ms"] == ms


async def test_a_setting_that_is_too_long_is_refused(api):
    group = await Circle.make(api)
    settings = [{"id": "face", "at": 1, "value": "x" * 2001}]
    answer = await group.call(
        "POST", f"members/{group.ids['Anna']}/solo", "Anna", **NOTHING, settings=settings
    )
    assert (answer.status_code, "2000" in answer.text) == (422, True)
