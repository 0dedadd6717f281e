"""The arena, the review of a game and figures about moves, for any game. See docs/bots.md."""

from speeltafel.analysis.contest import Standing, arena
from speeltafel.analysis.entrants import BotFailed
from speeltafel.analysis.reviewing import review
from speeltafel.analysis.single_moves import evaluate, moves

__all__ = ["BotFailed", "Standing", "arena", "evaluate", "moves", "review"]
