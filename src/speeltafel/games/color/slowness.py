"""Measuring a player: how slow their hand and their eye are, against the effort of the steps they took."""

import math
import statistics
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from speeltafel import sudoku
from speeltafel.core.events import Move, MoveOrEvent
from speeltafel.core.state import TIMEOUT
from speeltafel.games.sudoku_common import moves_on, place_piece, solution_of
from speeltafel.sudoku.grid import EMPTY

_FEWEST_STEPS = 3
_MOST_WRONG = 0.5
"""With a larger share of wrong pieces, the right ones were luck."""
_LONGEST_STEP = 6
"""A step counts for at most this many times what the player's slowness predicts, so a pause buys little."""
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
        from speeltafel.sudoku.difficulty.effort import MODEL  # loads NumPy

        return cls(MODEL.lay * pieces, max(effort - MODEL.lay * pieces, _QUICKEST))


_TYPICAL_LAYOUT = Work(135, 65)


class Slowness(NamedTuple):
    """A player's seconds for each second that a practised person spends on laying and on looking.

    `steps` is the number of right pieces that this rests on.
    """

    hand: float
    eye: float
    steps: int = 0

    def seconds(self, work: Work) -> float:
        return self.hand * work.laying + self.eye * work.looking

    @property
    def overall(self) -> float:
        """The player's slowness as one number: 1 for a practised person, 2 for one who takes twice as long."""
        return self.seconds(_TYPICAL_LAYOUT) / sum(_TYPICAL_LAYOUT)

    def at(self, overall: float) -> "Slowness":
        """A player who divides their time in the same way, but has another overall slowness."""
        scale = overall / self.overall
        return Slowness(self.hand * scale, self.eye * scale, self.steps)


def measure(
    layout: str,
    history: Sequence[MoveOrEvent],
    seat: int,
    started_ms: int | None,
    closed_ms: int | None = None,
) -> Slowness | None:
    """A player's slowness in one round, or None if they made too few moves, guessed, or were not timed.

    One who stayed until the round closed, at `closed_ms`, is measured by their right pieces over that whole time.
    """
    if started_ms is None:
        return None
    solution, known, since = solution_of(layout), layout, started_ms
    steps: list[tuple[float, Work]] = []
    wrong, placements = 0, moves_on(layout).placements
    for move, own in _moves_of(seat, history):
        if move["move"] not in placements:
            continue
        (digit, cell), ms = placements[move["move"]], move.get("ms")
        if digit != solution[cell]:
            wrong += own
        elif known[cell] == EMPTY:
            if own and ms is not None:
                steps.append((max(1, ms - since) / 1000, _next_step(known)))
            known, since = place_piece(known, cell, digit), ms or since
    sound = len(steps) >= _FEWEST_STEPS and wrong <= _MOST_WRONG * (wrong + len(steps))
    measured = _fit(steps) if sound else None
    if closed_ms is not None and EMPTY in known:
        kind = measured or Slowness(1, 1, max(1, len(steps)))
        # The step that they were on counts as half done, so that having no right piece is a measure too.
        expected = sum(kind.seconds(work) for _, work in steps) + kind.seconds(_next_step(known)) / 2
        taken = max(1, closed_ms - started_ms) / 1000
        measured = kind.at(kind.overall * taken / expected)
    return measured and measured.at(min(max(measured.overall, _QUICKEST), _SLOWEST))


def stayed_until(history: Sequence[MoveOrEvent], seat: int) -> int | None:
    """When the round was closed on this player, if they played it themselves and did not finish or give up."""
    for move, own in _moves_of(seat, history):
        if not own or move["move"] in ("resign", "ready"):
            return None
        if move["move"] == TIMEOUT:
            return move.get("ms")
    return None


def refine(trusted: Slowness | None, first_round: Slowness | None) -> Slowness | None:
    """Add a first round, in which someone may have dawdled, to what is known for sure."""
    if trusted and first_round:
        first_round = first_round.at(min(first_round.overall, trusted.overall * _MOST_SLOWING))
    return combine(trusted, first_round)


def combine(*measures: Slowness | None) -> Slowness | None:
    """The mean of several measurements, weighted by their numbers of steps."""
    known = [measured for measured in measures if measured]
    if not known:
        return None
    steps = [measured.steps for measured in known]
    hand = statistics.fmean([measured.hand for measured in known], steps)
    eye = statistics.fmean([measured.eye for measured in known], steps)
    return Slowness(hand, eye, min(sum(steps), _MOST_STEPS_KEPT))


def _next_step(board: str) -> Work:
    return Work.of(sudoku.on_offer(board).effort, 1)


def _moves_of(seat: int, history: Iterable[MoveOrEvent]) -> Iterable[tuple[Move, bool]]:
    """A seat's moves, each with whether its owner made it rather than a bot standing in."""
    own = True
    for entry in history:
        if entry.get("seat") != seat:
            continue
        if "event" not in entry:
            yield entry, own
        elif entry["event"] in ("stand_in", "returned"):
            own = entry["event"] == "returned"


def _fit(steps: Sequence[tuple[float, Work]]) -> Slowness:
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
    return Slowness(kind * eye, eye, len(steps))
