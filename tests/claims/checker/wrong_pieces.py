"""Why a piece is wrong, in either sudoku game."""

from tests.claims.checker.grid import ROWS, UNITS, placement
from tests.claims.checker.sentences import piece, square, unit


def check_wrong_piece(fact, move, board, solution):
    digit, cell = placement(move)
    assert fact["digit"] == digit
    if fact["name"] == "clashes":
        assert fact["twin"] != cell
        assert UNITS[fact["unit"]] >= {cell, fact["twin"]}
        assert board[fact["twin"]] == digit
        return [piece(digit), unit(fact["unit"])]
    assert fact["name"] == "belongs_elsewhere"
    assert fact["cell"] != cell
    assert (fact["cell"] // len(ROWS), solution[fact["cell"]]) == (cell // len(ROWS), digit)
    row, column = square(fact["cell"])
    return [row, piece(digit), column]
