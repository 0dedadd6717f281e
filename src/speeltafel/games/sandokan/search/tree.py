"""Monte Carlo tree search, in which every seat plays for itself."""

import math

import numpy as np

from speeltafel.compiled import helper, kernel
from speeltafel.compiled.arrays import Floats, Ints, copy_into
from speeltafel.compiled.dice import Dice
from speeltafel.games.sandokan.search.fast_rules import (
    BOX,
    DONE,
    GAME_SIZE,
    MOST_MOVES,
    OVER,
    PLAYERS,
    SCORES,
    TURN,
    list_moves,
    play,
    sensible_cells,
    sensible_move,
)

# A node is a row of whole numbers in `links` and one of floats in `figures`.
# Its children lie side by side, and the root is node 0.
MOVE, MOVER, CHILD, CHILDREN, LINKS = range(5)
VISITS, REWARD, PRIOR, FIGURES = range(4)

VISITS_TO_GROW = 8
_EXPLORATION = 0.6
_PRIOR_OF_THE_REST = 0.3
_LONGEST_GAME = 130


@helper
def _grow(shape: Ints, game: Ints, node: int, size: int, links: Ints, figures: Floats, moves: Ints) -> int:
    """Give the node its children, from `size` on. Returns the tree's new size."""
    count, sensible = list_moves(shape, game, moves), sensible_cells(shape, game)
    if size + count > len(links):
        return size
    links[node, CHILD], links[node, CHILDREN] = size, count
    total = 0.0
    for index in range(count):
        child, move = size + index, moves[index]
        links[child, MOVE], links[child, MOVER], links[child, CHILDREN] = move, game[TURN], 0
        usual = sensible == 0 if move == DONE or move & 127 == BOX else sensible >> (move & 127) & 1 == 1
        figures[child, VISITS] = figures[child, REWARD] = 0
        figures[child, PRIOR] = 1.0 if usual else _PRIOR_OF_THE_REST
        total += figures[child, PRIOR]
    for index in range(count):
        figures[size + index, PRIOR] /= total
    return size + count


@helper
def _most_promising(node: int, links: Ints, figures: Floats) -> int:
    """The child to try next: one that has done well, or has been tried little."""
    first: int = links[node, CHILD]
    visits, reward = 1.0, 0.5
    for child in range(first, first + links[node, CHILDREN]):
        visits += figures[child, VISITS]
        reward += figures[child, REWARD]
    exploration, usual = _EXPLORATION * math.sqrt(visits), reward / visits
    best, highest = first, -1.0
    for child in range(first, first + links[node, CHILDREN]):
        promise = figures[child, REWARD] + usual + exploration * figures[child, PRIOR]
        promise /= 1 + figures[child, VISITS]
        if promise > highest:
            best, highest = child, promise
    return best


@kernel
def search(
    shape: Ints,
    start: Ints,
    playouts: int,
    spread: float,
    dice: Dice,
    links: Ints,
    figures: Floats,
    totals: Floats,
) -> None:
    """Build the tree in `links` and `figures`, and add each seat's rewards to `totals`.

    A playout's rewards add up to 1: a softmax of the final scores, with `spread` as its temperature.
    """
    game, moves = np.empty(GAME_SIZE, np.int64), np.empty(MOST_MOVES, np.int64)
    path, rewards = np.empty(_LONGEST_GAME, np.int64), np.empty(4, np.float64)
    links[0, CHILDREN], figures[0, VISITS] = 0, VISITS_TO_GROW
    size = 1
    for _playout in range(playouts):
        copy_into(game, start)
        node = depth = 0
        in_tree = True
        while game[TURN] != OVER:
            if in_tree and not links[node, CHILDREN] and figures[node, VISITS] >= VISITS_TO_GROW:
                size = _grow(shape, game, node, size, links, figures, moves)
            in_tree = in_tree and links[node, CHILDREN] > 0
            if in_tree:
                node = path[depth] = _most_promising(node, links, figures)
                depth += 1
            play(shape, game, links[node, MOVE] if in_tree else sensible_move(shape, game, dice))
        total = 0.0
        for seat in range(game[PLAYERS]):
            rewards[seat] = math.exp(game[SCORES + seat] / spread)
            total += rewards[seat]
        for seat in range(game[PLAYERS]):
            totals[seat] += rewards[seat] / total
        for index in range(depth):
            figures[path[index], VISITS] += 1
            figures[path[index], REWARD] += rewards[links[path[index], MOVER]] / total
