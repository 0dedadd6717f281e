"""The review of Trio: chances and moves, judged by what the players could see."""

from collections.abc import Callable, Sequence
from random import Random
from statistics import fmean

from speeltafel.core.review import Frame, Moment
from speeltafel.games.bots_common import costliest, costly, shares_of_the_win
from speeltafel.games.trio.rules import TrioState
from speeltafel.games.trio.search.position import Position, best_of, chances_of
from speeltafel.games.trio.view import build_view

_ENDING_NODES = 200_000
_CHANCE_DEALS = 2000
_SEARCH_PLAYOUTS = 6000
_COMPARING_DEALS = 3000
_USUAL_MOVES = 30
"""A longer game gets fewer playouts a move, so that its review takes no longer."""
_LEAST_POINTS = 3
"""Alone, a move costs points; fewer than these could be the noise of the playouts."""


def review(
    states: Sequence[TrioState], frames: list[Frame], progress: Callable[[float], None]
) -> list[Moment]:
    alone = len(states[0].racks) == 1
    effort = min(1.0, _USUAL_MOVES / (1 + sum(bool(frame["move"]) for frame in frames)))
    moments = []
    for number, (frame, state) in enumerate(zip(frames, states, strict=True)):
        progress(number / len(frames))
        if number and state is states[number - 1]:
            frame["chances"] = frames[number - 1]["chances"]
            continue
        if not alone:
            frame["chances"] = [round(chance, 3) for chance in _chances(state, Random(number), effort)]
        if frame["move"] and (moment := _judge(states[number - 1], number, frame["move"], effort)):
            moments.append(moment)
    if alone:
        return costliest([{**moment, "kind": "lost_points"} for moment in moments], least=_LEAST_POINTS)
    return costliest(moments)


def _chances(state: TrioState, rng: Random, effort: float) -> list[float]:
    """The mean of what each player could reckon. With all racks open, greedy playouts would all end alike."""
    seats = range(len(state.racks))
    if state.turn is None:
        return shares_of_the_win(state.winners, len(seats))
    seen = [Position(build_view(state, seat, reveal=False), seat, rng, state.turn) for seat in seats]
    if len(seats) == 2:
        leads = seen[state.turn].exact_leads(state.legal(state.turn), _ENDING_NODES)
        if leads is not None:
            chance = max(chances_of(leads))
            return [chance if seat == state.turn else 1 - chance for seat in seats]
    reckoned = [position.chances(round(effort * _CHANCE_DEALS / len(seats))) for position in seen]
    return [fmean(chances) for chances in zip(*reckoned, strict=True)]


def _judge(state: TrioState, number: int, move: str, effort: float) -> Moment | None:
    (seat,) = state.to_move
    legal = state.legal(seat)
    if len(legal) == 1:
        return None
    position = Position(build_view(state, seat, reveal=False), seat, Random(number))
    leads = position.exact_leads(legal, _ENDING_NODES)
    playouts = round(effort * _SEARCH_PLAYOUTS)
    best = position.best_by_playouts(legal, playouts) if leads is None else best_of(legal, leads)
    if best == move:
        return None
    if leads is None:
        # On new deals, as the winner of a search has also been lucky in it.
        better, played = position.worth_after([best, move], round(effort * _COMPARING_DEALS))
        if position.players == 1 and move != "stop":
            # Alone, a greedy playout may block both ends and lose half the game; only points in hand are sure.
            # A draw gives up none of them: the card can be laid next.
            passed_up = 0 if move == "draw" else _points(state, best) - _points(state, move)
            better = min(better, played + passed_up)
    else:
        both = leads[:, [legal.index(best), legal.index(move)]]
        better, played = chances_of(both) if position.players > 1 else both[0].tolist()
    return costly(number, seat, move, [best], better - played)


def _points(state: TrioState, move: str) -> int:
    return sum(state.tabletop.points(*state.lays[move], state.options.doubling)) if move in state.lays else 0
