"""One piece of reasoning."""

from dataclasses import dataclass, field
from typing import NamedTuple

from ..grid import CELL_NAMES
from ..wording import Voice
from .position import members


class Piece(NamedTuple):
    """A digit in a cell; as text `5 r3c7`."""

    digit: int
    cell: int

    def __str__(self) -> str:
        return f"{self.digit} {CELL_NAMES[self.cell]}"


def piece_of(candidate: int) -> Piece:
    return Piece(candidate // 81 + 1, candidate % 81)


@dataclass(frozen=True)
class Step:
    technique: str
    cells: tuple[int, ...]
    """The cells that form the pattern."""
    digits: tuple[int, ...]
    units: tuple[int, ...] = ()
    """Indexes into `grid.UNITS`."""
    place: tuple[Piece, ...] = ()
    lines: tuple[tuple[Piece, ...], ...] = field(default=(), repr=False)
    """The links of each chain, or the two groups of a colouring."""
    struck: int = field(default=0, repr=False)
    """The candidates that it removes, as bits."""
    rests_on: int = field(default=0, repr=False)
    """The candidates that must be gone for it to hold, as bits."""
    variant: str = field(default="", repr=False)
    """Which sentence tells it, where the technique has several."""

    @property
    def remove(self) -> tuple[Piece, ...]:
        return tuple(map(piece_of, members(self.struck)))

    def text(self, language: str = "en", colours: bool = False) -> str:
        """The step in words: `en` or `nl`, with digits or with the names of the colours."""
        return Voice(language, colours).step(self)
