"""Drawn hints outside any table, and drills."""

from random import Random
from typing import Annotated

from pydantic import Field
from typing_extensions import TypedDict

from speeltafel import sudoku
from speeltafel.calls import rates
from speeltafel.calls.bodies import Body, Layout, Notes
from speeltafel.calls.catalogue import call
from speeltafel.core.errors import Refusal
from speeltafel.games.sandokan.hints import hint_for_hand
from speeltafel.games.sudoku_common import solution_of
from speeltafel.sudoku.grid import EMPTY, Size, extends, shape_of
from speeltafel.sudoku.teaching.drawn import VOICES, DrawnPage, drawn
from speeltafel.sudoku.teaching.drills import judge, make_drill
from speeltafel.sudoku.teaching.easel import Easel, notes_of
from speeltafel.sudoku.teaching.page import Page
from speeltafel.sudoku.techniques import SINGLES, TechniqueName
from speeltafel.sudoku.techniques.position import Position, candidates_in, union
from speeltafel.sudoku.techniques.step import Piece

Cell = Annotated[int, Field(ge=0, le=80)]


class HintWanted(Body):
    layout: Layout
    board: Layout
    notes: Notes | None = None
    hand: Annotated[str, Field(pattern=r"^[1-9]{1,81}$", description="Sandokan: the pieces held.")] | None = (
        None
    )


class NewDrill(Body):
    technique: TechniqueName
    seed: int | None = None
    size: Size = Field(9, description="A technique beyond the singles is always on 9 by 9.")


class Following(Body):
    digit: int = Field(ge=1, le=9)
    cell: Cell


class DrillAnswer(Body):
    technique: TechniqueName
    board: Layout
    notes: Notes | None = None
    cells: list[Cell] = Field(min_length=1, max_length=81)
    follows: Following | None = Field(None, description="The piece to lay, or a candidate to cross out.")


class DrawnHint(TypedDict):
    technique: str | None
    pages: list[DrawnPage]


class DrillBody(TypedDict):
    """`pages` show one right answer. `notes` is empty for a drill on singles."""

    board: str
    notes: list[str]
    pages: list[DrawnPage]


class VerdictBody(TypedDict):
    right: bool
    pages: list[DrawnPage]


@call("POST /sudoku/hint", rate=rates.COACHING)
def drawn_hint(body: HintWanted) -> DrawnHint:
    layout, board, notes, hand = body.layout, body.board, body.notes, body.hand
    solution = solution_of(layout)
    if not extends(board, layout) or board == solution or (hand or "").strip(shape_of(layout).digits):
        raise _bad_board()
    hint = (
        hint_for_hand(layout, board, hand, notes=notes) if hand else sudoku.hint(layout, board, notes=notes)
    )
    return {"technique": getattr(hint, "technique", None), "pages": drawn(hint.pages)}


@call("POST /sudoku/drills", rate=rates.COACHING)
def new_drill(body: NewDrill) -> DrillBody:
    chance = Random(None if body.seed is None else str(body.seed))
    board, position, step = make_drill(body.technique, chance, body.size if body.technique in SINGLES else 9)

    def pages(language: str, colours: bool) -> list[Page]:
        easel = Easel(board, position, language, colours)
        return [*easel.introduce(step), *easel.tell(step)]

    notes = [] if body.technique in SINGLES else list(notes_of(position))
    return {"board": board, "notes": notes, "pages": drawn(pages)}


@call("POST /sudoku/drills/answer", rate=rates.COACHING)
def judge_answer(body: DrillAnswer) -> VerdictBody:
    board, notes, follows = body.board, body.notes, body.follows
    solution, position = solution_of(board), Position.of(board)
    if max(*body.cells, follows.cell if follows else 0) >= len(board) or (notes and len(notes) != len(board)):
        raise _bad_board()
    if notes:
        if any(board[cell] == EMPTY and solution[cell] not in noted for cell, noted in enumerate(notes)):
            raise _bad_board()
        kept = union(candidates_in(1 << cell, map(int, noted)) for cell, noted in enumerate(notes))
        position = position.without(~kept)
    piece = Piece(follows.digit, follows.cell) if follows else None
    verdicts = {
        voice: judge(body.technique, Easel(board, position, *voice), body.cells, piece) for voice in VOICES
    }
    return {"right": verdicts["en", False].right, "pages": drawn(lambda *voice: verdicts[voice].pages)}


def _bad_board() -> Refusal:
    return Refusal("bad_board", "This board is finished, or does not go with its puzzle.")
