"""The review of Sandokan: chances, the turns that cost most, and the calls that were missed."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import groupby
from random import Random
from typing import NamedTuple

from speeltafel.core.review import Frame, Moment
from speeltafel.core.seats import with_seat
from speeltafel.games.bots_common import costliest, costly, shares_of_the_win
from speeltafel.games.sandokan.rules import SandokanState, Turn, completed_units
from speeltafel.games.sandokan.search.position import Position
from speeltafel.games.sandokan.view import build_view
from speeltafel.sudoku.grid import CELL_NAMES, UNITS

_PLAYOUTS = 4000
_LEAST_COST = 0.05

Chances = Callable[[SandokanState], list[float]]


class Step(NamedTuple):
    number: int
    move: str
    turn: Turn
    before: SandokanState
    after: SandokanState


def review(
    states: Sequence[SandokanState], frames: list[Frame], progress: Callable[[float], None]
) -> list[Moment]:
    steps = [
        Step(frame["number"], frame["move"], before.turn, before, after)
        for frame, before, after in zip(frames[1:], states, states[1:], strict=False)
        if frame["move"] and before.turn
    ]
    chances = cache(_chances)
    missed_calls: list[Moment] = []
    moments: list[Moment] = []
    known = {0: chances(states[0])}
    for _, group in groupby(steps, key=lambda step: step.turn.number):
        turn = list(group)
        progress(turn[0].number / len(frames))
        missed = list(_missed_calls(turn))
        missed_calls += missed
        last = turn[-1]
        if last.after.turn is None or last.after.turn.number != last.turn.number:
            known[last.number] = chances(last.after)
            moments += _judge(turn, round(sum(moment["cost"] for moment in missed)), chances)
    latest = known[0]
    for frame in frames:
        latest = known.get(frame["number"], latest)
        frame["chances"] = [round(chance, 3) for chance in latest]
    return missed_calls + costliest(moments, least=_LEAST_COST)


def _chances(state: SandokanState) -> list[float]:
    if state.turn is None:
        return shares_of_the_win(state.winners, len(state.hands))
    position = Position(build_view(state, None))
    if solved := position.solve():
        winners = [seat for seat, score in enumerate(solved[1]) if score == max(solved[1])]
        return shares_of_the_win(winners, position.players)
    # The more there is left to play, the less a lead in the playouts is worth between people.
    return position.search(_PLAYOUTS, Random(0), spread=0.3 + position.pieces / 9).prospects


def _missed_calls(turn: list[Step]) -> Iterator[Moment]:
    for step in turn:
        seat = step.turn.seat
        units = completed_units(step.before.board, step.turn.laid[-1]) if step.turn.may_call else ()
        if units and (lost := len(units) - (step.after.streaks[seat] - step.before.streaks[seat])):
            moment = costly(step.number, seat, step.move, [f"call {len(units)}"], lost)
            cells = sorted({cell for unit in units for cell in UNITS[unit]})
            yield {**moment, "kind": "missed_call", "cells": [CELL_NAMES[cell] for cell in cells]}


def _best_turn(state: SandokanState) -> tuple[list[str], SandokanState]:
    """The moves of the best turn, calls left out, and the state after it."""
    assert state.turn is not None
    seat, number = state.turn.seat, state.turn.number
    state = replace(state, options=replace(state.options, calls="auto"))
    moves = []
    while state.turn and state.turn.number == number:
        position = Position(build_view(state, None))
        moves.append((position.solve() or position.search(_PLAYOUTS, Random(0)))[0])
        state = state.play(seat, moves[-1], None)
    return moves, state


def _judge(turn: list[Step], missed: int, chances: Chances) -> Iterator[Moment]:
    """A whole turn against the best one. Missed calls have moments of their own, so count as made."""
    seat, played = turn[0].turn.seat, turn[-1].after
    played = replace(played, streaks=with_seat(played.streaks, seat, played.streaks[seat] + missed))
    best, ideal = _best_turn(turn[0].before)
    choices = [step for step in turn if not step.move.startswith("call")]
    for index, (step, move) in enumerate(zip(choices, best, strict=False)):
        if step.move != move:
            better = [move for move in best[index:] if move != "done"] or ["done"]
            yield costly(step.number, seat, step.move, better, chances(ideal)[seat] - chances(played)[seat])
            return
