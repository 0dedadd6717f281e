"""No move and no seat is lost, whatever the network, the server or the device does."""

import re
import time

import pytest
from playwright.sync_api import expect

from tests.browser import short_patience
from tests.browser.chromium import on_home_network
from tests.browser.sudoku_play import SOLUTION, expect_on, gaps, held, lay, read_board, with_gaps
from tests.browser.tables import Table
from tests.browser.trio_play import cards_on_table, lay_a_card
from tests.servers import Server

GAPS = with_gaps(0, 1, 2, 3)


def expect_connection(person, state):
    expect(person.page.get_by_role("img", name=state, exact=True)).to_be_visible()


def seconds_left(person):
    return int(person.page.get_by_role("timer").inner_text())


def seat_menu(person, name):
    person.from_menu("Players")
    person.press(f"Options for \u2068{name}\u2069")


def shown_link(person):
    return person.control("Link", "textbox").input_value()


def test_moves_made_offline_arrive_once_when_the_network_is_back(arrive, set_table):
    table = set_table("color", layout=GAPS)
    anna = arrive().sit_at(table)
    expect_on(anna, 0, "empty")
    anna.page.context.set_offline(True)
    expect_connection(anna, "Not connected")
    lay(anna, 8, 0)
    lay(anna, 4, 1)
    expect_on(anna, 1, 4)
    anna.sees("your moves are kept")
    anna.inspect("offline")
    table.move(1, "place 9 r1c4")

    anna.page.context.set_offline(False)
    expect_connection(anna, "Connected")
    expect(anna.page.locator(".seat-facts")).to_have_text(["2 to go", "3 to go"])
    assert table.moves() == ["place 9 r1c4", "place 8 r1c1", "place 4 r1c2"]


def test_a_move_that_never_arrived_is_sent_again_after_a_reload(arrive, set_table):
    anna, lost = arrive(), []

    def lose_the_first_move(socket):
        server = socket.connect_to_server()
        socket.on_message(
            lambda text: lost.append(text) if "move" in text and not lost else server.send(text)
        )

    anna.page.route_web_socket("**/live", lose_the_first_move)
    table = set_table("color", layout=GAPS)
    anna.sit_at(table)
    lay(anna, 8, 0)
    expect_on(anna, 0, 8)
    anna.page.reload()
    anna.sees("3 to go")
    assert lost
    assert table.moves() == ["place 8 r1c1"]


def test_a_restart_in_mid_turn_loses_neither_the_turn_nor_a_move(arrive, tmp_path):
    with Server(tmp_path / "tables.db", "--no-rate-limit") as server:
        table = Table(server, "sandokan", card=1, first=0, turn_seconds=600)
        anna = arrive(address=on_home_network(server)).sit_at(table)
        cell = next(cell for cell in gaps(read_board(anna)) if SOLUTION[cell] in held(anna))
        lay(anna, SOLUTION[cell], cell)
        expect(anna.control("End turn")).to_be_enabled()

        server.kill()
        expect_connection(anna, "Not connected")
        anna.press("End turn")
        server.start()
        anna.sees("Bram's turn")
        expect_on(anna, cell, SOLUTION[cell])
        assert [move.split()[0] for move in table.moves()] == ["place", "done"]


@pytest.mark.parametrize("hours", [-1, 1])
def test_a_device_clock_that_is_an_hour_off_changes_nothing(arrive, set_table, hours):
    anna = arrive()
    anna.page.clock.set_system_time(time.time() + hours * 3600)
    table = set_table("sandokan", first=0, turn_seconds=600)
    anna.sit_at(table)
    before = table.view()["ms_left"] / 1000
    shown = seconds_left(anna)
    assert table.view()["ms_left"] / 1000 - 2 <= shown <= before + 3
    expect(anna.page.get_by_role("timer")).not_to_have_text(str(shown))
    assert 500 < seconds_left(anna) < shown


def test_long_polling_takes_over_where_websockets_are_blocked(arrive, set_table):
    anna = arrive()
    anna.page.route_web_socket("**/live", lambda socket: socket.close())
    table = set_table("trio")
    anna.sit_at(table)
    lay_a_card(anna)
    anna.sees("Anna scored")
    table.move(1, "draw")
    anna.sees("Bram drew a card.")
    expect_connection(anna, "Connected")


def test_a_line_that_falls_silent_is_noticed(arrive, set_table):
    anna, silent = arrive(), []

    def swallow_when_silent(socket):
        server = socket.connect_to_server()
        server.on_message(lambda text: silent or socket.send(text))
        socket.on_message(lambda text: silent or server.send(text))

    anna.page.route_web_socket("**/live", swallow_when_silent)
    table = set_table("trio")
    anna.sit_at(table)
    lay_a_card(anna)
    anna.sees("Anna scored")
    silent.append(True)
    table.move(1, "draw")
    anna.sees("Bram drew a card.")


def test_a_seat_moves_to_a_second_browser_and_both_agree(arrive, set_table):
    phone = arrive().sit_at(set_table("trio"))
    seat_menu(phone, "Anna")
    phone.press("Play on another device")
    phone.inspect("move-seat")
    tablet = arrive().open(shown_link(phone))
    tablet.sees("Your turn")
    assert "#" not in tablet.page.url
    lay_a_card(tablet)
    expect(cards_on_table(phone)).to_have_count(2)
    tablet.page.reload()
    expect(tablet.page.locator(".rack-card")).to_have_count(7)


def test_a_lost_seat_is_handed_back_but_not_to_the_host_and_its_owner_can_reclaim_it(arrive, set_table):
    table = set_table("trio")
    anna, bram = arrive().sit_at(table), arrive("Bram").sit_at(table, 1)
    seat_menu(anna, "Bram")
    expect(anna.control("Hand the seat back")).to_have_count(0)
    bram.page.goto("about:blank")
    anna.press("Hand the seat back")
    link = shown_link(anna)
    anna.open(link).sees("This browser has another seat at this table.")

    new_phone = arrive("Bram").open(link)
    expect(new_phone.page.locator(".rack-card")).to_have_count(8)
    anna.sees("Bram's seat is now on another device.")
    bram.open(f"t/{table.id}").press("Take my seat back")
    expect(bram.page.locator(".rack-card")).to_have_count(8)
    expect(new_phone.page.locator(".rack-card")).to_have_count(0)


def test_a_bot_stands_in_for_someone_who_left_until_they_return(arrive, set_table):
    table = set_table("trio")
    anna, bram = arrive().sit_at(table), arrive("Bram").sit_at(table, 1)
    bram.page.goto("about:blank")
    lay_a_card(anna)
    anna.sees("Bram is away.")
    anna.press("Let a bot play")
    anna.sees("Your turn")

    bram.open(f"t/{table.id}").sees("Anna's turn")
    anna.press(re.compile("^Draw a card"))
    bram.sees("Your turn")


def test_the_others_get_the_hosts_buttons_while_the_host_is_gone(arrive, tmp_path):
    with Server(tmp_path / "tables.db", "--no-rate-limit", command=short_patience.COMMAND) as server:
        table = Table(server, "sandokan", start=False, layout=GAPS, first=0, turn_seconds=0)
        bram = arrive("Bram", address=on_home_network(server)).sit_at(table, 1)
        with bram.options():
            bram.sees("only be changed on the device where the puzzle was chosen")
            expect(bram.control("Allow hints", "checkbox")).to_be_disabled()
        bram.press("Start the game")
        bram.sees("Anna's turn")
        seat_menu(bram, "Anna")
        bram.press("Let a bot play")
        expect(bram.page.get_by_role("dialog")).to_have_count(1)
        bram.press("Close")
        bram.press("Menu")
        bram.sees("The host is away")
        expect(bram.control("Delete this table")).to_have_count(0)
        bram.inspect("host-gone")
        bram.press("Pause")
        bram.press("Play on")
        bram.sees("Your turn")

        bram.press("Menu")
        expect(bram.control("Pause")).to_be_visible()
        arrive(address=bram.address).sit_at(table)
        expect(bram.control("Pause")).to_have_count(0)


def test_the_host_pauses_plays_on_and_deletes_the_table(arrive, set_table):
    table = set_table("color", layout=GAPS)
    anna, bram = arrive().sit_at(table), arrive("Bram").sit_at(table, 1)
    anna.press("Menu")
    anna.inspect("menu")
    anna.press("Pause")
    bram.sees("The host has stopped the clocks.")
    expect(bram.page.get_by_role("grid")).to_have_count(0)
    anna.inspect("paused")
    anna.press("Play on")
    expect_on(bram, 0, "empty")

    anna.press("Menu")
    anna.press("Delete this table")
    anna.sees("deleted for good")
    anna.press("Delete this table")
    bram.sees("This table does not exist")
    expect(anna.page.locator(".home")).to_be_visible()
    expect(anna.page.locator(".your-tables")).to_have_count(0)


def test_the_host_removes_someone_from_the_lobby(arrive, set_table):
    table = set_table("trio", start=False)
    anna, bram = arrive().sit_at(table), arrive("Bram").sit_at(table, 1)
    anna.press("Options for \u2068Bram\u2069")
    anna.press("Remove from the table")
    bram.sees("You no longer have a seat at this table.")
    bram.sees("Sit down")
