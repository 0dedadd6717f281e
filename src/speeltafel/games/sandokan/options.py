"""Sudoku Sandokan's options."""

from dataclasses import dataclass
from typing import Annotated, Literal

from speeltafel.core.options import whole
from speeltafel.games.sudoku_common import SudokuOptions


@dataclass(frozen=True)
class SandokanOptions(SudokuOptions):
    judge: Literal["solution", "clash"] = "solution"
    calls: Literal["manual", "auto"] = "manual"
    boxing: Literal["free", "minus"] = "free"
    first: Annotated[int | None, whole(0, 3, once=True, is_seat=True)] = None
    turn_seconds: Annotated[int, whole(0, 600)] = 30
