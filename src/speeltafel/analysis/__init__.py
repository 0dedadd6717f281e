"""The arena and the post-game review, for any game. See docs/bots.md."""

from speeltafel.analysis.reviewing import review

__all__ = ["review"]
