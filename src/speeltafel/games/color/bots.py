"""Sudoku Color's bots: each takes the steps that a person would find, at a person's pace."""

from random import Random
from typing import NamedTuple

from speeltafel import sudoku
from speeltafel.core.bot import SeatView
from speeltafel.games.bots_common import GameBot, luck
from speeltafel.games.color.view import ColorView
from speeltafel.games.sudoku_common import moves_on, solution_of
from speeltafel.sudoku.grid import EMPTY, only_right, shape_of, wrong_cells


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
        move, effort = self._find(
            state["board"], solution_of(state["layout"]), state["laid_by"] is not None, rng
        )
        form = luck(self._seed, state["layout"]).lognormvariate(0, _FORM)
        seconds = min(effort * self._manner.slowness, self._manner.longest_seconds)
        return move, round(1000 * seconds * form * rng.uniform(0.6, 1.4))

    def _find(self, board: str, solution: str, together: bool, rng: Random) -> tuple[str, float]:
        """The next move, and the seconds that it takes a practised person."""
        offers = sudoku.on_offer(only_right(board, solution))
        shape, moves = shape_of(board), moves_on(board)
        in_tray = [offer for offer in offers.placements if board.count(str(offer.digit)) < shape.size]
        # A partner makes no slips, and leaves another's wrong piece alone while there is something else to do.
        if together and (free := [offer for offer in in_tray if board[offer.cell] == EMPTY]):
            cell, digit, _ = rng.choice(free[:_EASIEST_FEW])
            return moves.place[str(digit)][cell], offers.effort
        if wrong := wrong_cells(board, solution):
            # Its own slips are always mended in one move, or the same board would bring the same slip.
            for cell, digit, _ in in_tray:
                if cell in wrong:
                    return moves.place[str(digit)][cell], _SECONDS_TO_MEND
            return moves.clear[wrong[0]], _SECONDS_TO_MEND
        cell = rng.choice(offers.placements[:_EASIEST_FEW]).cell
        piece = solution[cell]
        if rng.random() < self._manner.slips:
            in_box = {board[other] for other in shape.units[shape.units_of[cell][2]]}
            piece = rng.choice([digit for digit in shape.digits if digit not in in_box])
        return moves.place[piece][cell], offers.effort
