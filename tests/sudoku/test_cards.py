import hashlib
import random
from itertools import pairwise

import pytest

from speeltafel import Match, sudoku
from tests.sudoku.reference import after_singles, count_by_backtracking, is_part_of, singles, with_piece

GIVENS = {1: range(43, 48), 2: range(35, 40), 3: range(29, 33), 4: range(24, 29)}
SINGLES = {"full-house", "hidden-single", "naked-single"}
UP_TO_TRIPLES = {*SINGLES, "locked-candidates", "naked-pair", "hidden-pair", "naked-triple", "hidden-triple"}
ALLOWED = {1: SINGLES, 2: SINGLES, 3: {*SINGLES, "locked-candidates"}, 4: UP_TO_TRIPLES}


def assert_meets_its_row(layout, level):
    assert 81 - layout.count(".") in GIVENS[level]
    assert count_by_backtracking(layout) == 1
    assert sudoku.grade(layout).level == level
    solved, steps = sudoku.explain(layout)
    assert solved
    assert {step.technique for step in steps} <= ALLOWED[level]
    if level != 3:
        assert ("." in after_singles(layout)) == (level == 4)
    chance = random.Random(layout)
    while level == 1 and "." in layout:
        on_offer = singles(layout)
        assert len(on_offer) >= min(3, layout.count("."))
        layout = with_piece(layout, *chance.choice(sorted(on_offer.items())))


def assert_is_a_proper_card(card):
    assert count_by_backtracking(card.solution) == 1
    for level, layout in zip(GIVENS, card.layouts, strict=True):
        assert_meets_its_row(layout, level)
    for easier, harder in pairwise([card.solution, *card.layouts]):
        assert is_part_of(harder, easier)
        assert sudoku.rate(harder).effort >= 1.2 * sudoku.rate(easier).effort


@pytest.mark.parametrize("number", range(1, 26))
def test_every_layout_of_the_deck_meets_its_row(number):
    assert_is_a_proper_card(sudoku.card(number))


def test_the_deck_never_changes():
    deck = [sudoku.card(number) for number in range(1, 26)]
    assert len({card.solution for card in deck}) == 25
    digest = hashlib.sha256("".join(card.solution + "".join(card.layouts) for card in deck).encode())
    assert digest.hexdigest() == "b9d7e847b53ffffafd9123a221d4485e2cea633c7141415de19e511ded53c042"


@pytest.mark.parametrize("number", [0, 26, -1, True, "1"])
def test_there_are_only_cards_1_to_25(number):
    with pytest.raises(ValueError, match="1 to 25"):
        sudoku.card(number)


@pytest.mark.parametrize("seed", range(15))
def test_a_fresh_card_meets_every_row(seed):
    assert_is_a_proper_card(sudoku.fresh_card(seed))


def test_a_seed_gives_the_same_card_on_every_platform():
    assert sudoku.fresh_card(7).layouts[0] == (
        "5....14...3..5..16.946.7..8.1...8345875...2...2.569187..19.5.3296.342.513.21.68.."
    )


def test_other_seeds_and_no_seed_give_other_cards_and_leave_the_global_state_alone():
    before = random.getstate()
    assert len({sudoku.fresh_card(seed) for seed in (7, -7, 2**70, None, None)}) == 5
    assert random.getstate() == before


@pytest.mark.parametrize("level", GIVENS)
def test_generated_layouts_meet_their_row_and_repeat_with_the_seed(level):
    layouts = list(sudoku.generate(level, 8, seed=1))
    assert len(set(map(sudoku.solve, layouts))) == 8
    assert list(sudoku.generate(level, 3, seed=1)) == layouts[:3]
    for layout in layouts:
        assert_meets_its_row(layout, level)


@pytest.mark.parametrize(("level", "count", "cause"), [(0, 1, "level"), (6, 1, "level"), (1, -1, "count")])
def test_generate_refuses_at_once(level, count, cause):
    with pytest.raises(ValueError, match=cause):
        sudoku.generate(level, count)


@pytest.mark.parametrize("game", ["color", "sandokan"])
def test_a_games_own_layout_may_have_zeros_for_empty_cells(game):
    layout = sudoku.card(1).layouts[1]
    match = Match.new(game, 2, 1, {"layout": layout.replace(".", "0")})
    assert Match.from_record(match.record()).setup["layout"] == layout
