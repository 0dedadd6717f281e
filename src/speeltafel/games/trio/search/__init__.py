"""Trio Domino in compiled code, for the strong bots and the review. `position.py` is the way in."""
