"""Reviews of a race whose results are each player's own: one for each seat, made from that seat's board alone."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from itertools import pairwise
from typing import Any, NotRequired, cast

from speeltafel.analysis.reviewing import blank_frame, positions, put_together
from speeltafel.core.match import Match
from speeltafel.core.review import Frame, Replay, Review

NAMELESS_FROM = 8
"""With fewer players, the middle half would say who it is."""


class OwnReview(Review):
    """One player's review. `middle_half` has for each frame the shares between which half the players were."""

    middle_half: NotRequired[list[list[float]]]


def own_reviews(record: Mapping[str, Any], progress: Callable[[float], None]) -> list[OwnReview]:
    """Each looks like the review of a game for one. From eight players up it has the others as `middle_half`."""
    match = Match.from_record(record)
    steps, seats = list(positions(match)), range(len(match.players))
    reviews = []
    for seat in seats:
        reviews.append(_own_review(match, steps, seat))
        progress((seat + 1) / len(seats))
    if len(reviews) >= NAMELESS_FROM:
        courses = [([frame["ms"] or 0 for frame in one["frames"]], one["frames"]) for one in reviews]
        for one in reviews:
            one["middle_half"] = [_middle_half(courses, frame["ms"] or 0) for frame in one["frames"]]
    return reviews


def _own_review(match: Match, steps: Sequence[Match], seat: int) -> OwnReview:
    game = match.game
    kept: list[tuple[Mapping[str, Any], Match]] = [({}, steps[0])]
    for entry, (before, after) in zip(match.history, pairwise(steps), strict=True):
        if entry.get("seat") == seat:
            kept.append(({**entry, "seat": 0}, after))
        elif after.state.period != before.state.period:  # a new round, whoever began it
            kept.append(({"ms": entry.get("ms")}, after))
    states = [game.own_state(step.state, seat) for _, step in kept]
    frames = [
        blank_frame(number, entry, [step.scores[seat]], dict(game.view(state, None, True)))
        for number, ((entry, step), state) in enumerate(zip(kept, states, strict=True))
    ]
    moments = game.review(Replay(states, frames, [match.players[seat]]))
    return cast(OwnReview, put_together(match, [seat], frames, moments))


def _middle_half(courses: Sequence[tuple[list[int], list[Frame]]], ms: int) -> list[float]:
    shares = sorted((frames[bisect_right(times, ms) - 1]["progress"] or [0])[0] for times, frames in courses)
    return [shares[round(quarter * (len(shares) - 1))] for quarter in (0.25, 0.75)]
