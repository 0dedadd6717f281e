"""The fair final: for each player, the layout that should take them as long as the others' take them."""

import math
import statistics
from collections.abc import Sequence

from speeltafel import sudoku
from speeltafel.core.events import MoveOrEvent
from speeltafel.core.state import TIMEOUT
from speeltafel.games.color.board import Board
from speeltafel.games.color.rules import ColorState, FinalsEvent
from speeltafel.games.color.slowness import Slowness, Work, combine, measure, refine, stayed_until
from speeltafel.sudoku.grid import EMPTY
from speeltafel.sudoku.making.by_effort import RatedLayout, piece_by_piece

_SURE_AFTER_STEPS = 12
"""Or after a third of the cells, as a 4×4 has fewer steps than that."""
_MOST_HELP = 8
"""Nobody counts as more than this many times slower than the quickest."""
_AT_ONCE_MS = 10_000
"""Whoever gives up within this time, and has found nothing, has left at once."""
_LONGEST_SECONDS = 720
_SHARE_OF_A_LIMIT = 0.7
_LENGTHS_TO_TRY = [1 - step / 100 for step in range(0, 30, 2)]


def deal_finals(state: ColorState, history: Sequence[MoveOrEvent]) -> FinalsEvent:
    boards, layout = state.first_boards, state.first_boards[0].layout
    seats = range(len(boards))
    finishers = [seat for seat in seats if boards[seat].status == "solved"]
    closed = {seat: stayed_until(history, seat) for seat in seats if seat not in finishers}
    stayers = [seat for seat, ms in closed.items() if ms is not None]
    measured = [
        refine(state.earlier[seat], measure(layout, history, seat, 0, closed.get(seat))) for seat in seats
    ]
    assumed = _with_doubt_resolved(measured, stayers, min(_SURE_AFTER_STEPS, len(layout) // 3))
    versions, first = piece_by_piece(state.secrets.final_card), sudoku.rate(layout)
    times = [
        {
            version.layout: own.seconds(Work.of(version.effort, version.layout.count(EMPTY)))
            for version in _suited(versions, first, board)
        }
        for own, board in zip(assumed, boards, strict=True)
    ]
    layouts = _cut(times, _SHARE_OF_A_LIMIT * state.options.round_seconds or _LONGEST_SECONDS)
    _ease(layouts, state, history)
    return {
        "event": "finals",
        "layouts": layouts,
        "paces": [round(assumed[seat].overall, 6) if measured[seat] else None for seat in seats],
    }


def _ease(layouts: list[str], state: ColorState, history: Sequence[MoveOrEvent]) -> None:
    """Whatever was measured, nobody gets a harder final than someone who plainly did better.

    That is anyone who finished while they were still in the round, and anyone who stopped with more pieces found.
    """
    boards, order = state.first_boards, state.first_order
    found = [board.found(state.secrets.solution) for board in boards]
    finishers = [seat for seat in order if boards[seat].status == "solved"]
    moves = [entry for entry in history if "event" not in entry and entry["move"] not in ("ready", TIMEOUT)]
    resigned = {move["seat"] for move in moves if move["move"] == "resign"}
    ended = {move["seat"]: number for number, move in enumerate(moves)}

    def finished_in_time(rival: int, seat: int) -> bool:
        own_ms, rivals_ms = boards[seat].ms, boards[rival].ms
        if seat not in finishers and seat not in resigned:
            return True  # the round was closed on them
        if own_ms is None or rivals_ms is None or own_ms == rivals_ms:
            return ended[rival] < ended[seat]
        return rivals_ms < own_ms

    stopped = [seat for seat in order if seat not in finishers]
    # In this order, a seat's betters have their layouts already.
    for seat in (*sorted(finishers, key=lambda seat: boards[seat].ms or 0), *stopped):
        better = [rival for rival in finishers if finished_in_time(rival, seat)]
        left_at_once = seat in resigned and not found[seat] and (boards[seat].ms or 0) <= _AT_ONCE_MS
        if seat in stopped and not left_at_once:
            better += [rival for rival in stopped if found[rival] > found[seat]]
        # The layouts are nested, so the one with the fewest gaps is the easiest.
        layouts[seat] = min((layouts[one] for one in (seat, *better)), key=lambda final: final.count(EMPTY))


def remember(state: ColorState, history: Sequence[MoveOrEvent], seat: int) -> Slowness | None:
    """All that is known of a player after this game. The final is trusted, as nobody dawdles in it."""
    dealt_at = next((n for n, entry in enumerate(history) if entry.get("event") == "finals"), len(history))
    first_layout = (state.first_boards or state.boards)[seat].layout
    first = measure(first_layout, history[:dealt_at], seat, 0)
    final = None
    if state.in_final:
        # The earlier events come along, as a bot may have been standing in since the first round.
        since = [entry for number, entry in enumerate(history) if number >= dealt_at or "event" in entry]
        final = measure(state.boards[seat].layout, since, seat, state.round_started_ms)
    return refine(combine(state.earlier[seat], final), first)


def _with_doubt_resolved(
    measured: Sequence[Slowness | None], stayers: Sequence[int], sure_after: int
) -> list[Slowness]:
    """Whoever left after little or nothing counts as the table's middle, so that leaving does not pay."""
    middle = statistics.median([known.overall for known in measured if known] or [1.0])

    def assume(seat: int, known: Slowness | None) -> Slowness:
        if known is None:
            return Slowness(middle, middle)
        # Few pieces in a whole round prove that someone is slow; they never prove that someone is quick.
        proven = seat in stayers and known.overall > middle
        trust = 1 if proven else min(1, known.steps / sure_after)
        return known.at(middle * (known.overall / middle) ** trust)

    assumed = [assume(seat, known) for seat, known in enumerate(measured)]
    slowest = min(own.overall for own in assumed) * _MOST_HELP
    return [own.at(min(own.overall, slowest)) for own in assumed]


def _suited(versions: Sequence[RatedLayout], first: sudoku.Rating, board: Board) -> list[RatedLayout]:
    """The layouts no harder than what a player was measured on; only plain singles if they did not finish that."""
    level = first.level if board.status == "solved" else min(first.level, 2)
    suited = [version for version in versions if version.level <= level and version.effort <= first.effort]
    return suited or [versions[-1]]


def _cut(times: Sequence[dict[str, float]], limit: float) -> list[str]:
    """A final for each player, all about equally long: just under the longest time that suits everyone."""
    longest = min(limit, *(max(own.values()) for own in times))

    def cut_to(length: float) -> list[str]:
        return [min(own, key=lambda layout: abs(math.log(own[layout] / length))) for own in times]

    def spread(layouts: list[str]) -> float:
        seconds = [own[layout] for own, layout in zip(times, layouts, strict=True)]
        return round(max(seconds) / min(seconds), 2)

    return min((cut_to(longest * share) for share in _LENGTHS_TO_TRY), key=spread)
