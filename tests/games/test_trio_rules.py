from collections import Counter
from dataclasses import replace

import pytest

from speeltafel import Match
from speeltafel.games.trio.cards import DECK, RACK_NAME, card_value
from speeltafel.games.trio.tabletop import Tabletop
from tests.games.play import refusal

SPARE = "R2G2B2"


def trio(start, *racks, stock=("R1G1B1", "R1B1G1"), table=(), **options):
    """A game in which seat 0 is to move. `table` holds more cards, as (card, row, col)."""
    match = Match.new("trio", len(racks), seed=1, options=options)
    top = Tabletop.starting_with(start)
    for card, *cell in table:
        top = top.lay(card, tuple(cell))
    match.state = replace(
        match.state, tabletop=top, racks=tuple(map(tuple, racks)), stock=tuple(stock), turn=0
    )
    return match


def directions(*cells):
    match = trio("R0G0B0", [SPARE], table=[("R0G0B0", *cell) for cell in cells])
    return {band["direction"]: (band["low"], band["high"]) for band in match.view(None)["state"]["band"]}


def test_the_box_holds_54_different_cards():
    assert len(set(DECK)) == 54
    assert len(RACK_NAME) == 3 * 54


def test_three_twos_in_matching_colours_score_twelve():
    around = [("G2R2B2", 0, 1), ("R2G2B2", 0, 2), ("B2G2R2", 1, 2), ("G2B2R2", 1, 1)]
    match = trio("R2G2B2", ["R2B2G2", "R0G0B0"], table=around)
    match.play(0, "lay R2B2G2 1,0")
    assert match.scores == [12]


def test_corners_without_a_matching_colour_score_their_values():
    match = trio("R1G2B0", ["R2B1G0", SPARE])
    match.play(0, "lay R2B1G0 0,1")
    assert match.scores == [3]


def test_a_corner_that_meets_nothing_scores_nothing():
    match = trio("R1G0B2", ["R1B2G0", "R0G0B0"])
    match.play(0, "lay G0R1B2 0,1")
    assert match.scores == [2]


@pytest.mark.parametrize(("doubling", "corners"), [("any", [0, 2, 4]), ("all", [0, 2, 2])])
def test_where_several_cards_meet_the_option_says_how_many_must_match(doubling, corners):
    match = trio("R2G2B0", ["R2G0B2", SPARE], table=[("G2B2R2", 0, 1)], doubling=doubling)
    offered = {
        lay["turned"]: lay["corners"] for lay in match.view(0)["state"]["lays"] if lay["cell"] == "-1,1"
    }
    assert offered["G0B2R2"] == corners


def test_values_must_be_equal_where_cards_meet_only_at_a_point():
    around = [("G1R1B1", 0, 1), ("R1G1B1", 0, 2), ("B1G1R1", 1, 2)]
    match = trio("R1G1B2", ["R1G1B0", "R1G1B2"], table=[*around, ("G1B1R1", 1, 1)])
    assert [move for move in match.legal(0) if move.endswith(" 1,0")] == ["lay G1B2R1 1,0"]


def test_a_straight_row_leaves_three_three_three_two_and_one_directions():
    assert [len(directions(*[(0, col) for col in range(1, size)])) for size in range(1, 6)] == [3, 3, 3, 2, 1]


def test_a_hexagon_leaves_all_three_directions():
    hexagon = directions((0, 1), (0, 2), (1, 2), (1, 1), (1, 0))
    assert hexagon == {"level": (0, 2), "rising": (0, 2), "falling": (-1, 1)}


def test_the_first_card_outside_a_row_settles_the_side():
    row = [(0, col) for col in range(1, 6)]
    assert directions(*row) == {"level": (-1, 2)}
    assert directions(*row, (1, 0)) == {"level": (0, 2)}
    match = trio("R0G0B0", ["R0B0G0"], table=[("R0G0B0", *cell) for cell in [*row, (1, 0)]])
    assert refusal(match, 0, "lay R0B0G0 -1,1") == "outside_band"


@pytest.mark.parametrize(
    ("move", "code"),
    [
        ("lay G0R1B2 0,0", "place_taken"),
        ("lay G0R1B2 0,2", "not_adjacent"),
        ("lay G0R1B2 -1,0", "not_adjacent"),
        ("lay R1B2G0 0,1", "values_differ"),
        ("lay R2G2B2 0,1", "not_in_rack"),
        ("lay R3G2B2 0,1", "unknown_move"),
        ("lay G0R1B2 0,01", "unknown_move"),
        ("timeout", "unknown_move"),
        ("stop", "cannot_stop"),
        ("pass", "cannot_pass"),
    ],
)
def test_a_refusal_says_why(move, code):
    assert refusal(trio("R1G0B2", ["R1B2G0"]), 0, move) == code


def test_drawing_takes_the_first_card_and_the_whole_turn():
    match = trio("R1G0B2", ["R1B2G0"], [SPARE])
    match.play(0, "draw")
    assert match.view(0)["state"]["rack"] == ["R1B2G0", "R1G1B1"]
    assert match.to_move == [1]


def test_the_last_card_brings_the_choice_to_stop_or_draw():
    match = trio("R1G0B2", ["R1B2G0"], [SPARE, "R0G0B1"])
    match.play(0, "lay G0R1B2 0,1")
    assert (match.legal(0), match.scores, match.winners) == (["draw", "stop"], [2, 0], [])
    drawing = match.copy()
    drawing.play(0, "draw")
    assert drawing.to_move == [1]
    match.play(0, "stop")
    assert (match.finished, match.scores, match.winners) == (True, [2, -7], [0])
    state = match.view(None)["state"]
    assert (state["racks"], state["penalties"], state["pad"]) == ([[], [SPARE, "R0G0B1"]], [0, 7], [2, 0])
    assert [happening["kind"] for happening in state["recent"]] == ["lay", "stop"]


def test_with_an_empty_stock_the_last_card_ends_the_game():
    match = trio("R1G0B2", ["R1B2G0"], ["R1G2B0"], stock=[])
    assert refusal(match, 0, "draw") == "stock_empty"
    match.play(0, "lay G0R1B2 0,1")
    assert match.finished


def test_playing_out_draws_unasked_and_goes_on_while_anyone_can_lay():
    match = trio("R1G0B2", ["R1B2G0"], ["R1G2B0"], stock=["R2G2B2"], ending="play-out")
    match.play(0, "lay G0R1B2 0,1")
    assert (match.view(0)["state"]["rack"], match.to_move) == (["R2G2B2"], [1])
    match.play(1, match.legal(1)[0])
    while not match.finished:
        match.play(*match.to_move, *match.legal(*match.to_move)[:1])
    assert match.view(1)["state"]["rack"] == []


def test_one_who_cannot_lay_or_draw_passes():
    match = trio("R1G0B2", [SPARE], ["R1B2G0"], stock=[])
    assert match.legal(0) == ["pass"]
    match.play(0, "pass")
    assert match.to_move == [1]


def test_equal_top_scores_share_the_win():
    match = trio("R0G0B0", [SPARE], ["R2B2G2", "R0B0G0"], stock=[], ending="play-out")
    match.play(0, "pass")
    match.play(1, "lay R0B0G0 0,1")
    assert (match.scores, match.winners) == ([-6, -6], [0, 1])


def test_the_help_with_points_can_be_turned_off():
    lays = trio("R1G0B2", ["R1B2G0"], show_points=False).view(0)["state"]["lays"]
    assert {lay["corners"] for lay in lays} == {None}


def test_the_start_is_the_highest_of_the_cards_drawn_by_any_seat_alike():
    setups = [Match.new("trio", 4, seed).setup for seed in range(400)]
    assert sum(card_value(setup["start"]) for setup in setups) / 400 > 4
    assert min(Counter(setup["first"] for setup in setups)[seat] for seat in range(4)) > 70


def test_a_view_in_full():
    match = trio("R1G0B2", ["R1B2G0", SPARE], ["R2B2G1"])
    match.play(0, "lay G0R1B2 0,1")
    assert match.view(1)["state"] == {
        "helped": [],
        "hint_taken": False,
        "cards": [{"card": "R1G0B2", "cell": "0,0"}, {"card": "G0R1B2", "cell": "0,1"}],
        "places": ["0,-1", "1,0", "0,2", "-1,1"],
        "band": [
            {"direction": "level", "low": -1, "high": 2},
            {"direction": "rising", "low": -1, "high": 2},
            {"direction": "falling", "low": -1, "high": 1},
        ],
        "rack": ["R2B2G1"],
        "rack_sizes": [1, 1],
        "stock": 2,
        "pad": [2, 0],
        "ending": "choice",
        "doubling": "any",
        "actions": ["draw", "lay"],
        "lays": [
            {
                "move": "lay R2B2G1 0,-1",
                "card": "R2B2G1",
                "turned": "R2B2G1",
                "cell": "0,-1",
                "corners": [2, 0, 1],
            },
            {
                "move": "lay R2B2G1 -1,1",
                "card": "R2B2G1",
                "turned": "R2B2G1",
                "cell": "-1,1",
                "corners": [0, 4, 1],
            },
        ],
        "recent": [
            {"number": 1, "seat": 0, "kind": "lay", "card": "G0R1B2", "cell": "0,1", "corners": [0, 2, 0]}
        ],
        "racks": None,
        "penalties": None,
    }


def test_only_the_seat_to_move_is_offered_anything():
    match = trio("R1G0B2", ["R1B2G0", "R1G2B0"], ["R1B0G2"])
    assert match.legal(0) == sorted(match.legal(0))
    assert refusal(match, 0, "lay") == "unknown_move"
    for seat in (1, None):
        assert (match.view(seat)["state"]["actions"], match.view(seat)["state"]["lays"]) == ([], [])
    assert trio("R1G0B2", [SPARE]).view(0)["state"]["actions"] == ["draw"]


def test_the_view_tells_the_last_moves_and_never_a_drawn_card():
    match = trio("R1G0B1", ["R1B1G0"], [SPARE], stock=["R2B2G2"])
    match.play(0, "draw")
    match.play(1, "pass")
    assert [tuple(happening.values()) for happening in match.view(1)["state"]["recent"]] == [
        (1, 0, "draw", None, None, []),
        (2, 1, "pass", None, None, []),
    ]
    match.play(0, "lay G0R1B1 0,1")
    assert (match.finished, match.state.lays) == (True, {})


def test_an_abandoned_game_has_its_racks_subtracted_too():
    match = trio("R1G0B2", ["R1B2G0"], [SPARE])
    match.apply({"event": "abandon"})
    assert (match.scores, match.winners, match.view(0)["state"]["actions"]) == ([-3, -6], [], [])
