"""Learns the weights of Trio's evaluation by self-play, and writes them to the package.

python -m scripts.train_trio [--rounds 100] [--seed 1]

Each round plays games with the weights so far, and then fits the network to how those games went on (TD-lambda).
A seed repeats the run, floating point aside.
"""

import argparse
import json
from random import Random

import numpy as np

from speeltafel.compiled import helper, kernel
from speeltafel.compiled.arrays import Floats, Ints
from speeltafel.compiled.dice import Dice, new_dice, roll
from speeltafel.games.trio.search import fast_rules as fast
from speeltafel.games.trio.search.evaluation import (
    BIASES,
    FEATURES,
    HIDDEN,
    OUTPUT,
    OUTPUT_BIAS,
    ROWS,
    SCRATCH_SIZE,
    Singles,
)
from speeltafel.games.trio.search.fast_rules import (
    ALL_MUST_MATCH,
    DRAW,
    GAME_SIZE,
    OVER,
    PLAY_OUT,
    PLAYERS,
    RACKS,
    STOCK,
    STOCK_SIZE,
    STOP,
    TABLE_SIZE,
    TURN,
    greedy_move,
    play,
    put,
    share_of_the_win,
)
from speeltafel.games.trio.search.lookahead import EQUAL, best_at_a_glance, chance_of_move, rivals_move
from speeltafel.games.trio.search.position import WEIGHTS_FILE
from speeltafel.games.trio.search.tables import cell_number

POSITIONS_A_ROUND = 120_000
BATCH = 512
LAMBDA = 0.7
EXPLORE_ONE_IN = 25
START_CELL = cell_number((0, 0))


@helper
def deal_a_game(table: fast.Table, game: Ints, dice: Dice) -> None:
    """Mostly the usual game of two; now and then more players, or the other rules."""
    for index in range(TABLE_SIZE):
        table[index] = 0
    for field in range(GAME_SIZE):
        game[field] = 0
    game[PLAYERS] = 2 if roll(dice, 4) else 3 + roll(dice, 2)
    game[PLAY_OUT], game[ALL_MUST_MATCH] = roll(dice, 12) == 0, roll(dice, 8) == 0
    for card in range(54):
        at = STOCK + roll(dice, card + 1)
        game[STOCK + card] = game[at]
        game[at] = card
    game[STOCK_SIZE] = 53 - 8 * game[PLAYERS]
    for index in range(8 * game[PLAYERS]):
        game[RACKS + index // 8] |= 1 << game[STOCK + 52 - index]
    put(table, game, START_CELL, 3 * game[STOCK + 53] + roll(dice, 3))
    game[TURN] = roll(dice, game[PLAYERS])


@kernel
def self_play(weights: Singles, dice: Dice, features: Singles, targets: Floats, wins: Floats) -> int:
    """Fill `features` with seat 0's positions after its moves, and `targets` with what they led to. Gives how many.

    `wins` gets the wins and the games of the usual game of two, for each kind of rival.
    """
    table, game = np.empty(TABLE_SIZE, np.uint8), np.empty(GAME_SIZE, np.int64)
    scratch, trial = np.empty(SCRATCH_SIZE, np.float32), np.empty(GAME_SIZE, np.int64)
    explored = np.empty(len(targets), np.bool_)
    count = 0
    while count < len(targets) - 200:
        deal_a_game(table, game, dice)
        kind, first = roll(dice, 3), count
        among_equals = int(kind == EQUAL)
        while game[TURN] != OVER:
            if game[TURN]:
                play(table, game, rivals_move(table, game, kind, weights, scratch, trial))
                continue
            best, chance = best_at_a_glance(table, game, among_equals, weights, scratch, trial)
            move = best
            if not roll(dice, EXPLORE_ONE_IN):
                move = DRAW if game[STOCK_SIZE] and roll(dice, 2) else greedy_move(table, game, 0)
            chance_of_move(table, game, move, among_equals, weights, scratch, trial)
            play(table, game, move)
            # The network judged this move, unless the choice to stop is still to come or was made.
            if move != STOP and (game[RACKS] or (game[PLAY_OUT] and game[TURN] != OVER)):
                for feature in range(FEATURES):
                    features[count, feature] = scratch[feature]
                targets[count], explored[count] = chance, move != best
                count += 1
        outcome = share_of_the_win(game, 0)
        if game[PLAYERS] == 2 and not game[PLAY_OUT]:
            wins[2 * kind] += outcome
            wins[2 * kind + 1] += 1
        for index in range(count - 1, first - 1, -1):
            chance, targets[index] = targets[index], outcome
            outcome = chance if explored[index] else LAMBDA * outcome + (1 - LAMBDA) * chance
    return count


def gradient(weights: Singles, features: Singles, targets: Singles) -> Singles:
    """Of the mean cross-entropy."""
    hidden = np.maximum(0, features @ weights[:FEATURES] + weights[BIASES])
    chances = 1 / (1 + np.exp(-(hidden @ weights[OUTPUT] + weights[OUTPUT_BIAS, 0])))
    errors = (chances - targets) / len(targets)
    backward = np.outer(errors, weights[OUTPUT]) * (hidden > 0)
    slopes = np.zeros_like(weights)
    slopes[:FEATURES], slopes[BIASES] = features.T @ backward, backward.sum(0)
    slopes[OUTPUT], slopes[OUTPUT_BIAS, 0] = errors @ hidden, errors.sum()
    return slopes


def train(rounds: int, seed: int) -> Singles:
    rng, dice = np.random.default_rng(seed), new_dice(Random(seed))
    weights = rng.normal(0, 0.15, (ROWS, HIDDEN)).astype(np.float32)
    weights[OUTPUT_BIAS] = 0
    momentum, scale = np.zeros_like(weights), np.full_like(weights, 1e-4)
    features, targets = np.empty((POSITIONS_A_ROUND, FEATURES), np.float32), np.empty(POSITIONS_A_ROUND)
    for number in range(rounds):
        wins = np.zeros(6)
        count = self_play(weights, dice, features, targets, wins)
        step = 4e-3 * 0.04 ** (number / rounds)
        for batch in np.array_split(rng.permutation(count), count // BATCH):  # Adam
            slopes = gradient(weights, features[batch], targets[batch].astype(np.float32))
            momentum += 0.1 * (slopes - momentum)
            scale += 0.002 * (slopes**2 - scale)
            weights -= step * momentum / (np.sqrt(scale) + 1e-8)
        by_pad, counting, _ = wins[::2] / wins[1::2]
        print(f"round {number + 1}: wins {by_pad:.1%} and {counting:.1%} against the greedy two", flush=True)
    return weights


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()
    rows = train(given.rounds, given.seed).astype(float).round(4).tolist()
    WEIGHTS_FILE.write_text(
        "[\n" + ",\n".join(json.dumps(row, separators=(",", ":")) for row in rows) + "\n]\n"
    )
