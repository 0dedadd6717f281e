"""A puzzle that will not do is refused in the reader's language, and what was pasted stays."""

import re

import pytest
from playwright.sync_api import expect

from speeltafel import sudoku

CLASHING = "55" + "." * 79


def test_a_faulty_puzzle_is_explained_in_dutch_with_its_clashes_marked_and_is_not_lost(arrive):
    anna = arrive(language="nl").open("companion/color")
    anna.select("Puzzel", "Een eigen puzzel")
    anna.choose("Plakken of bestand")
    for text, why in [
        (sudoku.card(1).layouts[0][:70], "Regel 1: hier staan 70 vakjes, maar een puzzel heeft er 81"),
        ("5;;l4;;3;;;;", "Regel 1: in cel C1 staat 'l4'."),
        ("Lief dagboek", "Hier staat geen puzzel in."),
        (CLASHING, "de gemarkeerde stenen liggen dubbel"),
    ]:
        anna.type("Plak je puzzel", text)
        anna.press("Gebruik deze puzzel")
        anna.sees(why)
    expect(anna.front.locator(".cell.wrong")).to_have_count(2)
    anna.inspect("own-puzzle-clash")

    anna.page.reload()
    anna.select("Puzzel", "Een eigen puzzel")
    anna.choose("Plakken of bestand")
    expect(anna.control("Plak je puzzel", "textbox")).to_have_value(CLASHING)


@pytest.mark.parametrize("where", ["alone", "lobby"])
def test_a_puzzle_stays_in_its_dialog_until_it_is_stored(arrive, set_table, where):
    anna, layout, checks = arrive(), sudoku.card(1).layouts[0], []

    def only_the_first_check(route):
        checks.append(route)
        is_check = route.request.url.endswith("/check") and len(checks) == 1
        route.continue_() if is_check or route.request.method == "GET" else route.abort()

    if where == "alone":
        anna.open("practice").press("A puzzle of my own")
    else:
        anna.sit_at(set_table("color", start=False)).use(anna.page.locator(".options-line"))
        anna.select("Puzzle", "A puzzle of my own")
    anna.type("Paste your puzzle", layout)
    anna.page.route(re.compile("/sudoku/check|/tables/[^/?]+$"), only_the_first_check)
    anna.press("Use this puzzle")
    anna.sees("cannot be reached")
    expect(anna.control("Paste your puzzle", "textbox")).to_have_value(layout)
    anna.page.unroute_all()
    anna.press("Use this puzzle")
    expect(anna.page.get_by_role("dialog", name="A puzzle of my own")).to_have_count(0)
    assert '"value":""' in anna.page.evaluate("localStorage['speeltafel:own:first:drafts:pasted']")
