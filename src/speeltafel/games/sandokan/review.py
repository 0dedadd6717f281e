"""The review of Sandokan. A move costs what its player's line on the chart falls by, as both come from `_reckon`."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import pairwise
from random import Random
from statistics import fmean
from typing import NamedTuple

from speeltafel.core.review import BEST, Frame, Moment, Ply, Replay
from speeltafel.core.seats import with_seat
from speeltafel.games.facts import Fact, TwoLines
from speeltafel.games.review_common import moment_at, shares_of_the_win, weightiest
from speeltafel.games.sandokan import reasons
from speeltafel.games.sandokan.rules import SandokanState, completed_units
from speeltafel.games.sandokan.search.position import Position, Verdict
from speeltafel.games.sandokan.view import SandokanView, build_view, state_shown_by

_PLAYOUTS, _PLAYOUTS_IN_A_LINE = 1500, 300
_LEAST_COST = 0.1
_GOOD_WITHIN = 0.06
_STEEPNESS, _SLIGHT_LEAD = 1.35, 0.21
_MOST_GOOD_TRIED, _MOST_FALLS_JUDGED = 10, 5

Reckon = Callable[[SandokanState], Verdict]


class Played(NamedTuple):
    """A move, with the states on either side of it and what its player's chance fell by."""

    frame: Frame
    seat: int
    move: str
    before: SandokanState
    after: SandokanState
    fall: float

    def moment(
        self,
        kind: str,
        cost: float,
        facts: Mapping[str, Fact],
        names: Sequence[str] = (),
        good: Sequence[str] = (),
    ) -> Moment:
        return moment_at(self.frame, kind, cost, facts, names, good, self.before.shape)

    @property
    def boxes(self) -> bool:
        """Whether the move put a piece in the box. Running out of time with nothing laid counts too."""
        return self.after.recent[-1].kind in ("discard", "late") and "place" in self.before.actions(self.seat)


def review(replay: Replay[SandokanState]) -> list[Moment]:
    states, frames, names, progress = replay
    reckon = cache(_reckon)
    chances = []
    for frame, state in zip(frames, states, strict=True):
        progress(frame["number"] / len(frames))
        chances.append(chances_in(state, reckon))
        frame["chances"] = chances[-1]
    played = [
        Played(frame, seat, move, before, after, earlier[seat] - later[seat])
        for frame, (before, after), (earlier, later) in zip(
            frames[1:], pairwise(states), pairwise(chances), strict=True
        )
        if (move := frame["move"]) and (seat := frame["seat"]) is not None
    ]
    return [
        moment
        for seat in range(len(names))
        for moment in _moments([own for own in played if own.seat == seat], names, reckon)
    ]


def _moments(own: list[Played], names: Sequence[str], reckon: Reckon) -> list[Moment]:
    """The moments of one player. A slip explains its own fall, so only the other moves can be costly."""
    slips = [*filter(None, map(_missed_call, own)), *_minus_points(own, reckon)]
    told = {moment["number"] for moment in slips}
    others = [played for played in own if played.frame["number"] not in told]
    falls = sorted(
        (played for played in others if played.fall >= _LEAST_COST), key=lambda played: -played.fall
    )
    judged = (_costly(played, names, reckon) for played in falls[:_MOST_FALLS_JUDGED])
    costly = weightiest(filter(None, judged), _LEAST_COST)
    told |= {moment["number"] for moment in costly}
    takes = (_take(played) for played in others if played.fall < _LEAST_COST)
    return slips + costly + _boxed(own, told, reckon) + weightiest(filter(None, takes), 1, each=1)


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
    return replace(state, recent=(), slips=(), hints=(0,) * len(state.hands))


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
    """Each move's chance to win. It takes no seed, as nothing is hidden and the search's dice are fixed."""
    state, reckon = state_shown_by(view), cache(partial(_reckon, playouts=_PLAYOUTS // 3))
    (seat,) = state.to_move
    return {move: chances_in(state.play(seat, move, None), reckon)[seat] for move in moves}


def _spread(pieces: int) -> float:
    """The more there is left to play, the less a lead in the playouts is worth."""
    return 0.3 + pieces / 9


def _line(settled: SandokanState, move: str) -> list[SandokanState]:
    """The states after this move and after each of good play, until everyone has had a turn more."""
    assert settled.turn is not None
    last_turn = settled.turn.number + len(settled.hands)
    states = [settled.play(settled.turn.seat, move, None)]
    while (turn := states[-1].turn) and turn.number <= last_turn:
        now = states[-1]
        reply = (
            f"discard {min(now.hands[turn.seat])}" if turn.late else _reckon(now, _PLAYOUTS_IN_A_LINE).move
        )
        states.append(now.play(turn.seat, reply, None))
    return states


def _plies(settled: SandokanState, first: str, line: list[SandokanState]) -> list[Ply]:
    plies: list[Ply] = []
    for before, after in pairwise([settled, *line]):
        last = after.recent[-1]
        move = reasons.move_of(last, after.board) if plies else first
        plies.append(
            {"seat": last.seat, "move": move, "points": after.scores[last.seat] - before.scores[last.seat]}
        )
    return plies


def _missed_call(played: Played) -> Moment | None:
    last, due = played.after.recent[-1], _units_due(played.before)
    if not last.missed:
        return None
    fact = reasons.Miscalled(due, last.called) if last.called else reasons.NotCalled(due)
    return played.moment("missed_call", len(last.missed), {f"call {len(due)}": fact})


def _minus_points(own: list[Played], reckon: Reckon) -> Iterator[Moment]:
    for index, played in enumerate(own):
        if played.after.minus == played.before.minus:
            continue
        was_late = "place" not in played.before.actions(played.seat)
        choice = own[index - 1] if was_late else played
        good = _free_moves(choice, reckon) or [choice.move]
        facts = {
            move: reasons.why_a_minus_point(choice.before, choice.after.recent[-1], move) for move in good
        }
        yield choice.moment("minus_point", 1, facts)


def _free_moves(played: Played, reckon: Reckon) -> list[str]:
    """The moves that cost no point, the best first. Boxing a piece is one only if none can be laid."""
    state, ranked = played.before, reckon(_settled(played.before)).moves
    moves = reasons.right_placements(state)
    if "done" in state.actions(played.seat):
        moves.append("done")
    elif not moves and state.options.boxing == "free":
        moves = [move for move in state.legal(played.seat) if move.startswith("discard")]
    return sorted(moves, key=lambda move: ranked.index(move) if move in ranked else len(ranked))


def _boxed(own: list[Played], told: set[int], reckon: Reckon) -> list[Moment]:
    """A moment for boxed pieces. Once a game is lost no move is costly, yet there is still something to learn."""
    broken_off_in_time = bool(own) and own[-1].after.recent[-1].kind == "late"
    counted = own[:-1] if broken_off_in_time else own
    needless = [played for played in counted if played.boxes and reasons.right_placements(played.before)]
    untold = next((played for played in needless if played.frame["number"] not in told), None)
    if untold is None:
        return []
    facts = {move: reasons.CouldLay.of(move, untold.before.board) for move in _free_moves(untold, reckon)}
    return [untold.moment("boxed", len(needless), facts)]


def _take(played: Played) -> Moment | None:
    last = played.after.recent[-1]
    units = (
        completed_units(played.after.board, last.cell)
        if last.kind == "place" and last.cell is not None
        else ()
    )
    return played.moment(BEST, len(units), {played.move: reasons.Completes(units)}) if units else None


def _costly(played: Played, names: Sequence[str], reckon: Reckon) -> Moment | None:
    """The moment of a costly move, or None if the move was the best or the best would have fallen as far."""
    seat, move, settled = played.seat, played.move, _settled(played.before)
    if "place" not in played.before.actions(seat) or move.startswith("call"):
        return None

    def chance_after(choice: str) -> float:
        return reckon(_settled(settled.play(seat, choice, None))).prospects[seat]

    best = reckon(settled).move
    if best == move or best.startswith("discard") or chance_after(best) - chance_after(move) < _LEAST_COST:
        return None
    others = [other for other in reckon(settled).moves[:_MOST_GOOD_TRIED] if not other.startswith("discard")]
    good = {best, *(other for other in others if chance_after(other) >= chance_after(best) - _GOOD_WITHIN)}
    line = _line(settled, move)
    fact = reasons.simple_reason(settled, best, line) or TwoLines(
        _plies(settled, best, _line(settled, best)), _plies(settled, move, line)
    )
    facts = {best: fact}
    facts |= {other: why for other in sorted(good) if (why := reasons.simple_reason(settled, other, line))}
    return played.moment("costly", played.fall, facts, names, sorted(good))
