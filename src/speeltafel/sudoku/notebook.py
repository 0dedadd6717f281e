"""Boards as text and as SVG, for a terminal and a notebook."""

from collections.abc import Collection, Sequence
from textwrap import wrap

from speeltafel.core.picture import Picture, as_svg
from speeltafel.sudoku.grid import EMPTY, checked_layout, shape_of

_SIDE = 324
_LETTERS_IN_A_LINE = 44
_GIVEN, _LAID, _NOTED = 'fill="#33241a"', 'fill="#174ea6"', 'fill="#66503b"'
_STRUCK = 'fill="#c22d1a" font-weight="bold" text-decoration="line-through"'
_TO_LAY = 'fill="#0d7a4a" font-weight="bold"'

Candidate = tuple[int, int]
"""A digit and a cell."""


class Layout(str):
    """A layout's characters: a string, which a notebook shows as a board."""

    __slots__ = ()

    def text(self) -> str:
        return board_text(checked_layout(self))

    def svg(self) -> str:
        layout = checked_layout(self)
        return captioned(board_picture(layout, layout))

    _repr_svg_ = svg


def board_text(board: str) -> str:
    shape = shape_of(board)
    rows = [" | ".join(map(" ".join, _cut(row, shape.block_columns))) for row in _cut(board, shape.size)]
    rule = "".join("+" if mark == "|" else "-" for mark in rows[0])
    return f"\n{rule}\n".join("\n".join(band) for band in _cut(rows, shape.block_rows))


def _cut(whole: Sequence[str], length: int) -> list[Sequence[str]]:
    return [whole[start : start + length] for start in range(0, len(whole), length)]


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
    shape = shape_of(board)
    size, side = shape.size, _SIDE // shape.size

    def digit_in(
        cell: int, digit: int | str, height: float, look: str, x: float = 0.5, y: float = 0.5
    ) -> str:
        """`height`, `x` and `y` count in cells."""
        spot = f'x="{(cell % size + x) * side:.1f}" y="{(cell // size + y + 0.36 * height) * side:.1f}"'
        return f'<text {spot} font-size="{height * side:.0f}" text-anchor="middle" {look}>{digit}</text>'

    parts = [f'<rect width="{_SIDE}" height="{_SIDE}" fill="#fff"/>']
    for cells, fill in ((area, "#fff3c4"), (marked, "#c9dcff")):
        spots = (f'x="{cell % size * side}" y="{cell // size * side}"' for cell in cells)
        parts += [f'<rect {spot} width="{side}" height="{side}" fill="{fill}"/>' for spot in spots]
    for line in range(size + 1):
        for path, block in (
            (f"M{line * side} 0v", shape.block_columns),
            (f"M0 {line * side}h", shape.block_rows),
        ):
            parts.append(
                f'<path d="{path}{_SIDE}" stroke="#33241a" stroke-width="{0.5 if line % block else 2}"/>'
            )
    for cell, piece in enumerate(board):
        if piece != EMPTY:
            parts.append(digit_in(cell, piece, 0.61, _LAID if givens[cell] == EMPTY else _GIVEN))
    placed = {cell for _, cell in place}
    for digit, cell in notes:
        if cell not in placed:
            x, y = ((digit - 1) % 3 + 0.6) / 3.2, ((digit - 1) // 3 + 0.6) / 3.2
            parts.append(digit_in(cell, digit, 0.28, _STRUCK if (digit, cell) in struck else _NOTED, x, y))
    parts += [digit_in(cell, digit, 0.67, _TO_LAY) for digit, cell in place]
    return Picture(_SIDE, _SIDE, "".join(parts))


def captioned(board: Picture, caption: str = "") -> str:
    return as_svg(board, wrap(caption, _LETTERS_IN_A_LINE))
