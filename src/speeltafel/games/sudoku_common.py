"""What the two sudoku games share: where a layout comes from, the words of a move, and hints."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import Annotated

from speeltafel import sudoku
from speeltafel.core.errors import Refusal, bad_setup
from speeltafel.core.options import Option, OptionValue, WithHelp, whole
from speeltafel.games.staged_hint import LAST_HINT_STAGE, StagedHint
from speeltafel.sudoku.grid import EMPTY, NINE, SHAPES, Shape, shape_of
from speeltafel.sudoku.making.cards import only_for_nine
from speeltafel.sudoku.teaching.drawn import drawn
from speeltafel.texts import for_every_reader


class Moves:
    """The words of the moves on a board of one shape."""

    def __init__(self, shape: Shape) -> None:
        self.place = {digit: tuple(f"place {digit} {name}" for name in shape.names) for digit in shape.digits}
        """The text of each placement, by digit and cell."""
        self.placements = {
            move: (digit, cell) for digit, moves in self.place.items() for cell, move in enumerate(moves)
        }
        self.clear = tuple(f"clear {name}" for name in shape.names)
        self.changes = {move: (EMPTY, cell) for cell, move in enumerate(self.clear)} | self.placements
        """What each `place` or `clear` leaves on which cell."""


_MOVES = {len(shape.cells): Moves(shape) for shape in SHAPES.values()}


def moves_on(board: str) -> Moves:
    return _MOVES[len(board)]


def is_layout(value: object) -> bool:
    return isinstance(value, str) and len(value) in _MOVES and not value.strip(shape_of(value).digits + EMPTY)


def _is_layout_option(value: object) -> bool:
    return isinstance(value, str) and is_layout(value.replace("0", EMPTY))


_LAYOUT = Option(
    _is_layout_option, "81, 36 or 16 digits, with . or 0 for empty", shown="whether set", once=True
)
_SIZE = Option(lambda value: type(value) is int and value in SHAPES, "4 | 6 | 9")


@dataclass(frozen=True)
class SudokuOptions(WithHelp):
    level: Annotated[int, whole(1, 4)] = 2
    size: Annotated[int | None, _SIZE] = None
    card: Annotated[int | None, whole(1, 25, once=True)] = None
    layout: Annotated[str | None, _LAYOUT] = None
    hints: bool = False
    aids: bool = False

    def __post_init__(self) -> None:
        if self.layout is not None:
            if self.card is not None:
                raise Refusal("card_and_layout", "Choose a card or a layout, not both.")
            if not self.suits(self.layout):
                raise Refusal("layout_size", "This layout is not of size {size}.", size=self.size)
            object.__setattr__(self, "layout", self.layout.replace("0", EMPTY))
            solution_of(self.layout)
        if self.card and self.shape is not NINE:
            raise only_for_nine("A numbered card")

    @property
    def shape(self) -> Shape:
        return shape_of(self.layout) if self.layout else SHAPES[self.size or 9]

    def suits(self, layout: str) -> bool:
        """Where no size is named, a layout's length tells it."""
        return self.size in (None, shape_of(layout).size)

    def gives_hints(self, seat: int) -> bool:
        return self.hints or seat in self.helped

    def as_json(self) -> dict[str, OptionValue]:
        return {**super().as_json(), "size": self.shape.size}


@lru_cache(maxsize=256)
def solution_of(layout: str) -> str:
    if EMPTY not in layout:
        raise Refusal("layout_full", "This layout has no empty cell.")
    try:
        return sudoku.solve(layout)
    except sudoku.NoSolution:
        raise Refusal("no_solution", "This layout has no solution.") from None
    except sudoku.SeveralSolutions:
        raise Refusal("several_solutions", "This layout has several solutions.") from None


def read_layouts(file: bytes) -> list[str]:
    """The puzzles in a file that someone brought."""
    try:
        return list(sudoku.read_puzzles(file))
    except sudoku.PuzzleFileError as error:
        raise Refusal(
            "bad_puzzle_file",
            "Line {line} cannot be read: {cause}",
            line=error.line,
            cause=error.reason,
            fault=error.code,
            **error.details,
        ) from None


def checked_layout(layout: object, what: str) -> str:
    """A setup's layout, which must have one solution."""
    if not isinstance(layout, str) or not is_layout(layout):
        raise bad_setup(f"{what} must be 81 characters, each 1 to 9 or a dot (or 36 up to 6, or 16 up to 4)")
    try:
        solution_of(layout)
    except Refusal as refusal:
        raise bad_setup(str(refusal).replace("This layout", what).rstrip(".")) from None
    return layout


def first_layout(setup: Mapping[str, object], options: SudokuOptions) -> str:
    layout = checked_layout(setup.get("layout"), "the layout")
    if not options.suits(layout):
        raise bad_setup(f"the layout is not of size {options.size}")
    return layout


def deal_card(number: int | None, shape: Shape, rng: Random) -> sudoku.Card:
    return sudoku.card(number) if number else sudoku.fresh_card(rng.getrandbits(63), size=shape.size)


def deal_layout(options: SudokuOptions, rng: Random) -> str:
    return options.layout or deal_card(options.card, options.shape, rng).layouts[options.level - 1]


def place_piece(board: str, cell: int, piece: str) -> str:
    return board[:cell] + piece + board[cell + 1 :]


def up_to_stage(hint: "sudoku.Hint", taken: int, whole: bool) -> StagedHint:
    """As much of a hint as was taken: 1 where to look, 2 the technique, 3 the piece. `whole` gives all, drawn."""
    stage = LAST_HINT_STAGE if whole else taken
    whole_hint = stage == LAST_HINT_STAGE
    return {
        "stage": stage,
        "wrong": hint.wrong,
        "cells": [hint.shape.names[cell] for cell in ([hint.cell] if whole_hint else hint.look)],
        "technique": hint.technique if stage > 1 else None,
        "digit": int(hint.digit) if whole_hint else None,
        "move": move_of(hint) if whole_hint else None,
        "text": hint_texts(hint, stage),
        "pages": drawn(hint.pages) if whole else [],
    }


def move_of(hint: "sudoku.Hint") -> str:
    moves = moves_on(hint.board)
    return moves.clear[hint.cell] if hint.wrong else moves.place[str(hint.digit)][hint.cell]


def hint_texts(hint: "sudoku.Hint", stage: int) -> dict[str, dict[str, str]]:
    return for_every_reader(lambda *voice: hint.text(stage, *voice))
