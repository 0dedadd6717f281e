import random
from collections import Counter
from functools import cache

import numpy as np
import pytest

from speeltafel import Match, make_bot
from speeltafel.analysis.entrants import play_game
from speeltafel.compiled import kernel
from speeltafel.games.sandokan.search import fast_rules as fast
from speeltafel.games.sandokan.search.position import Position
from tests.bots.test_every_bot import SEVENTEEN


@kernel
def moves_of(shape, game):
    moves = np.empty(fast.MOST_MOVES, np.int64)
    return moves[: fast.list_moves(shape, game, moves)]


@kernel
def step(shape, game, move):
    fast.play(shape, game, move)


def sound_moves(state):
    """Every move that costs no minus point, with the state after it."""
    (seat,) = state.to_move
    after = {move: state.play(seat, move, None) for move in state.legal(seat)}
    return {move: later for move, later in after.items() if later.minus == state.minus}


@pytest.mark.parametrize("players", [2, 3, 4])
@pytest.mark.parametrize("options", [{"layout": SEVENTEEN}, {"judge": "clash", "level": 1}])
def test_the_fast_code_follows_the_rules_move_for_move(players, options):
    match, rng = Match.new("sandokan", players, 1, {**options, "calls": "auto"}), random.Random(players)
    position = Position(match.view(None)["state"])
    shape, game = position.shape, position.game
    while not match.finished:
        assert [game[fast.TURN]] == match.to_move
        moves = {position.decode(move): move for move in moves_of(shape, game).tolist()}
        afresh = Position(match.view(None)["state"])
        assert set(moves) == set(sound_moves(match.state))
        assert set(moves) == set(map(afresh.decode, moves_of(afresh.shape, afresh.game).tolist()))
        move = rng.choice([move for move in moves if move.startswith("place")] or list(moves))
        match.play(match.to_move[0], move)
        step(shape, game, moves[move])
        assert game[fast.SCORES :][:players].tolist() == match.scores
    assert game[fast.TURN] == fast.OVER


@cache
def lead_of_seat_0(state):
    if state.finished:
        return state.scores[0] - state.scores[1]
    leads = map(lead_of_seat_0, sound_moves(state).values())
    return max(leads) if state.to_move == [0] else min(leads)


@pytest.mark.parametrize("judge", ["solution", "clash"])
@pytest.mark.parametrize("seed", range(3))
def test_the_ending_is_exact_and_the_expert_plays_it(judge, seed):
    match = Match.new("sandokan", 2, seed, {"calls": "auto", "judge": judge})
    while len("".join(match.state.hands)) > 5:
        match.play(
            match.to_move[0], make_bot("sandokan", "medium", seed).choose(match.view(match.to_move[0]))
        )
    best = lead_of_seat_0(match.state)
    _, scores = Position(match.view(None)["state"]).solve()
    play_game(match, ["expert", "expert"], [1, 2])
    assert scores[0] - scores[1] == match.scores[0] - match.scores[1] == best


@pytest.mark.parametrize("level", ["easy", "medium", "hard"])
def test_only_the_easy_bot_forgets_to_call(level):
    counts = Counter()
    for seed in range(4):
        match = Match.new("sandokan", 2, seed, {"level": 1})
        play_game(match, [level, level], [1, 2])
        board = match.state.board
        rows = [board[9 * n : 9 * n + 9] for n in range(9)]
        boxes = ["".join(row[c : c + 3] for row in rows[r : r + 3]) for r in (0, 3, 6) for c in (0, 3, 6)]
        full = sum("." not in unit for unit in [*rows, *boxes, *(board[n::9] for n in range(9))])
        counts.update(missed=full - sum(match.state.streaks), minus=sum(match.state.minus))
    assert (counts["missed"] > 0, counts["minus"]) == (level == "easy", 0)


def test_a_late_bot_boxes_a_piece():
    match = Match.new("sandokan", 2, 1, {"first": 0})
    match.play(0, "timeout")
    assert make_bot("sandokan", "expert", 1).choose(match.view(0)).startswith("discard")
