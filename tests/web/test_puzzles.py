"""The routes for sudoku puzzles outside any table."""

from speeltafel import sudoku
from tests.games.play import CARD
from tests.web.remote import http


def post(server, path, **request):
    return http.post(f"{server.url}/api/v1/{path}", **request)


def test_a_puzzle_file_is_checked_and_its_fault_named(server):
    nine_lines = "\r\n".join(CARD.layouts[2][row * 9 : row * 9 + 9] for row in range(9))
    checked = post(server, "sudoku/check", content=nine_lines.encode("utf-16")).json()
    assert (
        checked.items()
        >= {"layout": CARD.layouts[2], "solution": CARD.solution, "level": 3, "puzzles": 1}.items()
    )
    for text, code in (
        ("." * 81, "several_solutions"),
        ("11" + "." * 79, "no_solution"),
        (nine_lines[:-4], "bad_puzzle_file"),
    ):
        assert post(server, "sudoku/check", content=text).json()["error"] == code


def test_cards_are_numbered_fresh_daily_or_cut_to_an_effort(server):
    assert http.get(f"{server.url}/api/v1/sudoku/cards/1").json()["layouts"] == list(CARD.layouts)
    fresh = post(server, "sudoku/cards").json()
    assert sudoku.solve(fresh["layouts"][3]) == fresh["solution"]
    assert http.get(f"{server.url}/api/v1/sudoku/daily/2027-01-03").json()["level"] == 4
    assert 80 < post(server, "sudoku/practice", json={"effort": 100}).json()["effort"] < 120
