"""`speeltafel join`."""

import secrets
import sys
import time
from typing import TYPE_CHECKING, Annotated, Any

import typer

from speeltafel.cli.console import WRONG, complain, fail, find_bots_here
from speeltafel.core.names import NAME_LENGTH, printable

if TYPE_CHECKING:
    from speeltafel.analysis.entrants import Seated
    from speeltafel.cli.remote_table import RemoteTable

_NOT_NOW = 409
"""A countdown, the clock or the host came between; the next view says what is wanted."""
_SECONDS_TO_LOOK_AGAIN = 0.2


def join(
    url: Annotated[str, typer.Argument(metavar="TABLE_URL", help="The table's link, as in the browser.")],
    bot: Annotated[str, typer.Argument(metavar="BOT", help="A level from 1 to 8, or module:factory.")],
    name: Annotated[str | None, typer.Option(help="Its name at the table.")] = None,
    member_token: Annotated[
        str | None,
        typer.Option("--token", envvar="SPEELTAFEL_TOKEN", help="A member's token, for a group's table."),
    ] = None,
) -> None:
    """Seat a bot at a live table. It plays until the game ends."""
    from speeltafel.analysis.entrants import BotFailed, Seated
    from speeltafel.cli.remote_table import Refused, RemoteTable, Unreachable

    find_bots_here([bot])
    try:
        table = RemoteTable(url, member_token, complain)
        seated = Seated(table.view()["game"], bot, secrets.randbits(31))
        table.sit_down(name or (bot.partition(":")[2] or f"Level {bot}")[:NAME_LENGTH])
        print("Seated. The host starts the game.", file=sys.stderr)
        view = _play(table, seated)
    except (BotFailed, Refused) as error:
        fail(str(error), WRONG)
    except (ValueError, Unreachable) as error:
        fail(str(error))
    for seat, (player, score) in enumerate(zip(view["players"], view["scores"], strict=True)):
        print(printable(f"{player['name']}: {score}{', wins' * (seat in view['winners'])}"))


def _play(table: "RemoteTable", bot: "Seated") -> dict[str, Any]:
    from speeltafel.analysis.entrants import BotFailed
    from speeltafel.cli.remote_table import Refused

    view = table.view()
    while view["status"] != "finished":
        if not view["legal"] or view["paused"]:
            view = table.view(after=view["version"])
            continue
        # As in the arena: where several move at once, thinking takes time.
        if len(view["to_move"]) > 1:
            time.sleep(bot.think_ms(view) / 1000 * view["pace"])
        move = bot.choose(view)
        try:
            view = table.move(move, view)
        except Refused as refusal:
            if refusal.status != _NOT_NOW:
                raise BotFailed(f"The bot {bot.name} played {move!r}: {refusal}") from refusal
            time.sleep(_SECONDS_TO_LOOK_AGAIN)
            view = table.view()
    return view
