"""The home page asks little of a newcomer, and leads with what waits for someone who is back."""

import re

from playwright.sync_api import expect

from tests.browser.person import DESKTOP
from tests.browser.sudoku_play import SOLUTION, expect_on, lay, with_gaps

PUZZLE = "puzzle/" + with_gaps(0, 1, 2).replace(".", "0")


def test_a_newcomer_sees_eight_controls_at_once_and_plays_a_bot_in_two_taps(arrive):
    anna = arrive(is_new=True, language="nl").open()
    anna.inspect("home-new")
    assert anna.page.locator("a, button, input, select, summary").count() <= 8
    assert anna.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    anna.press(re.compile("^Trio Domino"))
    anna.press("Play against a bot")
    expect(anna.page.locator("[data-game=trio][data-status=playing]")).to_contain_text("Pip")


def test_yesterdays_puzzle_is_one_tap_away_below_a_game_that_waits_for_ones_move(arrive, set_table):
    anna = arrive()
    anna.page.clock.install(time="2027-03-01T12:00")
    lay(anna.open(PUZZLE), SOLUTION[0], 0)
    table = set_table("trio")
    mover = table.view()["to_move"][0]
    anna.sit_at(table, 1 - mover)
    anna.page.clock.set_system_time("2027-03-02T12:00")
    lines = anna.open().page.locator(".today a")
    expect(lines).to_contain_text(["2 to go", "Playing", "day", "Your next lesson"])

    table.as_seat(mover, "/moves", {"move": "draw"})
    anna.page.reload()
    expect(lines).to_contain_text(["Your turn", "2 to go"])
    anna.inspect("home-back")
    anna.resize(DESKTOP)
    anna.inspect("home-back-desktop")
    anna.press(re.compile("2 to go"), "link")
    expect_on(anna, 0, SOLUTION[0])


def test_each_person_on_a_device_has_their_own_puzzles_and_one_tap_switches(arrive):
    tablet = arrive()
    lay(tablet.open(PUZZLE), SOLUTION[0], 0)
    tablet.introduce().open("people").press("Add someone")
    tablet.type("Name", "Sem")
    tablet.front.get_by_role("radio").first.check()
    tablet.inspect("add-someone")
    tablet.press("That is me")
    expect(tablet.control("Sem")).to_have_attribute("aria-pressed", "true")
    expect(tablet.text("2 to go")).to_have_count(0)
    tablet.press("Anna")
    tablet.sees("2 to go")
    tablet.inspect("home-people")


def test_the_games_do_not_show_before_what_pushes_them_down(arrive):
    anna, held = arrive().introduce(), []
    anna.sees("Today's puzzle")
    anna.page.route("**/assets/Today-*.js", lambda route: held.append(route))
    with anna.page.expect_request("**/assets/Today-*.js"):
        anna.page.reload(wait_until="commit")
    expect(anna.page.locator(".tile").first).to_be_attached()
    expect(anna.page.locator(".tile").first).to_be_hidden()
    held[0].continue_()
    expect(anna.page.locator(".tile").first).to_be_visible()
    anna.sees("Today's puzzle")
