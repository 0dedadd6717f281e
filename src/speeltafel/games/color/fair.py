"""The fair final: for each player, the layout that should take them as long as the others' take them."""

import math
import statistics
from collections.abc import Sequence

from speeltafel import sudoku
from speeltafel.core.game import Json
from speeltafel.core.match import Match
from speeltafel.games.color import pace
from speeltafel.games.color.board import Board
from speeltafel.games.color.pace import Pace, Work
from speeltafel.games.color.rules import ColorState
from speeltafel.sudoku.by_effort import RatedLayout, piece_by_piece
from speeltafel.sudoku.grid import EMPTY

_SURE_AFTER_STEPS = 12
_MOST_HELP = 8
"""Nobody counts as more than this many times slower than the quickest."""
_LONGEST_SECONDS = 720
_SHARE_OF_A_LIMIT = 0.7
_LENGTHS_TO_TRY = [1 - step / 100 for step in range(0, 30, 2)]


def deal_finals(match: Match) -> Json:
    state = _state(match)
    seats, layout = range(len(match.players)), match.setup["layout"]
    entries = list(match.history)
    measured = [pace.refine(_earlier(match, seat), pace.measure(layout, entries, seat, 0)) for seat in seats]
    paces = _with_doubt_resolved(measured)
    versions, first = piece_by_piece(state.secrets.final_card), sudoku.rate(layout)
    times = [
        {
            version.layout: own.seconds(Work.of(version.effort, version.layout.count(EMPTY)))
            for version in _suited(versions, first, board)
        }
        for own, board in zip(paces, state.first_boards, strict=True)
    ]
    limit = _SHARE_OF_A_LIMIT * state.terms.round_ms / 1000 if state.terms.round_ms else _LONGEST_SECONDS
    return {
        "event": "finals",
        "layouts": _cut(times, limit),
        "paces": [round(paces[seat].overall, 6) if measured[seat] else None for seat in seats],
    }


def remember(match: Match, seat: int) -> Pace | None:
    """All that is known of a player after this game. The final is trusted, as nobody dawdles in it."""
    state, entries = _state(match), list(match.history)
    ended = next((n for n, entry in enumerate(entries) if entry.get("event") == "finals"), len(entries))
    first = pace.measure(match.setup["layout"], entries[:ended], seat, 0)
    final = None
    if state.in_final:
        # The earlier events come along, as a bot may have been standing in since the first round.
        since = [entry for number, entry in enumerate(entries) if number >= ended or "event" in entry]
        final = pace.measure(state.boards[seat].layout, since, seat, state.round_started_ms)
    return pace.refine(pace.combine(_earlier(match, seat), final), first)


def _state(match: Match) -> ColorState:
    assert isinstance(match.state, ColorState)
    return match.state


def _earlier(match: Match, seat: int) -> Pace | None:
    known = match.setup.get("earlier")
    return Pace(*known[seat]) if known and known[seat] else None


def _with_doubt_resolved(measured: Sequence[Pace | None]) -> list[Pace]:
    """Whoever showed little or nothing counts as the table's middle, so that showing nothing does not pay."""
    middle = statistics.median([known.overall for known in measured if known] or [1.0])
    paces = [
        known.at(middle * (known.overall / middle) ** min(1, known.steps / _SURE_AFTER_STEPS))
        if known
        else Pace(middle, middle)
        for known in measured
    ]
    slowest = min(own.overall for own in paces) * _MOST_HELP
    return [own.at(min(own.overall, slowest)) for own in paces]


def _suited(versions: Sequence[RatedLayout], first: sudoku.Rating, board: Board) -> list[RatedLayout]:
    """No harder than what they were measured on; and only plain singles for one who did not finish that."""
    level = first.level if board.status == "solved" else min(first.level, 2)
    return [version for version in versions if version.level <= level and version.effort <= first.effort] or [
        versions[-1]
    ]


def _cut(times: Sequence[dict[str, float]], limit: float) -> list[str]:
    """Of some lengths just under the longest that suits everyone, the one that the layouts match best."""
    longest = min(limit, *(max(own.values()) for own in times))

    def cut_to(length: float) -> list[str]:
        return [min(own, key=lambda layout: abs(math.log(own[layout] / length))) for own in times]

    def spread(layouts: list[str]) -> float:
        seconds = [own[layout] for own, layout in zip(times, layouts, strict=True)]
        return round(max(seconds) / min(seconds), 2)

    return min((cut_to(longest * share) for share in _LENGTHS_TO_TRY), key=spread)
