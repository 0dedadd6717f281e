"""One true, good thing about each player's game."""

from collections.abc import Iterator
from itertools import pairwise

from speeltafel.analysis.reviewing import positions
from speeltafel.core.game import Highlight
from speeltafel.core.match import Match
from speeltafel.core.state import State


def highlight_of(match: Match, seat: int) -> Highlight | None:
    """There is none for a seat that a bot stood in for, as the best of it may have been the bot's."""
    if any(entry.get("event") == "stand_in" and entry.get("seat") == seat for entry in match.history):
        return None

    def own_moves() -> Iterator[tuple[State, State]]:
        for entry, (before, after) in zip(match.history, pairwise(positions(match)), strict=True):
            if "move" in entry and entry.get("seat") == seat:
                yield before.state, after.state

    return match.game.highlight(match.state, seat, own_moves())
