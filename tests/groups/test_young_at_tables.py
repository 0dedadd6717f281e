"""Small cards, a little help and solving together, at a table and in a group."""

import pytest

from speeltafel import make_bot
from tests.games.play import right_moves
from tests.games.test_young_players import FOUR
from tests.groups.circle import SHORT, Circle
from tests.live.harness import error, ok

pytestmark = pytest.mark.anyio


async def give_help(table, seat, token, on=True):
    return await table.call("PUT", f"seats/{seat}/help", token, json={"on": on})


async def helped(table, token):
    return ok(await table.call("GET", "", token))["options"]["helped"]


@pytest.mark.parametrize("level", [1, 2, 3, 4])
async def test_a_four_by_four_sandokan_against_pip_lasts_under_three_minutes(world, api, level):
    """The child takes 20 seconds for a piece, and 5 to end the turn. Pip is the bot of level 1, at its own pace."""
    table = await api.table("sandokan", 1, bots=[1], pace=1, size=4, level=level, helped=[0])
    started = world.now()
    while (view := await table.view(0))["status"] != "finished":
        if not view["legal"]:
            await world.wait(1)
            continue
        move = (
            "done"
            if "done" in view["legal"]
            else min(set(right_moves(view)) & set(view["legal"]), default=None)
        )
        await table.stay(world, 5 if move == "done" else 20, table.tokens[0])
        ok(await table.move(0, move or view["legal"][-1]))
    assert world.now() - started < 180_000


async def test_the_clock_runs_for_the_parent_and_not_for_the_helped_child(world, api):
    table = await api.table("sandokan", size=6, helped=[0], first=0)
    await table.stay(world, 120, *table.tokens)
    view = await table.view(0)
    assert (view["ms_left"], view["state"]["late"], view["to_move"]) == (None, False, [0])
    hint = ok(await table.post("hint", table.tokens[0], whole=True, notes=[""] * 36))
    ok(await table.move(0, hint["move"]))
    assert ok(await table.move(0, "done"))["ms_left"] == 30_000
    assert error(await table.post("hint", table.tokens[1])) == (422, "no_hints")


async def test_a_helped_player_of_trio_asks_for_a_good_move_which_counts_once(api):
    table = await api.table("trio", helped=[0, 1])
    seat = await table.turn()
    hints = [ok(await table.post("hint", table.tokens[seat], whole=True)) for _ in range(2)]
    assert hints[0] == hints[1]
    ok(await table.move(seat, hints[0]["move"]))
    assert [entry.get("event") for entry in await table.moves()] == ["hint", None]


async def test_help_follows_its_players_when_seats_move_up_and_to_another_game(api):
    table = await api.table("sandokan", people=4, start=False, first=3)
    ok(await give_help(table, 1, table.host))
    ok(await give_help(table, 3, table.tokens[3]))
    assert error(await give_help(table, 3, table.tokens[0], on=False)) == (403, "host_only")
    options = ok(await table.call("DELETE", "seats/1", table.host))["options"]
    assert (options["helped"], options["first"]) == ([2], 2)
    ok(await table.post("start", table.host))
    assert error(await give_help(table, 0, table.host)) == (409, "already_started")
    await table.moves()
    table.id = ok(await table.post("rematch", table.host, game="trio"))["id"]
    assert await helped(table, None) == [2]


async def test_in_a_class_only_the_child_and_the_teacher_know_and_the_others_are_rated(api):
    circle = await Circle.make(api, "class")
    table = await circle.table("Anna", "Bram", "Chloé", start=False, by="Anna")
    ok(await give_help(table, 1, circle.host))
    assert (await give_help(table, 2, table.tokens[2])).status_code == 403
    # Anna opened the table, and her change of the options must neither show nor end Bram's help.
    changed = ok(await table.call("PATCH", "", table.host, json={"options": {**SHORT, "helped": []}}))
    assert changed["options"]["helped"] == []
    ok(await table.post("start", circle.host))
    assert [await helped(table, token) for token in (circle.host, *table.tokens)] == [[1], [], [1], []]
    assert [(await table.view(seat))["state"]["helped"] for seat in range(3)] == [[], [1], []]
    screen = ok(await table.call("GET", "", circle.host, params={"spectator": True}))
    assert screen["options"]["helped"] == screen["state"]["helped"] == []
    for seat in (1, 0, 2):
        for move in right_moves(await table.view(seat)):
            ok(await table.move(seat, move))
    rows = {row["name"]: row for row in await circle.rows()}
    assert [rows[name]["not_rated"] for name in circle.ids] == ["", "helped", ""]
    assert (float(rows["Anna"]["rating"]) > 25 > float(rows["Chloé"]["rating"]), rows["Bram"]["rating"]) == (
        True,
        "",
    )


@pytest.mark.parametrize(
    ("options", "reason"),
    [({"helped": [1]}, "helped"), ({"layout": FOUR}, "small"), ({"together": True}, "together")],
)
async def test_at_home_such_a_game_is_not_rated(api, options, reason):
    circle = await Circle.make(api)
    table = await circle.table("Anna", "Bram", options=SHORT | options)
    for seat in (0, 1):
        for move in right_moves(await table.view(seat)):
            ok(await table.move(seat, move))
    assert [(row["not_rated"], row["rating"]) for row in await circle.rows()] == [(reason, "")] * 2
    assert (await circle.member("Anna"))["ratings"] == {}


async def test_together_nothing_is_private_in_a_class_either(api):
    table = await (await Circle.make(api, "class")).table(
        "Anna", "Bram", options={"together": True, "helped": [1]}
    )
    view = await table.view(0)
    assert (view["sees_all"], view["options"]["helped"]) == (True, [1])


async def test_two_taps_on_one_square_give_no_error_also_on_the_last(api):
    table = await api.table("color", layout=FOUR, together=True)
    period = (await table.view())["period"]
    for move in ["place 1 r1c2", "clear r1c2", *right_moves(await table.view())]:
        first = ok(await table.post("moves", table.tokens[0], move=move, period=period))
        second = ok(await table.post("moves", table.tokens[1], move=move, period=period, prompt=0))
        assert (second["version"], second["prompt"]) == (first["version"], 0)
    assert second["winners"] == [0, 1]


async def test_together_each_sees_where_the_others_look_but_not_in_a_race(world, api):
    table, race = await api.table("color", together=True), await api.table("color")
    assert (await table.call("PUT", "looking", table.tokens[1], json={"cell": "r2c3"})).status_code == 204
    assert (await table.pulse(table.tokens[0]))["looking"] == [None, "r2c3"]
    await table.stay(world, 15, table.tokens[0])
    assert (await table.pulse(table.tokens[0]))["looking"] == [None, None]
    assert error(await race.call("PUT", "looking", race.tokens[1], json={"cell": "r2c3"})) == (
        409,
        "not_together",
    )


async def test_beside_a_person_a_bot_lays_no_more_than_its_share(world, api):
    table = await api.table("color", 1, bots=[8, 1], size=6, together=True)
    await table.stay(world, 60, table.tokens[0])
    laid_by = (await table.view(0))["state"]["laid_by"]
    assert [laid_by.count(seat) for seat in range(3)] == [0, 16 // 3, 16 // 3]
    ok(await table.move(0, "resign"))
    await table.stay(world, 10, table.tokens[0])
    assert (await table.view(0))["winners"] == [0, 1, 2]


async def test_a_bot_leaves_a_partners_wrong_piece_alone_while_it_can_do_something_else(api):
    table = await api.table("color", layout=FOUR, together=True)
    ok(await table.move(0, "place 4 r3c1"))
    view = await table.view(1)
    assert not any(make_bot("color", 1, seed).choose(view).endswith("r3c1") for seed in range(30))


async def test_puzzles_hints_and_tasks_take_a_small_card(api):
    made = ok(await api.call("POST", "/sudoku/puzzles", json={"size": 6, "level": 3}))
    assert (len(made["layout"]), made["level"]) == (36, 3)
    assert len(ok(await api.call("POST", "/sudoku/cards", json={"size": 4}))["solution"]) == 16
    assert error(await api.call("POST", "/sudoku/puzzles", json={"size": 4, "level": 5})) == (
        422,
        "only_for_nine",
    )
    assert ok(await api.call("POST", "/sudoku/check", content=FOUR))["solution"] == "1234341221434321"
    wish = {"layout": FOUR, "board": FOUR}
    assert ok(await api.call("POST", "/sudoku/hint", json=wish))["pages"][-1]["place"] == {
        "digit": 2,
        "cell": 8,
    }
    for wrong in ({"board": made["layout"]}, {"notes": ["9"] * 81}, {"hand": "7"}):
        assert error(await api.call("POST", "/sudoku/hint", json=wish | wrong)) == (422, "bad_board")
    answer = {"technique": "full-house", "board": FOUR, "cells": [8]}
    assert ok(await api.call("POST", "/sudoku/drills/answer", json=answer))["right"]
    assert error(await api.call("POST", "/sudoku/drills/answer", json=answer | {"cells": [16]})) == (
        422,
        "bad_board",
    )
    circle = await Circle.make(api, "class")
    assert (await circle.call("PUT", "task", puzzle=FOUR)).is_success
    assert ok(await circle.call("GET"))["task"] == f"puzzle/{FOUR.replace('.', '0')}"
