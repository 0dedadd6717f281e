"""Ways to set up and play games in tests."""

import random
from math import isqrt

import pytest

from speeltafel import IllegalMove, Match, sudoku

CARD, FINAL = sudoku.card(1), sudoku.card(2)
SOLUTION = CARD.solution


def name(cell, size=9):
    return f"r{cell // size + 1}c{cell % size + 1}"


def index(cell_name):
    return (int(cell_name[1]) - 1) * 9 + int(cell_name[3]) - 1


def without(cells, solution=SOLUTION):
    """The solution with these cells, given by name, left empty."""
    empty = {index(cell) for cell in cells.split()}
    return "".join("." if cell in empty else digit for cell, digit in enumerate(solution))


def right(cell, solution=SOLUTION):
    return f"place {solution[index(cell)]} {cell}"


def record(game, players, setup, options=None, moves=()):
    names = ["Anna", "Bram", "Chloé", "Daan"][:players] if players <= 4 else [f"P{n}" for n in range(players)]
    parts = {"game": game, "options": options or {}, "players": names, "setup": setup, "moves": list(moves)}
    return {"format": "speeltafel/1", **parts}


def right_moves(view):
    """The placements that would complete a sudoku view's board."""
    board, solution = view["state"]["board"], sudoku.solve(view["state"]["layout"])
    cells = [cell for cell, piece in enumerate(board) if piece != solution[cell]]
    return [f"place {solution[cell]} {name(cell, isqrt(len(board)))}" for cell in cells]


def some_move(view, rng):
    """Any legal move; in a sudoku mostly a right one, so that games get somewhere."""
    legal = view["legal"]
    if "layout" in view["state"] and rng.random() < 0.85:
        sound = set(legal).intersection(right_moves(view))
        legal = sorted(sound) or [move for move in legal if not move.startswith("place")]
    return rng.choice(legal)


def random_game(game, players, seed, options=None):
    """Yields the match before each move, and once more at the end."""
    rng = random.Random(seed)
    match = Match.new(game, players, seed, options)
    while not match.finished:
        yield match
        seat = rng.choice(match.to_move)
        timeout = game != "trio" and rng.random() < (0.08 if game == "sandokan" else 0.002)
        match.play(
            seat, "timeout" if timeout else some_move(match.view(seat), rng), ms=1000 * len(match.history)
        )
    yield match


def finished_game(game, players=2, seed=1, options=None):
    *_, match = random_game(game, players, seed, options)
    return match


def refusal(match, seat, move):
    """The code with which a move is refused, having changed nothing."""
    before = match.record(), match.view(seat)
    with pytest.raises(IllegalMove, match=r"^[^{]+$") as refused:
        match.play(seat, move)
    assert (match.record(), match.view(seat)) == before
    return refused.value.code
