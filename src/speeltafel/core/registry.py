"""The games by name: our own, and those of the entry point group `speeltafel.games`."""

import secrets
from functools import cache

from speeltafel.core.bot import LEVELS_IN_WORDS, Bot, Level, level_number
from speeltafel.core.errors import Refusal, quote
from speeltafel.core.game import SomeGame

_games: dict[str, SomeGame] = {}


def register(game: SomeGame) -> None:
    _games[game.name] = game


@cache
def _register_plugins() -> None:
    from importlib.metadata import entry_points  # slow to import, and rarely needed

    for entry in entry_points(group="speeltafel.games"):
        register(entry.load()())


def all_games() -> list[SomeGame]:
    _register_plugins()
    return list(_games.values())


def find_game(name: object) -> SomeGame:
    if isinstance(name, str):
        if name not in _games:
            _register_plugins()
        if name in _games:
            return _games[name]
    known = ", ".join(game.name for game in all_games())
    raise Refusal(
        "unknown_game", "There is no game {game}; choose from {known}.", game=quote(name), known=known
    )


def make_bot(game: str, level: Level = "medium", seed: int | None = None) -> Bot:
    """A bot of level 1 to 8; `easy` is 2, `medium` 4, `hard` 6 and `expert` 8.

    Without a seed it uses the system's randomness.
    """
    number = level_number(level)
    if number is None:
        raise Refusal(
            "unknown_level",
            "There is no bot {level}; choose from {known}.",
            level=quote(level),
            known=LEVELS_IN_WORDS,
        )
    return find_game(game).make_bot(number, secrets.randbits(63) if seed is None else seed)
