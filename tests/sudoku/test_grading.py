from itertools import pairwise
from random import Random
from statistics import mean

import pytest

from speeltafel import sudoku
from speeltafel.sudoku.techniques import FINDERS, SINGLES, available_steps
from speeltafel.sudoku.techniques.position import Position, union
from tests.sudoku.reference import EMPTY_GRID, after_singles, disguised, puzzles, singles, with_piece

LEVELS = range(1, 6)
UP_TO_TRIPLES = sudoku.TECHNIQUES[:8]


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


def next_cells(board):
    """By the plain Python techniques: the cells to fill next, and the hardest elimination that they need."""
    position, needed = Position.of(board), []
    while not (found := {step.cells[0] for step in available_steps(position, SINGLES)}):
        easiest = next(available_steps(position, UP_TO_TRIPLES), None)
        if easiest is None:
            fewest = min(map(len, position.options.values()))
            return {
                cell for cell, digits in position.options.items() if len(digits) == fewest
            }, "beyond-the-box"
        needed.append(easiest.technique)
        position = position.without(union(step.struck for step in FINDERS[easiest.technique](position)))
    return found, max(needed, key=UP_TO_TRIPLES.index, default=None)


@pytest.mark.parametrize("level", LEVELS)
def test_the_singles_are_on_offer_and_otherwise_what_eliminations_lead_to(level):
    stuck = 0
    for layout in puzzles(level, 5):
        solution = sudoku.solve(layout)
        for board, offers in played(layout, Random(1)):
            offered = {cell: str(digit) for cell, digit, _ in offers.placements}
            techniques = {offer.technique for offer in offers.placements}
            if singles(board):
                assert offered == singles(board)
                assert techniques <= set(SINGLES)
            else:
                cells, hardest = next_cells(board)
                assert (offered, techniques) == ({cell: solution[cell] for cell in cells}, {hardest})
                stuck += 1
        assert board.count(".") == 1
    assert stuck >= 5 or level < 4


def test_a_puzzle_takes_the_sum_of_its_steps():
    chance = Random(1)
    sums = [sum(offers.effort for _, offers in played(layout, chance)) for layout in puzzles(2)]
    assert mean(sums) == pytest.approx(mean(sudoku.rate(layout).effort for layout in puzzles(2)), rel=0.15)
