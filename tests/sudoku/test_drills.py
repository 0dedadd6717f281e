from random import Random

import pytest

from speeltafel import sudoku
from speeltafel.sudoku.making.by_technique import stock
from speeltafel.sudoku.teaching.drills import judge, make_drill
from speeltafel.sudoku.teaching.easel import Easel
from speeltafel.sudoku.techniques import FINDERS
from tests.sudoku.pages import VOICES


@pytest.mark.parametrize("technique", sudoku.TECHNIQUES)
def test_every_instance_is_accepted_and_every_other_answer_is_explained(technique):
    chance = Random(1)
    board, position, step = make_drill(technique, chance)
    solution = sudoku.solve(board)
    easels = [Easel(board, position, *voice) for voice in VOICES]
    for instance in FINDERS[technique](position):
        assert judge(technique, easels[0], instance.cells).right
        for piece in instance.place or instance.remove:
            assert judge(technique, easels[0], instance.cells, piece).pages[-1].technique == technique

    for cell in step.cells if step.place else position.options:
        for digit in range(1, 10):
            verdict = judge(technique, chance.choice(easels), step.cells, sudoku.Piece(digit, cell))
            assert not verdict.right or (solution[cell] == str(digit)) == bool(step.place)
            assert all(len(page.text) <= 160 and page.cells for page in verdict.pages)

    near_misses = [[*step.cells[1:], cell] for cell in range(81) if cell not in step.cells]
    verdicts = [judge(technique, chance.choice(easels), cells) for cells in near_misses]
    reasons = [page for verdict in verdicts if not verdict.right for page in verdict.pages]
    assert len(reasons) > 60
    assert all(len(page.text) <= 160 and page.cells for page in reasons)


def test_an_x_wing_with_a_corner_not_tapped_is_on_the_right_track():
    board, position, step = make_drill("x-wing", Random(1))
    for corner in step.cells:
        verdict = judge("x-wing", Easel(board, position, "en", False), set(step.cells) - {corner})
        assert not verdict.right
        assert (
            verdict.pages[0].text
            == "Good so far: the blue squares are part of the pattern. It has 1 square more."
        )


def test_a_longer_chain_than_the_engines_own_is_accepted():
    board, position, step = make_drill("chain", Random(2))
    easel = Easel(board, position, "en", False)
    thinner = (position.without(1 << 81 * (digit - 1) + cell) for digit, cell in step.remove)
    others = {
        frozenset(other.cells) for left in thinner for other in FINDERS["chain"](left.without(step.struck))
    }
    plain = [cells for cells in others - {frozenset(step.cells)} if len(cells) <= 16]
    assert any(judge("chain", easel, cells).right for cells in plain)


def test_puzzles_for_a_technique_differ_and_follow_their_seed():
    made = list(sudoku.generate(technique="jellyfish", count=5, seed=4))
    assert len(set(made)) == 5
    assert not set(made) & set(stock()["jellyfish"])
    assert made == list(sudoku.generate(technique="jellyfish", count=5, seed=4))
    for wrong in ({"technique": "guess"}, {"technique": "x-wing", "level": 2}, {}):
        with pytest.raises(ValueError, match=r"technique|level"):
            sudoku.generate(**wrong)
