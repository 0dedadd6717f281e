"""Drills: a board on which a technique is the easiest next step, and the judging of an answer to it."""

from collections.abc import Collection, Iterator
from random import Random
from typing import NamedTuple

from speeltafel.sudoku.explaining import after
from speeltafel.sudoku.grid import EMPTY
from speeltafel.sudoku.teaching.easel import Easel
from speeltafel.sudoku.teaching.misses import why_no_pattern, why_not_following
from speeltafel.sudoku.teaching.page import Page
from speeltafel.sudoku.techniques import FINDERS, SINGLES, TECHNIQUES, available_steps
from speeltafel.sudoku.techniques.chains import chains_through
from speeltafel.sudoku.techniques.colouring import simple_colouring
from speeltafel.sudoku.techniques.position import Position, set_of
from speeltafel.sudoku.techniques.step import Piece, Step

MOST_CHAIN_CELLS = 16
_SHORT_ENOUGH = {"chain": 5, "forcing-chain": 8, "simple-colouring": 8}
_PUZZLES_TO_TRY = 3


class Drill(NamedTuple):
    board: str
    position: Position
    step: Step
    """One right answer to the drill; there may be others."""


class Verdict(NamedTuple):
    right: bool
    pages: list[Page]
    """The pages that say why the answer is wrong or, once both its parts are right, show the step that was found."""


def make_drill(technique: str, chance: Random, size: int = 9) -> Drill:
    from speeltafel.sudoku.making.by_technique import layout_needing

    if size < 9:
        return _small_drill(technique, chance, size)
    drills: list[Drill] = []
    for _ in range(_PUZZLES_TO_TRY):
        drills += _drills_in(layout_needing(technique, chance), technique)
        if any(len(drill.step.cells) <= _SHORT_ENOUGH.get(technique, 81) for drill in drills):
            break
    if not drills:
        return make_drill(technique, chance)
    if technique == "full-house":
        return drills[0]
    # The smallest pattern on the fullest board is the easiest to see.
    return min(drills, key=lambda drill: (len(drill.step.cells), drill.board.count(EMPTY)))


def _small_drill(technique: str, chance: Random, size: int) -> Drill:
    """A small card has so many singles that an easier one is always there too, though not on the step's own cell."""
    from speeltafel import sudoku

    if technique not in SINGLES:
        raise ValueError("a small card needs only singles")
    level = 1 if technique == "full-house" else 3
    while True:
        board = next(sudoku.generate(level, seed=chance.getrandbits(32), size=size))
        position = Position.of(board)
        last_gaps = {step.cells for step in FINDERS["full-house"](position) if technique != "full-house"}
        for step in FINDERS[technique](position):
            if step.cells not in last_gaps:
                return Drill(board, position, step)


def _drills_in(layout: str, technique: str) -> Iterator[Drill]:
    board, position = layout, Position.of(layout)
    allowed = TECHNIQUES[: TECHNIQUES.index(technique) + 1]
    while step := next(available_steps(position, allowed), None):
        if step.technique == technique and len(step.cells) <= MOST_CHAIN_CELLS:
            yield Drill(board, position, step)
        position = after(position, step)
        for digit, cell in step.place:
            board = board[:cell] + str(digit) + board[cell + 1 :]


def judge(technique: str, easel: Easel, cells: Collection[int], follows: Piece | None = None) -> Verdict:
    """Whether the cells are any instance of the technique, and if a piece is named, whether it follows from that.

    For a single, `follows` is the piece to lay; otherwise it is a candidate to cross out.
    """
    chosen = tuple(sorted(set(cells)))
    if len(chosen) > MOST_CHAIN_CELLS:
        return Verdict(False, [easel.page("too-many", {"n": MOST_CHAIN_CELLS}, blue=chosen)])
    steps = [step for step in _instances(technique, easel.position, chosen) if step.struck or step.place]
    if not steps:
        return Verdict(False, [why_no_pattern(technique, easel, chosen)])
    if follows is None:
        return Verdict(True, [])
    for step in steps:
        if follows in (step.place if technique in SINGLES else step.remove):
            return Verdict(True, easel.tell(step))
    return Verdict(False, [why_not_following(easel, steps, chosen, follows)])


def _instances(technique: str, position: Position, cells: tuple[int, ...]) -> Iterator[Step]:
    if technique in ("chain", "forcing-chain"):
        return chains_through(position, set_of(cells), forcing=technique == "forcing-chain")
    found = (
        simple_colouring(position, set_of(cells))
        if technique == "simple-colouring"
        else FINDERS[technique](position)
    )
    return (step for step in found if sorted(step.cells) == list(cells))
