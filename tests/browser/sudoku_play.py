"""Playing the sudoku games from what is on the screen."""

import re

from playwright.sync_api import expect

from speeltafel import sudoku
from speeltafel.sudoku.grid import UNITS, UNITS_OF

SOLUTION = sudoku.card(1).solution


def with_gaps(*cells):
    """A puzzle that is soon done."""
    return "".join("." if cell in cells else digit for cell, digit in enumerate(SOLUTION))


def square(person, cell):
    return person.front.locator("[role=gridcell]").nth(cell)


def piece(person, digit):
    return person.front.locator(f".tray button[aria-label^='{digit}']")


def read_board(person):
    expect(square(person, 15)).to_be_visible()
    names = person.front.locator("[role=gridcell]").evaluate_all("cells => cells.map(cell => cell.ariaLabel)")
    return "".join(found[1] if (found := re.match(r"[^:]*: (\d)", name)) else "." for name in names)


def expect_on(person, cell, digit):
    expect(square(person, cell)).to_have_attribute("aria-label", re.compile(f"^[^:]*: {digit}"))


def gaps(board):
    return [cell for cell, digit in enumerate(board) if digit == "."]


def held(person):
    names = person.page.locator(".tray-piece").evaluate_all("pieces => pieces.map(piece => piece.ariaLabel)")
    return {name[0] for name in names if not re.search(r"\b0\b", name)}


def walk_to(person, cell):
    person.tab_to(person.page.locator("[role=gridcell][tabindex='0']"))
    row, column = map(int, re.findall(r"\d", person.page.evaluate("document.activeElement.ariaLabel"))[:2])
    down, right = cell // 9 + 1 - row, cell % 9 + 1 - column
    for key in ["ArrowDown" if down > 0 else "ArrowUp"] * abs(down):
        person.page.keyboard.press(key)
    for key in ["ArrowRight" if right > 0 else "ArrowLeft"] * abs(right):
        person.page.keyboard.press(key)


def lay(person, digit, cell):
    if person.keyboard:
        walk_to(person, cell)
        person.page.keyboard.press(str(digit))
    else:
        piece(person, digit).tap()
        square(person, cell).tap()


def solve(person, leave=0):
    """Fills the board, but for the last `leave` gaps."""
    board = read_board(person)
    solution = sudoku.solve(board)
    for cell in gaps(board)[: -leave or None]:
        lay(person, solution[cell], cell)


def turn_pages(person, first=1):
    """Goes to the last page, and checks that the board stays put and that each page is in sight with it."""
    count, board = person.page.locator(".pager-count"), person.page.locator(".board")
    place, total = board.bounding_box(), int(count.inner_text().split()[-1])
    for number in range(first, total + 1):
        expect(count).to_have_text(re.compile(f"^{number} "))
        assert person.page.locator(".page-text").evaluate("text => text.scrollHeight <= text.clientHeight")
        assert board.bounding_box() == place
        if number < total:
            person.press("Next")


def read_hint(person):
    before = person.page.locator(".board").bounding_box()
    person.press("Hint")
    turn_pages(person)
    assert person.page.locator(".board").bounding_box() == before


def bring_puzzle(host, layout):
    """With the options open."""
    host.select(
        "Puzzel" if host.language == "nl" else "Puzzle",
        "Een eigen puzzel" if host.language == "nl" else "A puzzle of my own",
    )
    host.front.locator("textarea").fill(layout)
    host.press("Gebruik deze puzzel" if host.language == "nl" else "Use this puzzle")
    expect(host.page.locator(".board.picture")).to_be_visible()


def take_sandokan_turn(person):
    """Lays one right piece, calls what it completed and ends the turn. Returns the streaks won."""
    board, hand = read_board(person), held(person)
    solution = sudoku.solve(board)
    cell = next(cell for cell in gaps(board) if solution[cell] in hand)
    lay(person, solution[cell], cell)
    full = sum(all(other == cell or board[other] != "." for other in UNITS[unit]) for unit in UNITS_OF[cell])
    done = person.control("End turn")
    expect(done).to_be_enabled()
    last_piece = not held(person)
    if full:
        person.press(["SUKU!", "Double SUKU!", "Triple SUKU!"][full - 1])
    if not (full and last_piece):
        person.use(done)
    expect(done).to_have_count(0)
    return full
