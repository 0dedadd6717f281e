"""Sudoku Color's options."""

from dataclasses import dataclass
from typing import Annotated, Literal

from speeltafel import sudoku
from speeltafel.core.errors import Refusal
from speeltafel.core.options import whole
from speeltafel.games.sudoku_common import SudokuOptions, solution_of
from speeltafel.sudoku.grid import NINE
from speeltafel.sudoku.making.cards import only_for_nine


@dataclass(frozen=True)
class ColorOptions(SudokuOptions):
    final_card: Annotated[int | None, whole(1, 25, shown="nothing", once=True)] = None
    handicap: Literal["rank", "fair"] = "rank"
    rounds: Annotated[int, whole(1, 2)] = 2
    round_seconds: Annotated[int, whole(0, 7200)] = 0
    together: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.final_card and self.shape is not NINE:
            raise only_for_nine("A numbered card")
        first_layout = sudoku.card(self.card).layouts[0] if self.card else self.layout
        if (
            self.final_card
            and first_layout
            and solution_of(first_layout) == sudoku.card(self.final_card).solution
        ):
            raise Refusal("same_card", "The final needs another card than the first round.")
