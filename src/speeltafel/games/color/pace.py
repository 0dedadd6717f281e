"""Measuring a player: how slow their hand and their eye are, against the effort of the steps they took."""

import math
import statistics
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from speeltafel import sudoku
from speeltafel.core.game import Json
from speeltafel.games.sudoku_common import PLACEMENTS, place_piece, solution_of
from speeltafel.sudoku.grid import EMPTY

_FEWEST_STEPS = 3
_MOST_WRONG = 0.5
"""With a larger share of wrong pieces, the right ones were luck."""
_LONGEST_STEP = 6
"""A step counts for at most this many times what the player's pace predicts, so a pause buys little."""
_MOST_SLOWING = 1.5
"""A first round counts as at most this much slower than the player has shown they can be."""
_MOST_STEPS_KEPT = 200
_QUICKEST, _SLOWEST = 1e-3, 1e3
_HAND_TO_EYE = [2 ** (power / 2) for power in range(-17, 9)]
"""The kinds of player to choose from: the first spends nearly all the time looking, the last laying."""


class Work(NamedTuple):
    """An effort, split into the seconds for laying the pieces and those for finding them."""

    laying: float
    looking: float

    @classmethod
    def of(cls, effort: float, pieces: int) -> "Work":
        from speeltafel.sudoku.effort import MODEL  # loads NumPy

        return cls(MODEL.lay * pieces, max(effort - MODEL.lay * pieces, _QUICKEST))


_TYPICAL_LAYOUT = Work(135, 65)


class Pace(NamedTuple):
    """Seconds for each second of laying and of looking, and the number of steps that this rests on."""

    hand: float
    eye: float
    steps: int = 0

    def seconds(self, work: Work) -> float:
        return self.hand * work.laying + self.eye * work.looking

    @property
    def overall(self) -> float:
        """1 for a practised person; 2 for one who takes twice as long over a typical layout."""
        return self.seconds(_TYPICAL_LAYOUT) / sum(_TYPICAL_LAYOUT)

    def at(self, overall: float) -> "Pace":
        """The same kind of player, at another speed."""
        scale = overall / self.overall
        return Pace(self.hand * scale, self.eye * scale, self.steps)


def measure(layout: str, entries: Iterable[Json], seat: int, started_ms: int | None) -> Pace | None:
    """From a round's entries. None for a player who made too few moves, guessed, or was not timed."""
    if started_ms is None:
        return None
    solution, known, since = solution_of(layout), layout, started_ms
    steps: list[tuple[float, Work]] = []
    wrong = 0
    for entry, own in _placements(seat, entries):
        digit, cell = PLACEMENTS[entry["move"]]
        if digit != solution[cell]:
            wrong += own
        elif known[cell] == EMPTY:
            if own and entry.get("ms") is not None:
                steps.append((max(1, entry["ms"] - since) / 1000, Work.of(sudoku.on_offer(known).effort, 1)))
            known, since = place_piece(known, cell, digit), entry.get("ms") or since
    if len(steps) < _FEWEST_STEPS or wrong > _MOST_WRONG * (wrong + len(steps)):
        return None
    fitted = _fit(steps)
    return fitted.at(min(max(fitted.overall, _QUICKEST), _SLOWEST))


def refine(trusted: Pace | None, first_round: Pace | None) -> Pace | None:
    if trusted and first_round:
        first_round = first_round.at(min(first_round.overall, trusted.overall * _MOST_SLOWING))
    return combine(trusted, first_round)


def combine(*paces: Pace | None) -> Pace | None:
    known = [pace for pace in paces if pace]
    if not known:
        return None
    steps = [pace.steps for pace in known]
    hand, eye = (statistics.fmean([pace[part] for pace in known], steps) for part in (0, 1))
    return Pace(hand, eye, min(sum(steps), _MOST_STEPS_KEPT))


def _placements(seat: int, entries: Iterable[Json]) -> Iterable[tuple[Json, bool]]:
    """Each with whether the seat's owner made it, rather than a bot standing in."""
    own = True
    for entry in entries:
        if entry.get("seat") != seat:
            continue
        if "event" in entry:
            own = entry["event"] == "returned" or (own and entry["event"] != "stand_in")
        elif entry["move"] in PLACEMENTS:
            yield entry, own


def _fit(steps: Sequence[tuple[float, Work]]) -> Pace:
    """Fit each kind of player, and take the kinds' mean, weighted by how well each explains the times."""
    import numpy as np

    times = np.array([seconds for seconds, _ in steps])
    laying, looking = np.array([work for _, work in steps]).T

    def scaled(kinds: list[float]) -> tuple[np.ndarray, np.ndarray]:
        """For each kind its eye, and the time that it predicts for each step."""
        efforts = np.outer(kinds, laying) + looking
        eyes = 2 * np.median(times / efforts, axis=1, keepdims=True)
        for _ in range(8):
            eyes = np.minimum(times, _LONGEST_STEP * eyes * efforts).sum(1, keepdims=True)
            eyes /= efforts.sum(1, keepdims=True)
        return eyes[:, 0], eyes * efforts

    _, predicted = scaled(_HAND_TO_EYE)
    # The deviance of gamma-distributed times, of unknown spread: a steady player's kind is soon known.
    ratios = np.clip(times / predicted, 1 / _LONGEST_STEP**2, _LONGEST_STEP)
    misfit = len(steps) / 2 * np.log((ratios - np.log(ratios) - 1).sum(1) + 1e-6)
    kind = math.exp(np.average(np.log(_HAND_TO_EYE), weights=np.exp(misfit.min() - misfit)))
    eye = float(scaled([kind])[0][0])
    return Pace(kind * eye, eye, len(steps))
