"""Boards as text and as SVG, for a terminal and a notebook."""

from collections.abc import Collection, Sequence
from textwrap import wrap

from speeltafel.core.picture import Picture, as_svg
from speeltafel.sudoku.grid import EMPTY, checked_layout

CELL = 36
SIDE = 9 * CELL
_LETTERS_IN_A_LINE = 44

Candidate = tuple[int, int]
"""A digit and a cell."""


class Layout(str):
    """A layout's 81 characters: a string, which a notebook shows as a board."""

    __slots__ = ()

    def text(self) -> str:
        return board_text(checked_layout(self))

    def svg(self) -> str:
        layout = checked_layout(self)
        return captioned(board_picture(layout, layout))

    _repr_svg_ = svg


def board_text(board: str) -> str:
    rows = [
        " | ".join(" ".join(board[at : at + 3]) for at in range(start, start + 9, 3))
        for start in range(0, 81, 9)
    ]
    return "\n------+-------+------\n".join("\n".join(rows[band : band + 3]) for band in (0, 3, 6))


def board_picture(
    board: str,
    givens: str,
    area: Collection[int] = (),
    marked: Collection[int] = (),
    notes: Sequence[Candidate] = (),
    struck: Collection[Candidate] = (),
    place: Sequence[Candidate] = (),
) -> Picture:
    """A drawing of a board. `area` is tinted, `marked` more so, `struck` notes are red and `place` is green."""
    parts = [f'<rect width="{SIDE}" height="{SIDE}" fill="#fff"/>']
    for cells, fill in ((area, "#fff3c4"), (marked, "#c9dcff")):
        parts += [
            f'<rect x="{cell % 9 * CELL}" y="{cell // 9 * CELL}" width="{CELL}" height="{CELL}" fill="{fill}"/>'
            for cell in cells
        ]
    for line in range(10):
        lines = f"M{line * CELL} 0v{SIDE}M0 {line * CELL}h{SIDE}"
        parts.append(f'<path d="{lines}" stroke="#33241a" stroke-width="{0.5 if line % 3 else 2}"/>')
    for cell, piece in enumerate(board):
        if piece != EMPTY:
            parts.append(_digit(piece, cell, 0.5, 0.5, 22, "#33241a" if givens[cell] != EMPTY else "#174ea6"))
    placed = {cell for _, cell in place}
    for digit, cell in notes:
        if cell not in placed:
            across, down = ((digit - 1) % 3 + 0.6) / 3.2, ((digit - 1) // 3 + 0.6) / 3.2
            look = ("#c22d1a", ' font-weight="bold" text-decoration="line-through"')
            parts.append(
                _digit(digit, cell, across, down, 10, *(look if (digit, cell) in struck else ("#66503b",)))
            )
    parts += [_digit(digit, cell, 0.5, 0.5, 24, "#0d7a4a", ' font-weight="bold"') for digit, cell in place]
    return Picture(SIDE, SIDE, "".join(parts))


def captioned(board: Picture, caption: str = "") -> str:
    return as_svg(board, wrap(caption, _LETTERS_IN_A_LINE))


def _digit(
    digit: int | str, cell: int, across: float, down: float, size: int, fill: str, more: str = ""
) -> str:
    x, y = (cell % 9 + across) * CELL, (cell // 9 + down) * CELL + 0.36 * size
    return f'<text x="{x:.1f}" y="{y:.1f}" font-size="{size}" text-anchor="middle" fill="{fill}"{more}>{digit}</text>'
