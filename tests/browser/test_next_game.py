"""What the pages say about the next game holds."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.groups import Group
from tests.browser.person import DESKTOP
from tests.browser.sudoku_play import with_gaps
from tests.browser.tables import call

pytestmark = pytest.mark.wide


def test_a_latecomer_who_asks_plays_in_the_next_game(arrive, set_table):
    table = set_table("trio")
    oma = arrive("Oma").open(f"t/{table.id}")
    oma.press("Join the next game")
    oma.type("Your name", "Oma")
    oma.press("Keep a seat for me")
    oma.page.reload()
    oma.sees("you have a seat")
    oma.inspect("latecomer")
    table.as_host("/abandon")
    for seat in (0, 1):
        table.as_seat(seat, "/rematch")
    expect(oma.page.locator("[data-status=playing] .seat.own")).to_contain_text("Oma")


def test_the_television_goes_back_when_the_rematch_is_deleted(arrive, set_table, server):
    table = set_table("trio")
    table.as_host("/abandon")
    screen = arrive(size=DESKTOP).open(f"t/{table.id}/screen")
    rematch = table.as_host("/rematch")["id"]
    expect(screen.page.locator(".lobby")).to_be_visible()
    call("DELETE", f"{server.url}/api/v1/tables/{rematch}", table.host)
    expect(screen.page.locator(".result")).to_be_visible()
    assert screen.table_id == table.id


def test_back_after_a_guide_leads_home(arrive):
    anna = arrive(is_new=True).open()
    anna.press(re.compile("^Trio Domino"))
    anna.press("Learn it in 2 minutes")
    with anna.page.expect_response(lambda answer: answer.request.method == "DELETE"):
        anna.press(re.compile("^Skip"))
    anna.page.go_back()
    expect(anna.page.locator(".home")).to_be_visible()


def test_a_game_that_a_bot_finished_is_not_called_ones_own_win(arrive, set_table):
    table = set_table("color", ["Anna", "Bram"], rounds=1, layout=with_gaps(0))
    table.move(0, "resign")
    table.as_seat(1, "/seats/1/stand-in", {})
    anna = arrive().sit_at(table)
    anna.sees("A bot won for Bram.")


def test_who_sits_a_tournaments_first_round_out_is_told_so_at_the_last_games_result(
    arrive, server, set_table
):
    group = Group(server, "Groep 5b", ["Sem", "Zoë", "Noor"], kind="class")
    before = set_table("color", ["Anna"])
    before.move(0, "resign")
    members = [one["id"] for one in group.members]
    codes = [group.as_host(f"/members/{member}/code")["code"] for member in members]
    children = [arrive().open(f"in#{code}") for code in codes]
    for child in children:
        expect(child.page.locator(".your-group")).to_be_visible()
        child.open(f"t/{before.id}").sees("Sudoku Color")
    plan = {"game": "trio", "rounds": 1, "table_size": 2, "members": members}
    tournament = f"{group.api}/tournaments/{group.as_host('/tournaments', plan)['id']}"
    for child in children:
        expect(child.page).not_to_have_url(re.compile(before.id), timeout=30_000)
    byes = [call("GET", tournament, one["token"])["bye"] for one in group.members]
    children[byes.index(True)].sees("You sit this round out")
