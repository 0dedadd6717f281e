"""Figures about single moves: what each is worth now, and what each scored."""

import secrets
from collections.abc import Iterable, Mapping
from itertools import pairwise
from random import Random
from typing import Any

from speeltafel.analysis.reviewing import positions
from speeltafel.core.bot import View
from speeltafel.core.match import Match
from speeltafel.core.registry import find_game


def evaluate(view: View, seed: int | None = None) -> list[tuple[str, float]]:
    """Each legal move with the chance to win that the top bot gives it, best first."""
    if not isinstance(view, Mapping) or not {"game", "seat", "state", "legal"} <= view.keys():
        raise ValueError("evaluate takes match.view(seat), or a view from the server with ?legal=true.")
    if not view["legal"]:
        raise ValueError("This seat has no move to choose.")
    chances = find_game(view["game"]).evaluate(view, Random(secrets.randbits(63) if seed is None else seed))
    return sorted(chances.items(), key=lambda pair: -pair[1])


def moves(records: Iterable[Mapping[str, Any]]) -> list[dict[str, Any]]:
    """A row for each move, for a data frame. `game` is the record's index, and `number` counts as in a review."""
    rows = []
    for index, record in enumerate([records] if isinstance(records, Mapping) else records):
        match = Match.from_record(record)
        steps = zip(match.history, pairwise(positions(match)), strict=True)
        for number, (entry, (before, after)) in enumerate(steps, 1):
            if "event" not in entry:
                seat = entry["seat"]
                rows.append(
                    {
                        "game": index,
                        "kind": match.game.name,
                        "number": number,
                        "seat": seat,
                        "player": match.players[seat],
                        "move": entry["move"],
                        "ms": entry.get("ms"),
                        "points": after.state.points[seat] - before.state.points[seat],
                    }
                )
    return rows
