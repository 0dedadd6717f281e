"""A person is known again, by whichever door they come in."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.sudoku_play import with_gaps
from tests.wide.test_connection import seat_menu, shown_link


def names(table):
    return [player["name"] for player in table.view()["players"]]


@pytest.mark.parametrize("door", ["code", "link", "home page"])
def test_a_guest_finds_their_seat_at_a_rematch(arrive, set_table, door):
    table = set_table("trio")
    anna, bram = arrive().sit_at(table), arrive("Bram").sit_at(table, 1)
    bram.page.goto("about:blank")
    table.as_host("/abandon")
    anna.press("Play again")
    anna.sees("not here yet")
    if door == "home page":
        bram.open().press(re.compile("Trio Domino In the lobby"), "link")
    else:
        code = anna.page.locator(".table-code").inner_text()
        bram.open(f"j/{code}" if door == "code" else f"t/{anna.table_id}")
    expect(bram.page.locator(".rack-card")).to_have_count(8)
    expect(bram.page.locator(".seat")).to_have_count(2)
    expect(bram.page.locator(".seat.own")).to_contain_text("Bram")


@pytest.mark.parametrize("then", ["waits", "comes back later"])
def test_a_lost_answer_to_sit_down_leaves_no_ghost(arrive, set_table, then):
    table = set_table("trio", ["Anna"], start=False)
    bram = arrive("Bram")

    def lose_the_answer(route):
        bram.page.request.post(table.url + "/seats", data=route.request.post_data_json)
        route.abort() if then == "waits" else bram.page.goto("about:blank")

    bram.page.route("**/seats", lose_the_answer, times=1)
    bram.open(f"t/{table.id}").type("Your name", "Bram")
    bram.press("Sit down")
    if then != "waits":
        bram.page.wait_for_url("about:blank")
        bram.open(f"t/{table.id}")
    expect(bram.page.locator(".players li").last).to_contain_text("you")
    assert names(table) == ["Anna", "Bram"]


def test_a_guest_renames_and_removes_someone_whom_they_added(arrive, set_table):
    table = set_table("trio", start=False)
    bram = arrive("Bram").sit_at(table, 1)
    bram.add_someone("bram")
    bram.press("Options for \u2068bram (2)\u2069")
    bram.type("Name", "Carla")
    bram.press("Rename")
    bram.press("Options for \u2068Carla\u2069")
    bram.press("Give up this seat")
    expect(bram.page.locator(".players li")).to_have_count(2)
    assert names(table) == ["Anna", "Bram"]


def test_a_seat_leaves_a_shared_phone_for_a_phone_of_its_own_or_for_a_bot(arrive, set_table):
    table = set_table("trio", ["Anna", "Bram", "Carla"])
    shared = arrive().share_device(table)
    seat_menu(shared, "Bram")
    shared.inspect("shared-seat")
    shared.press("Play on another device")
    bram = arrive("Bram").open(shown_link(shared))
    expect(bram.page.locator(".rack-card")).to_have_count(8)
    shared.sees("That seat is no longer on this device.")

    shared.press("Options for \u2068Carla\u2069")
    shared.press("Let a bot play")
    shared.sees("a bot stands in")
    shared.press("Options for \u2068Carla\u2069")
    shared.press("Take off this device")
    shared.sees("stops playing for")
    shared.press("Take off this device")
    expect(shared.page.locator(".players li")).to_have_text([re.compile(w) for w in ("you", "here", "bot")])


def test_a_host_is_asked_whether_they_play(arrive):
    teacher = arrive().open()
    teacher.press(re.compile("Sudoku Color"))
    teacher.press("Play with others")
    arrive("Bram").join(teacher)
    teacher.inspect("host-plays")
    teacher.press("Start the game")
    teacher.type("Your name", "Anna")
    teacher.inspect("host-plays-question")
    teacher.press("Yes, I play")
    expect(teacher.page.locator(".seat.own")).to_contain_text("Anna")

    teacher.open().press(re.compile("Sudoku Color"))
    teacher.press("Play with others")
    teacher.press("Options for \u2068Anna\u2069")
    teacher.press("Give up this seat")
    expect(teacher.control("I play too")).to_be_visible()
    teacher.sees("Nobody has sat down yet.")
    arrive("Bram").join(teacher)
    teacher.press("Start the game")
    expect(teacher.control("Close the round")).to_be_visible()


def test_the_big_screen_keeps_the_cards_secret_and_a_latecomer_hears_why_they_watch(arrive, set_table):
    table = set_table("color", start=False, layout=with_gaps(0, 1), final_card=7)
    anna = arrive().sit_at(table)
    anna.from_menu("Big screen", "link")
    expect(anna.page.locator(".television .lobby")).to_be_visible()
    expect(anna.page.locator(".options, .board")).to_have_count(0)
    anna.press("Start the game")
    latecomer = arrive("Carla").open(f"t/{table.id}")
    latecomer.sees("This game has begun, so you are watching.")
    latecomer.inspect("latecomer")


def test_the_home_page_dates_a_game_by_when_it_was_played(arrive, set_table):
    table = set_table("trio")
    anna = arrive()
    anna.page.clock.set_system_time("2001-02-03T12:00:00")
    anna.sit_at(table).open("more")
    played = anna.page.evaluate(
        "when => new Date(when).toLocaleDateString('en', { day: 'numeric', month: 'short' })",
        table.view()["played"],
    )
    expect(anna.page.locator("section.your-tables a")).to_contain_text(f"· {played} ")
