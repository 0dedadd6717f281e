"""What the server says about a table: a caller's view, the pulse, the record and the results."""

from typing import Any, Literal, NotRequired

from typing_extensions import TypedDict

from speeltafel.core.game import Json
from speeltafel.core.match import Match
from speeltafel.live import presence
from speeltafel.live.errors import not_finished
from speeltafel.live.room import Room
from speeltafel.live.table import HOST, Player, Table


class PlayerView(TypedDict):
    name: str
    bot: str | None
    stand_in: str | None
    host: bool
    handover: Literal["offered", "claimed"] | None
    wins: int
    agreed: bool


class TableView(TypedDict):
    """`state` is the game's own view, and empty while the table is waiting."""

    version: int
    game: str
    status: Literal["waiting", "playing", "finished"]
    seat: int | None
    prompt: int
    to_move: list[int]
    ms_left: int | None
    players: list[PlayerView]
    scores: list[int]
    winners: list[int]
    code: str
    options: dict[str, str | int | bool | None]
    pace: float
    min_seats: int
    max_seats: int
    paused: Literal["host", "away"] | None
    abandoned: bool
    next_table: str | None
    state: dict[str, Any]
    legal: NotRequired[list[str]]


class Pulse(TypedDict):
    version: int
    connected: list[bool]
    idle: list[bool]
    host_connected: bool
    seats_may_host: bool
    ms_left: int | None
    played_ms: int
    countdown_ms: int


class PulseMessage(TypedDict):
    pulse: Pulse


def table_view(room: Room, seat: int | None, legal: bool = False) -> TableView:
    table = room.table
    match, status, seats = table.match, table.status, table.game.seats(table.options)
    over = status == "finished"
    state: Any = table.game.view(match.state, seat, over) if match else {}
    view: TableView = {
        "version": table.version,
        "game": table.game.name,
        "status": status,
        "seat": seat,
        "prompt": 0 if seat is None else table.prompt(seat),
        "to_move": match.to_move if match else [],
        "ms_left": table.timing.ms_left(room.now),
        "players": [_player_view(player) for player in table.players],
        "scores": match.scores if match else [0] * len(table.players),
        "winners": match.winners if match else [],
        "code": table.code,
        "options": dict(table.options) if over else _options_shown(table),
        "pace": table.pace,
        "min_seats": seats[0],
        "max_seats": seats[-1],
        "paused": table.paused,
        "abandoned": bool(match and match.abandoned),
        "next_table": table.next_table,
        "state": state,
    }
    if legal:
        view["legal"] = match.legal(seat) if match and table.paused != "host" else []
    return view


def connected(room: Room) -> list[bool]:
    return [presence.is_connected(room, seat) for seat in range(len(room.table.players))]


def pulse(room: Room) -> PulseMessage:
    table, now = room.table, room.now
    seats, waits = range(len(table.players)), presence.waits(room)
    return {
        "pulse": {
            "version": table.version,
            "connected": connected(room),
            "idle": [waits.get(seat, 0) >= presence.PATIENCE_MS for seat in seats],
            "host_connected": room.attendance.connected(HOST, now),
            "seats_may_host": presence.seats_may_host(room),
            "ms_left": table.timing.ms_left(now),
            "played_ms": table.timing.played(now),
            "countdown_ms": table.timing.countdown(now),
        }
    }


def record(table: Table) -> Json:
    return {**_finished_match(table).record(), "players": [player.name for player in table.players]}


def results(table: Table) -> list[Json]:
    match = _finished_match(table)
    columns = table.game.results(match.state) or [{} for _ in table.players]
    return [
        {"name": player.name, "score": match.scores[seat], "winner": seat in match.winners, **columns[seat]}
        for seat, player in enumerate(table.players)
    ]


def _options_shown(table: Table) -> Json:
    known = table.game.options
    return {
        name: True if value is not None and known[name].shown == "whether set" else value
        for name, value in table.options.items()
        if known[name].shown != "nothing"
    }


def _finished_match(table: Table) -> Match:
    if table.match is None or not table.match.finished:
        raise not_finished()
    return table.match


def _player_view(player: Player) -> PlayerView:
    return {
        "name": player.name,
        "bot": player.bot,
        "stand_in": player.stand_in,
        "host": player.host,
        "handover": "offered" if player.ticket else "claimed" if player.first_token else None,
        "wins": player.wins,
        "agreed": player.agreed,
    }
