"""A page of a hint: a sentence or two, and the drawing on the board that they speak of."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from speeltafel.sudoku.techniques.step import Piece

_TONE = re.compile(r"\[(?:blue|orange)\|([^]]*)]")


class Link(NamedTuple):
    start: Piece
    end: Piece
    strong: bool
    """Whether at least one end is true. In a weak link at most one is."""


class Claim(NamedTuple):
    """What a page says of its drawing: a key of `pages` in the texts, and the digits, units and counts in it."""

    phrase: str
    values: Mapping[str, Any]


@dataclass(frozen=True)
class Page:
    marked_text: str
    """The text, with the words that name a tone written as `[blue|words]` or `[orange|words]`."""
    area: tuple[int, ...] = ()
    """The row, column or block that is meant."""
    blue: tuple[int, ...] = ()
    orange: tuple[int, ...] = ()
    barred: tuple[int, ...] = ()
    """Cells with a cross through them."""
    ringed: tuple[Piece, ...] = ()
    """The candidates of the pattern; in a chain, those that are true."""
    denied: tuple[Piece, ...] = ()
    """The candidates of a chain that are false."""
    struck: tuple[Piece, ...] = ()
    links: tuple[Link, ...] = ()
    place: Piece | None = None
    notes: tuple[str, ...] = ()
    """The candidates to draw in each cell, if the page needs any."""
    notes_after: tuple[str, ...] = ()
    """On the page that ends an elimination: the notes with it applied."""
    technique: str | None = None
    stage: int = 3
    """1 says where to look, 2 which technique, 3 the reasons."""
    claim: Claim = field(default=Claim("", {}), compare=False, repr=False)

    @property
    def text(self) -> str:
        return _TONE.sub(r"\1", self.marked_text)

    @property
    def cells(self) -> tuple[int, ...]:
        """Every cell that the drawing marks."""
        pieces = (*self.ringed, *self.denied, *self.struck, *filter(None, [self.place]))
        return tuple(sorted({*self.area, *self.blue, *self.orange, *self.barred, *(p.cell for p in pieces)}))
