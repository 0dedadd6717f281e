"""The review of a race: everyone's progress, where each got stuck, and the pieces that were wrong."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from speeltafel import sudoku
from speeltafel.core.review import BEST, Frame, Moment, Replay
from speeltafel.games.color.board import Board
from speeltafel.games.color.reasons import Found, step_in
from speeltafel.games.color.rules import ColorState
from speeltafel.games.review_common import moment_at, weightiest
from speeltafel.games.staged_hint import LAST_HINT_STAGE
from speeltafel.games.sudoku_common import hint_texts, move_of, moves_on, solution_of
from speeltafel.games.wrong_pieces import why_wrong
from speeltafel.sudoku.grid import EMPTY, only_right, shape_of, wrong_cells
from speeltafel.sudoku.techniques import SINGLES

_STUCK_MS = 10_000
_TIMES_THE_USUAL = 2
_MOMENTS_EACH = 3
_WRONG_PIECES_EACH = 2


class Wait(NamedTuple):
    """The time until a player got further than before, with the board as it then was. Without clocks it is 0."""

    ms: int
    frame: Frame
    board: Board
    in_vain: bool
    """Whether the wait ended because the round did, and not with a piece."""


class Placing(NamedTuple):
    frame: Frame
    digit: str
    cell: int
    before: Board


def review(replay: Replay[ColorState]) -> list[Moment]:
    states, frames, names, progress = replay
    players = len(names)
    for frame, state in zip(frames, states, strict=True):
        frame["progress"] = [_share_right(board.layout, board.pieces) for board in state.boards]
        frame["wrong"] = [_wrong_cells(board.layout, board.pieces) for board in state.boards]
    moments = []
    for seat in range(players):
        progress(seat / players)
        moments += _long_waits(_waits(seat, frames, states))
        placings = _placings(seat, frames, states)
        moments += weightiest(_wrong_pieces(placings), 1, _WRONG_PIECES_EACH) + _hardest_step(placings)
    return moments


@lru_cache(maxsize=128)
def _wrong_cells(layout: str, pieces: str) -> list[str]:
    return [shape_of(layout).names[cell] for cell in wrong_cells(pieces, solution_of(layout))]


@lru_cache(maxsize=128)
def _share_right(layout: str, pieces: str) -> float:
    return round(1 - _squares_to_go(layout, pieces) / layout.count(EMPTY), 3)


def _squares_to_go(layout: str, pieces: str) -> int:
    return sum(a != b for a, b in zip(pieces, solution_of(layout), strict=True))


def _waits(seat: int, frames: list[Frame], states: Sequence[ColorState]) -> list[Wait]:
    waits = []
    best, since = 0.0, states[0].round_started_ms

    def wait(frame: Frame, board: Board, in_vain: bool) -> Wait:
        return Wait(0 if since is None or frame["ms"] is None else frame["ms"] - since, frame, board, in_vain)

    for frame, (before, after) in zip(frames[1:], pairwise(states), strict=True):
        if before.phase == "between":
            best, since = 0.0, after.round_started_ms
        elif frame["seat"] == seat and frame["move"]:
            board = after.boards[seat]
            share = _share_right(board.layout, board.pieces)
            if share > best or board.status != "playing":
                waits.append(wait(frame, before.boards[seat], board.status == "resigned"))
                best, since = share, frame["ms"]
        elif (
            after.options.together
            and (share := _share_right(after.boards[seat].layout, after.boards[seat].pieces)) > best
        ):
            best, since = share, frame["ms"]  # nobody is stuck while a partner gets on
    if states[-1].options.together and states[-1].winners:
        return [wait for wait in waits if not wait.in_vain]
    if (board := states[-1].boards[seat]).status == "playing":
        # The game was broken off, which is nobody's move.
        waits.append(wait({**frames[-1], "seat": seat, "move": "abandon"}, board, in_vain=True))
    return waits


def _long_waits(waits: list[Wait]) -> list[Moment]:
    """A wait that never ended is a moment however short it was: there is nothing to set it against."""
    ended = [wait for wait in waits if not wait.in_vain]
    least = max(_STUCK_MS, _TIMES_THE_USUAL * median([wait.ms for wait in ended] or [0]))
    longest = sorted((wait for wait in ended if wait.ms >= least), key=lambda wait: -wait.ms)[:_MOMENTS_EACH]
    return [_step_that_was_there(wait) for wait in [*longest, *(wait for wait in waits if wait.in_vain)]]


def _step_that_was_there(wait: Wait) -> Moment:
    board = wait.board
    hint = sudoku.hint(board.layout, board.pieces)
    if wait.ms >= _STUCK_MS:
        kind, cost = "stuck", round(wait.ms / 1000, 1)
    else:
        kind, cost = "unfinished", _squares_to_go(board.layout, board.pieces)
    return {
        **moment_at(wait.frame, kind, cost, {move_of(hint): step_in(hint)}, (), shape=hint.shape),
        "cells": [hint.shape.names[cell] for cell in hint.look],
        "text": hint_texts(hint, LAST_HINT_STAGE),
    }


def _placings(seat: int, frames: list[Frame], states: Sequence[ColorState]) -> list[Placing]:
    placements = moves_on(states[0].boards[seat].layout).placements
    return [
        Placing(frame, *placements[frame["move"]], before.boards[seat])
        for frame, before in zip(frames[1:], states, strict=False)
        if frame["seat"] == seat and frame["move"] in placements
    ]


def _wrong_pieces(placings: list[Placing]) -> Iterator[Moment]:
    for index, (frame, digit, cell, board) in enumerate(placings):
        solution = solution_of(board.layout)
        if digit == solution[cell]:
            continue
        later = placings[index + 1 :]
        gone = (count for count, placing in enumerate(later, 1) if placing.before.pieces[cell] != digit)
        lay_for = next(gone, len(later) + 1)
        better = moves_on(solution).place[solution[cell]][cell]
        if better not in board.legal():  # it lies there already, or all of its kind are on the board
            better = move_of(sudoku.hint(board.layout, board.pieces))
        sound = only_right(board.pieces, solution)
        facts = {better: why_wrong(sound, solution, digit, cell)}
        yield moment_at(frame, "wrong_piece", lay_for, facts, (), shape=shape_of(solution))


def _hardest_step(placings: list[Placing]) -> list[Moment]:
    """The piece that was found on a sound board when the least was on offer. A lucky guess was not on offer."""
    found = []
    for frame, digit, cell, board in placings:
        if digit == solution_of(board.layout)[cell] and not _wrong_cells(board.layout, board.pieces):
            offers = sudoku.on_offer(board.pieces)
            if any(offer.cell == cell for offer in offers.placements):
                singles = sum(offer.technique in SINGLES for offer in offers.placements)
                found.append((offers.effort, frame, Found(int(digit), cell, singles)))
    if not found:
        return []
    effort, frame, fact = max(found, key=lambda step: step[0])
    return [
        moment_at(
            frame, BEST, effort, {frame["move"] or "": fact}, (), shape=shape_of(placings[0].before.layout)
        )
    ]
