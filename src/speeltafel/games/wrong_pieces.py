"""Why a piece is wrong, for the reviews of both sudoku games."""

from collections.abc import Iterable
from dataclasses import dataclass

from speeltafel.games.facts import Fact, Voice
from speeltafel.sudoku.grid import Shape, shape_of


@dataclass(frozen=True)
class Clashes(Fact):
    """The piece was laid in a unit that had its digit already, on `twin`."""

    digit: int
    unit: int
    twin: int

    def marked(self, shape: Shape) -> Iterable[int]:
        return [self.twin]


@dataclass(frozen=True)
class BelongsElsewhere(Fact):
    """The solution has the piece's digit on another cell of its row."""

    digit: int
    cell: int

    def words(self, voice: Voice) -> str:
        row, column, _ = voice.shape.units_of[self.cell]
        return voice.say(self.name, digit=self.digit, row=row, column=column)

    def marked(self, shape: Shape) -> Iterable[int]:
        return [self.cell]


def clash_on(board: str, digit: str, cell: int) -> Clashes | None:
    shape = shape_of(board)
    twins = (
        (unit, other) for unit in shape.units_of[cell] for other in shape.units[unit] if board[other] == digit
    )
    return next((Clashes(int(digit), unit, other) for unit, other in twins), None)


def why_wrong(board: str, solution: str, digit: str, cell: int) -> Fact:
    """The reason that a piece is wrong. `board` has only the pieces that can be trusted."""
    shape = shape_of(board)
    own = next(other for other in shape.units[shape.units_of[cell][0]] if solution[other] == digit)
    return clash_on(board, digit, cell) or BelongsElsewhere(int(digit), own)
