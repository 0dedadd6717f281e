"""Trio's cards and geometry as arrays.

Corner points are numbered on a grid of 32 by 32 that wraps round; 54 cards never reach far enough to meet
themselves. A point's state is 0 when free, 1 when it holds a 0, and otherwise its value with the colours that
would double it.
"""

from itertools import product
from typing import Any

import numpy as np
from numpy.typing import NDArray

from speeltafel.games.trio.cards import DECK, TURNS, card_value
from speeltafel.games.trio.tabletop import Cell, Point, corners, lanes, neighbours

_SIDE = 32
POINTS = _SIDE * _SIDE
CELLS = 2 * POINTS
STATES = 18
NO_FIT = -32

CARD_NUMBER = {card: number for number, card in enumerate(DECK)}
TURNED = tuple(turned for card in DECK for turned in TURNS[card])
TURNED_NUMBER = {turned: number for number, turned in enumerate(TURNED)}
_CORNERS = [colour + value for value in "012" for colour in "RGB"]


def _point_number(point: Point) -> int:
    x, y = point
    return (x + y) // 2 % _SIDE * _SIDE + (x - y) // 2 % _SIDE


def cell_number(cell: Cell) -> int:
    return 2 * _point_number(corners(cell)[0]) + sum(cell) % 2


def _corner_points(state: int, corner: int) -> int:
    value, colour = divmod(corner, 3)
    if not state:
        return 0
    if value != (state + 6) // 8:
        return NO_FIT
    return value * (1 + ((state - 2) % 8 >> colour & 1))


def _state_after(all_must_match: int, state: int, corner: int) -> int:
    value, colour = divmod(corner, 3)
    if not value:
        return 1
    doubling = 1 << colour
    if state:
        doubling = doubling & (state - 2) % 8 if all_must_match else doubling | (state - 2) % 8
    return 8 * value - 6 + doubling


def _best_points() -> NDArray[np.int8]:
    """For each combination of states that a place's three corners can have, each card's best points there."""
    first, second, third = (CORNER_POINTS[:, TURNED_CORNERS[:, corner]] for corner in range(3))
    points = first[:, None, None] + second[None, :, None] + third[None, None, :]
    best: NDArray[np.int8] = points.reshape(STATES**3, len(DECK), 3).max(axis=2)
    return best


def _card_sets(*conditions: NDArray[Any]) -> NDArray[np.int64]:
    """For each row, the cards that meet each condition, as sets of bits."""
    bits = np.zeros((len(conditions[0]), len(conditions), 64), bool)
    bits[:, :, : len(DECK)] = np.stack(conditions, axis=1)
    sets = np.packbits(bits, axis=2, bitorder="little").view("<i8")
    return sets.astype(np.int64).reshape(-1, len(conditions))


_cells = [(a - b - down, a + b) for a, b, down in product(range(_SIDE), range(_SIDE), range(2))]
CELL_POINTS = np.array([[_point_number(point) for point in corners(cell)] for cell in _cells], np.uint16)
CELL_NEIGHBOURS = np.array([[cell_number(other) for other in neighbours(cell)] for cell in _cells], np.uint16)
CELL_LANES = np.array([[lane % _SIDE for lane in lanes(cell)] for cell in _cells], np.uint8)

CARD_VALUES = np.array([card_value(card) for card in DECK], np.uint8)
TURNED_CORNERS = np.array([[_CORNERS.index(t[at : at + 2]) for at in (0, 2, 4)] for t in TURNED], np.uint8)
CORNER_POINTS = np.array([[_corner_points(s, c) for c in range(9)] for s in range(STATES)], np.int8)
STATE_AFTER = np.array(
    [[[_state_after(rule, s, c) for c in range(9)] for s in range(STATES)] for rule in range(2)], np.uint8
)
_best = _best_points()
PLANES = _card_sets(_best >= 0, *(_best >> bit & 1 for bit in (3, 2, 1, 0)))
"""By a place's states: the cards that fit, and those whose best points there include 8, 4, 2 and 1."""
THRESHOLDS = (0, 3, 5, 7, 9, 11)
SCORING = _card_sets(*(_best >= least for least in THRESHOLDS))
"""By a place's states: the cards that score at least each of the `THRESHOLDS` there."""
_kinds = ("000", "001", "002", "011", "012", "022", "111", "112", "122", "222")
CARD_KINDS = _card_sets(
    *(np.array([[sorted(card[1::2]) == list(kind) for card in DECK]]) for kind in _kinds)
)[0]
"""The cards with the same three values."""
