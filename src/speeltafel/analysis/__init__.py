"""The arena and the post-game review, for any game. See docs/bots.md."""

from speeltafel.analysis.contest import Standing, arena
from speeltafel.analysis.entrants import BotFailed
from speeltafel.analysis.reviewing import review

__all__ = ["BotFailed", "Standing", "arena", "review"]
