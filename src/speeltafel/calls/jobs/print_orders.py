"""What the print route takes, and the PDF for each."""

from base64 import b64decode
from typing import Annotated, Literal

from pydantic import Field

from speeltafel.calls.bodies import Body
from speeltafel.core.errors import Refusal
from speeltafel.printing.order import Face, Ink, Paper, PerPage, Style
from speeltafel.sudoku.grid import Size
from speeltafel.sudoku.techniques import TechniqueName
from speeltafel.texts import Language

Kind = Literal["deck", "sudoku-set", "trio-set", "booklet"]

MOST_CARDS = 100
MOST_PUZZLES = 200


class Printed(Body):
    paper: Paper = "a4"
    language: Language = "en"
    ink: Ink = "colour"
    pieces: Face = "digits"
    size: Size = Field(9, description="The size of fresh puzzles.")


class PrintOrder(Printed):
    """`fresh` is for a deck, `pieces` also for a booklet, and those after `fresh` for a booklet alone."""

    fresh: int = Field(0, ge=0, le=MOST_CARDS)
    count: int = Field(12, ge=1, le=MOST_PUZZLES)
    levels: list[Annotated[int, Field(ge=1, le=5)]] = Field([2], min_length=1, max_length=5)
    technique: TechniqueName | None = Field(None, description="Instead of `levels`.")
    per_page: PerPage = 4
    title: str = ""
    puzzles: str | None = Field(None, description="The text of a puzzle file, instead of count and levels.")
    puzzle_file: str | None = Field(
        None,
        pattern=r"^([A-Za-z0-9+/]{4})*([A-Za-z0-9+/]{2}==|[A-Za-z0-9+/]{3}=)?$",
        description="Instead of `puzzles`: any puzzle file, a spreadsheet too, in base64.",
    )

    def _file(self) -> bytes | None:
        if self.puzzle_file is not None:
            return b64decode(self.puzzle_file)
        return None if self.puzzles is None else self.puzzles.encode(errors="replace")

    def pdf(self, kind: Kind, url: str | None) -> bytes:
        from speeltafel.games.sudoku_common import read_layouts
        from speeltafel.printing import booklet, deck, sudoku_set, trio_set

        def unwatched(share: float) -> None:
            """Nobody is told of the progress, as the browser only waits."""

        style = Style(self.paper, self.language, self.ink)
        if kind == "deck":
            return deck.deck(style, self.fresh, self.pieces, None, url, unwatched, self.size)
        if kind != "booklet":
            return sudoku_set.sudoku_set(style) if kind == "sudoku-set" else trio_set.trio_set(style)
        if (file := self._file()) is None:
            layouts = booklet.fresh_layouts(
                self.count, self.levels, None, unwatched, self.technique, self.size
            )
        elif len(layouts := read_layouts(file)) > MOST_PUZZLES:
            raise Refusal(
                "too_many_puzzles", "A booklet holds at most {limit} puzzles here.", limit=MOST_PUZZLES
            )
        return booklet.booklet(style, layouts, self.title, self.per_page, self.pieces, unwatched)
