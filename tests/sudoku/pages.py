"""Checks a hint's page against the solution and against its own drawing, without the engine's reasoning."""

import re

from speeltafel.sudoku.grid import PEERS, UNITS

VOICES = [(language, colours) for language in ("en", "nl") for colours in (False, True)]


def check_page(page, board, solution):
    assert 0 < len(page.text) <= 160, page.text
    assert not re.search(r"r\dc\d|(row|column|rij|kolom) \d|[][{}|]", page.text), page.text
    assert page.cells, page.text
    for tone in ("blue", "orange"):
        assert getattr(page, tone) or f"[{tone}|" not in page.marked_text, page.text
    assert not set(page.blue) & set(page.orange)
    if page.place:
        assert (board[page.place.cell], solution[page.place.cell]) == (".", str(page.place.digit))
    for digit, cell in page.struck:
        assert solution[cell] != str(digit), page.text
        assert not page.notes_after or str(digit) not in page.notes_after[cell]
    for digit, cell in (*page.ringed, *page.denied, *page.struck):
        assert str(digit) in page.notes[cell], page.text
    for notes in filter(None, (page.notes, page.notes_after)):
        assert all(solution[cell] in notes[cell] for cell in range(81) if board[cell] == ".")
    for link in page.links:
        assert _holds(link, page.notes), (page.text, link)


def _holds(link, notes):
    (digit, cell), (other_digit, other) = link.start, link.end
    if cell == other:
        return digit != other_digit and (not link.strong or len(notes[cell]) == 2)
    if digit != other_digit or other not in PEERS[cell]:
        return False
    places = ({spot for spot in unit if str(digit) in notes[spot]} for unit in UNITS)
    return not link.strong or {cell, other} in places
