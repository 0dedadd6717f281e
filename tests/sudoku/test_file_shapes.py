"""Puzzles that are saved in a random shape come back as they were."""

import io
from contextlib import suppress
from functools import cache
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from openpyxl import Workbook

from speeltafel import sudoku
from speeltafel.sudoku.grid import UNITS
from tests.sudoku.reference import disguised, puzzles
from tests.sudoku.shapes import SHAPES
from tests.sudoku.test_files import Trickle

every_shape = pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: shape.__name__)
seeds = st.integers(0, 2**32)


@cache
def stock():
    """Half of these have an empty row or column, which looks like a blank one beside the grid."""
    sparse = [p for p in puzzles(5, 200) if any({p[cell] for cell in unit} == {"."} for unit in UNITS[:18])]
    return [*sparse[:10], *puzzles(2, 10)]


def saved(shape, chance):
    layouts = [disguised(layout, chance) for layout in chance.sample(stock(), chance.randint(1, 4))]
    file = shape(layouts, chance)
    if isinstance(file, str):
        line_end, encoding = chance.choice(["\n", "\r\n"]), chance.choice(["utf-8", "utf-8-sig", "utf-16"])
        file = file.replace("\n", line_end).encode(encoding)
    return layouts, file


@every_shape
@settings(max_examples=60)
@given(seed=seeds)
def test_puzzles_come_back_as_they_were_saved(shape, seed):
    layouts, file = saved(shape, Random(seed))
    assert list(sudoku.read_puzzles(Trickle(file) if seed % 4 == 0 else file)) == layouts


def damaged(file, chance):
    start = chance.randrange(len(file))
    end = start + chance.choice([0, 1, 1, 5, 100, len(file)])
    return (
        file[:start]
        + chance.choice([b"", b"x", b"\n", b";", b"|", b'"', b"]", b"12", chance.randbytes(2)])
        + file[end:]
    )


@every_shape
@settings(max_examples=30)
@given(seed=seeds)
def test_a_damaged_file_gives_well_formed_layouts_or_its_own_error(shape, seed):
    chance = Random(seed)
    with suppress(sudoku.PuzzleFileError):
        for layout in sudoku.read_puzzles(damaged(saved(shape, chance)[1], chance)):
            assert (len(layout), layout.strip(".123456789")) == (81, "")


@pytest.mark.parametrize(
    ("cell", "cause"), [("C2", "line 2: cell C2 .* holds 'l4'"), ("ZZ900000", "too large")]
)
def test_a_stray_cell_in_a_workbook_is_refused(cell, cause):
    workbook = Workbook()
    for index, mark in enumerate(sudoku.card(1).layouts[0]):
        workbook.active.cell(2 + index // 9, 2 + index % 9, None if mark == "." else int(mark))
    workbook.active[cell] = "l4"
    workbook.save(file := io.BytesIO())
    with pytest.raises(sudoku.PuzzleFileError, match=cause):
        list(sudoku.read_puzzles(file.getvalue()))
