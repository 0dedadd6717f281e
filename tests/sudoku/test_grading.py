from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from speeltafel import sudoku
from tests.sudoku.reference import EMPTY_GRID, after_singles, disguised, puzzles, singles, with_piece

LEVELS = range(1, 6)


@pytest.mark.parametrize("level", LEVELS)
def test_shuffling_and_transposing_change_neither_level_nor_effort(level):
    chance = Random(level)
    for layout in puzzles(level, 60):
        rating = sudoku.rate(layout)
        assert rating.level == level
        for _ in range(5):
            assert sudoku.rate(disguised(layout, chance)) == (level, pytest.approx(rating.effort, rel=0.01))


@pytest.mark.parametrize("level", LEVELS)
def test_the_hardest_technique_is_the_hardest_that_explain_uses(level):
    for layout in puzzles(level, 40):
        solved, steps = sudoku.explain(layout)
        hardest = max(sudoku.TECHNIQUES.index(step.technique) for step in steps)
        assert sudoku.grade(layout).hardest == (sudoku.TECHNIQUES[hardest] if solved else "beyond")
        assert (level == 5) == (not solved or hardest > sudoku.TECHNIQUES.index("hidden-triple"))


def test_the_level_comes_from_what_it_takes_and_not_from_the_piece_count():
    fuller = [after_singles(layout) for layout in puzzles(5)]
    assert min(board.count(".") for board in fuller) < 38
    assert {sudoku.rate(board).level for board in fuller} == {5}


def test_a_full_board_takes_no_effort():
    solution = sudoku.card(1).solution
    assert sudoku.grade(solution) == (1, 0, None)
    assert sudoku.on_offer(solution) == ((), 0)


@pytest.mark.parametrize("ask", [sudoku.grade, sudoku.rate, sudoku.on_offer, sudoku.explain])
def test_only_a_puzzle_with_one_solution_is_judged(ask):
    with pytest.raises(sudoku.SeveralSolutions):
        ask(EMPTY_GRID)


def test_effort_falls_as_pieces_are_added():
    chance, efforts = Random(1), []
    for layout in puzzles(4):
        solution = sudoku.solve(layout)
        empty = chance.sample([cell for cell in range(81) if layout[cell] == "."], layout.count("."))
        boards = ["".join("." if c in empty[:left] else solution[c] for c in range(81)) for left in range(54)]
        efforts.append([sudoku.rate(board).effort for board in boards])
    assert all(fewer < more for fewer, more in pairwise(map(mean, zip(*efforts, strict=True))))


def played(layout, chance):
    """Each board on the way, with its offers."""
    while (offers := sudoku.on_offer(layout)).placements:
        yield layout, offers
        cell, digit, _ = chance.choice(offers.placements[:3])
        layout = with_piece(layout, cell, digit)


@pytest.mark.parametrize("level", LEVELS)
def test_the_singles_are_on_offer_and_otherwise_what_eliminations_lead_to(level):
    for layout in puzzles(level, 5):
        solution = sudoku.solve(layout)
        for board, offers in played(layout, Random(1)):
            offered = {cell: str(digit) for cell, digit, _ in offers.placements}
            by_singles = {offer.technique in sudoku.TECHNIQUES[:3] for offer in offers.placements}
            assert by_singles == {bool(singles(board))}
            assert offered == (singles(board) or {cell: solution[cell] for cell in offered})
        assert board.count(".") == 1


def test_a_puzzle_takes_the_sum_of_its_steps():
    chance = Random(1)
    sums = [sum(offers.effort for _, offers in played(layout, chance)) for layout in puzzles(2)]
    assert mean(sums) == pytest.approx(mean(sudoku.rate(layout).effort for layout in puzzles(2)), rel=0.15)
