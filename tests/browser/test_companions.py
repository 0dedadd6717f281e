"""A game with real pieces, of each kind, with a correction and a reload."""

import re

import pytest
from playwright.sync_api import expect

from speeltafel import sudoku
from tests.browser.sudoku_play import SOLUTION, gaps, lay, read_board, square, with_gaps
from tests.browser.turns import standings

pytestmark = pytest.mark.wide


def sit_down(person, game, *names):
    person.open("more").press(re.compile("Play with the real box"), "link")
    person.press(re.compile(game), "link")
    person.choose(str(len(names)))
    for number, name in enumerate(names, 1):
        person.type(f"Player {number}", name)
    return person


def count(person, button, times=1):
    for _ in range(times):
        person.press(re.compile(button))


def test_sandokan_has_a_layout_a_timer_a_pad_and_a_referee(arrive):
    anna = arrive()
    anna.page.clock.install()
    anna.page.add_init_script(
        "window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern.length)"
    )
    sit_down(anna, "Sandokan", "Anna", "Bram", "Carla").select("Puzzle", "Card 1")
    anna.inspect("companion-setup")
    anna.press("Begin")
    layout = read_board(anna)
    assert layout == sudoku.card(1).layouts[1]
    each, over = divmod(len(gaps(layout)), 3)
    anna.sees(f"everyone takes {each}. Put the last {over} in the box.")
    anna.inspect("companion-layout")
    anna.press("It is on the board")

    anna.press(re.compile("Anna Tap to start the clock"))
    anna.page.clock.fast_forward(31_000)
    anna.sees("Time is up! Laid nothing? Put a piece in the box.")
    assert 3 in anna.page.evaluate("buzzes")
    anna.press(re.compile("Anna Time is up"))
    anna.page.clock.fast_forward(10_000)
    count(anna, "One more: streak for .Bram", 3)
    count(anna, "One less: streak for .Bram")
    count(anna, "One more: minus point for .Anna")

    anna.page.reload()
    expect(anna.page.locator(".turn-button")).to_contain_text("Bram")
    assert int(anna.page.locator(".ring").inner_text()) <= 20
    anna.press("Pause")
    anna.inspect("companion-sandokan")
    anna.press("Referee")
    lay(anna, 4, 0)
    anna.sees("Wrong: 4 green does not belong on row 1, column 1.")
    lay(anna, 8, 0)
    anna.sees("Right!")
    assert read_board(anna) == layout
    anna.inspect("companion-referee")
    anna.press("Close")

    anna.press("End the game")
    anna.sees("Bram wins!")
    assert standings(anna) == [["Bram", "2", "0", "2"], ["Carla", "0", "0", "0"], ["Anna", "0", "-1", "-1"]]


def test_sandokan_starts_with_whom_you_choose_skips_empty_hands_and_has_only_so_many_streaks(arrive):
    anna = sit_down(arrive(), "Sandokan", "Anna", "Bram", "Carla")
    anna.select("Puzzle", "Card 7")
    anna.sees("not card 7 from the box")
    anna.select("Puzzle", "A puzzle of my own")
    anna.choose("Paste or file")
    anna.type("Paste your puzzle", with_gaps(0, 1, 2))  # one row, one block and three columns
    anna.press("Use this puzzle")
    anna.select("Who starts? (the youngest)", "Carla")
    anna.press("Begin")
    anna.press("It is on the board")

    def skip(name):
        anna.control(re.compile(f"Skip .{name}"), "checkbox").click()

    skip("Anna")
    anna.press(re.compile("Carla Tap to start"))
    anna.press(re.compile("Carla Tap to pass"))
    expect(anna.page.locator(".turn-button")).to_contain_text("Bram")
    count(anna, "One more: streak for .Bram", 3)
    count(anna, "One more: streak for .Carla", 2)
    anna.sees("All 5 streaks")
    expect(anna.control(re.compile("One more: streak for .Anna"))).to_be_disabled()
    anna.inspect("companion-skipping")
    skip("Bram")
    expect(anna.page.locator(".turn-button")).to_contain_text("Carla")
    skip("Carla")
    anna.sees("Bram wins!")


def test_color_alone_has_a_clock_that_pauses_and_an_end(arrive):
    anna = arrive()
    anna.page.clock.install()
    sit_down(anna, "Sudoku Color", "Anna").press("Begin")
    anna.press("Start the clock")
    anna.page.clock.fast_forward(120_000)
    anna.inspect("companion-alone")
    anna.press("Pause")
    anna.page.clock.fast_forward(600_000)
    anna.page.reload()
    anna.press("Go on")
    anna.page.clock.fast_forward(60_000)
    anna.press("I am done")
    expect(anna.page.get_by_role("heading", name=re.compile(r"Done in 3:\d\d!"))).to_be_visible()
    anna.inspect("companion-alone-done")


def test_a_layout_from_the_box_is_typed_in(arrive):
    anna = sit_down(arrive(), "Sandokan", "Anna", "Bram")
    anna.select("Puzzle", "A puzzle of my own")
    lay(anna, 8, 0)
    anna.press("Use this puzzle")
    anna.sees("several solutions")
    anna.inspect("companion-typing")

    layout = with_gaps(*range(9))
    square(anna, 1).focus()
    anna.page.keyboard.type(layout[1:])
    anna.press("Use this puzzle")
    expect(anna.page.locator(".board.picture")).to_be_visible()
    anna.press("Begin")
    assert read_board(anna) == "8" + layout[1:]


def test_color_gives_each_their_final_by_the_order_of_finishing(arrive):
    anna = sit_down(arrive(), "Sudoku Color", "Anna", "Bram", "Carla")
    anna.select("Puzzle", "Card 1")
    anna.press("Begin")
    anna.press("Show the solution")
    assert read_board(anna) == SOLUTION
    anna.press("Close")
    for name in ("Anna", "1. Anna", "Carla", "Anna"):
        anna.press(name)
    anna.page.reload()
    expect(anna.control("1. Carla")).to_be_visible()
    anna.inspect("companion-color")
    anna.press("On to the final")

    finals = []
    for name, level in [("Carla", "Very hard"), ("Anna", "Hard"), ("Bram", "Medium")]:
        anna.choose(name)
        anna.sees(f"{name}: {level}")
        finals.append(read_board(anna))
    assert len(gaps(finals[0])) > len(gaps(finals[1])) > len(gaps(finals[2]))
    anna.press("Bram")
    anna.sees("Bram wins!")
    anna.inspect("companion-final")
    anna.press("Show the solution")
    assert {read_board(anna)} == {sudoku.solve(final) for final in finals}


def test_trio_adds_up_corners_and_subtracts_the_racks(arrive):
    anna = sit_down(arrive(), "Trio Domino", "Anna", "Bram")
    anna.press("Begin")

    for _ in range(3):
        anna.press("2 same colour")
    expect(anna.page.locator(".totals b")).to_have_text(["12", "0"])
    anna.press("3 points")
    anna.press("Correct card 1")
    anna.press("2 points")
    anna.page.reload()
    expect(anna.page.locator(".totals b")).to_have_text(["2", "3"])
    anna.inspect("companion-trio")

    anna.press("End the game")
    count(anna, "One more: twos of .Bram", 2)
    count(anna, "One more: ones of .Anna")
    assert standings(anna) == [["Anna", "2", "-1", "1"], ["Bram", "3", "-4", "-1"]]
    anna.sees("Anna wins!")
    anna.inspect("companion-trio-end")
