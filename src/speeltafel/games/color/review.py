"""The review of a race: everyone's progress, and where each got stuck."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from speeltafel import sudoku
from speeltafel.core.review import Frame, Moment
from speeltafel.games.color.board import CLEAR_MOVES, Board
from speeltafel.games.color.rules import ColorState
from speeltafel.games.sudoku_common import LAST_HINT_STAGE, PLACE_MOVES, hint_texts, solution_of
from speeltafel.sudoku.grid import CELL_NAMES, EMPTY

_STUCK_MS = 10_000
_TIMES_THE_USUAL = 2
_MOMENTS_EACH = 3


class Wait(NamedTuple):
    """The time until a player got further than before, or gave up, with the board as it then was."""

    ms: int
    frame: Frame
    board: Board


def review(
    states: Sequence[ColorState], frames: list[Frame], progress: Callable[[float], None]
) -> list[Moment]:
    players = len(states[0].boards)
    for frame, state in zip(frames, states, strict=True):
        frame["progress"] = [_share_right(board.layout, board.pieces) for board in state.boards]
    moments = []
    for seat in range(players):
        progress(seat / players)
        waits = _waits(seat, frames, states)
        usual = median(wait.ms for wait in waits) if waits else 0
        long = [wait for wait in waits if wait.ms >= max(_STUCK_MS, _TIMES_THE_USUAL * usual)]
        moments += [_stuck(seat, wait) for wait in sorted(long, key=lambda wait: -wait.ms)[:_MOMENTS_EACH]]
    return moments


@lru_cache(maxsize=128)
def _share_right(layout: str, pieces: str) -> float:
    missing = sum(a != b for a, b in zip(pieces, solution_of(layout), strict=True))
    return round(1 - missing / layout.count(EMPTY), 3)


def _waits(seat: int, frames: list[Frame], states: Sequence[ColorState]) -> list[Wait]:
    waits = []
    best, since = 0.0, states[0].round_started_ms
    for frame, (before, after) in zip(frames[1:], pairwise(states), strict=True):
        if before.phase == "between":
            best, since = 0.0, after.round_started_ms
        elif frame["seat"] == seat and frame["move"]:
            board = after.boards[seat]
            share = _share_right(board.layout, board.pieces)
            if share > best or board.status != "playing":
                if since is not None and frame["ms"] is not None:
                    waits.append(Wait(frame["ms"] - since, frame, before.boards[seat]))
                best, since = share, frame["ms"]
    return waits


def _stuck(seat: int, wait: Wait) -> Moment:
    hint = sudoku.hint(wait.board.layout, wait.board.pieces)
    return {
        "number": wait.frame["number"],
        "seat": seat,
        "kind": "stuck",
        "move": wait.frame["move"] or "",
        "better": [CLEAR_MOVES[hint.cell] if hint.wrong else PLACE_MOVES[str(hint.digit)][hint.cell]],
        "cost": round(wait.ms / 1000, 1),
        "cells": [CELL_NAMES[cell] for cell in hint.look],
        "text": hint_texts(hint, LAST_HINT_STAGE),
    }
