"""What happens at a table explains itself, and people can keep each other company."""

import pytest
from playwright.sync_api import expect

from speeltafel.sudoku.grid import CELL_NAMES, PEERS
from tests.browser.sudoku_play import SOLUTION, gaps, lay, square, with_gaps

pytestmark = pytest.mark.wide

# 8 4 7 on the first row, 5 and 1 below them, and one far away.
GAPS = with_gaps(0, 1, 9, 10, 40, 80)


def sandokan(set_table, layout=GAPS, **options):
    table = set_table("sandokan", start=False, first=0, turn_seconds=0, **options)
    hands = ["".join(sorted(SOLUTION[cell] for cell in cells)) for cells in [(0, 1, 40), (9, 10, 80)]]
    setup = {"first": 0, "layout": layout, "hands": hands}
    record = {
        "format": "speeltafel/1",
        "game": "sandokan",
        "players": ["a", "b"],
        "setup": setup,
        "moves": [],
    }
    table.as_host("/start-from", {"record": record})
    return table


def test_a_wrong_piece_shows_what_it_clashes_with_beside_the_news_until_your_next_move(arrive, set_table):
    table = sandokan(set_table)
    anna = arrive().sit_at(table)
    lay(anna, 9, 0)
    anna.sees("is in that row already")
    table.move(1, "place 5 r2c1")
    anna.sees("Bram: 5 light blue on row 2, column 1.")
    table.move(1, "place 1 r2c2")
    table.move(1, "call 1")
    anna.sees("Your turn.")
    anna.sees("Bram: “SUKU!” 1 streak!")
    anna.sees("is in that row already")
    expect(anna.page.locator(".cell.clash")).to_have_count(1)
    expect(square(anna, 3)).to_contain_class("clash")
    anna.inspect("sandokan-wrong")
    lay(anna, 8, 0)
    expect(anna.page.locator(".cell.clash")).to_have_count(0)


def test_a_wrong_piece_that_clashes_with_nothing_gives_no_more_away(arrive, set_table):
    table = set_table("sandokan", card=1, level=4, first=0, turn_seconds=0)
    anna, state = arrive().sit_at(table), table.view()["state"]
    board, hand = state["board"], set(state["hands"][0])
    cell, digit = next(
        (cell, digit)
        for cell in gaps(board)
        for digit in sorted(hand - {SOLUTION[cell]} - {board[peer] for peer in PEERS[cell]})
        if state["hands"][1].count(digit) > 1
    )
    lay(anna, digit, cell)
    anna.sees("the sudoku cannot be finished")
    expect(anna.page.locator(".cell.wrong")).to_have_count(1)
    expect(anna.page.locator(".cell.clash, .cell.look")).to_have_count(0)

    # Neither the same piece in that row, nor the rival's own mistake, changes what went wrong.
    table.move(1, f"place {digit} {CELL_NAMES[SOLUTION.index(digit, cell - cell % 9)]}")
    table.move(1, f"place {digit} {CELL_NAMES[cell]}")
    anna.sees("is in that row already")
    expect(anna.page.locator(".prompt .earlier")).to_contain_text("the sudoku cannot be finished")
    expect(anna.page.locator(".cell.clash")).to_have_count(0)
    anna.inspect("sandokan-two-mistakes")


def test_a_missed_call_is_pointed_out_after_the_turn_and_not_during_it(arrive, set_table):
    anna = arrive().sit_at(sandokan(set_table))
    lay(anna, 8, 0)
    lay(anna, 4, 1)
    expect(anna.control("SUKU!")).to_be_enabled()
    expect(anna.page.locator(".cell.look")).to_have_count(0)
    anna.press("End turn")
    anna.sees("Anna filled a row, and could have called “SUKU!”")
    expect(anna.page.locator(".cell.look")).to_have_count(9)


def test_a_missed_call_is_told_though_a_wrong_piece_follows(arrive, set_table):
    table = sandokan(set_table)
    anna = arrive().sit_at(table)
    lay(anna, 9, 40)
    lay(anna, 8, 0)
    anna.sees("could have called “Triple SUKU!”")
    anna.sees("a second piece must be in the row, column or block of the first")
    table.move(1, "place 5 r2c1")
    table.move(1, "place 1 r2c2")
    table.move(1, "call 2")
    anna.sees("Bram called “Double SUKU!”, but filled only a row.")
    anna.sees("could have called “Triple SUKU!”")
    anna.inspect("sandokan-missed-and-wrong")


def test_gentle_and_by_the_box_are_one_tap_each(arrive, set_table):
    table = set_table("sandokan", start=False)
    anna = arrive().sit_at(table)
    with anna.options():
        expect(anna.control("By the box", "radio")).to_be_checked()
        anna.choose("Gentle")
    anna.press("Start the game")
    expect(anna.page.locator(".play")).to_be_visible()
    gentle = {"turn_seconds": 0, "calls": "auto", "level": 1, "aids": True, "hints": True}
    assert table.view()["options"].items() >= gentle.items()


def test_a_reaction_reaches_the_others_unless_they_or_the_host_turn_them_off(arrive, set_table):
    table = set_table("trio", ["Anna", "Bram", "Carla"])
    anna, bram = arrive().sit_at(table), arrive("Bram", language="nl").sit_at(table, 1)
    bram.press("Zeg iets")
    bram.inspect("reactions")
    bram.press("👏 Goed gespeeld!")
    anna.sees("Bram: 👏 Well played!")

    anna.from_menu("Settings")
    anna.control("Show reactions on this device", "checkbox").uncheck()
    table.as_seat(2, "/reactions", {"reaction": "oops"})
    bram.sees("Carla: 🙈 Oeps!")
    expect(anna.text("Oops!")).to_have_count(0)
    anna.press("Players may send reactions", "checkbox")
    expect(bram.control("Zeg iets")).to_have_count(0)
