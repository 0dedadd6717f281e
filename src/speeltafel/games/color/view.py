"""What a seat may know of a game of Sudoku Color."""

from typing import Literal

from typing_extensions import TypedDict

from speeltafel.games.color.board import Board
from speeltafel.games.color.rules import ColorState, Phase
from speeltafel.sudoku.grid import EMPTY

_AS_FILLED = str.maketrans("123456789", "#########")


class ColorRacer(TypedDict):
    """One player's round. `filled` is a layout with `#` for each piece; `board` and `layout` open at the end."""

    filled: str
    given: int
    status: Literal["playing", "solved", "resigned"]
    place: int | None
    ms: int | None
    hints: int
    ready: bool
    board: str | None
    layout: str | None


class ColorResult(TypedDict):
    """How a player's first round went. Places count from 1; `ms` is the time that the round took them."""

    place: int
    solved: bool
    ms: int | None


class ColorHandicap(TypedDict):
    """Why a player got their final: by `rank`, by measured `pace` (2: twice the quickest's time), or `unmeasured`."""

    basis: Literal["rank", "pace", "unmeasured"]
    pieces: int
    level: int | None
    pace: float | None


class ColorView(TypedDict):
    """A spectator's `board` and `layout` are the first round's layout, and empty in the final.

    `tray` counts the pieces left of each digit from 1. `wrong` says that the board is full but not right.
    `hint_stage` is 0 to 3, and `round_started_ms` is in playing time.
    """

    phase: Phase
    rounds: int
    board: str
    layout: str
    tray: list[int]
    wrong: bool
    actions: list[Literal["place", "clear", "resign", "ready", "hint"]]
    hint_stage: int
    round_started_ms: int | None
    racers: list[ColorRacer]
    first_round: list[ColorResult] | None
    handicaps: list[ColorHandicap] | None


def build_view(state: ColorState, seat: int | None, reveal: bool) -> ColorView:
    if seat is not None:
        own = state.boards[seat]
    else:
        own = Board.fresh(EMPTY * 81 if state.in_final else state.boards[0].layout)
    return {
        "phase": state.phase,
        "rounds": state.rounds,
        "board": own.pieces,
        "layout": own.layout,
        "tray": [9 - own.pieces.count(digit) for digit in "123456789"],
        "wrong": own.status == "playing" and EMPTY not in own.pieces,
        "actions": [] if seat is None else state.actions(seat),
        "hint_stage": own.hint_stage,
        "round_started_ms": state.round_started_ms,
        "racers": [_racer(state, other, reveal) for other in range(len(state.boards))],
        "first_round": _first_round(state),
        "handicaps": _handicaps(state),
    }


def _racer(state: ColorState, seat: int, reveal: bool) -> ColorRacer:
    board = state.boards[seat]
    return {
        "filled": board.pieces.translate(_AS_FILLED),
        "given": 81 - board.layout.count(EMPTY),
        "status": board.status,
        "place": state.order.index(seat) + 1 if seat in state.order else None,
        "ms": board.ms,
        "hints": board.hints,
        "ready": seat in state.ready,
        "board": board.pieces if reveal else None,
        "layout": board.layout if reveal else None,
    }


def _first_round(state: ColorState) -> list[ColorResult] | None:
    if not state.first_order:
        return None
    return [
        {"place": state.first_order.index(seat) + 1, "solved": board.status == "solved", "ms": board.ms}
        for seat, board in enumerate(state.first_boards)
    ]


def _handicaps(state: ColorState) -> list[ColorHandicap] | None:
    if not state.finals:
        return None
    quickest = min((final.slowness for final in state.finals if final.slowness), default=1.0)
    return [
        {
            "basis": "rank" if final.level else "pace" if final.slowness else "unmeasured",
            "pieces": 81 - final.layout.count(EMPTY),
            "level": final.level,
            "pace": round(final.slowness / quickest, 2) if final.slowness else None,
        }
        for final in state.finals
    ]
