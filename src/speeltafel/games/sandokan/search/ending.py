"""Searching the last few pieces to the end. Each seat plays for its own streaks less the mean of its rivals'."""

import numpy as np

from speeltafel.compiled import helper, kernel
from speeltafel.compiled.arrays import Ints, copy_into
from speeltafel.games.sandokan.search.fast_rules import (
    GAME_SIZE,
    MOST_MOVES,
    OVER,
    PLAYERS,
    SCORES,
    TURN,
    list_moves,
    play,
)

MOST_PIECES = 9
_DEPTH = 2 * MOST_PIECES + 2
_UNSET = -1


@helper
def _fingerprint(game: Ints) -> int:
    """A hash of the game without its scores, which do not change what is best. Never 0."""
    mixed = np.uint64(0)
    for field in range(SCORES):
        mixed = (mixed ^ np.uint64(game[field])) * np.uint64(0x9E3779B97F4A7C15)
        mixed ^= mixed >> np.uint64(29)
    return np.int64(mixed >> np.uint64(1)) | 1 << 62  # type: ignore[return-value]


@helper
def _slot(known: Ints, fingerprint: int) -> int:
    """The row of the hash table `known` that has this fingerprint, or the empty one where it belongs."""
    slot = fingerprint & len(known) - 1
    while known[slot, 0] and known[slot, 0] != fingerprint:
        slot = slot + 1 & len(known) - 1
    return slot


@helper
def _worth(streaks: int, seat: int, players: int) -> int:
    """How good an outcome is for a seat. `streaks` holds a byte for each seat."""
    worth = players * (streaks >> 8 * seat & 255)
    for other in range(players):
        worth -= streaks >> 8 * other & 255
    return worth


@kernel
def solve(shape: Ints, start: Ints, known: Ints) -> tuple[int, int]:
    """The streaks still to come, a byte for each seat, and the best move; -1 if `known` gets half full.

    `known` is a hash table of solved positions, all 0 at first. It has a power of two of rows, each a
    fingerprint and its answer.
    """
    # The stack is explicit, as Numba cannot cache recursion.
    games, moves = np.empty((_DEPTH, GAME_SIZE), np.int64), np.empty((_DEPTH, MOST_MOVES), np.int64)
    stack = np.empty((3, _DEPTH), np.int64)
    left, best, fingerprints = stack[0], stack[1], stack[2]
    room = len(known) // 2
    copy_into(games[0], start)
    depth, arriving, move = 0, True, 0
    while room > 0:
        game = games[depth]
        if arriving:
            fingerprints[depth] = _fingerprint(game)
            slot = _slot(known, fingerprints[depth])
            left[depth], best[depth] = 0, known[slot, 1]
            if game[TURN] != OVER and not known[slot, 0]:
                left[depth], best[depth] = list_moves(shape, game, moves[depth]), _UNSET
        arriving = left[depth] > 0
        if arriving:
            left[depth] -= 1
            copy_into(games[depth + 1], game)
            play(shape, games[depth + 1], moves[depth, left[depth]])
            depth += 1
            continue
        slot = _slot(known, fingerprints[depth])
        if game[TURN] != OVER and not known[slot, 0]:
            known[slot, 0], known[slot, 1] = fingerprints[depth], best[depth]
            room -= 1
        if not depth:
            return best[0], move
        depth -= 1
        seat, players = games[depth, TURN], game[PLAYERS]
        streaks = best[depth + 1] + (game[SCORES + seat] - games[depth, SCORES + seat] << 8 * seat)
        if best[depth] == _UNSET or _worth(streaks, seat, players) > _worth(best[depth], seat, players):
            best[depth] = streaks
            move = move if depth else moves[0, left[0]]
    return -1, move
