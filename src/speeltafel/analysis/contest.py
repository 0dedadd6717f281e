"""The arena: bots play every deal from every seat."""

import math
import multiprocessing
import secrets
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import redirect_stdout
from functools import partial
from random import Random
from typing import NamedTuple

from speeltafel.analysis.entrants import BotFailed, find_factory, play_game
from speeltafel.core.bot import Level
from speeltafel.core.match import Match
from speeltafel.core.options import GivenOptions

MOST_GAMES = 1_000_000
_Z_95 = 1.959964
_DEALS_AHEAD = 4

Outcome = list[tuple[float, int]]
"""For each bot: its share of a game's win, and its score."""


class Standing(NamedTuple):
    """`share` is of the wins, a tie split evenly; `low` to `high` is its 95% interval. `score` is a mean."""

    bot: Level
    games: int
    share: float
    low: float
    high: float
    score: float


def arena(
    game: str,
    bots: Sequence[Level],
    games: int = 100,
    seed: int | None = None,
    options: GivenOptions | None = None,
    workers: int = 1,
    progress: Callable[[float], None] | None = None,
) -> list[Standing]:
    """Let bots play, each a level or a `module:factory`. `games` is rounded up to whole deals.

    The same seed gives the same standings, with any number of worker processes.
    """
    if not 1 <= games <= MOST_GAMES:
        raise ValueError(f"An arena plays 1 to {MOST_GAMES:,} games, not {games}.")
    if isinstance(bots, str) or not all(isinstance(name, Level) for name in bots):
        raise ValueError("The bots are a list of names, each a level or module:factory.")
    Match.new(game, len(bots), 0, options)
    for name in bots:
        find_factory(game, name)
    deals = math.ceil(games / len(bots))
    play = partial(_play_deal, game, tuple(bots), options, secrets.randbits(63) if seed is None else seed)
    wins, scores = [0.0] * len(bots), [0] * len(bots)
    for done, outcomes in enumerate(_spread_over(min(workers, deals), play, deals), 1):
        for outcome in outcomes:
            for index, (share, score) in enumerate(outcome):
                wins[index] += share
                scores[index] += score
        if progress:
            progress(done / deals)
    games = deals * len(bots)
    return [
        Standing(name, games, won / games, *wilson_interval(won / games, games), score / games)
        for name, won, score in zip(bots, wins, scores, strict=True)
    ]


def wilson_interval(share: float, games: int) -> tuple[float, float]:
    pull = _Z_95**2 / games
    middle = (share + pull / 2) / (1 + pull)
    margin = math.sqrt(max(0.0, share * (1 - share)) * pull + pull**2 / 4) / (1 + pull)
    return max(0.0, min(share, middle - margin)), min(1.0, max(share, middle + margin))


def _spread_over(workers: int, play: Callable[[int], list[Outcome]], deals: int) -> Iterator[list[Outcome]]:
    if workers <= 1:
        yield from map(play, range(deals))
        return
    # Only a few deals are handed out ahead, so that an error or Ctrl+C leaves nothing to cancel.
    waiting: deque[Future[list[Outcome]]] = deque()
    spawn = multiprocessing.get_context("spawn")
    try:
        with ProcessPoolExecutor(workers, spawn, _end_quietly_on_interrupt) as pool:
            for deal in range(deals):
                waiting.append(pool.submit(play, deal))
                if len(waiting) > _DEALS_AHEAD * workers:
                    yield waiting.popleft().result()
            yield from (future.result() for future in waiting)
    except BrokenProcessPool as error:
        raise BotFailed("A worker process ended in mid-game.") from error


def _end_quietly_on_interrupt() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)


def _play_deal(
    game: str, bots: tuple[Level, ...], options: GivenOptions | None, seed: int, deal: int
) -> list[Outcome]:
    rng, seats = Random(f"{seed} {deal}"), range(len(bots))
    dealt = Match.new(game, len(bots), rng.getrandbits(63), options)
    outcomes = []
    for shift in seats:
        match = dealt.copy()
        # What a user's bot prints must not end up among the results.
        with redirect_stdout(sys.stderr):
            play_game(match, [bots[seat - shift] for seat in seats], [rng.getrandbits(31) for _ in seats])
        winners, scores = match.winners, match.scores
        by_seat = [((seat in winners) / max(1, len(winners)), scores[seat]) for seat in seats]
        outcomes.append(by_seat[shift:] + by_seat[:shift])
    return outcomes
