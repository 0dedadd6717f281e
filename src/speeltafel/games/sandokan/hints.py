"""A hint that is always a move which the player can make."""

from typing import NamedTuple

from speeltafel.games.sandokan.view import SandokanView
from speeltafel.games.staged_hint import StagedHint
from speeltafel.games.sudoku_common import moves_on, up_to_stage
from speeltafel.sudoku.grid import EMPTY, shape_of
from speeltafel.sudoku.teaching.drawn import drawn
from speeltafel.sudoku.teaching.hints import Hint, Notes, hint_among
from speeltafel.sudoku.teaching.page import Claim, Page
from speeltafel.sudoku.techniques.step import Piece
from speeltafel.sudoku.wording import Phrasebook
from speeltafel.texts import for_every_reader


class LastResort(NamedTuple):
    """What is left when no piece in the hand is right where it may go."""

    phrase: str
    digit: int | None = None
    cell: int | None = None

    def move(self, board: str) -> str:
        if self.cell is not None:
            return moves_on(board).place[str(self.digit)][self.cell]
        return f"discard {self.digit}" if self.digit else "done"

    def pages(self, language: str, colours: bool) -> tuple[Page, ...]:
        claim = Claim(self.phrase, {"d": self.digit} if self.digit else {})
        text = Phrasebook(language, colours).on_page(*claim)
        if self.digit is None or self.cell is None:
            return (Page(text, claim=claim),)
        return (Page(text, blue=(self.cell,), place=Piece(self.digit, self.cell), claim=claim),)


def hint_for_hand(
    layout: str, board: str, hand: str, first: int | None = None, notes: Notes | None = None
) -> Hint | LastResort:
    """A hint that this hand can follow. `first` is the cell of the turn's first piece, if one has been laid."""
    shape = shape_of(board)
    allowed = [
        Piece(int(digit), cell)
        for cell in (shape.cells if first is None else shape.peers[first])
        for digit in sorted(set(hand))
        if board[cell] == EMPTY and all(board[peer] != digit for peer in shape.peers[cell])
    ]
    if found := hint_among(layout, board, allowed, notes):
        return found
    if first is not None:
        return LastResort("done")
    # Only a table that judges by clashes gets here: at any other, each piece has its place.
    return LastResort("no-clash", *allowed[0]) if allowed else LastResort("discard", int(hand[0]))


def staged_hint(view: SandokanView, seat: int, whole: bool = False, notes: Notes | None = None) -> StagedHint:
    stage, shape = view["hint_stage"], shape_of(view["board"])
    first = shape.index[view["laid"][0]] if view["laid"] else None
    hint = hint_for_hand(view["layout"], view["board"], view["hands"][seat], first, notes)
    if isinstance(hint, Hint):
        return up_to_stage(hint, stage, whole)
    text = for_every_reader(lambda *voice: hint.pages(*voice)[0].text)
    cells = [] if hint.cell is None else [shape.names[hint.cell]]
    return {
        "stage": stage,
        "wrong": False,
        "cells": cells,
        "technique": None,
        "digit": hint.digit,
        "move": hint.move(view["board"]),
        "text": text,
        "pages": drawn(hint.pages) if whole else [],
    }
