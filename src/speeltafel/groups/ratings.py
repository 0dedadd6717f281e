"""Ratings, as pure functions over OpenSkill's Plackett-Luce model. A bot's rating is fixed, and anchors the scale."""

import math
from collections.abc import Sequence
from statistics import fmean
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
    """A bot's fixed rating. Levels are as far apart as the model needs for each to beat the one below that often."""
    step = math.sqrt(2) * _MODEL.beta * math.log(level_win_share / (1 - level_win_share))
    return Rating(Rating().mu + (level - _BOT_AT_THE_START) * step, _BOT_SIGMA)


def after_game(before: Sequence[Rating], places: Sequence[int]) -> list[Rating]:
    """The ratings after a game. Players who share a place each get the mean over the places that they share.

    The model's own way with a tie gives shared winners no more than the third.
    """
    if len(places) < 2:
        return list(before)
    order = sorted(range(len(places)), key=places.__getitem__)
    after = _rated(before, order)
    for place in {place for place in places if places.count(place) > 1}:
        tied = [seat for seat in order if places[seat] == place]
        start = order.index(tied[0])
        turns = [
            _rated(before, [*order[:start], *tied[turn:], *tied[:turn], *order[start + len(tied) :]])
            for turn in range(len(tied))
        ]
        for seat in tied:
            after[seat] = Rating(
                fmean(turn[seat].mu for turn in turns), fmean(turn[seat].sigma for turn in turns)
            )
    return after


def _rated(before: Sequence[Rating], order: Sequence[int]) -> list[Rating]:
    teams = [[_MODEL.rating(mu, sigma)] for mu, sigma in before]
    rated = _MODEL.rate(teams, ranks=[float(order.index(seat)) for seat in range(len(before))])
    return [Rating(player.mu, player.sigma) for (player,) in rated]
