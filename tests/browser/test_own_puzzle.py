"""A puzzle that will not do is refused in the reader's language, and what was pasted stays."""

from playwright.sync_api import expect

from speeltafel import sudoku

CLASHING = "55" + "." * 79


def test_a_faulty_puzzle_is_explained_in_dutch_with_its_clashes_marked_and_is_not_lost(arrive):
    anna = arrive(language="nl").open("companion/color")
    anna.select("Kaart", "Een eigen puzzel")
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
    anna.select("Kaart", "Een eigen puzzel")
    anna.choose("Plakken of bestand")
    expect(anna.control("Plak je puzzel", "textbox")).to_have_value(CLASHING)
