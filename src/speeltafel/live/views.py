"""What the server says about a table: a caller's view, the pulse, the record and the results."""

from collections.abc import Mapping
from datetime import UTC, datetime
from itertools import compress
from typing import Literal, NotRequired

from pydantic_core import to_json
from typing_extensions import TypedDict

from speeltafel.core.bot import Level
from speeltafel.core.game import Column
from speeltafel.core.match import Match
from speeltafel.core.options import OptionValue, helped_seats
from speeltafel.live import tokens
from speeltafel.live.access.caller import Caller
from speeltafel.live.access.rights import Right
from speeltafel.live.rooms.reactions import Said
from speeltafel.live.state.result import result
from speeltafel.live.state.seat import Handover
from speeltafel.live.state.table import PausedBy, Status, Table


class PlayerView(TypedDict):
    name: str
    picture: str | None
    shares_device: bool
    bot: Level | None
    stand_in: Level | None
    host: bool
    handover: Literal["offered", "claimed"] | None
    wins: int
    agreed: bool
    member: str | None
    program: bool


class _Setting(TypedDict):
    """What no move changes."""

    game: str
    players: list[PlayerView]
    code: str
    pace: float
    min_seats: int
    max_seats: int
    next_table: str | None
    next_game: str | None
    waiting_for_next: list[str]
    reactions: bool
    no_hurry: bool
    group: str | None
    arranged: bool
    hosted: bool
    series: str
    played: str


class _Standing(TypedDict):
    version: int
    status: Status
    period: int
    to_move: list[int]
    scores: list[int]
    winners: list[int]
    paused: PausedBy | None
    abandoned: bool
    out_of_time: bool


class _OwnPart(TypedDict):
    seat: int | None
    prompt: int
    ms_left: int | None
    ranking: list[int | None]
    sees_all: bool
    may_take_record: bool
    state: Mapping[str, object]
    legal: NotRequired[list[str]]
    repeat_of: NotRequired[int]


class _Chosen(TypedDict):
    options: dict[str, OptionValue]


class TableView(_Standing, _Setting, _Chosen, _OwnPart):
    """`state` is the game's own view, and empty while the table is waiting.

    Without `sees_all`, the results here are each player's own, and a rival's are null. On a live line,
    `repeat_of` has the prompt of a move that a partner had made already, and that therefore changed nothing.
    """


class Pulse(TypedDict):
    version: int
    connected: list[bool]
    idle: list[bool]
    host_connected: bool
    seats_may_host: bool
    ms_left: int | None
    played_ms: int
    countdown_ms: int
    limit_ms_left: int | None
    reactions: list[Said]
    looking: list[str | None]


class PulseMessage(TypedDict):
    pulse: Pulse


def table_view(caller: Caller, legal: bool = False, repeat_of: int | None = None) -> bytes:
    """A `TableView` as JSON. What is the same for all is written once, however many listen."""
    room, sees_all = caller.room, caller.may(Right.SEE_ALL_RESULTS)
    table, match = room.table, room.table.match
    seat, over = None if caller.who.as_spectator else caller.who.seat, bool(match and match.finished)
    show = table.game.view if sees_all else table.game.own_view
    own: _OwnPart = {
        "seat": seat,
        "prompt": 0 if seat is None else table.prompt(seat),
        "ms_left": table.timing.ms_left(room.now),
        "ranking": _ranking(match, seat, sees_all) if match and over else [],
        "sees_all": sees_all,
        "may_take_record": over and caller.may(Right.TAKE_RECORD),
        "state": show(match.state, seat, over) if match else {},
    }
    if legal:
        own["legal"] = match.legal(seat) if match and table.paused != "host" else []
    if repeat_of is not None:
        own["repeat_of"] = repeat_of
    if sees_all or not helped_seats(table.options) or caller.may(Right.SEE_WHO_IS_HELPED):
        chosen = room.remembered(_chosen, (table.other_entries, over))
    else:
        helped = [one for one in helped_seats(table.options) if one == seat]
        chosen = _fields({"options": {**_options_shown(table), "helped": helped}})
    standing, setting = (
        room.remembered(_standing, table.version),
        room.remembered(_setting, table.other_entries),
    )
    return b"{%s,%s,%s,%s}" % (standing, setting, chosen, _fields(own))


def _ranking(match: Match, seat: int | None, sees_all: bool) -> list[int | None]:
    if sees_all:
        return list(match.ranking)
    shown = {seat, *match.game.podium(match.state)}
    return [place if number in shown else None for number, place in enumerate(match.ranking)]


def _standing(table: Table) -> bytes:
    match = table.match
    standing: _Standing = {
        "version": table.version,
        "status": table.status,
        "period": table.period,
        "to_move": match.to_move if match else [],
        "scores": match.scores if match else [0] * len(table.seats),
        "winners": match.winners if match else [],
        "paused": table.paused,
        "abandoned": bool(match and match.abandoned),
        "out_of_time": table.out_of_time,
    }
    return _fields(standing)


def _setting(table: Table) -> bytes:
    seats = table.game.seats(table.options)
    setting: _Setting = {
        "game": table.game.name,
        "players": _players(table),
        "code": table.code,
        "pace": table.delay_scale,
        "min_seats": seats[0],
        "max_seats": seats[-1],
        "next_table": None if table.rematch_deleted else table.next_table,
        "next_game": None if table.rematch_deleted else table.next_game,
        "waiting_for_next": [person.name for person in table.latecomers],
        "reactions": table.allows_reactions,
        "no_hurry": table.terms.no_hurry,
        "group": table.terms.owner,
        "arranged": table.terms.arranged,
        "hosted": table.terms.hosted,
        "series": tokens.series_id(table.host_token_hash),
        "played": played(table),
    }
    return _fields(setting)


def _fields(part: Mapping[str, object]) -> bytes:
    """The part as JSON without its braces, to be joined to other parts."""
    return to_json(part)[1:-1]


def pulse(caller: Caller) -> PulseMessage:
    """What changes without a new version: who is there, and the time."""
    room = caller.room
    presence, timing, now = room.presence, room.table.timing, room.now
    # Who has long made no move is who is stuck, and that is a result too.
    sees_all = caller.may(Right.SEE_ALL_RESULTS)
    idle = [is_idle and (sees_all or seat == caller.who.seat) for seat, is_idle in enumerate(presence.idle)]
    return {
        "pulse": {
            "version": room.table.version,
            "connected": presence.connected,
            "idle": idle,
            "host_connected": presence.host_connected,
            "seats_may_host": presence.seats_may_host,
            "ms_left": timing.ms_left(now),
            "played_ms": timing.played(now),
            "countdown_ms": timing.countdown(now),
            "limit_ms_left": room.table.limit_ms_left(now),
            "reactions": room.reactions.recent(now),
            "looking": room.looking,
        }
    }


def played(table: Table) -> str:
    return datetime.fromtimestamp(table.unix_time, UTC).isoformat()


def record(table: Table) -> Mapping[str, object]:
    bots = [seat.person.bot for seat in table.seats]
    return {
        **table.require_finished().record(),
        "players": table.names,
        **({"bots": bots} if any(bots) else {}),
    }


def results(table: Table) -> list[Column]:
    match = table.require_finished()
    came = [seat.took_part for seat in result(table)]
    columns = [
        Column("name", table.names),
        Column("score", match.scores),
        Column("winner", [seat in match.winners for seat in range(len(table.seats))]),
        *table.game.results(match.state),
    ]
    return [column._replace(values=list(compress(column.values, came))) for column in columns]


def _chosen(table: Table) -> bytes:
    return _fields({"options": _options_shown(table)})


def _options_shown(table: Table) -> dict[str, OptionValue]:
    """Before the end, without what would give the deal away."""
    if table.status == "finished":
        return table.options.as_json()
    known = table.game.options
    return {
        name: True if value is not None and known[name].shown == "whether set" else value
        for name, value in table.options.as_json().items()
        if known[name].shown != "nothing"
    }


def _players(table: Table) -> list[PlayerView]:
    hosts_seat, devices = table.hosts_seat, [seat.person.device for seat in table.seats]
    return [
        {
            "name": name,
            "picture": picture,
            "shares_device": not seat.person.bot and devices.count(devices[number]) > 1,
            "bot": seat.person.bot,
            "stand_in": seat.stand_in.level if seat.stand_in else None,
            "host": number == hosts_seat,
            "handover": _handover_stage(seat.handover),
            "wins": seat.person.wins,
            "agreed": seat.agreed,
            "member": seat.person.member,
            "program": seat.person.program,
        }
        for number, (name, picture, seat) in enumerate(
            zip(table.names, table.pictures, table.seats, strict=True)
        )
    ]


def _handover_stage(handover: Handover) -> Literal["offered", "claimed"] | None:
    if handover.ticket_hash:
        return "offered"
    return "claimed" if handover.first_token_hash else None
