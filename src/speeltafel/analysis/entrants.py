"""The bots in an arena, ours or a user's, and one game between them."""

import inspect
import sys
import traceback
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, redirect_stdout
from functools import cache, partial
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from speeltafel.core.bot import LEVELS_IN_WORDS, Level, level_number
from speeltafel.core.errors import IllegalMove, quote
from speeltafel.core.match import Match
from speeltafel.core.registry import make_bot

MOST_MOVES = 10_000
"""For one seat in one game."""
_USUAL_THINK_MS = 1000


class BotFailed(RuntimeError):
    """A bot raised an exception, made an illegal move, or would not finish."""


@cache
def find_factory(game: str, name: Level) -> Callable[[int], Any]:
    """What makes a bot from a seed, for a level or a `module:factory`. Else a `ValueError`."""
    if level_number(name):
        return partial(make_bot, game, name)
    if not isinstance(name, str) or ":" not in name:
        raise ValueError(f"There is no bot {quote(name)}; choose from {LEVELS_IN_WORDS} or module:factory.")
    try:
        with redirect_stdout(sys.stderr):
            factory: Callable[..., Any] = resolve_name(name)
        parameters = inspect.signature(factory).parameters
    except Exception as error:
        raise ValueError(f"Cannot load the bot {name}: {type(error).__name__}: {error}") from error
    if "seed" in parameters and parameters["seed"].kind != inspect.Parameter.POSITIONAL_ONLY:
        return lambda seed: factory(seed=seed)
    if any(p.default is p.empty and p.kind <= p.POSITIONAL_OR_KEYWORD for p in parameters.values()):
        return factory
    return lambda _seed: factory()


@contextmanager
def _blaming(name: Level) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        where = traceback.extract_tb(error.__traceback__)[-1]
        place = f" ({Path(where.filename).name}, line {where.lineno})" if where.filename != __file__ else ""
        raise BotFailed(f"The bot {name} raised {type(error).__name__}: {error}{place}") from error


def play_game(match: Match, names: Sequence[Level], seeds: Sequence[int]) -> None:
    """Play to the end. Where several seats may move, the one whose `think_ms` is up first does."""
    bots = []
    for name, seed in zip(names, seeds, strict=True):
        with _blaming(name):
            bots.append(find_factory(match.game.name, name)(seed))
    now, moves = 0, [0] * len(bots)
    due: dict[int, int] = {}
    while not match.finished:
        due = {seat: due[seat] for seat in match.to_move if seat in due}
        for seat in match.to_move:
            if seat not in due:
                with _blaming(names[seat]):
                    due[seat] = now + _think_ms(bots[seat], match, seat)
        seat = min(due, key=due.__getitem__)
        now = due.pop(seat)
        with _blaming(names[seat]):
            move = bots[seat].choose(match.view(seat))
        try:
            match.play(seat, move, now)
        except IllegalMove as error:
            raise BotFailed(f"The bot {names[seat]} played {quote(move)}: {error}") from error
        moves[seat] += 1
        if moves[seat] > MOST_MOVES:
            raise BotFailed(f"The bot {names[seat]} has not finished a game in {MOST_MOVES:,} moves.")


def _think_ms(bot: Any, match: Match, seat: int) -> int:
    return max(1, round(bot.think_ms(match.view(seat)))) if hasattr(bot, "think_ms") else _USUAL_THINK_MS
