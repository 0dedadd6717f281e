"""What failed to load once can be asked for again."""

import pytest
from playwright.sync_api import expect

from tests.browser.sudoku_play import with_gaps

pytestmark = pytest.mark.wide


def fail_once(person, address, method="GET"):
    failed = []

    def handle(route):
        if failed or route.request.method != method:
            return route.fallback()
        failed.append(True)
        return route.abort()

    person.page.route(address, handle)


def test_a_part_of_the_client(arrive):
    anna = arrive().open()
    fail_once(anna, "**/assets/PracticePage-*.js")
    anna.page.get_by_role("link", name="Sudoku on your own").tap()
    anna.press("Try again")
    expect(anna.control("Give me a puzzle")).to_be_visible()


def test_a_hint(arrive, set_table):
    table = set_table("color", ["Anna"], layout=with_gaps(0, 1))
    anna = arrive().sit_at(table)
    fail_once(anna, "**/tables/*/hint", "POST")
    anna.press("Hint")
    anna.sees("The server cannot be reached.")
    anna.press("Hint")
    expect(anna.page.locator(".cell.area")).to_have_count(9)
    assert table.view(0)["state"]["hint_stage"] == 1


def test_a_review(arrive, set_table):
    table = set_table("color", ["Anna"])
    table.move(0, "resign")
    anna = arrive()
    fail_once(anna, "**/reviews", "POST")
    anna.open(f"t/{table.id}/review").press("Try again")
    anna.sees("Worth a second look")
