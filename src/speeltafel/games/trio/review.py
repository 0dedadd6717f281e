"""The review of Trio. A player's line on the chart, and the cost of their moves, come from the same `Reckoning`.

It uses only what that player could see, so a bad draw moves the line but is never a mistake.
"""

from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import NamedTuple

from speeltafel.core.review import BEST, Frame, Moment, Replay
from speeltafel.games.review_common import moment_at, shares_of_the_win, weightiest
from speeltafel.games.trio.reasons import Scores, points_of, simple_reason, two_moves
from speeltafel.games.trio.rules import TrioState
from speeltafel.games.trio.search.position import EQUAL_RIVALS, Position, chances_of
from speeltafel.games.trio.view import TrioView, build_view

_ENDING_NODES = 200_000
_DEALS, _DEALS_ALONE, _TRIES_ALONE = 100, 1500, 3000
_HOPE, _SURENESS = 0.78, 0.9
_LEAST_CHANCE, _LEAST_POINTS = 0.04, 3
"""A smaller cost could be the noise of the deals. Alone, a move costs points."""


class Reckoning(NamedTuple):
    """What some of the mover's moves are worth: a chance to win, or alone a final score."""

    worths: dict[str, float]
    exact: bool

    @property
    def best(self) -> str:
        return max(self.worths, key=self.worths.__getitem__)


def review(replay: Replay[TrioState]) -> list[Moment]:
    states, frames, names, progress = replay
    alone = len(names) == 1
    # Events leave the position as it is; only the frames of moves bring a new one.
    moved = [0, *(frame["number"] for frame in frames if frame["move"])]
    reckonings = {}
    for number, following in zip(moved, [*moved[1:], None], strict=True):
        progress(number / len(frames))
        if states[number].turn is not None:
            played = frames[following]["move"] if following else None
            reckonings[number] = _reckon(states[number], played, Random(number))
    if not alone:
        _draw_lines(states, frames, reckonings)
    least = _LEAST_POINTS if alone else _LEAST_CHANCE
    costly, best = [], []
    for before, after in pairwise(moved):
        frame, reckoning = frames[after], reckonings[before]
        cost = _cost(states[before], states[after], frames[before], frame, reckoning)
        if cost >= least:
            costly.append(_costly(states[before], frame, reckoning, cost, least, names))
        elif praised := _praised(states[before], frame, reckoning, names):
            best.append(praised)
    return weightiest(costly, least) + weightiest(best, 0.001, each=1)


def evaluate(view: TrioView, seat: int, moves: Sequence[str], rng: Random) -> dict[str, float]:
    position = Position(view, seat, rng)
    if position.players == 1:
        raise ValueError("Alone there is nobody to beat, so a move has no chance to win.")
    if (leads := position.exact_leads(moves, _ENDING_NODES)) is not None:
        return dict(zip(moves, chances_of(leads), strict=True))
    return dict(zip(moves, map(_sobered, position.worths(moves, 2 * _DEALS, EQUAL_RIVALS)), strict=True))


def _seen_by(state: TrioState, seat: int, rng: Random) -> Position:
    return Position(build_view(state, seat, reveal=False), seat, rng, state.turn)


def _reckon(state: TrioState, played: str | None, rng: Random) -> Reckoning:
    (seat,) = state.to_move
    position, legal = _seen_by(state, seat, rng), state.legal(seat)
    if (leads := position.exact_leads(legal, _ENDING_NODES)) is not None:
        worths = chances_of(leads) if position.players > 1 else leads[0].tolist()
        return Reckoning(dict(zip(legal, worths, strict=True)), exact=True)
    if position.players == 1:
        moves, deals = [position.best_move(legal, _TRIES_ALONE)], _DEALS_ALONE
    else:
        moves, deals = position.promising(legal), _DEALS
    moves += [played] if played and played not in moves else []
    worths = position.worths(moves, deals, EQUAL_RIVALS)
    worths = worths if position.players == 1 else list(map(_sobered, worths))
    return Reckoning(dict(zip(moves, worths, strict=True)), exact=False)


def _sobered(chance: float) -> float:
    """The chance, corrected for a search that is too hopeful and too sure. Fitted to level 8 against itself."""
    won, lost = _HOPE * chance**_SURENESS, max(0.0, 1 - chance) ** _SURENESS
    return float(won / (won + lost))


def _draw_lines(states: Sequence[TrioState], frames: list[Frame], reckonings: dict[int, Reckoning]) -> None:
    before, chances = 0, list[float]()
    for frame, state in zip(frames, states, strict=True):
        number, move = frame["number"], frame["move"]
        if move and state.turn is None:
            chances = shares_of_the_win(state.winners, len(state.racks))
        elif move or not number:
            now, chances = reckonings[number], []
            for seat in range(len(state.racks)):
                if seat == state.turn:
                    chances.append(now.worths[now.best])
                elif move and seat == frame["seat"] and not _reveals_a_card(states[before], state):
                    chances.append(reckonings[before].worths[move])
                elif now.exact and len(state.racks) == 2:
                    chances.append(1 - now.worths[now.best])
                else:
                    waiting = _seen_by(state, seat, Random(number))
                    chances.append(_sobered(waiting.chance_while_waiting(_DEALS, EQUAL_RIVALS)))
            before = number
        frame["chances"] = [round(chance, 3) for chance in chances]


def _reveals_a_card(before: TrioState, after: TrioState) -> bool:
    return len(after.stock) < len(before.stock)


def _cost(before: TrioState, after: TrioState, earlier: Frame, frame: Frame, reckoning: Reckoning) -> float:
    (seat,), move, best = before.to_move, frame["move"] or "", reckoning.best
    cost = reckoning.worths[best] - reckoning.worths[move]
    if earlier["chances"] and frame["chances"] and after.turn == seat and cost > 0:
        # After a last card the mover reckons again, and that is what the line shows.
        return earlier["chances"][seat] - frame["chances"][seat]
    if len(before.racks) == 1 and not reckoning.exact and move != "stop":
        # Alone, a greedy playout may block both ends and lose half the game; only points in hand are sure.
        # A draw gives up none of them: the card can be laid next.
        return min(cost, 0 if move == "draw" else points_of(before, best) - points_of(before, move))
    return cost


def _costly(
    state: TrioState, frame: Frame, reckoning: Reckoning, cost: float, least: float, names: Sequence[str]
) -> Moment:
    best, worths = reckoning.best, reckoning.worths
    good = [move for move in worths if worths[best] - worths[move] < least / 2 and move != frame["move"]]
    played = frame["move"] or ""
    facts = {best: simple_reason(state, best, played) or two_moves(state, best, played)}
    facts |= {move: fact for move in good if (fact := simple_reason(state, move, played))}
    return moment_at(frame, "lost_points" if len(names) == 1 else "costly", cost, facts, names, good)


def _praised(state: TrioState, frame: Frame, reckoning: Reckoning, names: Sequence[str]) -> Moment | None:
    """The best move, with what it gained over the next best, if a plain reason shows it. Alone, its points."""
    move = frame["move"] or ""
    if len(names) == 1:
        points = points_of(state, move)
        return moment_at(frame, BEST, points, {move: Scores(points)}, names) if points else None
    others = {other: worth for other, worth in reckoning.worths.items() if other != move}
    if move != reckoning.best or not others:
        return None
    second = max(others, key=others.__getitem__)
    gain = reckoning.worths[move] - others[second]
    fact = simple_reason(state, move, second, praises=True)
    return moment_at(frame, BEST, gain, {move: fact}, names) if fact else None
