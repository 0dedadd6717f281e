"""A tap never hits what has just appeared under the finger."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.sudoku_play import lay, piece
from tests.browser.test_companions import sit_down
from tests.browser.test_sandokan import EIGHTS

pytestmark = pytest.mark.wide


def test_draw_takes_one_card(arrive, set_table):
    table = set_table("trio", ["Anna"])
    anna = arrive().sit_at(table)
    draw = anna.page.locator(".draw-button")
    anna.tap_twice(draw, until=anna.page.locator(".draw-button:not([aria-disabled])", has_text="(44)"))
    draw.tap()
    expect(draw).to_contain_text("(43)")
    assert table.moves() == ["draw", "draw"]


def test_on_a_shared_phone_no_rack_opens_and_no_card_is_drawn_by_accident(arrive, set_table):
    table = set_table("trio")
    phone = arrive().share_device(table)
    show, draw = phone.control(re.compile("show my cards")), phone.page.locator(".draw-button")
    phone.tap_twice(show, until=draw)
    phone.tap_twice(draw, until=show)
    phone.sees("Hand the device to Bram.")
    expect(phone.page.locator(".rack-card")).to_have_count(0)
    assert table.moves() == ["draw"]


def test_ending_a_sandokan_turn_does_not_make_the_next_player_skip(arrive, set_table):
    phone = arrive().share_device(set_table("sandokan", layout=EIGHTS, first=0, turn_seconds=0))
    lay(phone, 8, 0)
    skip = phone.control("Skip turn")
    phone.tap_twice(phone.control("End turn"), until=skip.and_(phone.page.locator(":not([aria-disabled])")))
    expect(skip).to_have_attribute("aria-pressed", "false")
    piece(phone, 8).tap()
    expect(piece(phone, 8)).to_have_attribute("aria-pressed", "true")


def test_the_hosts_ready_does_not_start_the_final(arrive, set_table):
    table = set_table("color")
    for seat in (0, 1):
        table.move(seat, "resign")
    anna = arrive().sit_at(table)
    anna.tap_twice(anna.control("I am ready"), until=anna.control("Start the final now"))
    anna.press("Menu")
    assert table.moves() == ["resign", "resign", "ready"]


def test_a_companion_skips_no_player_but_counts_every_tap_on_plus(arrive):
    anna = sit_down(arrive(), "Sandokan", "Anna", "Bram", "Carla")
    anna.press("Begin")
    anna.press("It is on the board")
    turn = anna.page.locator(".turn-button")
    turn.tap()
    anna.tap_twice(turn, until=turn.filter(has_text="Bram"))
    expect(turn).to_contain_text("Bram")

    plus = anna.page.get_by_role("button", name=re.compile("One more: streak for .Bram"))
    plus.dblclick()
    expect(anna.page.locator(".counter", has=plus).locator("b")).to_have_text("2")


def test_the_trio_companion_skips_no_player(arrive):
    anna = sit_down(arrive(), "Trio", "Anna", "Bram", "Carla")
    anna.press("Begin")
    bram = anna.page.get_by_role("radio", name="Bram", checked=True)
    anna.tap_twice(anna.control("4 points"), until=bram)
    expect(bram).to_be_attached()


def test_laying_a_last_card_does_not_stop_the_game(arrive, set_table):
    table = set_table("trio", ["Anna"])
    view = table.view(0)

    def cells_with_a_choice():
        cells = [lay["cell"] for lay in view["state"]["lays"]]
        return [cell for cell in cells if cells.count(cell) > 1]

    while len(view["state"]["rack"]) != 1 or not cells_with_a_choice():
        view = table.move(0, view["state"]["lays"][0]["move"] if view["state"]["lays"] else "draw")
    anna = arrive().sit_at(table)
    anna.page.locator(".rack-card").tap()
    row, place = cells_with_a_choice()[0].split(",")
    anna.control(re.compile(f"^Lay on row {row}, place {place}:")).dispatch_event("click")
    anna.tap_twice(anna.page.locator(".lay-button"), until=anna.control("Stop the game"))
    anna.press("Menu")
    assert table.view()["status"] == "playing"
