import csv
import io
from itertools import islice

import pytest

from speeltafel import Match
from tests.games.play import finished_game, random_game, right_moves
from tests.live.harness import Table, error, ok

pytestmark = pytest.mark.anyio


async def test_a_table_seats_as_many_as_its_game_and_starts_with_enough(api):
    table = await api.table("sandokan", people=1, start=False)
    assert error(await table.post("start", table.host)) == (422, "player_count")
    assert error(await table.move(0, "done")) == (409, "not_started")
    assert error(await table.post("seats", table.tokens[0], bot="easy")) == (403, "host_only")
    assert [ok(await table.post("seats", table.host, bot="easy")) for _ in range(3)] == [
        {"seat": n} for n in (1, 2, 3)
    ]
    assert error(await table.post("seats", name="Fifth")) == (409, "table_full")
    assert ok(await table.post("start", table.host))["status"] == "playing"


async def test_a_code_finds_a_table_however_it_is_typed(api):
    table = await api.table()
    code = (await table.view())["code"]
    assert ok(await api.call("GET", f"/codes/{code[:3].lower()} {code[3:]}")) == {"id": table.id}


async def test_removing_a_seat_moves_the_later_ones_up_and_ends_its_token(api):
    table = await api.table(people=3, start=False)
    assert error(await table.call("DELETE", "seats/0", table.tokens[1])) == (403, "host_only")
    ok(await table.call("DELETE", "seats/0", table.host))
    assert error(await table.call("GET", "", table.tokens[0])) == (401, "unknown_token")
    assert (await table.view(2))["seat"] == 1
    left = ok(await table.call("DELETE", "seats/0", table.tokens[1]))
    assert [player["name"] for player in left["players"]] == ["Player 2"]


async def test_the_options_can_change_in_the_lobby_but_not_under_those_seated(api):
    table = await api.table("color", people=5, start=False, rounds=1)
    assert error(await table.call("PATCH", "", table.host, json={"options": {}})) == (422, "player_count")
    view = ok(await table.call("PATCH", "", table.host, json={"options": {"handicap": "fair"}}))
    assert (view["options"]["rounds"], view["max_seats"]) == (2, 35)


async def test_a_name_stays_text_or_is_refused_by_a_stated_limit(api):
    table = await api.table("color", people=0, start=False, rounds=1)
    for name in ("<img src=x onerror=…>", "שלום עולם", "👩‍👩‍👧", "Zoë'); DROP TABLE x;--", "{0} %s"):
        seat = ok(await table.post("seats", name=name))["seat"]
        assert (await table.view())["players"][seat]["name"] == name
    for name in ("😀" * 200, "", "  ", "\u200b", "\u3164", "\u2800\u2800", "\uffa0 \u115f"):
        assert error(await table.post("seats", name=name)) == (422, "name_length")
    for name in ("a\nb", "a\0", "\x1b[31m", "a\u202eb"):
        assert error(await table.post("seats", name=name)) == (422, "name_characters")
    lone_surrogate = {"content": rb'{"name": "a\ud800"}', "headers": {"Content-Type": "application/json"}}
    assert error(await table.call("POST", "seats", **lone_surrogate))[0] == 422


async def test_the_host_renames_a_player_and_no_name_becomes_a_formula_in_the_results(api):
    table = await api.table("color", rounds=1)
    assert error(await table.call("PATCH", "seats/0", table.tokens[0], json={"name": "Me"})) == (
        403,
        "host_only",
    )
    for seat, name in enumerate(["=1+1", 'Zoë;@SUM("a")']):
        ok(await table.call("PATCH", f"seats/{seat}", table.host, json={"name": name}))
    for move in right_moves(await table.view(1)):
        await table.move(1, move)
    assert error(await table.call("GET", "results.csv")) == (409, "not_finished")
    await table.move(0, "resign")
    rows = list(
        csv.DictReader(io.StringIO((await table.call("GET", "results.csv")).content.decode("utf-8-sig")))
    )
    assert [(row["name"], row["place"], row["solved"]) for row in rows] == [
        ("'=1+1", "", "0"),
        ('Zoë;\'@SUM("a")', "1", "1"),
    ]
    assert ok(await table.call("GET", "record"))["players"][0] == "=1+1"


async def test_a_rematch_keeps_the_seats_and_a_tally_and_starts_when_all_have_asked(api):
    table = await api.table("color", rounds=1, card=3, level=1)
    assert error(await table.post("rematch", table.tokens[0])) == (409, "not_finished")
    for move in right_moves(await table.view(1)):
        await table.move(1, move)
    await table.move(0, "resign")
    assert error(await table.post("rematch")) == (401, "token_needed")
    again = Table(api, ok(await table.post("rematch", table.tokens[0]))["id"], table.host, table.tokens)
    view = await again.view(1)
    assert ((await table.view())["next_table"], view["status"], view["seat"]) == (again.id, "waiting", 1)
    assert [(player["wins"], player["agreed"]) for player in view["players"]] == [(0, True), (1, False)]
    assert (view["options"]["level"], view["options"]["card"]) == (1, None)
    for _ in range(2):
        assert ok(await table.post("rematch", table.tokens[1])) == {"id": again.id}
    assert (await again.view())["status"] == "playing"


async def test_a_class_gets_its_fair_final_and_a_rematch_remembers_the_paces(world, api):
    table = await api.table("color", people=35, handicap="fair", level=1, round_seconds=50)
    for move in right_moves(await table.view(7))[:15]:
        await world.wait(1)
        ok(await table.move(7, move))
    for seat in set(range(35)) - {7}:
        ok(await table.move(seat, "resign"))
    await world.wait(36)
    handicaps = ok(await table.call("GET", "", table.host))["state"]["handicaps"]
    assert [handicap["basis"] == "pace" for handicap in handicaps] == [seat == 7 for seat in range(35)]
    assert (await table.moves())[-1]["event"] == "finals"
    again = Table(api, ok(await table.post("rematch", table.host))["id"], table.host, table.tokens)
    ok(await again.post("start", table.host))
    await again.moves()
    earlier = ok(await again.call("GET", "record", again.host))["setup"]["earlier"]
    assert [known is not None for known in earlier] == [seat == 7 for seat in range(35)]


async def test_a_view_names_a_bots_level_as_it_was_asked_for(api):
    table = await api.table(people=1, start=False)
    for level in (3, "5", "hard"):
        ok(await table.post("seats", table.host, bot=level))
    assert [player["bot"] for player in (await table.view())["players"]] == [None, 3, "5", "hard"]
    assert error(await table.post("seats", table.host, bot=9))[0] == 422


async def test_a_table_takes_up_a_game_where_its_record_ends(api):
    *_, match = islice(random_game("trio", 2, 1), 6)
    table = await api.table(people=2, start=False)
    assert error(await table.post("start-from", table.tokens[1], record=match.record())) == (403, "host_only")
    over = finished_game("trio", 2, 1, {}).record()
    assert error(await table.post("start-from", table.host, record=over)) == (409, "game_over")
    other = Match.new("sandokan", 2, 1).record()
    assert error(await table.post("start-from", table.host, record=other)) == (422, "bad_record")
    ok(await table.post("start-from", table.host, record=match.record()))
    (seat,) = match.to_move
    assert (await table.view(seat))["state"] == match.view(seat)["state"]
    ok(await table.move(seat, "draw"))
    await table.post("abandon", table.host)
    moves = [entry.get("move") for entry in ok(await table.call("GET", "record"))["moves"]]
    assert moves == [*(entry["move"] for entry in match.history), "draw", None]
