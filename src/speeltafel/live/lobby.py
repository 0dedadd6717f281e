"""Getting a game going: a new table, its seats and options, the deal, and a rematch."""

import unicodedata
from itertools import count
from random import SystemRandom

from speeltafel.core.errors import Refusal
from speeltafel.core.game import Json
from speeltafel.core.match import check_player_count
from speeltafel.live import tokens
from speeltafel.live.errors import NotNow, not_finished
from speeltafel.live.hall import Hall
from speeltafel.live.room import Room
from speeltafel.live.table import Table
from speeltafel.live.visit import Visit, player_at, require_lobby

NAME_LENGTH = 24
# Controls, line breaks, and the marks that would turn the text after a name around.
_UNPRINTABLE = ("Cc", "Cs", "Zl", "Zp")
_DIRECTION_OVERRIDES = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")


async def create(hall: Hall, game: str, options: Json, pace: float) -> tuple[Room, str]:
    """A new table and its host's token."""
    token = tokens.new_token()
    first = {
        "game": game,
        "options": options,
        "pace": pace,
        "host_token": tokens.digest(token),
        "players": [],
    }
    return await hall.create(tokens.new_table_id(), first), token


async def join(visit: Visit, name: str) -> tuple[int, str]:
    """A seat and its token."""
    token = tokens.new_token()
    player = {"name": checked_name(name), "token": tokens.digest(token), "host": visit.caller.is_host}
    table = await visit.arrange(lambda table: _seat(table, player))
    await Visit(visit.room, token).greet()
    return len(table.players) - 1, token


async def add_bot(visit: Visit, level: str, name: str | None) -> int:
    def decide(table: Table) -> Json:
        visit.require_host()
        taken = {player.name for player in table.players}
        numbered = next(free for number in count(1) if (free := f"Bot {number}") not in taken)
        return _seat(table, {"name": numbered if name is None else checked_name(name), "bot": level})

    return len((await visit.arrange(decide)).players) - 1


async def remove(visit: Visit, seat: int) -> None:
    def decide(table: Table) -> Json:
        if visit.caller.seat != seat:
            visit.require_host()
        require_lobby(table)
        player_at(table, seat)
        return {"kind": "left", "seat": seat}

    await visit.arrange(decide)


async def rename(visit: Visit, seat: int, name: str) -> None:
    def decide(table: Table) -> Json:
        if visit.caller.seat != seat or table.match is not None:
            visit.require_host()
        player_at(table, seat)
        return {"kind": "renamed", "seat": seat, "name": checked_name(name)}

    await visit.arrange(decide)


async def set_options(visit: Visit, options: Json) -> None:
    def decide(table: Table) -> Json:
        visit.require_host()
        require_lobby(table)
        checked = table.game.check_options(options)
        if len(table.players) > table.game.seats(checked)[-1]:
            check_player_count(table.game, checked, len(table.players))
        return {"kind": "options", "options": options}

    await visit.arrange(decide)


async def start(visit: Visit) -> None:
    visit.require_host()
    require_lobby(visit.room.table)
    await _deal(visit.room)


async def rematch(hall: Hall, visit: Visit) -> str:
    """The id of the next table, with the same seats. It starts once every person has asked for it."""
    if not visit.caller.is_host:
        visit.own_seat()
    table = visit.room.table
    if table.status != "finished":
        raise not_finished()
    if table.next_table:
        room = await hall.room(table.next_table)
    else:
        first_entry = await hall.services.work(_next_table, table)
        room = await hall.create(tokens.next_table_id(table.id, table.host_token), first_entry)
    await visit.room.change(
        lambda old: None if old.next_table else {"kind": "rematched", "table": room.table.id}
    )

    def agree(new: Table) -> Json | None:
        asking = [
            seat
            for seat, player in enumerate(new.players)
            if player.token == visit.token and not player.agreed
        ]
        return {"kind": "agreed", "seat": asking[0]} if asking else None

    new = await room.change(agree)
    if all(player.agreed for player in new.players) and len(new.players) in new.game.seats(new.options):
        await _deal(room)
    return new.id


def checked_name(name: str) -> str:
    name = unicodedata.normalize("NFC", name).strip()
    visible = any(
        unicodedata.category(letter)[0] not in "CZM" or unicodedata.category(letter) == "Cn"
        for letter in name
    )
    if not visible or len(name) > NAME_LENGTH:
        raise Refusal("name_length", "A name has 1 to {limit} characters.", limit=NAME_LENGTH)
    for letter in name:
        if (
            unicodedata.category(letter) in _UNPRINTABLE
            or unicodedata.bidirectional(letter) in _DIRECTION_OVERRIDES
        ):
            raise Refusal("name_characters", "A name cannot hold control characters.")
    return name


def _seat(table: Table, player: Json) -> Json:
    require_lobby(table)
    most = table.game.seats(table.options)[-1]
    if len(table.players) >= most:
        raise NotNow("table_full", "The table is full: it has {most} seats.", most=most)
    return {"kind": "joined", "player": player}


async def _deal(room: Room) -> None:
    # The deal is made outside the room's lock, and again if the lobby changed meanwhile.
    while (dealt_for := room.table).match is None:
        game, players = dealt_for.game, dealt_for.players
        check_player_count(game, dealt_for.options, len(players))
        memories = [player.memory for player in players]
        setup = await room.services.work(game.deal, len(players), dealt_for.options, SystemRandom(), memories)

        def decide(table: Table, dealt_for: Table = dealt_for, setup: Json = setup) -> Json | None:
            return {"kind": "started", "setup": setup} if table is dealt_for else None

        await room.change(decide)


def _next_table(table: Table) -> Json:
    game, match = table.game, table.match
    assert match is not None
    players = [
        {
            "name": player.name,
            "token": player.token,
            "first_token": player.first_token,
            "bot": player.bot,
            "host": player.host,
            "wins": player.wins + (seat in match.winners),
            "agreed": player.bot is not None,
            "memory": game.remember(match, seat),
        }
        for seat, player in enumerate(table.players)
    ]
    options = {name: value for name, value in table.given_options.items() if not game.options[name].once}
    return {
        "game": game.name,
        "options": options,
        "pace": table.pace,
        "host_token": table.host_token,
        "players": players,
    }
