import contextlib
import copy
import json
import pickle
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from speeltafel import IllegalMove, Match, make_bot
from speeltafel.core.errors import Refusal
from speeltafel.core.history import History
from tests.games.play import CARD, FINAL, SOLUTION, finished_game, without

RECORDS = {game: finished_game(game).record() for game in ("color", "sandokan", "trio")}
TRIO, HANDS = RECORDS["trio"]["setup"], RECORDS["sandokan"]["setup"]["hands"]


@pytest.mark.parametrize(
    ("game", "setup", "cause"),
    [
        ("trio", {"stock": [*TRIO["stock"][1:], TRIO["racks"][0][0]]}, "twice"),
        ("trio", {"stock": TRIO["stock"][1:]}, "missing"),
        ("trio", {"stock": ["R9G9B9"]}, "not a card"),
        ("trio", {"stock": None}, "must be a list"),
        ("trio", {"start": "R1R1R1"}, "not a card"),
        ("trio", {"racks": TRIO["racks"][:1]}, "one for each player"),
        ("trio", {"racks": [TRIO["racks"][0][1:], TRIO["racks"][1]]}, "8 cards"),
        ("trio", {"first": 2}, "first must be a seat"),
        ("sandokan", {"first": True}, "first must be a seat"),
        ("sandokan", {"hands": [HANDS[0][1:], HANDS[1]]}, "unequal"),
        ("sandokan", {"hands": [HANDS[0][1:], HANDS[1][1:]]}, "must hold"),
        ("sandokan", {"hands": ["5" * len(HANDS[0]), HANDS[1]]}, "a tenth 5"),
        ("sandokan", {"hands": ["0", "x"]}, "digits 1 to 9"),
        ("sandokan", {"hands": HANDS[:1]}, "one for each player"),
        ("sandokan", {"layout": without("r1c1"), "hands": ["", ""]}, "too few pieces"),
        ("sandokan", {"layout": "." * 81}, "several solutions"),
        ("color", {"layout": "11" + "." * 79}, "no solution"),
        ("color", {"layout": SOLUTION}, "no empty cell"),
        ("color", {"layout": "123"}, "81 characters"),
        ("color", {"final": None}, "four layouts"),
        ("color", {"final": [*FINAL.layouts[:3], CARD.layouts[3]]}, "share one solution"),
        ("color", {"final": list(FINAL.layouts[::-1])}, "subset"),
        ("color", {"layout": FINAL.layouts[1], "final": list(FINAL.layouts)}, "same solution"),
    ],
)
def test_a_setup_that_the_box_cannot_produce_is_refused_with_its_cause(game, setup, cause):
    with pytest.raises(ValueError, match=cause):
        Match.from_record({**RECORDS[game], "moves": [], "setup": {**RECORDS[game]["setup"], **setup}})


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": "speeltafel/2"}, "this release reads speeltafel/1"),
        ({"game": "chess"}, "no game 'chess'"),
        ({"players": ["A"] * 5}, "1 to 4 players, not 5"),
        ({"players": "AB"}, "list of names"),
        ({"options": {"ending": "soon"}}, "ending takes choice | play-out, not 'soon'"),
        ({"options": {"level": 1}}, "no option 'level'"),
        ({"options": []}, "options must be an object"),
        ({"moves": ["draw"]}, "move 1 needs a seat and a move"),
        ({"moves": [{"seat": TRIO["first"], "move": "draw"}] * 2}, "move 2, 'draw': It is not your turn"),
        ({"moves": [{"seat": 9, "move": "draw"}]}, "no seat 9"),
        ({"moves": [{"seat": TRIO["first"], "move": "draw", "ms": -1}]}, "ms must be"),
        ({"moves": [{"event": "earthquake"}]}, "no event 'earthquake'"),
        ({"moves": [{"event": "abandon"}, {"seat": 0, "move": "draw"}]}, "The game is over"),
    ],
)
def test_a_wrong_record_is_refused_with_its_cause(change, cause):
    with pytest.raises(ValueError, match=cause):
        Match.from_record({**RECORDS["trio"], **change})


ANYTHING = st.recursive(
    st.none()
    | st.booleans()
    | st.integers()
    | st.floats()
    | st.text()
    | st.sampled_from(["hint", "finals", "timeout"]),
    lambda inner: (
        st.lists(inner, max_size=4) | st.dictionaries(st.sampled_from(["event", "seat", "move"]), inner)
    ),
    max_leaves=6,
)


@given(st.sampled_from(sorted(RECORDS)), st.data())
def test_a_record_with_any_part_replaced_is_replayed_or_refused(game, data):
    damaged = part = copy.deepcopy(RECORDS[game])
    while True:
        key = data.draw(st.sampled_from(list(part) if isinstance(part, dict) else range(len(part))))
        if not (part[key] and isinstance(part[key], dict | list) and data.draw(st.integers(0, 3))):
            break
        part = part[key]
    part[key] = data.draw(ANYTHING)
    with contextlib.suppress(Refusal):
        match = Match.from_record(damaged)
        assert Match.from_record(match.record()).view(0) == match.view(0)


def test_an_abandoned_game_is_finished_with_no_winner():
    match = Match.new("trio", seed=1)
    match.apply({"event": "stand_in", "seat": 0, "bot": "easy"})
    match.apply({"event": "abandon"})
    again = Match.from_record(match.record())
    assert (again.finished, again.winners, again.to_move, again.legal(0)) == (True, [], [], [])


@pytest.mark.parametrize("game", RECORDS)
def test_every_finished_game_ranks_its_winners_first(game):
    match = Match.from_record(RECORDS[game])
    assert match.ranking == [1 if seat in match.winners else 2 for seat in range(2)]
    unfinished = Match.from_record({**RECORDS[game], "moves": RECORDS[game]["moves"][:3]})
    assert unfinished.ranking == []
    unfinished.apply({"event": "abandon"})
    assert unfinished.ranking == []


def test_equal_scores_share_a_place():
    match = Match.new("trio", 4, seed=1)
    match.state = replace(match.state, pad=(5, 9, 5, 2), racks=((),) * 4, turn=None)
    assert match.ranking == [2, 1, 2, 4]


@pytest.mark.parametrize("game", ["color", "sandokan"])
def test_the_option_layout_takes_0_for_an_empty_cell(game):
    match = Match.new(game, options={"layout": CARD.layouts[0].replace(".", "0")})
    assert Match.from_record(match.record()).view(0)["state"]["board"] == CARD.layouts[0]


def test_copies_records_and_views_are_independent_of_the_match():
    match = Match.new("trio", ["Anna", "Bram"], seed=1)
    match.play(*match.to_move, "draw")
    before, twin = match.record(), match.copy()
    twin.play(*twin.to_move, "draw")
    match.record()["setup"]["stock"].clear()
    match.record()["moves"][0]["move"] = "pass"
    match.view(0)["state"]["rack"].clear()
    assert match.record() == before
    assert match.view(0)["state"]["rack"]
    match.play(*match.to_move, match.legal(*match.to_move)[-1], ms=5)
    assert (twin.record()["moves"][1]["move"], match.record()["moves"][1]["ms"]) == ("draw", 5)


def test_numpys_whole_numbers_count_as_pythons():
    def played(number):
        match = Match.new("trio", number(2), seed=number(1))
        match.play(number(*match.to_move), "draw", ms=number(5))
        return json.dumps([match.record(), match.view(number(0))])

    assert played(np.int64) == played(int)


def test_a_history_forks_without_touching_its_other_branches():
    trunk = History().add({"n": 0})
    left, right = trunk.add({"n": 1}), trunk.add({"n": 2})
    assert [[entry["n"] for entry in branch] for branch in (trunk, left, right.add({"n": 3}))] == [
        [0],
        [0, 1],
        [0, 2, 3],
    ]


def test_a_match_and_a_refusal_can_cross_to_another_process():
    match = Match.from_record(RECORDS["sandokan"])
    assert pickle.loads(pickle.dumps(match)).view(0) == match.view(0)
    error = pickle.loads(pickle.dumps(IllegalMove("no_such_seat", "No seat {seat}.", seat="{9}")))
    assert (type(error), error.code, str(error), error.details) == (
        IllegalMove,
        "no_such_seat",
        "No seat {9}.",
        {"seat": "{9}"},
    )


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: Match.new("sandokan", 1), "2 to 4 players"),
        (lambda: Match.new("trio", "two"), "not 'two'"),
        (lambda: Match.new("sandokan", 2, options={"first": 2}), "no seat 2"),
        (lambda: Match.new("sandokan", options={"turn_seconds": 601}), "0..600"),
        (lambda: Match.new("color", options={"level": True}), "1..4"),
        (lambda: Match.new("color", options={"card": 1, "layout": CARD.layouts[0]}), "not both"),
        (lambda: Match.new("trio", [1, 2]), "list of names"),
        (lambda: Match.new("trio").apply({"seat": 0}), "needs a seat and a move"),
        (lambda: Match.new("trio").apply("draw"), "needs a seat and a move"),
        (lambda: Match.new("trio").view(-1), "no seat -1"),
        (lambda: Match.new("trio", ["A" * 1001]), "1,001 characters, and the limit is 1,000"),
        (lambda: Match.from_record({**RECORDS["trio"], "moves": [{}] * 500_001}), "the limit is 500,000"),
        (lambda: make_bot("trio").choose(Match.new("trio")), r"match.view\(seat\), not a Match"),
        (lambda: make_bot("color").think_ms(None), "not a NoneType"),
        (
            lambda: make_bot("color").choose(Match.new("trio").view(0)),
            "plays color, and the view is of 'trio'",
        ),
        (lambda: make_bot("trio").think_ms(Match.new("sandokan").view(0)), "plays trio"),
        (lambda: make_bot("sandokan").choose({"game": "sandokan", "state": {}}), "has not started"),
        (lambda: make_bot("trio", "genius"), "easy, medium, hard, expert"),
    ],
)
def test_a_wrong_argument_is_a_value_error_with_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
