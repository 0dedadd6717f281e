"""Ratings, as pure functions over OpenSkill's Plackett-Luce model. A bot's rating is fixed, and anchors the scale."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()
_BOT_AT_THE_START = 3
"""The level of the bot that a newcomer is taken to equal."""
_BOT_SIGMA = 0.5


class Rating(NamedTuple):
    mu: float = 25.0
    sigma: float = 25 / 3


def of_bot(level: int, level_win_share: float) -> Rating:
    """Levels are as far apart as the model needs for each to beat the one below that often."""
    step = math.sqrt(2) * _MODEL.beta * math.log(level_win_share / (1 - level_win_share))
    return Rating(Rating().mu + (level - _BOT_AT_THE_START) * step, _BOT_SIGMA)


def after_game(before: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    teams = [[_MODEL.rating(mu, sigma)] for mu, sigma in before]
    rated = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [Rating(player.mu, player.sigma) for (player,) in rated]
