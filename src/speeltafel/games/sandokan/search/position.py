"""Turns a view of Sandokan into arrays, and asks the compiled code for best moves and chances."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

import numpy as np

from speeltafel.compiled import announcing
from speeltafel.compiled.arrays import Ints
from speeltafel.compiled.dice import new_dice
from speeltafel.core.match import Match
from speeltafel.games.sandokan.search import fast_rules as fast
from speeltafel.games.sandokan.search import tree
from speeltafel.games.sandokan.search.ending import MOST_PIECES, solve
from speeltafel.games.sandokan.view import SandokanView
from speeltafel.games.sudoku_common import moves_on, solution_of
from speeltafel.sudoku.grid import EMPTY, NINE, shape_of

_KNOWN_ROWS = 2**17
_SPREAD = 4.0


class Verdict(NamedTuple):
    """The moves from the best down, and how well each seat stands, as shares that add up to 1."""

    moves: list[str]
    prospects: list[float]

    @property
    def move(self) -> str:
        return self.moves[0]


class Position:
    """A game in which the mover may lay a piece. A call that is still due is left out."""

    def __init__(self, view: SandokanView) -> None:
        assert view["turn"] is not None
        board, shape = view["board"], shape_of(view["board"])
        laid, self._moves = [shape.index[name] for name in view["laid"]], moves_on(board)
        self.seat, self.players = view["turn"], len(view["hands"])
        self.pieces = sum(map(len, view["hands"]))
        empty = [cell for cell in shape.cells if board[cell] == EMPTY]
        self._cells = empty + laid
        units = [0] * len(
            NINE.units
        )  # a small board leaves the last ones empty, and has none of the last digits
        for index, cell in enumerate(empty):
            for unit in shape.units_of[cell]:
                units[unit] |= 1 << index
        peers = [units[a] | units[b] | units[c] for a, b, c in (shape.units_of[cell] for cell in self._cells)]
        self.shape = _as_ints(units + peers)
        everywhere = (1 << len(empty)) - 1
        fits = dict.fromkeys(NINE.digits, everywhere if view["judge"] == "clash" else 0)
        if view["judge"] == "clash":
            for unit, cells in enumerate(shape.units):
                for digit in {board[cell] for cell in cells} - {EMPTY}:
                    fits[digit] &= ~units[unit]
        else:
            solution = solution_of(view["layout"])
            for index, cell in enumerate(empty):
                fits[solution[cell]] |= 1 << index
        self.game = game = np.zeros(fast.GAME_SIZE, np.int64)
        game[fast.PLAYERS], game[fast.TURN] = self.players, self.seat
        game[fast.LAID_BONUS] = view["boxing"] == "minus"
        game[fast.FIRST] = len(empty) if laid else fast.NONE
        game[fast.EMPTY : fast.HANDS] = _as_ints([everywhere, *fits.values()])
        for seat, hand in enumerate(view["hands"]):
            game[fast.HANDS + seat] = sum(1 << 4 * NINE.digits.index(digit) for digit in hand)
            game[fast.SCORES + seat] = (
                view["streaks"][seat] - view["minus"][seat] - game[fast.LAID_BONUS] * len(hand)
            )

    def encode(self, move: str) -> int:
        if move in self._moves.placements:
            digit, cell = self._moves.placements[move]
            return NINE.digits.index(digit) << 7 | self._cells.index(cell)
        return fast.DONE if move == "done" else NINE.digits.index(move[-1]) << 7 | fast.BOX

    def decode(self, move: int) -> str:
        if move == fast.DONE:
            return "done"
        digit, index = NINE.digits[move >> 7], move & 127
        return f"discard {digit}" if index == fast.BOX else self._moves.place[digit][self._cells[index]]

    def search(self, playouts: int, rng: Random, spread: float = _SPREAD) -> Verdict:
        """Estimate the best move by a tree search; `tree.search` explains `spread`."""
        size = fast.MOST_MOVES + 1 + 4 * playouts
        links, figures = np.empty((size, tree.LINKS), np.int64), np.empty((size, tree.FIGURES))
        totals = np.zeros(self.players)
        tree.search(self.shape, self.game, playouts, spread, new_dice(rng), links, figures, totals)
        children = range(1, 1 + links[0, tree.CHILDREN])
        ranked = sorted(
            children, key=lambda child: (-figures[child, tree.VISITS], -figures[child, tree.REWARD])
        )
        moves = [self.decode(int(links[child, tree.MOVE])) for child in ranked]
        return Verdict(moves, (totals / playouts).tolist())

    def solve(self) -> tuple[str, list[int]] | None:
        """The best move and the final scores; None if too much is left to search."""
        if self.pieces > MOST_PIECES:
            return None
        streaks, move = solve(self.shape, self.game, np.zeros((_KNOWN_ROWS, 2), np.int64))
        if streaks < 0:
            return None
        scores = self.game[fast.SCORES : fast.SCORES + self.players].tolist()
        return self.decode(move), [score + (streaks >> 8 * seat & 255) for seat, score in enumerate(scores)]


def warm_up(announce: Callable[[], None]) -> None:
    """Load or compile every kernel now, by using each once."""
    with announcing(announce):
        position = Position(Match.new("sandokan", seed=0, options={"card": 1}).view(None)["state"])
        position.search(1, Random(0))
        solve(position.shape, position.game, np.zeros((1, 2), np.int64))


def _as_ints(sets: list[int]) -> Ints:
    return np.array(sets, np.uint64).view(np.int64)
