"""The shape of a hint at a table, in any game."""

from typing_extensions import TypedDict

from speeltafel.sudoku.teaching.drawn import DrawnPage

LAST_HINT_STAGE = 3


class StagedHint(TypedDict):
    """As much of a hint as its stage shows. `text` is by language, and then by `digits` or `colours`.

    The last stage has the `move` that it advises, and only a whole hint has `pages`. Trio's has that one stage.
    """

    stage: int
    wrong: bool
    cells: list[str]
    technique: str | None
    digit: int | None
    move: str | None
    text: dict[str, dict[str, str]]
    pages: list[DrawnPage]
