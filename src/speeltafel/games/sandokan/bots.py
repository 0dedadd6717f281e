"""Sudoku Sandokan's bot: it solves the layout, and lays the piece that completes most."""

from random import Random

from speeltafel.core.bot import Bot, Level, View
from speeltafel.games.sandokan.rules import completed_units
from speeltafel.games.sudoku_common import PLACE_MOVES, place_piece, solution_of
from speeltafel.sudoku.grid import CELL_INDEX, EMPTY


class GreedyBot:
    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)

    def choose(self, view: View) -> str:
        state = view["state"]
        board, solution = state["board"], solution_of(state["layout"])
        if state["laid"]:
            due = len(completed_units(board, CELL_INDEX[state["laid"][-1]]))
            return f"call {due}" if due and "call" in state["actions"] else "done"
        hand = state["hands"][view["seat"]]
        cells = [cell for cell in range(81) if board[cell] == EMPTY and solution[cell] in hand]
        if state["late"] or not cells:
            return f"discard {hand[0]}"
        self._rng.shuffle(cells)
        cell = max(
            cells, key=lambda cell: len(completed_units(place_piece(board, cell, solution[cell]), cell))
        )
        return PLACE_MOVES[solution[cell]][cell]

    def think_ms(self, view: View) -> int:
        return 600 if view["state"]["laid"] else 2500


def make_bot(level: Level, seed: int) -> Bot:
    return GreedyBot(seed)
