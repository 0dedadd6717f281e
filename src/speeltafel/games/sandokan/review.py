"""The review of Sandokan. A move costs what its player's line on the chart falls by, as both come from `_reckon`."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from random import Random
from statistics import fmean

from speeltafel.core.review import BEST, Frame, Moment
from speeltafel.core.seats import with_seat
from speeltafel.games.review_common import moment_at, shares_of_the_win, weightiest
from speeltafel.games.sandokan import reasons
from speeltafel.games.sandokan.rules import SandokanState, completed_units
from speeltafel.games.sandokan.search.position import Position, Verdict
from speeltafel.games.sandokan.view import SandokanView, build_view, state_shown_by
from speeltafel.sudoku.grid import CELL_NAMES, UNITS

_PLAYOUTS, _PLAYOUTS_IN_A_LINE = 1500, 60
_LEAST_COST = 0.1
_GOOD_WITHIN = 0.06
_STEEPNESS, _SLIGHT_LEAD = 1.35, 0.21
_MOST_GOOD_TRIED = 10

Reckon = Callable[[SandokanState], Verdict]


def review(
    states: Sequence[SandokanState],
    frames: list[Frame],
    names: Sequence[str],
    progress: Callable[[float], None],
) -> list[Moment]:
    reckon = cache(_reckon)
    for frame, state in zip(frames, states, strict=True):
        progress(frame["number"] / len(frames))
        frame["chances"] = chances_in(state, reckon)
    missed_calls, falls, takes = [], [], []
    for (earlier, frame), (before, after) in zip(pairwise(frames), pairwise(states), strict=True):
        if not (frame["move"] and before.turn and earlier["chances"] and frame["chances"]):
            continue
        seat = before.turn.seat
        if missed := _missed_call(frame, before, after):
            missed_calls.append(missed)
        elif (fall := earlier["chances"][seat] - frame["chances"][seat]) >= _LEAST_COST:
            falls.append((fall, frame, before))
        elif units := _just_completed(after):
            takes.append(moment_at(frame, BEST, [frame["move"]], len(units), reasons.completes(units)))
    costly = []
    for seat in range(len(names)):
        own = sorted((entry for entry in falls if entry[1]["seat"] == seat), key=lambda entry: -entry[0])
        judged = (_costly(frame, before, fall, names, reckon) for fall, frame, before in own[:5])
        costly += [moment for moment in judged if moment]
    return missed_calls + weightiest(costly, _LEAST_COST) + weightiest(takes, 1, each=1)


def _units_due(state: SandokanState) -> tuple[int, ...]:
    return completed_units(state.board, state.turn.laid[-1]) if state.turn and state.turn.may_call else ()


def _settled(state: SandokanState) -> SandokanState:
    """The next moment with a piece to choose: a call that is due is made, and from here on streaks need none."""
    turn = state.turn
    if turn is None:
        return state
    streaks = with_seat(state.streaks, turn.seat, state.streaks[turn.seat] + len(_units_due(state)))
    options = replace(state.options, calls="auto")
    state = replace(state, options=options, streaks=streaks, turn=turn._replace(may_call=False, hint_stage=0))
    if "place" not in state.actions(turn.seat):
        hand = state.hands[turn.seat]
        state = state.play(turn.seat, f"discard {max(hand, key=hand.count)}" if turn.late else "done", None)
    # Without its past, a position that comes twice is reckoned once.
    return replace(state, recent=(), hints=(0,) * len(state.hands))


def _reckon(state: SandokanState, playouts: int = _PLAYOUTS) -> Verdict:
    if state.turn is None:
        return Verdict([], shares_of_the_win(state.winners, len(state.hands)))
    position = Position(build_view(state, None))
    if solved := position.solve():
        move, scores = solved
        winners = [seat for seat, score in enumerate(scores) if score == max(scores)]
        return Verdict(
            [move, *position.search(1, Random(0)).moves], shares_of_the_win(winners, position.players)
        )
    moves, prospects = position.search(playouts, Random(0), spread=_spread(position.pieces))
    return Verdict(moves, _sharpened(prospects))


def _sharpened(prospects: list[float]) -> list[float]:
    """Level 8 holds on to even a slight lead, far better than the playouts do. Fitted to its games against itself."""
    logs = [math.log(max(prospect, 1e-9)) for prospect in prospects]
    leads = [2 * (log - fmean(logs)) for log in logs]
    odds = [math.exp(_STEEPNESS / 2 * math.asinh(lead / _SLIGHT_LEAD)) for lead in leads]
    return [own / sum(odds) for own in odds]


def chances_in(state: SandokanState, reckon: Reckon = _reckon) -> list[float]:
    return [round(chance, 3) for chance in reckon(_settled(state)).prospects]


def evaluate(view: SandokanView, moves: Sequence[str]) -> dict[str, float]:
    """Nothing in the search is hidden, and its dice are fixed."""
    state, reckon = state_shown_by(view), cache(partial(_reckon, playouts=_PLAYOUTS // 3))
    (seat,) = state.to_move
    return {move: chances_in(state.play(seat, move, None), reckon)[seat] for move in moves}


def _spread(pieces: int) -> float:
    """The more there is left to play, the less a lead in the playouts is worth."""
    return 0.3 + pieces / 9


def _line(state: SandokanState) -> list[SandokanState]:
    states = [state]
    while turn := states[-1].turn:
        states.append(states[-1].play(turn.seat, _reckon(states[-1], _PLAYOUTS_IN_A_LINE).move, None))
    return states


def _missed_call(frame: Frame, before: SandokanState, after: SandokanState) -> Moment | None:
    (seat,), units = before.to_move, _units_due(before)
    lost = len(units) - (after.streaks[seat] - before.streaks[seat])
    if not units or not lost:
        return None
    moment = moment_at(frame, "missed_call", [f"call {len(units)}"], lost, reasons.not_called(units))
    return {
        **moment,
        "cells": [CELL_NAMES[cell] for cell in sorted({c for unit in units for c in UNITS[unit]})],
    }


def _just_completed(after: SandokanState) -> tuple[int, ...]:
    last = after.recent[-1]
    return completed_units(after.board, last.cell) if last.kind == "place" and last.cell is not None else ()


def _costly(
    frame: Frame, before: SandokanState, fall: float, names: Sequence[str], reckon: Reckon
) -> Moment | None:
    """None if the fall only corrects the reckoning: the move was the best, or the best falls as far."""
    (seat,), move, settled = before.to_move, frame["move"] or "", _settled(before)
    if "place" not in before.actions(seat) or move.startswith("call"):
        return None

    def chance_after(choice: str) -> float:
        return reckon(_settled(settled.play(seat, choice, None))).prospects[seat]

    best = reckon(settled).move
    if best == move or best.startswith("discard") or chance_after(best) - chance_after(move) < _LEAST_COST:
        return None
    others = reckon(settled).moves[:_MOST_GOOD_TRIED]
    good = {best, *(other for other in others if chance_after(other) >= chance_after(best) - _GOOD_WITHIN)}
    why = reasons.why_worse(settled.play(seat, move, None), settled.play(seat, best, None), names, _line)
    return moment_at(frame, "costly", [best], fall, why, sorted(good))
