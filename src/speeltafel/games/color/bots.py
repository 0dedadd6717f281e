"""Sudoku Color's bot: it solves its layout, and fills it in at a steady pace."""

from random import Random

from speeltafel.core.bot import Bot, Level, View
from speeltafel.games.color.board import CLEAR_MOVES
from speeltafel.games.sudoku_common import PLACE_MOVES, solution_of
from speeltafel.sudoku.grid import EMPTY


class SteadyBot:
    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)

    def choose(self, view: View) -> str:
        state = view["state"]
        if state["phase"] == "between":
            return "ready"
        board, solution = state["board"], solution_of(state["layout"])
        if wrong := [cell for cell in range(81) if board[cell] not in (EMPTY, solution[cell])]:
            return CLEAR_MOVES[wrong[0]]
        cell = self._rng.choice([cell for cell in range(81) if board[cell] == EMPTY])
        return PLACE_MOVES[solution[cell]][cell]

    def think_ms(self, view: View) -> int:
        return 1000 if view["state"]["phase"] == "between" else 8000


def make_bot(level: Level, seed: int) -> Bot:
    return SteadyBot(seed)
