"""Dealing the unseen cards at random, and playing a game alone to its end with greedy moves."""

import numpy as np

from speeltafel.compiled import helper, kernel
from speeltafel.compiled.arrays import Floats, Ints, copy_into
from speeltafel.compiled.dice import Dice, roll
from speeltafel.games.trio.search.fast_rules import (
    GAME_SIZE,
    OVER,
    RACKS,
    STOCK,
    STOCK_SIZE,
    TABLE_SIZE,
    TURN,
    Table,
    final_score,
    greedy_move,
    play,
)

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


@kernel
def play_out_alone(
    table: Table, game: Ints, hidden_cards: Ints, moves: Ints, deals: int, dice: Dice, totals: Floats
) -> None:
    """Play each move to the end on the same deals, and add the final scores to its total."""
    dealt, own_game = np.empty(GAME_SIZE, np.int64), np.empty(GAME_SIZE, np.int64)
    own_table = np.empty(TABLE_SIZE, np.uint8)
    for _deal in range(deals):
        copy_into(dealt, game)
        deal(dealt, hidden_cards, dice)
        for index in range(len(moves)):
            copy_into(own_table, table)
            copy_into(own_game, dealt)
            move = moves[index]
            while True:
                play(own_table, own_game, move)
                if own_game[TURN] == OVER:
                    break
                move = greedy_move(own_table, own_game, 0)
            totals[index] += final_score(own_game, 0)
