"""Small cards, a little help and solving together, in the rules."""

import heapq
from random import Random

import pytest

from speeltafel import IllegalMove, Match, sudoku
from tests.games.play import name, record, refusal, right_moves

FOUR = "1.3." "3..2" ".14." "43.1"  # fmt: skip
"""Its solution is 1234 3412 2143 4321."""


def code_of(game, players=2, **options):
    with pytest.raises(ValueError, match=r"\.$") as refused:
        Match.new(game, players, 1, options)
    return refused.value.code


def test_options_that_do_not_go_with_the_size_are_refused():
    assert code_of("color", size=4, card=1) == code_of("color", size=6, final_card=1) == "only_for_nine"
    assert code_of("sandokan", size=9, layout=FOUR) == code_of("color", size=6, layout=FOUR) == "layout_size"
    assert (
        code_of("color", size=5)
        == code_of("trio", helped=[0, 0])
        == code_of("trio", helped=1)
        == "bad_option"
    )
    assert code_of("trio", helped=[2]) == "no_such_seat"
    assert code_of("color", 1, together=True) == code_of("color", 5, together=True) == "player_count"


def test_a_layouts_length_tells_the_size_of_both_rounds():
    match = Match.new("color", 2, 1, {"layout": FOUR})
    assert [len(layout) for layout in match.setup["final"]] == [16] * 4
    assert match.view(0)["state"]["tray"] == [1, 3, 1, 2]
    assert refusal(match, 0, "place 5 r1c2") == refusal(match, 0, "place 1 r5c1") == "unknown_move"
    with pytest.raises(ValueError, match="not of size 6"):
        Match.from_record({**match.record(), "options": {"size": 6}})


def test_the_two_rounds_of_a_four_by_four_never_share_a_solution():
    """With 288 solutions, several of these deals draw the same one twice at first."""
    for seed in range(600):
        setup = Match.new("color", 2, seed, {"size": 4}).setup
        assert sudoku.solve(setup["layout"]) != sudoku.solve(setup["final"][0])


def sandokan(**options):
    setup = {"first": 0, "layout": FOUR, "hands": ["224", "123"]}
    return Match.from_record(record("sandokan", 2, setup, options))


def test_a_helped_seat_has_no_clock_gets_hints_and_need_not_call():
    match = sandokan(helped=[0])
    assert (match.view(0)["state"]["turn_ms"], match.view(1)["state"]["helped"]) == (None, [0])
    match.apply({"event": "hint", "seat": 0})
    match.play(0, "place 2 r3c1")
    assert (match.scores, "call 2" in match.legal(0)) == ([2, 0], False)
    match.play(0, "done")
    state = match.view(1)["state"]
    assert (state["turn_ms"], "hint" in state["actions"]) == (30_000, False)
    match.play(1, "place 3 r3c4")
    assert (match.scores, "call 1" in match.legal(1)) == ([2, 0], True)


def test_in_a_race_only_the_helped_seat_gets_hints():
    match = Match.new("color", 2, 1, {"size": 4, "helped": [1]})
    assert ["hint" in match.view(seat)["state"]["actions"] for seat in (0, 1)] == [False, True]


@pytest.mark.parametrize("seed", range(6))
def test_in_trio_a_helped_seat_sees_the_points_and_is_advised_a_move_that_scores_most(seed):
    match = Match.new("trio", 2, seed, {"show_points": False, "helped": [1]})
    while not match.finished:
        (seat,) = match.to_move
        state = match.view(seat)["state"]
        assert ("hint" in state["actions"]) == (seat == 1)
        assert all((lay["corners"] is not None) == (seat == 1) for lay in state["lays"])
        if seat == 0:
            with pytest.raises(ValueError, match="no hint"):
                match.apply({"event": "hint", "seat": 0})
            match.play(0, match.legal(0)[-1])
            continue
        match.apply({"event": "hint", "seat": 1})
        hint, before = match.game.hint(match.view(1)["state"], 1, True, None), state["pad"][1]
        match.play(1, hint["move"])
        scored = match.view(1)["state"]["pad"][1] - before
        assert scored == max((sum(lay["corners"]) for lay in state["lays"]), default=0)
        assert not state["lays"] or f"for {scored} point" in hint["text"]["en"]["digits"]
        assert hint["move"] != "stop" or match.winners == [1]
    assert Match.from_record(match.record()).scores == match.scores


def together(players=2):
    return Match.new("color", players, 1, {"layout": FOUR, "together": True, "handicap": "fair"})


def test_together_all_share_the_board_and_the_tray_and_the_later_move_stands():
    match = together()
    match.play(0, "place 1 r1c2")
    assert refusal(match, 1, "place 1 r1c2") == "already_there"
    assert refusal(match, 1, "place 1 r2c3") == "none_left"
    match.play(1, "place 2 r1c2")
    for seat in (0, 1, None):
        state = match.view(seat)["state"]
        assert (state["board"][:4], state["laid_by"][:4]) == ("123.", [None, 1, None, None])
    match.play(0, "clear r1c2")
    assert match.view(1)["state"]["laid_by"] == [None] * 16
    assert "final" not in match.setup


def test_together_all_win_also_one_who_resigned_and_nobody_has_a_place():
    match = together(3)
    match.play(2, "resign")
    for number, move in enumerate(right_moves(match.view(0))):
        match.play(number % 2, move, 1000 * number)
    assert (match.finished, match.scores, match.winners, match.ranking) == (True, [1] * 3, [0, 1, 2], [1] * 3)
    assert [racer["place"] for racer in match.view(0)["state"]["racers"]] == [None] * 3
    assert dict(match.game.results(match.state))["pieces_found"] == [4, 3, 0]


def test_together_nobody_wins_if_all_resign():
    match = together()
    match.play(0, "resign")
    with pytest.raises(IllegalMove):
        match.play(0, "place 2 r1c2")
    match.play(1, "resign")
    assert (match.finished, match.scores, match.winners) == (True, [0, 0], [])


@pytest.mark.parametrize("seed", range(2))
def test_a_class_race_on_six_by_six_with_its_final_fits_in_fifteen_minutes(seed):
    """Thirty children take 3 to 8 times as long as a practised person, and half a minute to get ready."""
    rng, match = Random(seed), Match.new("color", 30, seed, {"size": 6, "handicap": "fair"})
    slowness, now = [3 + 5 * seat / 29 for seat in range(30)], 0

    def next_step(seat):
        offers = sudoku.on_offer(match.state.boards[seat].pieces)
        cell, digit, _ = rng.choice(offers.placements[:3])
        ms = round(1000 * offers.effort * slowness[seat] * rng.uniform(0.5, 1.5))
        return now + ms, seat, f"place {digit} {name(cell, 6)}"

    for _round in ("first", "final"):
        due = sorted(map(next_step, match.to_move))
        while due:
            now, seat, move = heapq.heappop(due)
            match.play(seat, move, now)
            if match.state.boards[seat].status == "playing":
                heapq.heappush(due, next_step(seat))
        now += 30_000
        for seat in match.to_move:
            match.play(seat, "ready", now)
    assert match.finished
    assert now < 15 * 60_000
    gaps = [board.layout.count(".") for board in match.state.boards]
    assert gaps[0] > gaps[-1]
