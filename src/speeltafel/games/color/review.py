"""The review of a race: everyone's progress, where each got stuck, and the pieces that were wrong."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from speeltafel import sudoku
from speeltafel.core.review import BEST, Frame, Moment, Sentence
from speeltafel.games.color.board import CLEAR_MOVES, Board
from speeltafel.games.color.rules import ColorState
from speeltafel.games.review_common import cell_words, moment_at, unit_words, weightiest
from speeltafel.games.sudoku_common import LAST_HINT_STAGE, PLACE_MOVES, PLACEMENTS, hint_texts, solution_of
from speeltafel.sudoku.grid import CELL_NAMES, EMPTY, PEERS, UNITS, UNITS_OF, wrong_cells

_STUCK_MS = 10_000
_TIMES_THE_USUAL = 2
_MOMENTS_EACH = 3
_WRONG_PIECES_EACH = 2


class Wait(NamedTuple):
    """The time until a player got further than before, or gave up, with the board as it then was."""

    ms: int
    frame: Frame
    board: Board


class Placing(NamedTuple):
    frame: Frame
    digit: str
    cell: int
    before: Board


def review(
    states: Sequence[ColorState], frames: list[Frame], names: Sequence[str], progress: Callable[[float], None]
) -> list[Moment]:
    players = len(names)
    for frame, state in zip(frames, states, strict=True):
        frame["progress"] = [_share_right(board.layout, board.pieces) for board in state.boards]
        frame["wrong"] = [_wrong_cells(board.layout, board.pieces) for board in state.boards]
    moments = []
    for seat in range(players):
        progress(seat / players)
        waits = _waits(seat, frames, states)
        usual = median(wait.ms for wait in waits) if waits else 0
        long = [wait for wait in waits if wait.ms >= max(_STUCK_MS, _TIMES_THE_USUAL * usual)]
        moments += [_stuck(wait) for wait in sorted(long, key=lambda wait: -wait.ms)[:_MOMENTS_EACH]]
        placings = _placings(seat, frames, states)
        moments += weightiest(_wrong_pieces(placings), 1, _WRONG_PIECES_EACH) + _hardest_step(placings)
    return moments


@lru_cache(maxsize=128)
def _wrong_cells(layout: str, pieces: str) -> list[str]:
    return [CELL_NAMES[cell] for cell in wrong_cells(pieces, solution_of(layout))]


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


def _stuck(wait: Wait) -> Moment:
    layout, pieces = wait.board.layout, wait.board.pieces
    hint = sudoku.hint(layout, pieces)
    where, digit = cell_words(hint.cell), pieces[hint.cell] if hint.wrong else str(hint.digit)
    why: Sentence
    if hint.wrong:
        good = [CLEAR_MOVES[hint.cell]]
        why = {
            "en": f"The {digit} on {where['en']} was wrong, and stood in the way.",
            "nl": f"De {digit} op {where['nl']} was fout, en lag in de weg.",
        }
    else:
        good = [PLACE_MOVES[digit][hint.cell]]
        why = {
            "en": f"The easiest step here was the {digit} on {where['en']}.",
            "nl": f"De makkelijkste stap was hier de {digit} op {where['nl']}.",
        }
    moment = moment_at(wait.frame, "stuck", good, round(wait.ms / 1000, 1), why)
    return {
        **moment,
        "cells": [CELL_NAMES[cell] for cell in hint.look],
        "text": hint_texts(hint, LAST_HINT_STAGE),
    }


def _placings(seat: int, frames: list[Frame], states: Sequence[ColorState]) -> list[Placing]:
    return [
        Placing(frame, *PLACEMENTS[frame["move"]], before.boards[seat])
        for frame, before in zip(frames[1:], states, strict=False)
        if frame["seat"] == seat and frame["move"] in PLACEMENTS
    ]


def _wrong_pieces(placings: list[Placing]) -> Iterator[Moment]:
    for index, (frame, digit, cell, board) in enumerate(placings):
        right = solution_of(board.layout)[cell]
        if digit == right:
            continue
        later = placings[index + 1 :]
        gone = (count for count, placing in enumerate(later, 1) if placing.before.pieces[cell] != digit)
        lay_for = next(gone, len(later) + 1)
        better = PLACE_MOVES[right][cell]
        if better not in board.legal():  # it lies there already, or all nine are on the board
            better = _stuck(Wait(0, frame, board))["better"][0]
        moment = moment_at(frame, "wrong_piece", [better], lay_for, _why_wrong(board, digit, cell))
        yield {**moment, "cells": [CELL_NAMES[peer] for peer in PEERS[cell] if board.pieces[peer] == digit]}


def _why_wrong(board: Board, digit: str, cell: int) -> Sentence:
    solution = solution_of(board.layout)
    for unit in UNITS_OF[cell]:
        if any(board.pieces[other] == solution[other] == digit for other in UNITS[unit]):
            full = unit_words([unit])
            return {
                "en": f"There was a {digit} in {full['en']} already.",
                "nl": f"Er lag al een {digit} in {full['nl']}.",
            }
    (own,) = (other for other in UNITS[UNITS_OF[cell][0]] if solution[other] == digit)
    where = cell_words(own)
    return {
        "en": f"Nothing clashed yet, but this row needs its {digit} on {where['en']}.",
        "nl": f"Er botste nog niets, maar deze rij heeft zijn {digit} nodig op {where['nl']}.",
    }


def _hardest_step(placings: list[Placing]) -> list[Moment]:
    """The right piece that was laid on a sound board when the least was on offer."""
    found = [
        (sudoku.on_offer(board.pieces), frame)
        for frame, digit, cell, board in placings
        if digit == solution_of(board.layout)[cell] and not _wrong_cells(board.layout, board.pieces)
    ]
    if not found:
        return []
    offers, frame = max(found, key=lambda step: step[0].effort)
    count = len(offers.placements)
    why: Sentence = {
        "en": f"The hardest step that they took: {count} {'piece was' if count == 1 else 'pieces were'} to be found.",
        "nl": f"De moeilijkste stap: er {'was 1 steen' if count == 1 else f'waren {count} stenen'} te vinden.",
    }
    return [moment_at(frame, BEST, [frame["move"] or ""], offers.effort, why)]
