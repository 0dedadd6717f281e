"""Searching to the end once the stock is empty: alpha-beta on the mover's lead, with all rivals as one side."""

import numpy as np

from speeltafel.compiled import helper, kernel, lowest_bit
from speeltafel.compiled.arrays import Ints, copy_into
from speeltafel.compiled.dice import Dice
from speeltafel.games.trio.search.fast_rules import (
    GAME_SIZE,
    OVER,
    PASS,
    PLACE_COUNT,
    PLACES,
    RACKS,
    TABLE_SIZE,
    TURN,
    Table,
    corner_states,
    lead_of,
    play,
    points_for,
)
from speeltafel.games.trio.search.playouts import deal
from speeltafel.games.trio.search.tables import PLANES

_DEPTH, _WIDTH = 128, 256
_FAR = 9999
_LAY_BITS = 20


@helper
def _list_moves(table: Table, game: Ints, moves: Ints) -> int:
    """Write the mover's moves to `moves`, most points last. Returns how many; `_WIDTH` if they do not fit."""
    count = 0
    for index in range(game[PLACE_COUNT]):
        cell = game[PLACES + index]
        cards = PLANES[corner_states(table, cell), 0] & game[RACKS + game[TURN]]
        while cards:
            for turned in range(3 * lowest_bit(cards), 3 * lowest_bit(cards) + 3):
                points = points_for(table, cell, turned)
                if points >= 0 and count < _WIDTH:
                    at, move = count, points << _LAY_BITS | cell << 8 | turned
                    while at and moves[at - 1] > move:
                        moves[at] = moves[at - 1]
                        at -= 1
                    moves[at] = move
                    count += 1
            cards &= cards - 1
    for index in range(count):
        moves[index] &= (1 << _LAY_BITS) - 1
    if not count:
        moves[0] = PASS
    return max(1, count)


@kernel
def solve(
    table: Table, game: Ints, hidden_cards: Ints, first: Ints, nodes: int, dice: Dice, leads: Ints
) -> int:
    """Deal the unseen cards once, and put the final lead after each `first` move in `leads`.

    At most `nodes` positions are tried. Returns how many of those are left: 0 if it gave up.
    """
    # The stack is explicit, as Numba cannot cache recursion.
    tables, games = np.empty((_DEPTH, TABLE_SIZE), np.uint8), np.empty((_DEPTH, GAME_SIZE), np.int64)
    moves, stack = np.empty((_DEPTH, _WIDTH), np.int64), np.empty((3, _DEPTH), np.int64)
    left, low, high = stack[0], stack[1], stack[2]
    mover = game[TURN]
    copy_into(tables[0], table)
    copy_into(games[0], game)
    deal(games[0], hidden_cards, dice)
    for index in range(len(first)):
        depth = 0
        moves[0, 0], left[0], low[0], high[0] = first[index], 1, -_FAR, _FAR
        while depth or left[0]:
            if left[depth] and low[depth] < high[depth]:
                left[depth] -= 1
                copy_into(tables[depth + 1], tables[depth])
                copy_into(games[depth + 1], games[depth])
                play(tables[depth + 1], games[depth + 1], moves[depth, left[depth]])
                nodes -= 1
                if games[depth + 1, TURN] != OVER:
                    depth += 1
                    left[depth] = _list_moves(tables[depth], games[depth], moves[depth])
                    low[depth], high[depth] = low[depth - 1], high[depth - 1]
                    if nodes <= 0 or depth == _DEPTH - 1 or left[depth] == _WIDTH:
                        return 0
                    continue
                lead = lead_of(games[depth + 1], mover)
            else:
                lead = low[depth] if games[depth, TURN] == mover else high[depth]
                depth -= 1
            if games[depth, TURN] == mover:
                low[depth] = max(low[depth], lead)
            else:
                high[depth] = min(high[depth], lead)
        leads[index] = low[0]
    return max(1, nodes)
