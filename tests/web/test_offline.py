"""The routes that need no table."""

import json

import pypdfium2

from speeltafel import sudoku
from tests.games.play import CARD, finished_game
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


def test_the_print_route_gives_a_pdf_within_its_limits(server):
    answer = post(server, "print/booklet", json={"count": 3, "title": "Groep 6/7", "per_page": 2})
    pdf = pypdfium2.PdfDocument(answer.content)
    assert (len(pdf), "Groep 6/7" in pdf[0].get_textpage().get_text_bounded()) == (3, True)
    for order, code in (
        ({"count": 201}, "bad_request"),
        ({"puzzles": f"{CARD.layouts[0]}\n" * 201}, "too_many_puzzles"),
        ({"title": "数独"}, "font_lacks"),
    ):
        answer = post(server, "print/booklet", json=order)
        assert (answer.status_code, answer.json()["error"]) == (422, code)


def test_a_review_streams_its_progress_and_a_wrong_record_is_refused(server):
    record = finished_game("sandokan").record()
    *progress, last = map(json.loads, post(server, "reviews", json=record).text.splitlines())
    assert progress
    assert len(last["review"]["frames"]) == len(record["moves"]) + 1
    refused = post(server, "reviews", json={**record, "format": "other"})
    assert (refused.status_code, refused.json()["error"]) == (422, "bad_record")
