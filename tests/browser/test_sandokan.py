import re

import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE, SIDEWAYS
from tests.browser.sudoku_play import (
    SOLUTION,
    bring_puzzle,
    gaps,
    held,
    lay,
    piece,
    read_board,
    square,
    take_sandokan_turn,
    with_gaps,
)
from tests.browser.turns import next_to_move, standings

TEN_GAPS = with_gaps(0, 1, 9, 13, 30, 31, 40, 44, 70, 80)
# Every gap takes an 8, so either hand can fill any of them, and each completes three units.
EIGHTS = with_gaps(*[cell for cell, digit in enumerate(SOLUTION) if digit == "8"][:4])


def test_two_phones_play_from_the_home_page_to_the_result_and_again(arrive):
    anna = arrive().start("Sudoku Sandokan", "Play with others")
    expect(anna.control("1 more player needed")).to_be_disabled()
    bram = arrive("Bram", language="nl").join(anna)
    with anna.options():
        bring_puzzle(anna, TEN_GAPS)
        anna.select("Who starts? (the youngest)", "Bram")
    anna.press("Start the game")

    assert next_to_move(anna, bram) is bram
    won = {"Anna": 0, "Bram": 0}
    while person := next_to_move(anna, bram):
        won[person.name] += take_sandokan_turn(person)
    assert {row[0]: int(row[-1]) for row in standings(anna)} == won
    assert sum(won.values()) > 0
    bram.inspect("sandokan-result")

    anna.press("Play again")
    anna.sees("not here yet")
    bram.press("Doe weer mee")
    next_to_move(anna, bram)
    anna.press("Menu")
    anna.press("End the game")
    expect(anna.page.get_by_role("dialog")).to_have_count(2)
    anna.press("End the game")
    tally = [f"{name}.:\\s{int(score == max(won.values()))}" for name, score in won.items()]
    expect(anna.page.locator(".tally")).to_contain_text(re.compile(".*".join(tally)))


@pytest.mark.wide
def test_a_whole_game_by_keyboard_in_dutch_on_one_device(arrive):
    anna = arrive(language="nl", keyboard=True).start("Sudoku Sandokan", "Play with others")
    with anna.options():
        bring_puzzle(anna, TEN_GAPS)
    anna.add_someone("Bram")
    anna.press("Start the game")

    won = 0
    while next_to_move(anna):
        won += take_sandokan_turn(anna)
    assert sum(int(row[-1]) for row in standings(anna)) == won
    anna.hears("Bram.* op rij")
    anna.hears("SUKU!")


def test_the_calls_look_the_same_whether_or_not_one_is_due(arrive, set_table):
    anna = arrive()
    offered = []
    for layout in (EIGHTS, None):
        anna.sit_at(set_table("sandokan", layout=layout, first=0, card=None if layout else 1, turn_seconds=0))
        cell = next(cell for cell in gaps(read_board(anna)) if SOLUTION[cell] in held(anna))
        lay(anna, SOLUTION[cell], cell)
        expect(anna.control("SUKU!")).to_be_enabled()
        expect(anna.page.locator(".cell.lit")).to_have_count(0)
        offered.append(
            (anna.page.locator(".calls").inner_html(), anna.page.locator(".prompt b").inner_text())
        )
    assert offered[0] == offered[1]
    anna.press("Triple SUKU!")
    anna.sees("but it was not so")


def test_a_call_lights_its_units_for_everyone(arrive, set_table):
    table = set_table("sandokan", layout=EIGHTS, first=1)
    anna = arrive().sit_at(table)
    table.move(1, "place 8 r1c1")
    table.move(1, "call 3")
    expect(anna.page.locator(".cell.lit")).to_have_count(21)
    anna.sees("Bram: “Triple SUKU!” 3 streaks!")


@pytest.mark.wide
def test_a_mistake_costs_a_point_and_the_pad_shows_every_hand(arrive, set_table):
    table = set_table(
        "sandokan", ["Anna", "Bram", "Carla", "Daan"], card=1, first=0, turn_seconds=600, hints=True
    )
    anna = arrive().sit_at(table)
    for name, size in {"desktop": DESKTOP, "sideways": SIDEWAYS, "phone": PHONE}.items():
        anna.resize(size)
        anna.inspect(f"sandokan-{name}")
    lay(anna, min(held(anna) - {SOLUTION[0]}), 0)
    anna.sees("A minus point.")
    anna.press("Score pad")
    expect(anna.front.get_by_role("row").nth(1)).to_have_text("Anna0\u22121\u22121")
    expect(anna.front.locator(".hands li")).to_have_text([re.compile(name) for name in "ABCDI"])
    anna.inspect("sandokan-pad")


def test_a_hint_leads_to_a_turns_first_piece_and_shows_on_the_pad(arrive, set_table):
    anna = arrive().sit_at(set_table("sandokan", layout=EIGHTS, first=0, turn_seconds=600, hints=True))
    anna.press("Hint")
    expect(anna.page.locator(".cell.area")).to_have_count(9)
    anna.sees("only one square is still empty")
    anna.press("Next")
    expect(square(anna, 0)).to_have_class(re.compile("blue"))
    expect(anna.page.get_by_role("timer")).to_be_visible()
    anna.inspect("sandokan-hint")

    anna.press("Lay it")
    anna.press("Triple SUKU!")
    # A hint for the second piece could point out of line with the first, and that costs a point.
    anna.sees("One more in its row, column or block?")
    expect(anna.control("Hint")).to_have_count(0)
    anna.press("End turn")
    expect(anna.control("Hint")).to_be_disabled()
    anna.press("Score pad")
    expect(anna.front.get_by_role("row").first).to_contain_text("Hints")


def test_running_out_of_time_costs_a_piece_of_your_choice(arrive, set_table):
    table = set_table("sandokan", card=1, first=0, turn_seconds=1, start=False)
    anna = arrive().sit_at(table)
    anna.press("Start the game")
    anna.sees("Time is up!")
    digit = max(held(anna))
    piece(anna, digit).tap()
    anna.hears(f"Anna.* put {digit} .* in the box")
    assert f"discard {digit}" in table.moves()
