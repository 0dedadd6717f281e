"""A step of a solve: the pattern that a technique found, and what follows from it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from speeltafel.sudoku.grid import CELL_NAMES, EMPTY, NINE, SHAPES, Shape
from speeltafel.sudoku.notebook import board_picture, captioned
from speeltafel.sudoku.wording import Phrasebook

from .position import members


class Piece(NamedTuple):
    """A digit in a cell; as text `5 r3c7`."""

    digit: int
    cell: int

    def __str__(self) -> str:
        return f"{self.digit} {CELL_NAMES[self.cell]}"


class Piece4(Piece):
    def __str__(self) -> str:
        return f"{self.digit} {SHAPES[4].names[self.cell]}"


class Piece6(Piece):
    def __str__(self) -> str:
        return f"{self.digit} {SHAPES[6].names[self.cell]}"


PIECE_ON = {SHAPES[4]: Piece4, SHAPES[6]: Piece6, NINE: Piece}
"""A cell's number has another name on each size of board. These pieces are equal whenever their numbers are."""


def piece_of(candidate: int, shape: Shape = NINE) -> Piece:
    return PIECE_ON[shape](candidate // 81 + 1, candidate % 81)


@dataclass(frozen=True)
class Step:
    technique: str
    cells: tuple[int, ...]
    """The cells that form the pattern."""
    digits: tuple[int, ...]
    units: tuple[int, ...] = ()
    """Indexes into `shape.units`."""
    place: tuple[Piece, ...] = ()
    lines: tuple[tuple[Piece, ...], ...] = field(default=(), repr=False)
    """The links of each chain, or the two groups of a colouring."""
    struck: int = field(default=0, repr=False)
    """The candidates that the step removes, as bits."""
    rests_on: int = field(default=0, repr=False)
    """The candidates that must be gone for the step to hold, as bits."""
    variant: str = field(default="", repr=False)
    """The key of its sentence under `steps` in the texts, if that is not the name of its technique."""
    shape: Shape = field(default=NINE, repr=False)
    board: str = field(default="", repr=False, compare=False)
    candidates: int = field(default=0, repr=False, compare=False)
    """With `board`, the position that it is taken in, to draw it. `explain` fills these in."""

    def svg(self, language: str = "en") -> str:
        notes = [] if self.place else [*map(piece_of, members(self.candidates | self.struck))]
        board, area = self.board or EMPTY * len(self.shape.cells), self.shape.cells_of(self.units)
        drawn = board_picture(board, board, area, self.cells, notes, self.remove, self.place)
        return captioned(drawn, self.text(language))

    _repr_svg_ = svg

    @property
    def remove(self) -> tuple[Piece, ...]:
        return tuple(piece_of(candidate, self.shape) for candidate in members(self.struck))

    def text(self, language: str = "en", colours: bool = False) -> str:
        """The step in words: `en` or `nl`, with digits or with the names of the colours."""
        phrases = Phrasebook(language, colours, self.shape)
        return phrases.say(self.variant or self.technique, **_slots(self, phrases))


def _slots(step: Step, phrases: Phrasebook) -> dict[str, object]:
    """What to fill in between the braces of the step's sentence."""
    digits, units = [*map(phrases.digit, step.digits)], [*map(phrases.unit, step.units)]
    slots: dict[str, object] = {
        "cell": [step.shape.names[cell] for cell in step.cells],
        "digit": digits,
        "unit": units,
        "cells": phrases.cells(step.cells),
        "any_cell": phrases.cells(step.cells, "or"),
        "digits": phrases.listing(digits),
        "removals": phrases.removals(step.remove),
    }
    if step.variant == "fish":
        size = len(units) // 2
        slots |= {"base": phrases.listing(units[:size]), "cover": phrases.listing(units[size:])}
    elif step.technique == "simple-colouring":
        slots["group"] = [phrases.cells(piece.cell for piece in group) for group in step.lines]
    elif step.technique == "chain":
        slots["chains"] = phrases.chain(step.lines[0], first_is_true=False)
    elif step.technique == "forcing-chain":
        slots["starts"] = phrases.listing((phrases.piece("in", line[0]) for line in step.lines), "or")
        slots["chains"] = " ".join(phrases.chain(line, True) for line in step.lines if len(line) > 1)
    return slots
