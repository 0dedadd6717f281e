"""A booklet of puzzles, with the solutions at the back."""

from collections.abc import Iterator, Sequence

from speeltafel import sudoku
from speeltafel.core.errors import Refusal
from speeltafel.games.sudoku_common import solution_of
from speeltafel.printing.order import TITLE_LENGTH, Face, Progress, Style
from speeltafel.printing.puzzles import Puzzle, draw_puzzles, draw_solutions
from speeltafel.printing.sheet import Sheet, printable

_SHARE_FOR_MAKING = 0.3


def fresh_layouts(
    count: int,
    levels: Sequence[int],
    seed: int | None,
    progress: Progress,
    technique: str | None = None,
    size: int = 9,
) -> list[str]:
    """New layouts, as many of each level, the easiest first; or all with `technique` as their hardest step."""
    levels = sorted(set(levels))
    makers = {
        level: sudoku.generate(level, None, None if seed is None else seed * 10 + level, size=size)
        for level in levels
    }
    if technique:
        makers = dict.fromkeys(levels, sudoku.generate(None, None, seed, technique=technique, size=size))
    layouts = []
    for number in range(count):
        layouts.append(next(makers[levels[number * len(levels) // count]]))
        progress(_SHARE_FOR_MAKING * number / count)
    return layouts


def booklet(
    style: Style, layouts: Sequence[str], title: str, per_page: int, face: Face, progress: Progress
) -> bytes:
    title = printable(title) or "Sudoku"
    if len(title) > TITLE_LENGTH:
        raise Refusal("title_length", "A title has at most {limit} characters.", limit=TITLE_LENGTH)
    puzzles = [_puzzle(number, layout) for number, layout in enumerate(layouts, 1)]
    sheet = Sheet(style, title)

    def reported(done: int) -> Iterator[Puzzle]:
        for number, puzzle in enumerate(puzzles, done):
            progress(_SHARE_FOR_MAKING + (1 - _SHARE_FOR_MAKING) * number / (2 * len(puzzles)))
            yield puzzle

    draw_puzzles(sheet, title, reported(0), per_page, face)
    draw_solutions(sheet, reported(len(puzzles)), face)
    return sheet.finish()


def _puzzle(number: int, layout: str) -> Puzzle:
    try:
        return Puzzle(str(number), layout, solution_of(layout), sudoku.rate(layout).level)
    except Refusal as refusal:
        raise Refusal("bad_puzzle", "Puzzle {number}: {cause}", number=number, cause=str(refusal)) from None
