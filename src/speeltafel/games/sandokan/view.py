"""What anyone may know of a game of Sudoku Sandokan: everything but the solution."""

from typing import Literal

from typing_extensions import TypedDict

from speeltafel.games.sandokan.rules import Action, Happening, HappeningKind, SandokanState
from speeltafel.sudoku.grid import CELL_NAMES


class SandokanHappening(TypedDict):
    """A recent move, numbered from 1. `units` (0 to 8 rows, then columns, then blocks) earned the `streaks`.

    The mistakes are `wrong` (the piece) and `apart` (no unit shared with the first). `late` is the clock
    running out with nothing laid, and `time` with a piece laid.
    """

    number: int
    seat: int
    kind: HappeningKind
    digit: int | None
    cell: str | None
    called: int | None
    streaks: int
    units: list[int]


class SandokanView(TypedDict):
    """`laid` holds this turn's cells, `turn_ms` the length of the running clock; nothing tells if a call is due."""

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
    actions: list[Action]
    hint_stage: int
    recent: list[SandokanHappening]


def build_view(state: SandokanState, seat: int | None) -> SandokanView:
    timer = state.timer
    return {
        "board": state.board,
        "layout": state.terms.layout,
        "hands": list(state.hands),
        "box": state.box,
        "streaks": list(state.streaks),
        "minus": list(state.minus),
        "hints": list(state.hints),
        "turn": state.turn.seat if state.turn else None,
        "laid": [CELL_NAMES[cell] for cell in state.turn.laid] if state.turn else [],
        "late": bool(state.turn and state.turn.late),
        "turn_ms": timer.limit_ms if timer else None,
        "judge": state.terms.judge,
        "calls": state.terms.calls,
        "actions": [] if seat is None else state.actions(seat),
        "hint_stage": state.turn.hint_stage if state.turn and state.turn.seat == seat else 0,
        "recent": [_describe(happening) for happening in state.recent],
    }


def _describe(happening: Happening) -> SandokanHappening:
    return {
        "number": happening.number,
        "seat": happening.seat,
        "kind": happening.kind,
        "digit": int(happening.digit) if happening.digit else None,
        "cell": None if happening.cell is None else CELL_NAMES[happening.cell],
        "called": happening.called,
        "streaks": len(happening.units),
        "units": list(happening.units),
    }
