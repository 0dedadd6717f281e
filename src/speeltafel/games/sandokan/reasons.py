"""Why a move of Sandokan was worse than another, from the board and the open hands."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import permutations
from typing import Self

from speeltafel.games.facts import Fact, Voice
from speeltafel.games.sandokan.rules import RecentMove, SandokanState, completed_units
from speeltafel.games.sudoku_common import moves_on, place_piece
from speeltafel.games.wrong_pieces import why_wrong
from speeltafel.sudoku.grid import EMPTY, Shape, shape_of


@dataclass(frozen=True)
class _AboutUnits(Fact):
    units: tuple[int, ...]

    def marked(self, shape: Shape) -> Iterable[int]:
        return shape.cells_of(self.units)

    def _were_full(self, voice: Voice) -> str:
        return voice.say("were_full", units=self.units, count=len(self.units))


class Completes(_AboutUnits):
    """The piece that was laid fills the last gap of these units."""


class NotCalled(_AboutUnits):
    """The piece before completed these units, and the move was no call."""

    def words(self, voice: Voice) -> str:
        return voice.say(self.name, full=self._were_full(voice))


@dataclass(frozen=True)
class Miscalled(_AboutUnits):
    """The piece before completed these units, and the call was for another number."""

    called: int

    def words(self, voice: Voice) -> str:
        key = "called_too_high" if self.called > len(self.units) else "called_too_low"
        return voice.say(key, full=self._were_full(voice), called=self.called)


@dataclass(frozen=True)
class Apart(Fact):
    """The second piece shares no unit with the first, which lies on `first`."""

    first: int

    def marked(self, shape: Shape) -> Iterable[int]:
        return shape.cells_of(shape.units_of[self.first])


@dataclass(frozen=True)
class CouldLay(Fact):
    """The move boxed a piece or let the time run out, while this piece of the hand was right."""

    digit: int
    cell: int

    @classmethod
    def of(cls, move: str, board: str) -> Self:
        digit, cell = moves_on(board).placements[move]
        return cls(int(digit), cell)

    def marked(self, shape: Shape) -> Iterable[int]:
        return [self.cell]


@dataclass(frozen=True)
class NothingFits(Fact):
    """No piece of the hand could be laid, at a table where a boxed piece costs a point."""


class PassedUp(_AboutUnits):
    """The better move completes these units, and the played move does not."""


@dataclass(frozen=True)
class SecondPieceCompletes(Fact):
    """After the better move the mover can complete this unit in the same turn, and after the played move not."""

    unit: int
    digit: int

    def marked(self, shape: Shape) -> Iterable[int]:
        return shape.units[self.unit]


@dataclass(frozen=True)
class LeavesGaps(Fact):
    """The played piece lies in this unit and leaves it one or two gaps, and the rival holds what fills them.

    After the better move the rival cannot complete that unit in one turn.
    """

    unit: int
    gaps: int
    rival: int

    def words(self, voice: Voice) -> str:
        return voice.say("leaves_one_gap" if self.gaps == 1 else "leaves_two_gaps", **vars(self))

    def marked(self, shape: Shape) -> Iterable[int]:
        return shape.units[self.unit]


def move_of(recent: RecentMove, board: str) -> str:
    """The text of a move in a line of good play: a right piece, a boxed one, or the end of a turn."""
    if recent.digit is None:
        return "done"
    return (
        f"discard {recent.digit}" if recent.cell is None else moves_on(board).place[recent.digit][recent.cell]
    )


def right_placements(state: SandokanState) -> list[str]:
    """Each way for the mover to lay a piece that costs no point."""
    assert state.turn is not None
    seat, laid = state.turn.seat, state.turn.laid
    return [
        moves_on(state.board).place[digit][cell]
        for digit in sorted(set(state.hands[seat]))
        for cell in (state.shape.peers[laid[0]] if laid else state.shape.cells)
        if state.board[cell] == EMPTY and state.fits(digit, cell)
    ]


def why_a_minus_point(before: SandokanState, played: RecentMove, better: str) -> Fact:
    if played.kind == "apart" and played.cause is not None:
        return Apart(played.cause)
    if played.kind == "wrong" and played.digit and played.cell is not None:
        return why_wrong(before.board, before.solution, played.digit, played.cell)
    return CouldLay.of(better, before.board) if better.startswith("place") else NothingFits()


def simple_reason(before: SandokanState, better: str, line: Sequence[SandokanState]) -> Fact | None:
    """`line` has the states from the played move on, in good play and with streaks awarded unasked.

    A difference between the two moves counts as the reason only if the line bears it out: the mover does lose
    the unit that it names.
    """
    played, ideal = line[0], before.play(line[0].recent[-1].seat, better, None)
    move = played.recent[-1]
    if move.kind in ("discard", "late"):
        return CouldLay.of(better, before.board)
    takers = {unit: later.recent[-1].seat for later in line for unit in later.recent[-1].units}
    if lost := tuple(unit for unit in ideal.recent[-1].units if takers.get(unit) != move.seat):
        return PassedUp(lost)
    for unit in before.shape.units_of[move.cell] if move.cell is not None else ():
        rival = takers.get(unit, move.seat)
        if rival != move.seat and _can_fill(played, rival, unit) and not _can_fill(ideal, rival, unit):
            return LeavesGaps(unit, len(_gaps(played.board, unit)), rival)
    not_lost = {unit for unit, seat in takers.items() if seat == move.seat}
    not_lost |= {fact.unit for fact in _second_pieces(played, move.seat)}
    return next((fact for fact in _second_pieces(ideal, move.seat) if fact.unit not in not_lost), None)


def _second_pieces(state: SandokanState, seat: int) -> Iterator[SecondPieceCompletes]:
    if state.turn and state.turn.seat == seat and state.turn.laid:
        for digit, cell in map(moves_on(state.board).placements.__getitem__, right_placements(state)):
            for unit in completed_units(place_piece(state.board, cell, digit), cell):
                yield SecondPieceCompletes(unit, int(digit))


def _gaps(board: str, unit: int) -> list[int]:
    return [cell for cell in shape_of(board).units[unit] if board[cell] == EMPTY]


def _can_fill(state: SandokanState, seat: int, unit: int) -> bool:
    """Whether one turn of this seat could complete the unit."""
    gaps = _gaps(state.board, unit)
    missing = set(state.shape.digits) - {state.board[cell] for cell in state.shape.units[unit]}
    return (
        1 <= len(gaps) <= 2
        and missing <= set(state.hands[seat])
        and any(
            all(state.fits(digit, cell) for digit, cell in zip(order, gaps, strict=True))
            for order in permutations(missing)
        )
    )
