"""What a seat may know of a game of Sudoku Color."""

from collections.abc import Sequence
from statistics import fmean
from typing import Literal

from typing_extensions import TypedDict

from speeltafel.games.color.board import Board
from speeltafel.games.color.rules import ColorState, Final, Phase
from speeltafel.sudoku.grid import EMPTY

PODIUM = 3
_AS_FILLED = str.maketrans("123456789", "#########")


class ColorRacer(TypedDict):
    """One player's round. `filled` is a layout with `#` for each piece; `board` and `layout` open at the end.

    `progress` is the share of their own gaps that is filled. Where a rival's results are their own, what is hidden is
    null, and `done` stands for both `solved` and `resigned`.
    """

    filled: str | None
    given: int | None
    progress: float | None
    status: Literal["playing", "solved", "resigned", "done"]
    place: int | None
    ms: int | None
    hints: int | None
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
    `hint_stage` is 0 to 3, and `round_started_ms` is in playing time. In a game `together` everyone, a spectator too,
    has the one board, and `laid_by` has for each cell the seat whose piece lies there; otherwise that is null.
    A spectator's `all_progress` is the mean `progress` of six or more racers; among fewer it would tell on a child.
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
    helped: list[int]
    laid_by: list[int | None] | None
    racers: list[ColorRacer]
    all_progress: float | None
    first_round: Sequence[ColorResult | None] | None
    handicaps: Sequence[ColorHandicap | None] | None


def build_view(state: ColorState, seat: int | None, reveal: bool) -> ColorView:
    seats = range(len(state.boards))
    racers = [_racer(state, other, reveal) for other in seats]
    first_round = [_first_result(state, other) for other in seats] if state.first_order else None
    return _view(state, seat, racers, first_round, _handicaps(state))


def build_own_view(state: ColorState, seat: int | None, reveal: bool) -> ColorView:
    """The view where results are each player's own: of others it has only the leading three."""
    seats, leading = range(len(state.boards)), _leading(state)
    racers = [
        _racer(state, other, reveal) if other == seat else _rival(state, other, other in leading)
        for other in seats
    ]
    placed = {seat, *_first_solvers(state.first_boards, state.first_order)}
    first_round = [
        _first_result(state, other) if other in placed else None for other in range(len(state.first_boards))
    ]
    handicaps = [
        _handicap(final, None) if other == seat else None for other, final in enumerate(state.finals)
    ]
    view = _view(state, seat, racers, first_round or None, handicaps or None)
    return {**view, "helped": [helped for helped in view["helped"] if helped == seat]}


def podium(state: ColorState) -> list[int]:
    """The first three who solved this round."""
    return _first_solvers(state.boards, state.order)


def _first_solvers(boards: Sequence[Board], order: Sequence[int]) -> list[int]:
    return [seat for seat in order[:PODIUM] if boards[seat].status == "solved"]


def _leading(state: ColorState) -> list[int]:
    """The podium, filled up with those who are furthest. Of two who are as far, the one who got there first leads."""
    boards = state.boards
    playing = [seat for seat, board in enumerate(boards) if board.status == "playing"]
    if len(boards) > PODIUM:  # nobody leads a crowd by standing at the start
        playing = [seat for seat in playing if boards[seat].progress]
    playing.sort(key=lambda seat: (-boards[seat].progress, boards[seat].reached_at))
    return [*podium(state), *playing][:PODIUM]


def _view(
    state: ColorState,
    seat: int | None,
    racers: list[ColorRacer],
    first_round: Sequence[ColorResult | None] | None,
    handicaps: Sequence[ColorHandicap | None] | None,
) -> ColorView:
    if seat is not None:
        own = state.boards[seat]
    else:
        first = state.boards[0]
        own = Board.fresh(EMPTY * len(first.layout) if state.in_final else first.layout)
        own = own._replace(pieces=first.pieces) if state.options.together else own
    return {
        "phase": state.phase,
        "rounds": state.rounds,
        "board": own.pieces,
        "layout": own.layout,
        "tray": own.tray,
        "wrong": EMPTY not in own.pieces and own.status == "playing" and not state.finished,
        "actions": [] if seat is None else state.actions(seat),
        "hint_stage": own.hint_stage,
        "round_started_ms": state.round_started_ms,
        "helped": list(state.options.helped),
        "laid_by": state.laid_by if state.options.together else None,
        "racers": racers,
        "all_progress": _all_progress(state.boards) if seat is None else None,
        "first_round": first_round,
        "handicaps": handicaps,
    }


def _all_progress(boards: Sequence[Board]) -> float | None:
    return round(fmean(board.progress for board in boards), 2) if len(boards) >= 2 * PODIUM else None


def _racer(state: ColorState, seat: int, reveal: bool) -> ColorRacer:
    board = state.boards[seat]
    return {
        "filled": board.pieces.translate(_AS_FILLED),
        "given": board.given,
        "progress": board.progress,
        "status": board.status,
        "place": state.order.index(seat) + 1 if seat in state.order and not state.options.together else None,
        "ms": board.ms,
        "hints": board.hints,
        "ready": seat in state.ready,
        "board": board.pieces if reveal else None,
        "layout": board.layout if reveal else None,
    }


def _rival(state: ColorState, seat: int, leads: bool) -> ColorRacer:
    board = state.boards[seat]
    is_placed = leads and board.status == "solved"
    return {
        "filled": None,
        "given": None,
        "progress": board.progress if leads else None,
        "status": board.status if is_placed or board.status == "playing" else "done",
        "place": state.order.index(seat) + 1 if is_placed else None,
        "ms": board.ms if is_placed else None,
        "hints": None,
        "ready": seat in state.ready,
        "board": None,
        "layout": None,
    }


def _first_result(state: ColorState, seat: int) -> ColorResult:
    board = state.first_boards[seat]
    return {"place": state.first_order.index(seat) + 1, "solved": board.status == "solved", "ms": board.ms}


def _handicaps(state: ColorState) -> list[ColorHandicap] | None:
    quickest = min((final.slowness for final in state.finals if final.slowness), default=1.0)
    return [_handicap(final, quickest) for final in state.finals] or None


def _handicap(final: Final, quickest: float | None) -> ColorHandicap:
    """What a view shows of a player's final. It has a pace only if the `quickest` player's slowness is given."""
    return {
        "basis": "rank" if final.level else "pace" if final.slowness else "unmeasured",
        "pieces": len(final.layout) - final.layout.count(EMPTY),
        "level": final.level,
        "pace": round(final.slowness / quickest, 2) if final.slowness and quickest else None,
    }
