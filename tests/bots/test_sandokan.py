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
    """Every move that costs no minus point and boxes no piece needlessly, with the state after it."""
    (seat,) = state.to_move
    after = {move: state.play(seat, move, None) for move in state.legal(seat)}
    sound = {move: later for move, later in after.items() if later.minus == state.minus}
    may_lay = any(move.startswith("place") for move in sound)
    return {move: later for move, later in sound.items() if not (may_lay and move.startswith("discard"))}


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


@pytest.mark.parametrize("level", [1, 7])
def test_only_a_weak_bot_forgets_to_call_or_slips(level):
    counts = Counter()
    for seed in range(4):
        match = Match.new("sandokan", 2, seed, {"level": 1})
        play_game(match, [level, level], [1, 2])
        board = match.state.board
        rows = [board[9 * n : 9 * n + 9] for n in range(9)]
        boxes = ["".join(row[c : c + 3] for row in rows[r : r + 3]) for r in (0, 3, 6) for c in (0, 3, 6)]
        full = sum("." not in unit for unit in [*rows, *boxes, *(board[n::9] for n in range(9))])
        counts.update(missed=full - sum(match.state.streaks), minus=sum(match.state.minus))
    assert counts["missed"] > 0 < counts["minus"] if level == 1 else counts["missed"] == 0 == counts["minus"]


@pytest.mark.parametrize("players", [2, 3])
def test_the_top_level_never_boxes_a_piece(players):
    match = Match.new("sandokan", players, 1, {"level": 1})
    play_game(match, [8] * players, range(players))
    assert {entry["move"].split()[0] for entry in match.history} == {"place", "call", "done"}


@pytest.mark.parametrize(("boxing", "score"), [("free", 0), ("minus", -1)])
@pytest.mark.parametrize("late", [False, True])
def test_a_boxed_piece_costs_a_point_by_the_house_rule(boxing, score, late):
    match = Match.new("sandokan", 2, 1, {"first": 0, "boxing": boxing})
    for move in ["timeout", "timeout"] if late else [f"discard {match.state.hands[0][0]}"]:
        match.play(0, move)
    assert (match.scores, match.to_move) == ([score, 0], [1])


def test_a_late_bot_boxes_a_piece():
    match = Match.new("sandokan", 2, 1, {"first": 0})
    match.play(0, "timeout")
    assert make_bot("sandokan", "expert", 1).choose(match.view(0)).startswith("discard")
