"""One player's own board in Sudoku Color."""

from typing import Literal, NamedTuple

from speeltafel.core.errors import IllegalMove, unknown_move
from speeltafel.games.sudoku_common import moves_on, place_piece
from speeltafel.sudoku.grid import EMPTY, shape_of


class Board(NamedTuple):
    layout: str
    pieces: str
    status: Literal["playing", "solved", "resigned"] = "playing"
    ms: int | None = None
    """How long the round took this player."""
    hints: int = 0
    hint_stage: int = 0
    mistakes: int = 0
    """The wrong pieces that were laid in this round. No view shows it."""
    reached_at: int = 0
    """The number of the game's move that brought the board to its present count of pieces."""

    @classmethod
    def fresh(cls, layout: str, hints: int = 0) -> "Board":
        return cls(layout, layout, hints=hints)

    @property
    def progress(self) -> float:
        """The share of its own gaps that is filled, rightly or not."""
        gaps = self.layout.count(EMPTY)
        return round(1 - self.pieces.count(EMPTY) / gaps, 3) if gaps else 1.0

    @property
    def given(self) -> int:
        return len(self.layout) - self.layout.count(EMPTY)

    @property
    def tray(self) -> list[int]:
        """The pieces that are left of each digit."""
        shape = shape_of(self.pieces)
        return [shape.size - self.pieces.count(digit) for digit in shape.digits]

    def found(self, solution: str) -> int:
        """The right pieces that the player laid. The given ones do not count."""
        return sum(
            given != piece == right
            for given, piece, right in zip(self.layout, self.pieces, solution, strict=True)
        )

    def legal(self) -> list[str]:
        pieces, words = self.pieces, moves_on(self.pieces)
        own = [cell for cell, given in enumerate(self.layout) if given == EMPTY]
        in_tray = [digit for digit, left in zip(words.place, self.tray, strict=True) if left]
        moves = [words.place[digit][cell] for digit in in_tray for cell in own if pieces[cell] != digit]
        return moves + [words.clear[cell] for cell in own if pieces[cell] != EMPTY]

    def play(self, move: str) -> "Board":
        """The board after `place` or `clear`."""
        change = moves_on(self.pieces).changes.get(move)
        if change is None:
            raise unknown_move(move)
        (piece, cell), shape = change, shape_of(self.pieces)
        if self.layout[cell] != EMPTY:
            raise IllegalMove("cell_given", "The piece on {cell} is given.", cell=shape.names[cell])
        if self.pieces[cell] == piece == EMPTY:
            raise IllegalMove("cell_empty", "There is no piece on {cell}.", cell=shape.names[cell])
        if self.pieces[cell] == piece:
            raise IllegalMove("already_there", "That piece is on {cell} already.", cell=shape.names[cell])
        if piece != EMPTY and self.pieces.count(piece) == shape.size:
            raise IllegalMove("none_left", "All of the {digit}s are on the board.", digit=piece)
        return self._replace(pieces=place_piece(self.pieces, cell, piece), hint_stage=0)
