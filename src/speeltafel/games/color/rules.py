"""The rounds of Sudoku Color: who is done, in which order, and who gets which final."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Self, get_args

from speeltafel.core.errors import IllegalMove, bad_record
from speeltafel.core.events import Event
from speeltafel.core.game import no_hints
from speeltafel.core.seats import with_seat
from speeltafel.core.state import TIMEOUT, State, Timer
from speeltafel.games.color.board import Board
from speeltafel.games.color.options import ColorOptions
from speeltafel.games.color.slowness import Slowness
from speeltafel.games.staged_hint import LAST_HINT_STAGE
from speeltafel.games.sudoku_common import checked_layout, moves_on, solution_of
from speeltafel.sudoku.grid import EMPTY

Phase = Literal["first", "between", "final", "finished"]
Action = Literal["place", "clear", "resign", "ready", "hint"]

COUNTDOWN_MS = 3000
_PHASES = get_args(Phase)


class FinalsEvent(Event):
    """Each seat's fair final, and the slowness that it was cut for (null if that could not be measured)."""

    event: Literal["finals"]
    layouts: list[str]
    paces: list[float | None]


class Final(NamedTuple):
    """A seat's layout for the final, with the level or the player's slowness that it was chosen by."""

    layout: str
    level: int | None = None
    slowness: float | None = None


class Secrets(NamedTuple):
    """The solutions and layouts that no view may read. With one round there is no final card."""

    solution: str
    final_card: tuple[str, ...] = ()
    final_solution: str = ""


@dataclass(frozen=True)
class ColorState(State):
    options: ColorOptions
    secrets: Secrets = field(repr=False)
    rounds: int
    boards: tuple[Board, ...]
    phase: Phase = "first"
    in_final: bool = False
    round_started_ms: int | None = 0
    order: tuple[int, ...] = ()
    """This round's finishers in order; those who resigned join when it ends."""
    first_boards: tuple[Board, ...] = ()
    first_order: tuple[int, ...] = ()
    ready: frozenset[int] = frozenset()
    finals: tuple[Final, ...] = ()
    earlier: tuple[Slowness | None, ...] = ()
    """For a fair final: what the games before this rematch showed of each player."""
    pieces_moved: int = 0
    changed_by: tuple[int | None, ...] = ()
    """Together, all boards hold the same pieces. This has for each cell the seat that laid or cleared there last."""

    @property
    def to_move(self) -> list[int]:
        if self.phase == "between":
            return [seat for seat in range(len(self.boards)) if seat not in self.ready]
        return [seat for seat, board in enumerate(self.boards) if board.status == "playing"]

    @property
    def finished(self) -> bool:
        return self.phase == "finished"

    @property
    def winners(self) -> list[int]:
        if self.options.together:
            return list(self.order) if self.boards[0].status == "solved" else []
        decisive = self.in_final or self.rounds == 1
        return [seat for seat in self.order[:1] if decisive and self.boards[seat].status == "solved"]

    @property
    def scores(self) -> list[int]:
        winners = self.winners
        return [int(seat in winners) for seat in range(len(self.boards))]

    @property
    def ranking(self) -> list[int]:
        if self.options.together:
            return [1] * len(self.boards)
        order = self._full_order()
        return [order.index(seat) + 1 for seat in range(len(self.boards))]

    @property
    def period(self) -> int:
        return _PHASES.index(self.phase)

    @property
    def timer(self) -> Timer | None:
        if self.phase in ("between", "finished"):
            return None
        limit_ms = self.options.round_seconds * 1000 or None
        is_race = len(self.boards) > 1 and not self.options.together
        return Timer(self.phase, limit_ms, COUNTDOWN_MS if is_race else 0)

    @property
    def awaits_deal(self) -> bool:
        return self.phase == "between" and not self.finals

    def actions(self, seat: int) -> list[Action]:
        if self.phase == "between":
            return [] if seat in self.ready else ["ready"]
        board = self.boards[seat]
        if board.status != "playing":
            return []
        hints_allowed = self.options.gives_hints(seat) or len(self.boards) == 1
        if hints_allowed and board.hint_stage < LAST_HINT_STAGE:
            return ["place", "clear", "resign", "hint"]
        return ["place", "clear", "resign"]

    def legal(self, seat: int) -> list[str]:
        return ["ready"] if self.phase == "between" else [*self.boards[seat].legal(), "resign"]

    def play(self, seat: int, move: str, ms: int | None) -> Self:
        if self.phase == "between":
            if move not in ("ready", TIMEOUT):
                raise IllegalMove("between_rounds", "The round is over; say that you are ready.")
            return replace(self, ready=self.ready | {seat})._start_final_if_due(ms)
        if move == "ready":
            raise IllegalMove("round_running", "The round is still running.")
        if move in ("resign", TIMEOUT):
            return self._done(seat, self.boards[seat]._replace(status="resigned"), ms)
        board = self.boards[seat].play(move)
        piece, cell = moves_on(board.pieces).changes[move]
        if piece not in (EMPTY, self.solution[cell]):
            board = board._replace(mistakes=board.mistakes + 1)
        if self.options.together:
            return self._shared(seat, board, cell, ms)
        moved = self.pieces_moved + 1
        if board.pieces.count(EMPTY) != self.boards[seat].pieces.count(EMPTY):
            board = board._replace(reached_at=moved)
        if board.pieces == self.solution:
            return self._done(seat, board._replace(status="solved"), ms)
        return replace(self, boards=with_seat(self.boards, seat, board), pieces_moved=moved)

    def was_done_for(self, seat: int, move: str) -> bool:
        if not self.options.together:
            return False
        pieces = self.boards[seat].pieces
        piece, cell = moves_on(pieces).changes.get(move, (None, 0))
        return pieces[cell] == piece and self.changed_by[cell] not in (None, seat)

    def has_done_its_share(self, seat: int) -> bool:
        gaps = self.boards[seat].layout.count(EMPTY)
        return self.options.together and self.laid_by.count(seat) >= gaps // len(self.boards)

    @property
    def laid_by(self) -> list[int | None]:
        """Together, whose piece lies on each cell."""
        pairs = zip(self.boards[0].pieces, self.changed_by, strict=False)
        return [None if piece == EMPTY else seat for piece, seat in pairs]

    def note(self, event: Event) -> Self:
        if event["event"] == "hint":
            seat = event.get("seat")
            if seat is None or "hint" not in self.actions(seat):
                raise no_hints()
            board = self.boards[seat]
            # The stages of one hint count as one.
            board = board._replace(
                hints=board.hints + (not board.hint_stage), hint_stage=board.hint_stage + 1
            )
            return replace(self, boards=with_seat(self.boards, seat, board))
        if event["event"] == "finals":
            return replace(self, finals=self._read_finals(event))._start_final_if_due(event.get("ms"))
        return super().note(event)

    @property
    def solution(self) -> str:
        """This round's solution, which no view may read."""
        return self.secrets.final_solution if self.in_final else self.secrets.solution

    def _shared(self, seat: int, board: Board, cell: int, ms: int | None) -> Self:
        """Together, one seat's move changes every board. The last right piece solves it for all, also who resigned."""
        boards = tuple(
            own._replace(pieces=board.pieces, hint_stage=0) for own in with_seat(self.boards, seat, board)
        )
        state = replace(self, boards=boards, changed_by=with_seat(self.changed_by, cell, seat))
        if board.pieces != self.solution:
            return state
        boards = tuple(own._replace(status="solved", ms=ms) for own in boards)
        return replace(state, boards=boards, phase="finished", order=tuple(range(len(boards))))

    def _done(self, seat: int, board: Board, ms: int | None) -> Self:
        if ms is not None and self.round_started_ms is not None:
            board = board._replace(ms=max(0, ms - self.round_started_ms))
        order = (*self.order, seat) if board.status == "solved" else self.order
        state = replace(self, boards=with_seat(self.boards, seat, board), order=order)
        return state if state.to_move else state._end_round()

    def _full_order(self) -> tuple[int, ...]:
        """The finishers in order, then the others: most pieces found first, then the lower seat."""
        others = [seat for seat in range(len(self.boards)) if seat not in self.order]
        return (*self.order, *sorted(others, key=lambda seat: -self.boards[seat].found(self.solution)))

    def _end_round(self) -> Self:
        order = self._full_order()
        if self.in_final or self.rounds == 1:
            return replace(self, phase="finished", order=order)
        by_rank = self.options.handicap == "rank"
        levels = [4 - order.index(seat) for seat in range(len(self.boards))] if by_rank else []
        return replace(
            self,
            phase="between",
            order=order,
            first_order=order,
            first_boards=self.boards,
            finals=tuple(Final(self.secrets.final_card[level - 1], level) for level in levels),
        )

    def _start_final_if_due(self, ms: int | None) -> Self:
        if self.to_move or self.awaits_deal:
            return self
        boards = tuple(
            Board.fresh(final.layout, board.hints)
            for final, board in zip(self.finals, self.boards, strict=True)
        )
        return replace(
            self,
            phase="final",
            in_final=True,
            boards=boards,
            order=(),
            ready=frozenset(),
            round_started_ms=ms,
        )

    def _read_finals(self, event: Mapping[str, object]) -> tuple[Final, ...]:
        if not self.awaits_deal:
            raise bad_record("no finals are to be dealt now")
        layouts, paces = event.get("layouts"), event.get("paces")
        seats = len(self.boards)
        if not (
            isinstance(layouts, list) and isinstance(paces, list) and len(layouts) == len(paces) == seats
        ):
            raise bad_record("finals need a layout and a pace for each seat")
        if {solution_of(checked_layout(layout, "a final")) for layout in layouts} != {
            self.secrets.final_solution
        }:
            raise bad_record("each final must have the solution of the final card")
        if not all(pace is None or is_slowness(pace) for pace in paces):
            raise bad_record("a pace must be a positive number or null")
        return tuple(Final(layout, slowness=pace) for layout, pace in zip(layouts, paces, strict=True))


def is_slowness(value: object) -> bool:
    return isinstance(value, int | float) and 1e-6 <= value <= 1e6
