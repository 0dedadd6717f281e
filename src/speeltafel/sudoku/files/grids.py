"""Putting rows of nine together into puzzles."""

from typing import NamedTuple

from .errors import PuzzleFileError
from .lines import AS_LAYOUT, NO_MARK

# Rows are held back until their run ends, since only then is it sure that none is missing.
_MOST_ROWS_HELD = 90_000
_DOUBTFUL = {mark * 9: mark for mark in "-_*" + NO_MARK}


class _Row(NamedTuple):
    line: int
    cells: str
    after_gap: bool


class Grids:
    """Adds each finished puzzle to `found`."""

    def __init__(self, found: list[str]) -> None:
        self._found = found
        self._rows: list[_Row] = []
        self._after_gap = True

    def __bool__(self) -> bool:
        return bool(self._rows)

    def add_row(self, line: int, cells: str) -> None:
        self._rows.append(_Row(line, cells, self._after_gap))
        self._after_gap = False
        if len(self._rows) >= _MOST_ROWS_HELD:
            rows = self._true_rows()
            whole = max(len(rows) - 1, 0) // 9 * 9
            self._found.extend(_layouts(rows, whole))
            self._rows = rows[whole:]

    def add_gap(self) -> None:
        self._after_gap = True

    def end_run(self) -> None:
        rows, self._rows, self._after_gap = self._true_rows(), [], True
        self._found.extend(_layouts(rows, len(rows)))

    def _true_rows(self) -> list[_Row]:
        """Nine dashes are an empty row where dashes mark empty cells, and otherwise a rule."""
        marks = set("".join(row.cells for row in self._rows if row.cells not in _DOUBTFUL))
        rows, after_rule = [], False
        for row in self._rows:
            if row.cells in _DOUBTFUL and _DOUBTFUL[row.cells] not in marks:
                after_rule = True
            else:
                rows.append(row._replace(after_gap=True) if after_rule else row)
                after_rule = False
        return rows


def _layouts(rows: list[_Row], end: int) -> list[str]:
    layouts = []
    for start in range(0, end, 9):
        grid = rows[start : start + 9]
        gaps = [index for index, row in enumerate(grid) if index and row.after_gap]
        # With a stray gap inside and none after, these rows may belong to two puzzles.
        runs_on = start + 9 < len(rows) and not rows[start + 9].after_gap
        if len(grid) < 9 or (runs_on and gaps not in ([], [3, 6])):
            count = len(grid) if len(grid) < 9 else gaps[-1]
            raise PuzzleFileError(grid[0].line, f"the puzzle that starts here has {count} of its 9 rows")
        layouts.append("".join(row.cells for row in grid).translate(AS_LAYOUT))
    return layouts
