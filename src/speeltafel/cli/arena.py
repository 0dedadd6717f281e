"""`speeltafel arena`."""

import json
import re
import secrets
from typing import Annotated, Any

import typer

from speeltafel.cli.console import WRONG, AsJson, fail, find_bots_here
from speeltafel.cli.waiting import announce_compiling, progress_bar
from speeltafel.core.names import printable
from speeltafel.core.registry import find_game
from speeltafel.sudoku.solver.solving import usable_cores

_MOST_WORKERS = 61
"""Windows allows no more worker processes than this."""


def arena(
    game: Annotated[str, typer.Argument(metavar="GAME", help="color, sandokan or trio.")],
    bots: Annotated[
        list[str],
        typer.Argument(metavar="BOT...", help="One a seat: a level from 1 to 8, or module:factory."),
    ],
    games: Annotated[
        int, typer.Option(help="Rounded up, so that each deal is played from every seat.")
    ] = 100,
    seed: Annotated[int | None, typer.Option(help="The same seed gives the same result.")] = None,
    option: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="An option of the game; may be repeated.")
    ] = None,
    workers: Annotated[
        int | None, typer.Option(min=1, max=_MOST_WORKERS, help="Processes; one a core if left out.")
    ] = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play each other. Prints their shares of the wins, with 95% intervals."""
    from speeltafel import analysis

    options = dict(map(_parse_option, option or []))
    seed = secrets.randbelow(10**9) if seed is None else seed
    workers = workers or min(usable_cores(), _MOST_WORKERS)
    find_bots_here(bots)
    try:
        find_game(game).warm_up(announce_compiling)
        with progress_bar("Playing") as progress:
            standings = analysis.arena(game, bots, games, seed, options, workers, progress)
    except analysis.BotFailed as error:
        fail(f"{error} (--seed {seed})", WRONG)
    except ValueError as error:
        fail(str(error))
    played = standings[0].games
    if as_json:
        rows = [standing._asdict() for standing in standings]
        print(json.dumps({"game": game, "games": played, "seed": seed, "options": options, "bots": rows}))
        return
    width = max(len(printable(name)) for name in ["bot", *bots])
    print(f"{game}: {played:,} games, seed {seed}")
    print(f"{'bot':{width}}    wins      95% interval  mean score")
    for bot, _, share, low, high, score in standings:
        print(f"{printable(str(bot)):{width}}  {share:6.1%}  {low:6.1%} to {high:6.1%}  {score:10.1f}")


def _parse_option(text: str) -> tuple[str, Any]:
    name, equals, value = text.partition("=")
    if not equals:
        fail(f"an option is written NAME=VALUE, not {text}")
    if value in ("true", "false") or re.fullmatch(r"\[([1-9]?\d(, ?[1-9]?\d)*)?]", value, re.ASCII):
        return name, json.loads(value)
    return name, int(value) if value.isdecimal() and len(value) < 10 else value
