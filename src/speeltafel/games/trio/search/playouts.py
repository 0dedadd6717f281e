"""Greedy playouts over deals of the unseen cards."""

import math

import numpy as np

from speeltafel.games.compiled_common import Dice, Floats, Ints, copy_into, roll
from speeltafel.games.trio.search.fast_rules import (
    GAME_SIZE,
    OVER,
    PLAYERS,
    RACKS,
    STOCK,
    STOCK_SIZE,
    TABLE_SIZE,
    TURN,
    Table,
    final_score,
    greedy_move,
    kernel,
    lead_of,
    play,
)
from speeltafel.sudoku.compiled import helper

GREEDY = -4
"""As a first move: whatever the playout would do."""

# A tally's columns are each seat's wins, and then the mover's leads, squashed so that far ahead is just ahead.
EASE, TALLY_SIZE = 4, 5
_LEAD_SCALE = 7.0
_DOUBT = 8
"""How many times less likely a rival is to hold a card that they would have played."""


@helper
def deal(game: Ints, gaps: Ints, dice: Dice) -> None:
    """Shuffle the unseen cards, which are in the stock, and fill each gap: a seat, and its unlikely cards."""
    for gap in range(len(gaps)):
        at = STOCK + roll(dice, game[STOCK_SIZE])
        while gaps[gap, 1] >> game[at] & 1 and roll(dice, _DOUBT):
            at = STOCK + roll(dice, game[STOCK_SIZE])
        game[RACKS + gaps[gap, 0]] |= 1 << game[at]
        game[STOCK_SIZE] -= 1
        game[at] = game[STOCK + game[STOCK_SIZE]]
    for index in range(1, game[STOCK_SIZE]):
        at = STOCK + roll(dice, index + 1)
        game[at], game[STOCK + index] = game[STOCK + index], game[at]


@helper
def _count(game: Ints, mover: int, tally: Floats) -> None:
    best, winners, count = -999, 0, 0
    for seat in range(game[PLAYERS]):
        score = final_score(game, seat)
        if score > best:
            best, winners, count = score, 0, 0
        if score == best:
            winners |= 1 << seat
            count += 1
    for seat in range(game[PLAYERS]):
        tally[seat] += (winners >> seat & 1) / count
    lead = lead_of(game, mover)
    tally[EASE] += 1 / (1 + math.exp(-lead / _LEAD_SCALE)) if game[PLAYERS] > 1 else lead


@kernel
def play_out(
    table: Table, game: Ints, gaps: Ints, moves: Ints, deals: int, dice: Dice, tallies: Floats
) -> None:
    """Play each move to the end on the same deals, and add the outcomes to its tally."""
    dealt, own_game = np.empty(GAME_SIZE, np.int64), np.empty(GAME_SIZE, np.int64)
    own_table = np.empty(TABLE_SIZE, np.uint8)
    for _deal in range(deals):
        copy_into(dealt, game)
        deal(dealt, gaps, dice)
        for index in range(len(moves)):
            copy_into(own_table, table)
            copy_into(own_game, dealt)
            move = moves[index]
            while own_game[TURN] != OVER:
                play(own_table, own_game, greedy_move(own_table, own_game) if move == GREEDY else move)
                move = GREEDY
            _count(own_game, game[TURN], tallies[index])
