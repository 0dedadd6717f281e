"""The course, by tapping. The learner finds each step with the engine, from the board on the screen."""

import re

import pytest
from playwright.sync_api import expect

from speeltafel import sudoku
from speeltafel.sudoku.techniques import FINDERS
from speeltafel.sudoku.techniques.position import Position, candidates_in, union
from tests.browser.sudoku_play import piece, read_board, solve, square, turn_pages


def seed_drills(person):
    """A lesson takes its seeds from `Math.random`."""
    person.page.add_init_script(
        "{ let count = location.href.length; Math.random = () => (count++ % 997) / 997 }"
    )
    return person


def step_on_screen(person, technique):
    """The engine's last instance, where the drill was made for its first."""
    position = Position.of(read_board(person))
    names = person.page.get_by_role("gridcell").evaluate_all("cells => cells.map(cell => cell.ariaLabel)")
    notes = [map(int, re.findall(r"\d", name.partition("notes")[2])) for name in names]
    noted = union(candidates_in(1 << cell, digits) for cell, digits in enumerate(notes))
    return [*FINDERS[technique](Position(noted) if noted else position)][-1]


def tap_cells(person, cells):
    for cell in cells:
        square(person, cell).tap()


def be_told_why_not(person):
    person.sees("Not quite")
    expect(person.page.locator(".cell.blue, .cell.orange").first).to_be_visible()
    person.press("Try again")


def do_exercise(person, technique, number, slips=False):
    person.sees(f"Exercise {number} of 2")
    step = step_on_screen(person, technique)
    digit, cell = (step.place or step.remove)[0]
    if step.place:
        tap_cells(person, step.cells)
        person.sees("Now tap the piece")
        if slips:
            piece(person, digit % 9 + 1).tap()
            be_told_why_not(person)
    else:
        tap_cells(person, step.cells[:1])
        if slips:
            person.press("Check")
            be_told_why_not(person)
        tap_cells(person, step.cells[1:])
        person.press("Check")
        person.sees("Now tap a square")
        tap_cells(person, [cell])
    piece(person, digit).tap()
    person.sees("Well found!")
    person.press("Go on")


def test_a_child_finishes_the_first_lesson_and_its_puzzle_and_wins_all_stars(arrive):
    anna = seed_drills(arrive()).open()
    anna.open("more").press(re.compile("^Learn sudoku"), "link")
    anna.inspect("course")
    anna.press("Start the first lesson", "link")
    anna.press("Next")
    anna.sees("Every row has each piece once.")
    anna.inspect("lesson-example")
    turn_pages(anna, first=2)
    anna.press("Now you!")
    anna.press("Where?")
    expect(anna.page.locator(".cell.area")).to_have_count(9)
    anna.inspect("lesson-exercise")
    anna.press("Show me")
    anna.press("Go on")
    do_exercise(anna, "full-house", 1, slips=True)
    do_exercise(anna, "full-house", 2)
    anna.inspect("lesson-finish")
    anna.page.go_back()
    anna.sees("Exercise 2 of 2")
    board = read_board(anna)
    anna.page.reload()
    assert read_board(anna) == board
    do_exercise(anna, "full-house", 2)
    anna.press("Solve the puzzle")
    solve(anna)
    expect(anna.control("2 of 3 stars", "img")).to_be_visible()

    anna.open("learn/full-house/drill")
    for number in (1, 2):
        do_exercise(anna, "full-house", number)
    anna.press("All lessons", "link")
    anna.sees("3 of 54 stars")
    anna.press("Next lesson: Only place", "link")


@pytest.mark.parametrize(
    "technique",
    [
        "locked-candidates",
        "hidden-pair",
        "x-wing",
        "xy-wing",
        "simple-colouring",
        "forcing-chain",
    ],
)
def test_a_lesson_of_each_family_is_finished_with_a_wrong_answer_on_the_way(arrive, technique):
    anna = seed_drills(arrive()).open(f"learn/{technique}")
    if technique == "xy-wing":
        anna.inspect("lesson-wing")
    turn_pages(anna)
    anna.press("Now you!")
    if technique == "xy-wing":
        piece(anna, 5).tap()
        anna.inspect("lesson-wing-exercise")
    do_exercise(anna, technique, 1, slips=True)
    do_exercise(anna, technique, 2)
    expect(anna.page.locator(".star.won")).to_have_count(1)
    anna.press("Solve the puzzle")
    assert sudoku.grade(read_board(anna)).hardest == technique
