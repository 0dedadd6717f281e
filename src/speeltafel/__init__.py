"""Sudoku Color, Sudoku Sandokan and Trio Domino: the rules, records and bots."""

from speeltafel import games as _games  # noqa: F401 (registers the three games)
from speeltafel.core.bot import Bot
from speeltafel.core.errors import IllegalMove
from speeltafel.core.match import Match
from speeltafel.core.registry import make_bot

__all__ = ["Bot", "IllegalMove", "Match", "make_bot"]
