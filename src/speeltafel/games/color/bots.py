"""Sudoku Color's bots: each takes the steps that a person would find, at a person's pace."""

from random import Random
from typing import NamedTuple

from speeltafel import sudoku
from speeltafel.core.bot import SeatView
from speeltafel.games.bots_common import GameBot, luck
from speeltafel.games.color.board import CLEAR_MOVES
from speeltafel.games.color.view import ColorView
from speeltafel.games.sudoku_common import DIGITS, PLACE_MOVES, solution_of
from speeltafel.sudoku.grid import UNITS, UNITS_OF, only_right, wrong_cells


class Manner(NamedTuple):
    slowness: float
    """How many times slower the bot is than the practised person of `sudoku.on_offer`."""
    longest_seconds: int
    """The most seconds that the bot spends on one step. A bot that sits still for longer seems broken."""
    slips: float
    """The share of pieces that the bot lays without checking the row and the column."""


def _manner(level: int) -> Manner:
    """Each level takes 0.7 times as long as the one below: on a level 2 card, from 25 minutes down to 2."""
    slowness = _SLOWEST * _EACH_LEVEL ** (level - 1)
    return Manner(slowness, longest_seconds=round(30 + 20 * slowness), slips=0.06 * (8 - level) / 7)


_READY_MS = 1500
_SECONDS_TO_MEND = 4.0
_EASIEST_FEW = 3
_SLOWEST, _EACH_LEVEL = 7.3, 0.697
_FORM = 0.26
"""How much a bot's time differs from one game to the next, as a person's does."""


class Racer(GameBot[ColorView]):
    game = "color"

    def __init__(self, level: int, seed: int) -> None:
        self._manner = _manner(level)
        self._seed = seed

    def _choose(self, view: SeatView[ColorView]) -> str:
        return self._step(view["state"])[0]

    def _think_ms(self, view: SeatView[ColorView]) -> int:
        return self._step(view["state"])[1]

    def _step(self, state: ColorView) -> tuple[str, int]:
        if "place" not in state["actions"]:
            return "ready", _READY_MS
        rng = luck(self._seed, state["board"])
        move, effort = self._find(state["board"], solution_of(state["layout"]), rng)
        form = luck(self._seed, state["layout"]).lognormvariate(0, _FORM)
        seconds = min(effort * self._manner.slowness, self._manner.longest_seconds)
        return move, round(1000 * seconds * form * rng.uniform(0.6, 1.4))

    def _find(self, board: str, solution: str, rng: Random) -> tuple[str, float]:
        """The next move, and the seconds that it takes a practised person."""
        offers = sudoku.on_offer(only_right(board, solution))
        if wrong := wrong_cells(board, solution):
            # Its own slips are always mended in one move, or the same board would bring the same slip.
            for cell, digit, _ in offers.placements:
                if cell in wrong and board.count(str(digit)) < 9:
                    return PLACE_MOVES[str(digit)][cell], _SECONDS_TO_MEND
            return CLEAR_MOVES[wrong[0]], _SECONDS_TO_MEND
        cell = rng.choice(offers.placements[:_EASIEST_FEW]).cell
        piece = solution[cell]
        if rng.random() < self._manner.slips:
            in_box = {board[other] for other in UNITS[UNITS_OF[cell][2]]}
            piece = rng.choice([digit for digit in DIGITS if digit not in in_box])
        return PLACE_MOVES[piece][cell], offers.effort
