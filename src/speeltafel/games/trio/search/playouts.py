"""Playouts: deal the unseen cards at random, and play the game to its end with greedy moves."""

import math

import numpy as np

from speeltafel.compiled import helper, kernel
from speeltafel.compiled.arrays import Floats, Ints, copy_into
from speeltafel.compiled.dice import Dice, roll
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
    lead_of,
    play,
)

GREEDY = -4
"""As a first move: whatever the playout would do."""

# A tally has each seat's wins, and then the sum of the mover's leads. With rivals, each lead is first scaled to
# between 0 and 1, so that one huge win does not outweigh many losses.
LEAD, TALLY_SIZE = 4, 5
_LEAD_SCALE = 7.0
_DOUBT = 8
"""How many times less likely a rival is to hold a card that they would have played."""


@helper
def deal(game: Ints, hidden_cards: Ints, dice: Dice) -> None:
    """Deal the unseen cards, which all start in the stock, to the rivals, and shuffle the rest.

    `hidden_cards` has a row for each card in a rival's rack: the seat, and the cards that it is unlikely to be.
    """
    for card in range(len(hidden_cards)):
        at = STOCK + roll(dice, game[STOCK_SIZE])
        while hidden_cards[card, 1] >> game[at] & 1 and roll(dice, _DOUBT):
            at = STOCK + roll(dice, game[STOCK_SIZE])
        game[RACKS + hidden_cards[card, 0]] |= 1 << game[at]
        game[STOCK_SIZE] -= 1
        game[at] = game[STOCK + game[STOCK_SIZE]]
    for index in range(1, game[STOCK_SIZE]):
        at = STOCK + roll(dice, index + 1)
        game[at], game[STOCK + index] = game[STOCK + index], game[at]


@helper
def _add_outcome(game: Ints, mover: int, tally: Floats) -> None:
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
    tally[LEAD] += 1 / (1 + math.exp(-lead / _LEAD_SCALE)) if game[PLAYERS] > 1 else lead


@kernel
def play_out(
    table: Table, game: Ints, hidden_cards: Ints, moves: Ints, deals: int, dice: Dice, tallies: Floats
) -> None:
    """Play each move to the end on the same deals, and add the outcomes to its tally."""
    dealt, own_game = np.empty(GAME_SIZE, np.int64), np.empty(GAME_SIZE, np.int64)
    own_table = np.empty(TABLE_SIZE, np.uint8)
    for _deal in range(deals):
        copy_into(dealt, game)
        deal(dealt, hidden_cards, dice)
        for index in range(len(moves)):
            copy_into(own_table, table)
            copy_into(own_game, dealt)
            move = moves[index]
            while own_game[TURN] != OVER:
                play(own_table, own_game, greedy_move(own_table, own_game) if move == GREEDY else move)
                move = GREEDY
            _add_outcome(own_game, game[TURN], tallies[index])
