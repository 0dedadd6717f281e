"""The turns of Sudoku Sandokan."""

from dataclasses import dataclass, field, replace
from typing import Any, Literal, NamedTuple, Self

from speeltafel.core.errors import IllegalMove, unknown_move
from speeltafel.core.events import Event
from speeltafel.core.game import no_hints
from speeltafel.core.seats import with_seat
from speeltafel.core.state import TIMEOUT, State, Timer
from speeltafel.games.sandokan.options import SandokanOptions
from speeltafel.games.staged_hint import LAST_HINT_STAGE
from speeltafel.games.sudoku_common import moves_on, place_piece
from speeltafel.games.wrong_pieces import clash_on
from speeltafel.sudoku.grid import EMPTY, NINE, Shape, shape_of

Action = Literal["place", "call", "done", "discard", "hint"]
Outcome = Literal["place", "wrong", "apart", "call", "done", "discard", "late", "time"]
"""The last two are timeouts: `late` with nothing laid, so that a piece must be boxed, and `time` after a piece."""

LATE_MS = 10_000
_RECENT = 6
_CALLS = {f"call {count}": count for count in (1, 2, 3)}
_DISCARDS = {f"discard {digit}": digit for digit in NINE.digits}


class Turn(NamedTuple):
    seat: int
    number: int = 0
    laid: tuple[int, ...] = ()
    may_call: bool = False
    late: bool = False
    hint_stage: int = 0


class RecentMove(NamedTuple):
    """A move and what came of it, numbered from 1."""

    number: int
    turn_number: int
    seat: int
    kind: Outcome
    digit: str | None = None
    cell: int | None = None
    called: int | None = None
    units: tuple[int, ...] = ()
    missed: tuple[int, ...] = ()
    cause: int | None = None
    """For a mistake, the cell of the piece that it clashed with, or of the first piece that it was apart from."""

    @property
    def is_slip(self) -> bool:
        return self.kind in ("wrong", "apart") or bool(self.missed)


def completed_units(board: str, cell: int) -> tuple[int, ...]:
    """The full units that `cell` lies in."""
    shape = shape_of(board)
    return tuple(
        unit for unit in shape.units_of[cell] if all(board[one] != EMPTY for one in shape.units[unit])
    )


@dataclass(frozen=True)
class SandokanState(State):
    options: SandokanOptions
    layout: str
    solution: str = field(repr=False)
    board: str
    hands: tuple[str, ...]
    box: str
    turn: Turn | None
    streaks: tuple[int, ...]
    minus: tuple[int, ...]
    hints: tuple[int, ...]
    recent: tuple[RecentMove, ...] = ()
    slips: tuple[RecentMove, ...] = ()
    """The mistakes and missed calls of each seat's latest turn, which quick rivals would push out of `recent`."""

    @property
    def shape(self) -> Shape:
        return shape_of(self.board)

    @property
    def to_move(self) -> list[int]:
        return [self.turn.seat] if self.turn else []

    @property
    def scores(self) -> list[int]:
        return [won - lost for won, lost in zip(self.streaks, self.minus, strict=True)]

    @property
    def period(self) -> int:
        return self.turn.number if self.turn else 0

    @property
    def timer(self) -> Timer | None:
        if self.turn is None or not self.options.turn_seconds or self.turn.seat in self.options.helped:
            return None
        limit_ms = LATE_MS if self.turn.late else self.options.turn_seconds * 1000
        return Timer((self.turn.number, self.turn.late), limit_ms)

    def actions(self, seat: int) -> list[Action]:
        turn = self.turn
        if turn is None or turn.seat != seat:
            return []
        may_place = self._may_place(turn)
        allowed: dict[Action, bool] = {
            "place": may_place,
            "call": turn.may_call,
            "done": bool(turn.laid),
            "discard": not turn.laid,
            "hint": may_place and self.options.gives_hints(seat) and turn.hint_stage < LAST_HINT_STAGE,
        }
        return [action for action, is_allowed in allowed.items() if is_allowed]

    def legal(self, seat: int) -> list[str]:
        actions, held = self.actions(seat), sorted(set(self.hands[seat]))
        moves = []
        if "place" in actions:
            empty = [cell for cell, piece in enumerate(self.board) if piece == EMPTY]
            place = moves_on(self.board).place
            moves = [place[digit][cell] for digit in held for cell in empty]
        if "call" in actions:
            moves += _CALLS
        return moves + (["done"] if "done" in actions else [f"discard {digit}" for digit in held])

    def play(self, seat: int, move: str, ms: int | None) -> Self:
        turn = self.turn
        assert turn is not None
        after = self._play(turn, move)
        last = after.recent[-1]
        if turn.may_call:
            # Any move is the last chance to call for the piece before it.
            due = completed_units(self.board, turn.laid[-1])
            if missed := tuple(unit for unit in due if unit not in last.units):
                last = last._replace(missed=missed)
                after = replace(after, recent=(*after.recent[:-1], last))
        slips = tuple(slip for slip in self.slips if slip.seat != seat or slip.turn_number == turn.number)
        slips += (last,) * last.is_slip
        return after if slips == self.slips else replace(after, slips=slips)

    def _play(self, turn: Turn, move: str) -> Self:
        if move == TIMEOUT:
            return self._time_out(turn)
        if move in _DISCARDS:
            return self._discard(turn, _DISCARDS[move])
        placement = moves_on(self.board).placements.get(move)
        if not placement and move not in _CALLS and move != "done":
            raise unknown_move(move)
        if turn.late:
            raise IllegalMove("late", "Time is up: put a piece in the box.")
        if placement:
            return self._place(turn, *placement)
        if move in _CALLS:
            return self._call(turn, _CALLS[move])
        if not turn.laid:
            raise IllegalMove("nothing_laid", "Lay a piece first, or put one in the box.")
        return self._with_recent(turn, "done")._next_turn(turn)

    def note(self, event: Event) -> Self:
        if event["event"] != "hint":
            return super().note(event)
        turn = self.turn
        if turn is None or "hint" not in self.actions(event.get("seat", -1)):
            raise no_hints()
        hints = _add(self.hints, turn.seat, not turn.hint_stage)
        return replace(self, hints=hints, turn=turn._replace(hint_stage=turn.hint_stage + 1))

    def fits(self, digit: str, cell: int) -> bool:
        """Whether the table's judge accepts this piece on an empty cell."""
        if self.options.judge == "clash":
            return all(self.board[peer] != digit for peer in self.shape.peers[cell])
        return self.solution[cell] == digit

    def _may_place(self, turn: Turn) -> bool:
        return not turn.late and len(turn.laid) < 2 and bool(self.hands[turn.seat])

    def _place(self, turn: Turn, digit: str, cell: int) -> Self:
        if len(turn.laid) == 2:
            raise IllegalMove("two_laid", "You have laid two pieces this turn.")
        hands = self._hands_without(turn.seat, digit)
        if self.board[cell] != EMPTY:
            raise IllegalMove(
                "cell_taken", "There is a piece on {cell} already.", cell=self.shape.names[cell]
            )
        if mistake := self._mistake(turn, digit, cell):
            minus, box = _add(self.minus, turn.seat, 1), "".join(sorted(self.box + digit))
            state = replace(self, hands=hands, minus=minus, box=box)
            clash = clash_on(self.board, digit, cell)
            cause = turn.laid[0] if mistake == "apart" else clash.twin if clash else None
            return state._with_recent(turn, mistake, digit=digit, cell=cell, cause=cause)._next_turn(turn)
        manual = self.options.calls == "manual" and turn.seat not in self.options.helped
        board = place_piece(self.board, cell, digit)
        units = () if manual else completed_units(board, cell)
        turn = turn._replace(laid=(*turn.laid, cell), may_call=manual, hint_stage=0)
        state = replace(
            self, board=board, hands=hands, turn=turn, streaks=_add(self.streaks, turn.seat, len(units))
        )
        state = state._with_recent(turn, "place", digit=digit, cell=cell, units=units)
        return state if manual or state._may_place(turn) else state._next_turn(turn)

    def _mistake(self, turn: Turn, digit: str, cell: int) -> Outcome | None:
        if turn.laid and cell not in self.shape.peers[turn.laid[0]]:
            return "apart"
        return None if self.fits(digit, cell) else "wrong"

    def _call(self, turn: Turn, called: int) -> Self:
        if not turn.may_call:
            raise IllegalMove("no_call", "You can call only once, straight after laying a piece.")
        cell = turn.laid[-1]
        completed = completed_units(self.board, cell)
        units = completed[:called] if called <= len(completed) else ()
        state = replace(
            self, turn=turn._replace(may_call=False), streaks=_add(self.streaks, turn.seat, len(units))
        )
        state = state._with_recent(turn, "call", cell=cell, called=called, units=units)
        return state if state._may_place(turn) else state._next_turn(turn)

    def _discard(self, turn: Turn, digit: str) -> Self:
        if turn.laid:
            raise IllegalMove("already_laid", "You have laid a piece; end your turn instead.")
        hands, box = self._hands_without(turn.seat, digit), "".join(sorted(self.box + digit))
        minus = _add(self.minus, turn.seat, self.options.boxing == "minus")
        state = replace(self, hands=hands, box=box, minus=minus)
        return state._with_recent(turn, "discard", digit=digit)._next_turn(turn)

    def _time_out(self, turn: Turn) -> Self:
        if turn.laid:
            return self._with_recent(turn, "time")._next_turn(turn)
        if turn.late:
            return self._discard(turn, min(self.hands[turn.seat]))
        return replace(self, turn=turn._replace(late=True, hint_stage=0))._with_recent(turn, "late")

    def _hands_without(self, seat: int, digit: str) -> tuple[str, ...]:
        if digit not in self.hands[seat]:
            raise IllegalMove("not_in_hand", "You hold no {digit}.", digit=digit)
        return with_seat(self.hands, seat, self.hands[seat].replace(digit, "", 1))

    def _next_turn(self, turn: Turn) -> Self:
        seats = len(self.hands)
        clockwise = ((turn.seat + step) % seats for step in range(1, seats + 1))
        seat = next((seat for seat in clockwise if self.hands[seat]), None)
        return replace(self, turn=None if seat is None else Turn(seat, turn.number + 1))

    def _with_recent(self, turn: Turn, kind: Outcome, **details: Any) -> Self:
        """`details` are the later fields of a `RecentMove`."""
        number = self.recent[-1].number + 1 if self.recent else 1
        move = RecentMove(number, turn.number, turn.seat, kind, **details)
        return replace(self, recent=(*self.recent, move)[-_RECENT:])


def _add(counts: tuple[int, ...], seat: int, amount: int) -> tuple[int, ...]:
    return with_seat(counts, seat, counts[seat] + amount)
