"""What anyone may know of a game of Sudoku Sandokan: everything but the solution."""

from typing import Literal

from typing_extensions import TypedDict

from speeltafel.games.sandokan.options import SandokanOptions
from speeltafel.games.sandokan.rules import Action, Outcome, RecentMove, SandokanState, Turn
from speeltafel.games.sudoku_common import solution_of
from speeltafel.sudoku.grid import Shape, shape_of


class SandokanHappening(TypedDict):
    """A recent move, numbered from 1. `units` (rows from 0, then columns, then blocks) earned the `streaks`.

    The mistakes are `wrong` (the piece) and `apart` (no unit shared with the first). `late` is the clock
    running out with nothing laid, and `time` with a piece laid. `period` is the number of its turn.
    `missed` has the units that the piece before completed, and that can no longer be called. A mistake's
    `cause` is the piece that it clashed with at that moment, if any, or the first piece that it was apart from.
    """

    number: int
    seat: int
    kind: Outcome
    digit: int | None
    cell: str | None
    called: int | None
    streaks: int
    units: list[int]
    missed: list[int]
    cause: str | None
    period: int


class SandokanView(TypedDict):
    """`laid` holds this turn's cells, `turn_ms` the length of the running clock; nothing tells if a call is due.

    `slips` has the mistakes and missed calls of each seat's latest turn, oldest first. The streaks of a seat in
    `helped` are awarded unasked, whatever `calls` says.
    """

    board: str
    layout: str
    hands: list[str]
    box: str
    streaks: list[int]
    minus: list[int]
    hints: list[int]
    turn: int | None
    laid: list[str]
    late: bool
    turn_ms: int | None
    judge: Literal["solution", "clash"]
    calls: Literal["manual", "auto"]
    boxing: Literal["free", "minus"]
    helped: list[int]
    actions: list[Action]
    hint_stage: int
    recent: list[SandokanHappening]
    slips: list[SandokanHappening]


def build_view(state: SandokanState, seat: int | None) -> SandokanView:
    timer, shape = state.timer, state.shape
    return {
        "board": state.board,
        "layout": state.layout,
        "hands": list(state.hands),
        "box": state.box,
        "streaks": list(state.streaks),
        "minus": list(state.minus),
        "hints": list(state.hints),
        "turn": state.turn.seat if state.turn else None,
        "laid": [shape.names[cell] for cell in state.turn.laid] if state.turn else [],
        "late": bool(state.turn and state.turn.late),
        "turn_ms": timer.limit_ms if timer else None,
        "judge": state.options.judge,
        "calls": state.options.calls,
        "boxing": state.options.boxing,
        "helped": list(state.options.helped),
        "actions": [] if seat is None else state.actions(seat),
        "hint_stage": state.turn.hint_stage if state.turn and state.turn.seat == seat else 0,
        "recent": [_describe(move, shape) for move in state.recent],
        "slips": [_describe(move, shape) for move in state.slips],
    }


def state_shown_by(view: SandokanView) -> SandokanState:
    """For the view of the seat in turn. The layout tells the solution; the clock and the past are left out."""
    assert view["turn"] is not None
    laid = tuple(shape_of(view["board"]).index[name] for name in view["laid"])
    return SandokanState(
        options=SandokanOptions(
            judge=view["judge"], calls=view["calls"], boxing=view["boxing"], helped=tuple(view["helped"])
        ),
        layout=view["layout"],
        solution=solution_of(view["layout"]),
        board=view["board"],
        hands=tuple(view["hands"]),
        box=view["box"],
        turn=Turn(view["turn"], laid=laid, may_call="call" in view["actions"], late=view["late"]),
        streaks=tuple(view["streaks"]),
        minus=tuple(view["minus"]),
        hints=tuple(view["hints"]),
    )


def _describe(move: RecentMove, shape: Shape) -> SandokanHappening:
    return {
        "number": move.number,
        "seat": move.seat,
        "kind": move.kind,
        "digit": int(move.digit) if move.digit else None,
        "cell": None if move.cell is None else shape.names[move.cell],
        "called": move.called,
        "streaks": len(move.units),
        "units": list(move.units),
        "missed": list(move.missed),
        "cause": None if move.cause is None else shape.names[move.cause],
        "period": move.turn_number,
    }
