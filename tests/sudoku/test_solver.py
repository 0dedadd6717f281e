from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, islice
from random import Random

import pytest

from speeltafel import sudoku
from tests.sudoku.reference import EMPTY_GRID, TWO_ONES_IN_A_ROW, count_by_backtracking, puzzles, with_piece

CARD = sudoku.card(1)
# No clash shows, but 1, 5 and 6 have two cells between them. A plain backtracker needs minutes to see it.
DEEPLY_IMPOSSIBLE = ".....5.8....6.1.43..........1.5........1.6...3.......553.....61........4........."


def test_solves_with_dots_or_zeros_for_empty_cells():
    assert sudoku.solve(CARD.layouts[3]) == CARD.solution
    assert sudoku.solve(CARD.layouts[3].replace(".", "0")) == CARD.solution
    assert sudoku.solve(CARD.solution) == CARD.solution


@pytest.mark.parametrize("layout", [TWO_ONES_IN_A_ROW, "1" * 81, "123456789" * 9, DEEPLY_IMPOSSIBLE])
def test_a_contradiction_has_no_solution(layout):
    with pytest.raises(sudoku.NoSolution):
        sudoku.solve(layout)


def test_an_empty_grid_has_several_solutions_and_counting_stops_at_the_limit():
    with pytest.raises(sudoku.SeveralSolutions):
        sudoku.solve(EMPTY_GRID)
    assert [sudoku.count_solutions(EMPTY_GRID, limit) for limit in (1, 2, 5000)] == [1, 2, 5000]


def test_counts_agree_with_plain_backtracking():
    chance, counts = Random(1), set()
    for _ in range(150):
        solution = sudoku.card(chance.randint(1, 25)).solution
        kept = chance.sample(range(81), chance.randint(32, 50))
        board = "".join(solution[cell] if cell in kept else "." for cell in range(81))
        if chance.random() < 0.3:
            board = with_piece(board, chance.randrange(81), chance.randint(1, 9))
        count = sudoku.count_solutions(board, 10_000)
        assert count == count_by_backtracking(board), board
        counts.add(count)
    assert {0, 1, 2, 3} <= counts


def test_a_count_is_the_sum_of_the_counts_for_each_digit_of_a_cell():
    for layout in puzzles(5):
        cell = next(cell for cell in range(81) if layout[cell] != ".")
        parts = [sudoku.count_solutions(with_piece(layout, cell, digit), 10**7) for digit in range(1, 10)]
        assert sudoku.count_solutions(with_piece(layout, cell, "."), 10**7) == sum(parts)


@pytest.mark.parametrize(
    ("layout", "cause"),
    [
        ("1" * 80, "81 characters, not 80"),
        ("." * 80 + "x", "'x'.*r9c9"),
        ("é" * 81, "'é'"),
        (None, "NoneType"),
    ],
)
def test_a_malformed_layout_is_refused_with_its_cause(layout, cause):
    with pytest.raises(ValueError, match=cause) as refusal:
        sudoku.solve(layout)
    assert refusal.type is ValueError
    with pytest.raises(ValueError, match=f"number 2.*{cause}"):
        list(sudoku.solve_many([EMPTY_GRID, layout]))


def test_a_short_layout_and_a_long_one_do_not_make_two():
    with pytest.raises(ValueError, match="not 80"):
        list(sudoku.solve_many(["." * 80, "." * 82]))


@pytest.mark.parametrize("limit", [0, -1, 2.5, 10**30])
def test_a_limit_out_of_range_is_refused(limit):
    with pytest.raises(ValueError, match="limit"):
        sudoku.count_solutions(EMPTY_GRID, limit)


@pytest.mark.parametrize("threads", [1, 3, None])
def test_an_endless_batch_is_answered_in_order(threads):
    layouts = [*puzzles(5), EMPTY_GRID, TWO_ONES_IN_A_ROW, CARD.layouts[0]]
    answers = [*map(sudoku.solve, puzzles(5)), "several solutions", "no solution", CARD.solution]
    solved = sudoku.solve_many(cycle(layouts), threads)
    assert list(islice(solved, 40_000)) == list(islice(cycle(answers), 40_000))


def test_threads_do_not_disturb_each_other():
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(sudoku.fresh_card, range(24))) == [*map(sudoku.fresh_card, range(24))]
