from collections import Counter

import pytest

from speeltafel import Match
from speeltafel.core.state import Timer
from tests.games.play import SOLUTION, index, name, record, refusal, right, without

# The top left corner and its three units, each with one more hole; and a hole on its own.
HOLES = "r1c1 r1c9 r9c1 r2c2 r5c5 r7c6"


def digit(cell):
    return SOLUTION[index(cell)]


def sandokan(*hands, **options):
    """Seat 0 starts. Each hand is given as the cells that its pieces belong on."""
    setup = {
        "first": 0,
        "layout": without(" ".join(hands)),
        "hands": ["".join(map(digit, h.split())) for h in hands],
    }
    return Match.from_record(record("sandokan", len(hands), setup, options))


def game(**options):
    return sandokan("r1c1 r1c9 r5c5", "r9c1 r2c2 r7c6", **options)


def play(match, *moves):
    """A cell's name stands for laying the right piece there."""
    for move in moves:
        match.play(*match.to_move, right(move) if move[0] == "r" else move)
    return match.view(None)["state"]


WRONG = f"place {digit('r1c9')} r1c1"


@pytest.mark.parametrize(("call", "streaks"), [("call 1", 1), ("call 2", 2), ("call 3", 0), ("done", 0)])
def test_a_call_scores_what_was_called_but_never_more_than_was_completed(call, streaks):
    match = game()
    play(match, "r1c9", call)  # its column and its box
    assert match.scores == [streaks, 0]


def test_one_piece_can_complete_three_units():
    state = play(game(), "r5c5", "call 3")
    assert state["streaks"] == [3, 0]
    assert state["recent"][-1] == {
        "number": 2, "seat": 0, "kind": "call", "digit": None, "cell": "r5c5", "called": 3, "streaks": 3,
        "units": [4, 13, 22], "missed": [], "cause": None, "period": 0,
    }  # fmt: skip


def test_the_view_never_betrays_whether_a_call_is_due():
    due, not_due = game(), game()
    states = play(due, "r5c5"), play(not_due, "r1c1")
    assert [state["recent"][-1]["units"] for state in states] == [[], []]
    assert due.view(0)["state"]["actions"] == not_due.view(0)["state"]["actions"] == ["place", "call", "done"]


def test_a_call_is_for_the_piece_just_laid_and_only_once():
    match = game()
    assert refusal(match, 0, "call 1") == "no_call"
    play(match, "r1c9", "call 1")
    assert refusal(match, 0, "call 1") == "no_call"
    assert match.to_move == [0]


def test_the_next_piece_forfeits_the_call_and_the_second_call_ends_the_turn():
    match = game()
    play(match, "r1c9", "r1c1")
    assert refusal(match, 0, right("r5c5")) == "two_laid"
    assert match.legal(0) == ["call 1", "call 2", "call 3", "done"]
    play(match, "call 1")
    assert (match.scores, match.to_move) == ([1, 0], [1])


def test_a_wrong_piece_costs_a_point_goes_in_the_box_and_ends_the_turn():
    match = game()
    state = play(match, WRONG)
    assert (match.scores, match.to_move, state["box"], state["minus"]) == (
        [-1, 0],
        [1],
        digit("r1c9"),
        [1, 0],
    )
    assert state["board"] == state["layout"]
    assert state["recent"][-1]["kind"] == "wrong"


def test_a_second_piece_must_share_a_unit_and_the_first_stays():
    match = game()
    state = play(match, "r1c1", "r5c5")
    assert (match.scores, state["recent"][-1]["kind"]) == ([-1, 0], "apart")
    assert (state["board"][index("r1c1")], state["board"][index("r5c5")]) == (digit("r1c1"), ".")


def test_the_clash_judge_lets_a_wrong_piece_lie_unless_its_digit_is_in_a_unit():
    match = Match.new("sandokan", 2, seed=1, options={"judge": "clash", "card": 1, "level": 4, "first": 0})
    board, outcomes = match.setup["layout"], set()
    for move in (move for move in match.legal(0) if move.startswith("place")):
        _, piece, cell = move.split()
        row, col = divmod(index(cell), 9)
        box = [board[(row // 3 * 3 + r) * 9 + col // 3 * 3 + c] for r in range(3) for c in range(3)]
        clashes = piece in [*board[row * 9 : row * 9 + 9], *board[col::9], *box]
        assert play(match.copy(), move)["minus"] == [clashes, 0]
        outcomes.add((clashes, piece == digit(cell)))
    assert outcomes == {(True, False), (False, False), (False, True)}


def test_automatic_calls_award_streaks_and_a_second_piece_ends_the_turn():
    match = game(calls="auto")
    assert play(match, "r1c9")["recent"][-1]["units"] == [17, 20]
    assert refusal(match, 0, "call 2") == "no_call"
    play(match, "r1c1")
    assert (match.scores, match.to_move) == ([3, 0], [1])


def test_done_needs_a_piece_and_discard_needs_none():
    match = game()
    assert refusal(match, 0, "done") == "nothing_laid"
    assert play(match.copy(), f"discard {digit('r1c1')}")["box"] == digit("r1c1")
    play(match, "r1c1")
    assert refusal(match, 0, f"discard {digit('r1c9')}") == "already_laid"


def test_only_a_piece_in_hand_goes_on_an_empty_cell():
    match = game()
    lacking = min(set("123456789") - set(match.state.hands[0]))
    assert (
        refusal(match, 0, f"place {lacking} r1c1") == refusal(match, 0, f"discard {lacking}") == "not_in_hand"
    )
    assert refusal(match, 0, f"place {digit('r1c1')} r3c3") == "cell_taken"
    assert refusal(match, 0, "place 1 r0c1") == "unknown_move"
    assert refusal(match, 1, right("r9c1")) == "not_your_turn"


def test_a_timeout_with_a_piece_laid_just_ends_the_turn():
    match = game()
    state = play(match, "r5c5", "timeout")
    assert (match.to_move, match.scores, state["box"], state["recent"][-1]["kind"]) == (
        [1],
        [0, 0],
        "",
        "time",
    )


def test_a_late_player_can_only_discard_and_a_second_timeout_boxes_their_lowest():
    match = game()
    hand = match.state.hands[0]
    state = play(match, "timeout")
    assert (state["late"], state["turn_ms"], state["recent"][-1]["kind"]) == (True, 10_000, "late")
    assert match.legal(0) == [f"discard {piece}" for piece in sorted(set(hand))]
    assert refusal(match, 0, right("r1c1")) == "late"
    state = play(match, "timeout")
    assert (state["box"], match.scores, match.to_move, state["late"]) == (min(hand), [0, 0], [1], False)


def test_legal_moves_come_in_one_order_in_every_process():
    """A set of digits is ordered by hashes that differ between processes; seeded choices must not be."""
    match = sandokan(*(" ".join(f"r{row}c{col}" for col in range(1, 10)) for row in (1, 5)))
    assert match.legal(0)[-9:] == [f"discard {piece}" for piece in "123456789"]


def test_the_clock_runs_for_a_whole_turn_and_afresh_for_the_next():
    match = game(turn_seconds=7)
    first = match.state.timer
    play(match, "r1c1")
    assert match.state.timer == first == Timer(first.key, 7000)
    play(match, "done")
    assert match.state.timer.key != first.key
    assert game(turn_seconds=0).state.timer is None


def test_a_player_without_pieces_is_skipped_and_the_last_piece_can_still_be_called():
    match = sandokan("r1c1 r1c9", "r5c5 r7c6")
    play(match, "r1c1", "r1c9", "done", "r5c5", "done")
    assert match.to_move == [1]
    play(match, "r7c6")
    assert not match.finished
    play(match, "call 3")
    assert (match.finished, match.winners) == (True, [1])


def test_the_remainder_of_the_deal_goes_in_the_box():
    state = Match.new("sandokan", 4, seed=1, options={"layout": without(HOLES), "first": 2}).view(None)[
        "state"
    ]
    assert ([len(hand) for hand in state["hands"]], len(state["box"]), state["turn"]) == ([1, 1, 1, 1], 2, 2)


def test_a_hint_needs_the_option_has_three_stages_and_counts_once():
    hint = {"event": "hint", "seat": 0}
    with pytest.raises(ValueError, match="no hint"):
        game().apply(hint)
    match = game(hints=True)
    with pytest.raises(ValueError, match="no hint"):
        match.apply({**hint, "seat": 1})
    for stage in (1, 2, 3):
        match.apply(hint)
        assert [match.view(seat)["state"]["hint_stage"] for seat in (0, 1)] == [stage, 0]
    assert "hint" not in match.view(0)["state"]["actions"]
    given = match.game.hint(match.view(0)["state"], 0, whole=False, notes=None)
    assert str(given["digit"]) == digit(*given["cells"])
    assert str(given["digit"]) in match.state.hands[0]
    state = play(match, "r1c1")
    assert (state["hints"], match.view(0)["state"]["hint_stage"]) == ([1, 0], 0)


def test_a_view_in_full():
    match = game()
    play(match, "r1c1")
    assert match.view(1)["state"] == {
        "board": without("r1c9 r5c5 r9c1 r2c2 r7c6"),
        "layout": without(HOLES),
        "hands": ["".join(sorted(map(digit, hand.split()))) for hand in ("r1c9 r5c5", "r9c1 r2c2 r7c6")],
        "box": "",
        "boxing": "free",
        "helped": [],
        "streaks": [0, 0],
        "minus": [0, 0],
        "hints": [0, 0],
        "turn": 0,
        "laid": ["r1c1"],
        "late": False,
        "turn_ms": 30_000,
        "judge": "solution",
        "calls": "manual",
        "actions": [],
        "hint_stage": 0,
        "recent": [
            {
                "number": 1, "seat": 0, "kind": "place", "digit": int(digit("r1c1")), "cell": "r1c1",
                "called": None, "streaks": 0, "units": [], "missed": [], "cause": None, "period": 0,
            }
        ],
        "slips": [],
    }  # fmt: skip


def test_the_view_tells_what_happened_lately_and_keeps_the_box_in_order():
    match = Match.new("sandokan", 2, seed=1, options={"card": 1, "first": 0, "judge": "clash"})
    board, told, boxed = match.setup["layout"], [], list(match.state.box)
    assert match.view(0)["state"]["actions"] == ["place", "discard"]
    for turn in range(8):
        seat, piece = turn % 2, (max if turn % 3 else min)(match.state.hands[turn % 2])
        clashing = next(name(c) for c in range(81) if board[c] == "." and piece in board[c // 9 * 9 :][:9])
        kind, cell = ("discard", None) if turn % 3 else ("wrong", clashing)
        state = play(match, f"place {piece} {cell}" if cell else f"discard {piece}")
        told.append((turn + 1, seat, kind, int(piece), cell))
        boxed.append(piece)
        assert state["box"] == "".join(sorted(state["box"]))
        assert Counter(state["box"]) == Counter(boxed)
    assert [tuple(move.values())[:5] for move in state["recent"]] == told[-6:]
    assert [move["period"] for move in state["recent"]] == [2, 3, 4, 5, 6, 7]
    assert match.state.period == 8
    assert play(game(), "r1c1", "done")["recent"][-1]["kind"] == "done"


def test_there_is_no_hint_when_late_and_no_action_after_the_end():
    match = game(hints=True)
    match.apply({"event": "hint", "seat": 0})
    play(match, "timeout")
    assert (match.view(0)["state"]["actions"], match.view(0)["state"]["hint_stage"]) == (["discard"], 0)
    with pytest.raises(ValueError, match="no event"):
        match.apply({"event": "rain"})
    while not match.finished:
        play(match, "timeout")
    assert match.view(0)["state"]["actions"] == []


@pytest.mark.parametrize(("move", "missed"), [("done", 3), ("timeout", 3), ("call 1", 2), ("call 3", 0)])
def test_units_that_can_no_longer_be_called_are_told_and_not_before(move, missed):
    setup = {"first": 0, "layout": without("r1c1 r5c5"), "hands": [digit("r1c1"), digit("r5c5")]}
    match = Match.from_record(record("sandokan", 2, setup))
    match.play(0, right("r1c1"))
    assert match.view(0)["state"]["recent"][-1]["missed"] == []
    match.play(0, move)
    assert len(match.view(0)["state"]["recent"][-1]["missed"]) == missed
