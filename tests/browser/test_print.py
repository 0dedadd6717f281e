from random import Random

import pypdfium2
import pytest
from playwright.sync_api import expect

from speeltafel import sudoku
from tests.browser.sudoku_play import read_board
from tests.sudoku.shapes import xlsx

pytestmark = pytest.mark.wide


def make_pdf(person):
    return pypdfium2.PdfDocument(person.download("Make the PDF"))


def test_a_booklet_has_its_title_and_a_page_for_each_puzzle(arrive):
    anna = arrive().open()
    anna.press("More", "link")
    anna.press("Print Puzzles, cards and whole games", "link")
    anna.inspect("print")
    anna.type("How many? (1 to 200)", "201")
    anna.press("Make the PDF")
    anna.sees("Choose a number from 1 to 200.")

    anna.type("How many? (1 to 200)", "3")
    expect(anna.page.locator("p[role=alert]")).to_have_count(0)
    anna.type("Title", "Café <b> 5/6")
    anna.choose("1")
    anna.choose("Letter")
    pdf = make_pdf(anna)
    assert "Café <b> 5/6" in pdf[0].get_textpage().get_text_range()
    assert pdf[0].get_size() == (612, 792)
    assert len(pdf) > 3

    anna.sees("Your PDF is ready")
    anna.choose("Sudoku cards")
    anna.sees("These have no QR code")
    expect(anna.page.get_by_text("Your PDF is ready")).to_have_count(0)
    anna.choose("Fresh cards")
    anna.sees("Each has a QR code")
    anna.inspect("print-cards")


def test_a_title_that_cannot_be_printed_gets_a_message(arrive):
    anna = arrive().open("print")
    anna.type("Title", "\u6570\u72ec")
    anna.press("Make the PDF")
    expect(anna.page.locator("p[role=alert]")).to_contain_text("\u6570")


def test_every_other_kind_and_a_file_of_ones_own_come_as_a_pdf(arrive):
    anna = arrive().open("print")
    anna.upload("Use my own puzzle file", "mine.xlsx", xlsx([sudoku.card(2).layouts[1]], Random(1)))
    anna.sees("Do not use mine.xlsx")
    assert len(make_pdf(anna)) == 2
    for kind in ("Sudoku cards", "Sudoku game", "Trio Domino game"):
        anna.choose(kind)
        assert len(make_pdf(anna)) > 2


def test_a_printed_cards_code_leads_to_a_game_or_a_companion(arrive):
    layout = sudoku.card(2).layouts[1]
    anna = arrive().open(f"card/{layout.replace('.', '0')}")
    anna.sees("Medium")
    anna.inspect("card")
    anna.press("Solve it alone", "link")
    anna.page.wait_for_url("**/puzzle/*")
    assert read_board(anna) == layout

    anna.page.go_back()
    anna.press("Sudoku Sandokan")
    anna.press("Begin")
    assert read_board(anna) == layout
    anna.open("card/123").sees("This address does not hold a whole card.")
