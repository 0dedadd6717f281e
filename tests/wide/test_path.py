"""The start of the course, for a child who cannot read."""

import re

from playwright.sync_api import expect

from speeltafel import sudoku
from tests.browser.groups import Group
from tests.browser.sudoku_play import gaps, read_board, square
from tests.browser.test_shared_devices import enter

HIDE_TEXT = """() => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync("*, ::after { -webkit-text-fill-color: transparent !important } text { display: none }");
  document.adoptedStyleSheets = [sheet];
}"""


def tap_where_the_hand_points(child):
    hand = child.page.locator(".guide-hand")
    expect(child.page.locator(".tap-shield")).to_have_count(0)
    expect(hand).to_be_visible()
    box = hand.bounding_box()
    child.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)


def colours(things):
    return things.evaluate_all("all => all.map(piece => piece.getAttribute('fill'))")


def test_by_pictures_and_pointing_a_child_picks_themselves_finishes_the_first_card_and_starts_the_next(
    arrive, server
):
    group, child = Group(server, "Groep 3", ["Sem", "Noor"], kind="class"), arrive(is_new=True, language="nl")
    for member in group.members:
        expect(enter(child, group, f"members/{member['id']}").page.locator(".switcher")).to_be_visible()
    page, sems_picture = child.page, group.as_host("", method="GET")["members"]
    (picture,) = (member["picture"] for member in sems_picture if member["name"] == "Sem")
    page.evaluate(HIDE_TEXT)
    page.locator(f".switcher [data-picture={picture}]").tap()
    expect(child.control("Sem")).to_have_attribute("aria-pressed", "true")
    child.inspect("wordless-home")
    page.locator(".step-picture").tap()

    laid = page.locator(".cell:not(.given) .piece")
    expect(page.get_by_role("gridcell")).to_have_count(16)
    child.inspect("wordless-first")
    expect(page.get_by_role("timer")).to_have_count(0)
    for count in (1, 2):
        for _ in ("the piece", "its square"):
            tap_where_the_hand_points(child)
        expect(laid).to_have_count(count)
    child.inspect("wordless-alone")
    for _ in range(2):
        there, tray = colours(page.locator(".cell.area .piece-top")), page.locator(".tray .piece-top")
        (missing,) = set(colours(tray)) - set(there)
        page.locator(".tray-piece").nth(colours(tray).index(missing)).tap()
        page.locator(".cell.blue").tap()

    expect(page.locator(".path .star.won")).to_have_count(1)
    expect(page.locator(f".stop.here [data-picture={picture}]")).to_be_visible()
    child.inspect("wordless-done")
    tap_where_the_hand_points(child)
    expect(page.get_by_role("heading", level=1)).to_have_text("Stap 2")
    child.inspect("wordless-second")


def test_nothing_is_locked_and_a_step_with_many_hints_suggests_the_one_before(arrive):
    child = arrive().has_set("face", "digits").open("learn")
    child.inspect("path")
    child.press(re.compile("^Step 4 · 6.6"))
    board = read_board(child)
    assert (len(board), len(gaps(board))) == (36, 7)
    right, *others = (sudoku.solve(board)[gap] for gap in gaps(board))
    wrong = next(digit for digit in others if digit != right)  # of any other, no piece is left
    square(child, gaps(board)[0]).tap()
    child.page.keyboard.press(wrong)
    child.sees("Not there")
    child.inspect("path-six")
    child.press("Undo")
    for _ in gaps(board):
        child.press("Hint")
        child.press("Next")
        child.press("Lay it")
    expect(child.control(re.compile("^Step 3 .*you are here"))).to_be_visible()
