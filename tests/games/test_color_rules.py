import pytest

from speeltafel import Match, sudoku
from speeltafel.core.state import Timer
from tests.games.play import FINAL, SOLUTION, record, refusal, right, right_moves, without

LAYOUT = without("r1c1 r1c2 r1c3")
A, B, C = SOLUTION[:3]


def color(players=2, **options):
    setup = {"layout": LAYOUT, "final": list(FINAL.layouts)}
    return Match.from_record(record("color", players, setup, options))


def solve(match, seat, ms=None):
    for move in right_moves(match.view(seat)):
        match.play(seat, move, ms)


def get_ready(match, ms=None):
    for seat in match.to_move:
        match.play(seat, "ready", ms)


def state(match, seat=None):
    return match.view(seat)["state"]


def test_a_piece_that_lay_there_goes_back_to_the_tray():
    match = color()
    match.play(0, f"place {B} r1c1")
    assert refusal(match, 0, f"place {B} r1c2") == "none_left"
    assert refusal(match, 0, f"place {B} r1c1") == "already_there"
    match.play(0, f"place {A} r1c1")
    assert state(match, 0)["tray"] == [int(digit in (B, C)) for digit in "123456789"]


def test_only_your_own_pieces_can_be_covered_or_cleared():
    match = color()
    assert refusal(match, 0, f"place {A} r5c5") == refusal(match, 0, "clear r5c5") == "cell_given"
    assert refusal(match, 0, "clear r1c1") == "cell_empty"
    assert refusal(match, 0, "ready") == "round_running"
    assert refusal(match, 0, "draw") == "unknown_move"
    match.play(0, right("r1c1"))
    match.play(0, "clear r1c1")
    assert state(match, 0)["board"] == LAYOUT


def test_a_full_wrong_board_is_told_so_and_plays_on():
    match = color()
    for move in (f"place {B} r1c1", f"place {A} r1c2", f"place {C} r1c3"):
        assert not state(match, 0)["wrong"]
        match.play(0, move)
    assert [state(match, seat)["wrong"] for seat in (0, 1)] == [True, False]
    assert match.to_move == [0, 1]


def test_the_quicker_you_were_the_harder_your_final():
    match = color(4)
    for seat in (2, 0, 3, 1):
        solve(match, seat)
    assert (match.winners, match.legal(0), state(match, 0)["actions"]) == ([], ["ready"], ["ready"])
    assert refusal(match, 0, "resign") == "between_rounds"
    assert [handicap["level"] for handicap in state(match)["handicaps"]] == [3, 1, 4, 2]
    get_ready(match)
    assert [state(match, seat)["board"] for seat in (2, 0, 3, 1)] == list(FINAL.layouts[::-1])


def test_those_who_resign_rank_last_by_right_pieces_and_then_by_seat():
    match = color(4)
    match.play(2, right("r1c1"))
    match.play(1, f"place {B} r1c1")
    for seat in (1, 0, 2):
        match.play(seat, "resign")
    assert [racer["place"] for racer in state(match)["racers"]] == [None] * 4
    solve(match, 3)
    assert [result["place"] for result in state(match)["first_round"]] == [3, 4, 2, 1]
    assert [result["solved"] for result in state(match)["first_round"]] == [False, False, False, True]


def test_the_hosts_timeout_resigns_in_a_round_and_readies_between_them():
    match = color()
    for seat in (0, 1, 0):
        match.play(seat, "timeout")
    assert (state(match)["phase"], [racer["ready"] for racer in state(match)["racers"]]) == (
        "between",
        [True, False],
    )
    assert state(match, 0)["actions"] == []
    match.play(1, "timeout")
    assert state(match)["phase"] == "final"


def test_the_winner_is_known_at_once_and_the_others_play_on_for_places():
    match = color()
    solve(match, 0, ms=5000)
    solve(match, 1, ms=7000)
    get_ready(match, ms=10_000)
    solve(match, 1, ms=14_000)
    assert (match.winners, match.scores, match.finished, match.to_move) == ([1], [0, 1], False, [0])
    solve(match, 0, ms=19_000)
    assert (match.winners, match.finished) == ([1], True)
    assert [(racer["place"], racer["ms"]) for racer in state(match)["racers"]] == [(2, 9000), (1, 4000)]
    assert [(racer["layout"], racer["board"]) for racer in state(match)["racers"]] == [
        (FINAL.layouts[3], FINAL.solution),
        (FINAL.layouts[2], FINAL.solution),
    ]
    assert [result["ms"] for result in state(match)["first_round"]] == [5000, 7000]


def test_if_all_resign_the_final_nobody_wins():
    match = color()
    for move in ("resign", "ready", "resign"):
        match.play(0, move)
        match.play(1, move)
    assert (match.finished, match.winners, match.scores) == (True, [], [0, 0])


def test_one_player_plays_one_round():
    match = Match.new("color", 1, seed=1)
    assert list(match.setup) == ["layout"]
    solve(match, 0)
    assert (match.finished, match.scores, match.winners) == (True, [1], [0])


def test_a_class_can_race_one_round_but_not_for_four_ranks():
    match = Match.new("color", 35, seed=1, options={"rounds": 1})
    solve(match, 34)
    assert match.winners == [34]
    for players, options in ((5, {}), (36, {"rounds": 1})):
        with pytest.raises(ValueError, match="players"):
            Match.new("color", players, options=options)


def test_each_round_has_its_own_clock_and_only_a_race_has_a_countdown():
    match = color(round_seconds=60)
    assert match.state.timer == Timer("first", 60_000, 3000)
    solve(match, 0)
    solve(match, 1)
    assert match.state.timer is None
    get_ready(match)
    assert match.state.timer == Timer("final", 60_000, 3000)
    assert color(1).state.timer == Timer("first", None, 0)


def test_numbered_cards_deal_their_layouts_and_never_the_same_twice():
    setup = Match.new("color", 2, options={"card": 7, "level": 3, "final_card": 13}).setup
    assert setup == {"layout": sudoku.card(7).layouts[2], "final": list(sudoku.card(13).layouts)}
    for options in ({"card": 7}, {"layout": sudoku.card(7).layouts[1]}):
        with pytest.raises(ValueError, match="another card"):
            Match.new("color", 2, options={**options, "final_card": 7})


def test_a_hint_comes_in_three_stages_and_points_out_a_wrong_piece_first():
    match = color(1)
    match.play(0, f"place {B} r1c1")
    hints = []
    for _ in range(3):
        match.apply({"event": "hint", "seat": 0})
        hints.append(match.game.hint(match.view(0)["state"], 0, whole=False, notes=None))
    assert [(hint["stage"], hint["wrong"], hint["digit"]) for hint in hints] == [
        (1, True, None),
        (2, True, None),
        (3, True, int(B)),
    ]
    assert (len(hints[0]["cells"]), hints[2]["cells"]) == (9, ["r1c1"])
    with pytest.raises(ValueError, match="no hint"):
        match.apply({"event": "hint", "seat": 0})
    match.play(0, "clear r1c1")
    match.apply({"event": "hint", "seat": 0})
    assert (state(match, 0)["hint_stage"], state(match)["racers"][0]["hints"]) == (1, 2)


def test_in_a_race_hints_are_the_hosts_to_allow_and_count_over_both_rounds():
    assert state(color(), 0)["actions"] == ["place", "clear", "resign"]
    match = color(hints=True)
    match.apply({"event": "hint", "seat": 1})
    for seat, move in ((0, "resign"), (1, "resign"), (0, "ready"), (1, "ready")):
        match.play(seat, move)
    assert [racer["hints"] for racer in state(match)["racers"]] == [0, 1]


def test_a_view_in_full():
    match = color()
    match.play(1, right("r1c2"))
    racer = {"given": 78, "status": "playing", "place": None, "ms": None, "hints": 0, "ready": False}
    assert state(match) == {
        "phase": "first",
        "rounds": 2,
        "board": LAYOUT,
        "layout": LAYOUT,
        "tray": [int(digit in (A, B, C)) for digit in "123456789"],
        "wrong": False,
        "actions": [],
        "hint_stage": 0,
        "round_started_ms": 0,
        "helped": [],
        "laid_by": None,
        "racers": [
            {**racer, "filled": top + "#" * 78, "progress": progress, "board": None, "layout": None}
            for top, progress in (("...", 0), (".#.", 0.333))
        ],
        "first_round": None,
        "handicaps": None,
        "all_progress": None,
    }


def test_a_seat_is_told_what_it_may_do_and_nothing_once_it_is_done():
    match = color(hints=True)
    assert state(match, 0)["actions"] == ["place", "clear", "resign", "hint"]
    assert match.legal(0)[-1] == "resign"
    solve(match, 0)
    assert (state(match, 0)["actions"], state(match, 0)["wrong"]) == ([], False)
    for event, cause in (({"event": "hint"}, "no hint"), ({"event": "rain"}, "no event")):
        with pytest.raises(ValueError, match=cause):
            match.apply(event)


def test_a_piece_can_be_cleared_with_any_number_of_cells_empty():
    match = Match.new(
        "color", 1, options={"layout": without(" ".join(f"r1c{n}" for n in range(1, 10)) + " r2c1")}
    )
    match.play(0, right("r2c1"))
    match.play(0, "clear r2c1")
    assert state(match, 0)["board"] == match.setup["layout"]


def test_each_round_ends_with_a_place_for_everyone_and_a_final_hides_its_layouts():
    match = color()

    def places():
        return [racer["place"] for racer in state(match)["racers"]]

    match.play(0, "resign", ms=0)
    solve(match, 1)
    assert (places(), state(match)["racers"][0]["ms"]) == ([2, 1], 0)
    assert state(match)["handicaps"] == [
        {"basis": "rank", "pieces": 81 - FINAL.layouts[level - 1].count("."), "level": level, "pace": None}
        for level in (3, 4)
    ]
    get_ready(match)
    assert (state(match)["board"], state(match)["layout"], places()) == ("." * 81, "." * 81, [None, None])
    assert not any(racer["ready"] for racer in state(match)["racers"])
    match.play(1, "resign", ms=5000)  # no time can be given, as the final's start had none
    match.play(0, "resign")
    assert (places(), state(match)["racers"][1]["ms"], match.state.timer) == ([1, 2], None, None)


@pytest.mark.parametrize(("players", "shown"), [(5, None), (6, 0.06)])
def test_everyones_progress_together_is_shown_only_where_it_tells_on_nobody(players, shown):
    match = color(players, rounds=1)
    match.play(0, right("r1c1"))
    assert (state(match, None)["all_progress"], state(match, 1)["all_progress"]) == (shown, None)
