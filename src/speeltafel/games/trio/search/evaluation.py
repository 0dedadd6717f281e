"""A seat's chance to win just after its move, by a small network that sees only what that seat can.

`scripts/train_trio.py` learns its weights by self-play. A row of `weights` has one weight for each hidden unit:
first a row for each feature, then the units' biases, then their weights in the output, then the output's bias.
"""

import math

import numpy as np
from numpy.typing import NDArray

from speeltafel.compiled import count_bits, helper, inlined
from speeltafel.compiled.arrays import Ints
from speeltafel.games.trio.cards import MEAN_CARD_VALUE
from speeltafel.games.trio.search.fast_rules import (
    ALL_MUST_MATCH,
    LAID,
    PAD,
    PLACE_COUNT,
    PLACES,
    PLAY_OUT,
    PLAYERS,
    RACKS,
    STOCK_SIZE,
    Table,
    corner_states,
    final_score,
)
from speeltafel.games.trio.search.tables import CARD_KINDS, SCORING

Singles = NDArray[np.float32]

FEATURES, HIDDEN = 48, 32
BIASES, OUTPUT, OUTPUT_BIAS, ROWS = range(FEATURES, FEATURES + 4)
SCRATCH_SIZE = FEATURES + HIDDEN
"""The features come first, and stay there for training to read."""

_ALL_CARDS = 2**54 - 1
_CARD_VARIANCE = 2.0


@helper
def chance_of_stopping(game: Ints, seat: int) -> float:
    """The chance that a seat without cards wins if the game ends now, the rivals' racks being unknown."""
    chance = 1.0
    for other in range(game[PLAYERS]):
        if other != seat:
            cards = count_bits(game[RACKS + other])
            lead = game[PAD + seat] - game[PAD + other] + MEAN_CARD_VALUE * cards
            # This logistic curve is close to the normal distribution's.
            chance /= 1 + math.exp(-1.7 * lead / math.sqrt(_CARD_VARIANCE * cards + 0.01))
    return chance


@inlined
def _chance_of_any(wanted: int, unseen: int, cards: int) -> float:
    """Roughly, that some of `cards` unknown cards are in the set `wanted`."""
    miss, none = 1 - count_bits(wanted & unseen) / max(1, count_bits(unseen)), 1.0
    for _card in range(min(cards, 10)):
        none *= miss
    return 1 - none


@inlined
def _describe_the_race(game: Ints, seat: int, draws: int, features: Singles) -> None:
    """Features 0 to 21: the scores, the numbers of cards and the rules."""
    own_cards = count_bits(game[RACKS + seat]) + draws
    best_pad = best_score = -999
    fewest = 99
    for other in range(game[PLAYERS]):
        if other != seat:
            cards = count_bits(game[RACKS + other])
            best_pad, fewest = max(best_pad, game[PAD + other]), min(fewest, cards)
            best_score = max(best_score, game[PAD + other] - MEAN_CARD_VALUE * cards)
    score, stock = final_score(game, seat) - MEAN_CARD_VALUE * draws, game[STOCK_SIZE] - draws
    features[0], features[1] = (score - best_score) / 15, (game[PAD + seat] - best_pad) / 15
    features[2], features[3] = own_cards / 6, fewest / 6
    for size in range(3):
        features[4 + size], features[7 + size] = own_cards <= size + 1, fewest <= size + 1
    features[10], features[11] = draws, (game[PAD + seat] - score) / 18
    features[12], features[13] = stock / 30, stock == 0
    features[14], features[15] = game[PLAYERS] > 2, game[PLAYERS] > 3
    features[16], features[17] = game[PLAY_OUT], game[ALL_MUST_MATCH]
    features[18], features[19] = max(-1.0, min(1.0, (score - best_score) / 6)), (own_cards - fewest) / 3
    features[20], features[21] = stock % game[PLAYERS] == 0, stock < 6


@inlined
def _describe_the_cards(table: Table, game: Ints, seat: int, features: Singles) -> None:
    """Features 22 to 46: what the next player may score on this table, what the seat could, and its rack."""
    rack = game[RACKS + seat]
    unseen = _ALL_CARDS & ~game[LAID] & ~rack
    fit = over_2 = over_4 = over_6 = over_8 = over_10 = good_places = 0
    for index in range(game[PLACE_COUNT]):
        # The mask changes nothing, but spares Numba its checks for a negative index.
        row = corner_states(table, game[PLACES + index] & 0xFFFF) & 0xFFFF
        fit, over_2, over_4 = fit | SCORING[row, 0], over_2 | SCORING[row, 1], over_4 | SCORING[row, 2]
        over_6, over_8, over_10 = (
            over_6 | SCORING[row, 3],
            over_8 | SCORING[row, 4],
            over_10 | SCORING[row, 5],
        )
        good_places += SCORING[row, 2] & rack != 0
    rivals_cards = count_bits(game[RACKS + (seat + 1) % game[PLAYERS]])
    for level, cards in enumerate((fit, over_2, over_4, over_6, over_8, over_10)):
        features[22 + level] = _chance_of_any(cards, unseen, rivals_cards)
        features[28 + level] = cards & rack != 0
    for kind in range(10):
        features[34 + kind] = count_bits(rack & CARD_KINDS[kind]) / 2
    features[44], features[45] = count_bits(rack & ~fit) / 2, min(good_places, 3) / 2
    features[46] = game[PLACE_COUNT] / 6


@helper
def chance_after(
    table: Table, game: Ints, seat: int, draws: int, among_equals: int, weights: Singles, scratch: Singles
) -> float:
    """With `draws`, the seat takes one unknown card first. Rivals are greedy, or `among_equals` play as it does."""
    _describe_the_race(game, seat, draws, scratch)
    _describe_the_cards(table, game, seat, scratch)
    scratch[FEATURES - 1] = among_equals
    for unit in range(HIDDEN):
        scratch[FEATURES + unit] = weights[BIASES, unit]
    for feature in range(FEATURES):
        value = scratch[feature]
        if value:
            for unit in range(HIDDEN):
                scratch[FEATURES + unit] += value * weights[feature, unit]
    total = weights[OUTPUT_BIAS, 0]
    for unit in range(HIDDEN):
        total += max(np.float32(0), scratch[FEATURES + unit]) * weights[OUTPUT, unit]
    return 1 / (1 + math.exp(-total))
