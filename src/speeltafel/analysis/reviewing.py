"""The review of a finished game: its frames are made here, and judged by the game itself."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

from speeltafel.core.bot import level_number
from speeltafel.core.errors import Refusal
from speeltafel.core.match import Match
from speeltafel.core.names import told_apart
from speeltafel.core.record import Json
from speeltafel.core.review import BEST, Frame, Moment, Replay, Review

_FRAME_BYTES = 1_500_000
"""About how much JSON the evenly spread frames may take."""


def review(record: Mapping[str, Any], progress: Callable[[float], None] | None = None) -> Review:
    """Review a record, calling `progress` with shares from 0 to 1. A `ValueError` says why it cannot be."""
    report = progress or (lambda _share: None)
    match = Match.from_record(record)
    if not match.finished:
        raise Refusal("not_finished", "The game is not over yet.")
    # Not before the record is known to be sound: a server answers with its first line, progress or refusal.
    report(0.0)
    steps = list(positions(match))
    entries: list[Mapping[str, Any]] = [{}, *match.history]
    kept = _spread(len(steps), len(json.dumps(_open_view(match))))
    frames = [
        blank_frame(number, entry, step.scores, _open_view(step) if number in kept else {})
        for number, (entry, step) in enumerate(zip(entries, steps, strict=True))
    ]
    report(0.1)
    names, states = told_apart(match.players), [step.state for step in steps]
    moments = match.game.review(Replay(states, frames, names, lambda share: report(0.1 + 0.9 * share)))
    for number in {moment["number"] - 1 for moment in moments} - kept:
        frames[number]["state"] = _open_view(steps[number])
        kept.add(number)
    report(1.0)
    told = put_together(match, range(len(names)), [frames[number] for number in sorted(kept)], moments)
    return {**told, "players": names, "bots": _bots(record.get("bots"), len(names))}


def put_together(match: Match, seats: Sequence[int], frames: list[Frame], moments: list[Moment]) -> Review:
    """The review of these seats, which it counts from 0."""
    moments = sorted(moments, key=lambda moment: moment["number"])
    return {
        "game": match.game.name,
        "players": [match.players[seat] for seat in seats],
        "scores": [match.scores[seat] for seat in seats],
        "winners": [number for number, seat in enumerate(seats) if seat in match.winners],
        "frames": frames,
        "moments": [moment for moment in moments if moment["kind"] != BEST],
        "best_moves": [moment for moment in moments if moment["kind"] == BEST],
        "bots": [None] * len(seats),
    }


def positions(match: Match) -> Iterator[Match]:
    """The match at its start, and after each move or event."""
    position = Match(match.game, match.players, match.given_options, match.setup)
    yield position.copy()
    for entry in match.history:
        position.apply(entry)
        yield position.copy()


def _bots(given: object, players: int) -> list[int | None]:
    """The level of each seat's bot. A record need not name its bots, and then all are None."""
    return list(
        map(level_number, given if isinstance(given, list) and len(given) == players else [None] * players)
    )


def _spread(frames: int, bytes_each: int) -> set[int]:
    """The numbers of the frames that fit. A game's `review` sees the others too, with an empty `state`."""
    stride = 1 + frames * bytes_each // _FRAME_BYTES
    return {*range(0, frames, stride), frames - 1}


def _open_view(position: Match) -> Json:
    return dict(position.game.view(position.state, None, True))


def blank_frame(number: int, entry: Mapping[str, Any], scores: list[int], state: Json) -> Frame:
    """The frame after an entry, before the game has judged it."""
    return {
        "number": number,
        "seat": entry.get("seat"),
        "move": None if "event" in entry else entry.get("move"),
        "ms": entry.get("ms"),
        "scores": scores,
        "chances": None,
        "progress": None,
        "wrong": None,
        "state": state,
    }
