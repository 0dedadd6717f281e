"""The stored form of a table: each kind of entry, and the table that follows from it.

Every entry has its `kind`, the uptime `at` which it was made, and the playing time `ms`. Entries are kept for
ever, so a kind may be added but never changed.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any

from speeltafel.core.game import Json
from speeltafel.core.history import History
from speeltafel.core.match import Match
from speeltafel.core.registry import find_game
from speeltafel.core.seats import with_seat
from speeltafel.live.table import Player, Table, Timing

_FAST_FORWARD = 120


def load(table_id: str, entries: Iterable[Json]) -> Table:
    first, *rest = entries
    game = find_game(first["game"])
    table = Table(
        id=table_id,
        code=first["code"],
        game=game,
        given_options=first["options"],
        options=game.check_options(first["options"]),
        pace=first["pace"],
        host_token=first["host_token"],
        players=tuple(Player(-1 - seat, **player) for seat, player in enumerate(first["players"])),
        changed_at=first["at"],
    )
    return apply_all(table, rest)


def apply_all(table: Table, entries: Iterable[Json]) -> Table:
    for entry in entries:
        table = apply(table, entry)
    return table


def apply(table: Table, entry: Json) -> Table:
    """The next version. The rules may refuse, and then there is none."""
    changes = _KINDS[entry["kind"]](table, entry)
    if match := changes.get("match", table.match):
        changes["timing"] = _timing(table, entry, match, paused=bool(changes.get("paused", table.paused)))
    return replace(table, version=table.version + 1, changed_at=entry["at"], **changes)


def _timing(table: Table, entry: Json, match: Match, paused: bool) -> Timing:
    old, ms = table.timing, entry["ms"]
    if match.finished:
        return Timing(ms)
    timer = match.state.timer
    runs_from, timer_started = max(entry["at"], old.runs_from or 0), old.timer_started_ms
    if timer != old.timer:
        timer_started = ms
        runs_from += round(timer.lead_in_ms * table.pace) if timer else 0
    if timer != old.timer or table.match is None:
        waiting_since = (ms,) * len(match.players)
    else:
        still_waiting = set(table.match.to_move) - {entry.get("seat")}
        waiting_since = tuple(
            since if seat in still_waiting else ms for seat, since in enumerate(old.waiting_since)
        )
    timer_version = old.timer_version if timer == old.timer else table.version + 1
    return Timing(
        ms,
        None if paused else runs_from,
        timer,
        timer_started,
        waiting_since,
        _speed(table, match),
        timer_version,
    )


def _speed(table: Table, match: Match) -> int:
    """When people are left watching bots finish a race, time itself runs faster, so the bots' times stay true."""
    people = {seat for seat, player in enumerate(table.players) if not player.bot}
    watching = (
        table.game.is_race
        and table.pace
        and match.state.timer
        and people
        and people.isdisjoint(match.to_move)
    )
    return _FAST_FORWARD if watching else 1


def _joined(table: Table, entry: Json) -> Json:
    return {"players": (*table.players, Player(table.version + 1, **entry["player"]))}


def _left(table: Table, entry: Json) -> Json:
    return {"players": tuple(player for seat, player in enumerate(table.players) if seat != entry["seat"])}


def _options(table: Table, entry: Json) -> Json:
    return {"given_options": entry["options"], "options": table.game.check_options(entry["options"])}


def _started(table: Table, entry: Json) -> Json:
    match = Match(table.game, [player.name for player in table.players], table.given_options, entry["setup"])
    return {"match": match, "moves": (History(),) * len(table.players)}


def _moved(table: Table, entry: Json) -> Json:
    seat = entry["seat"]
    move = {"seat": seat, "move": entry["move"], "ms": entry["ms"]}
    return {**_in_record(table, move), "moves": with_seat(table.moves, seat, table.moves[seat].add(move))}


def _stood_in(table: Table, entry: Json) -> Json:
    remark = {"event": "stand_in", "seat": entry["seat"], "bot": entry["bot"], "ms": entry["ms"]}
    return _in_record(table, remark) | _player(table, entry, stand_in=entry["bot"], was_away=entry["away"])


def _returned(table: Table, entry: Json) -> Json:
    changes = _player(table, entry, stand_in=None, was_away=False, ticket=None)
    if table.players[entry["seat"]].stand_in and table.status == "playing":
        changes |= _in_record(table, {"event": "returned", "seat": entry["seat"], "ms": entry["ms"]})
    return changes


def _claimed(table: Table, entry: Json) -> Json:
    player = table.players[entry["seat"]]
    return _player(
        table, entry, token=entry["token"], first_token=player.first_token or player.token, ticket=None
    )


def _reclaimed(table: Table, entry: Json) -> Json:
    return _player(
        table, entry, token=table.players[entry["seat"]].first_token, first_token=None, ticket=None
    )


def _player(table: Table, entry: Json, **changes: Any) -> Json:
    seat = entry["seat"]
    return {"players": with_seat(table.players, seat, table.players[seat]._replace(**changes))}


def _in_record(table: Table, item: Json) -> Json:
    assert table.match is not None
    match = table.match.copy()
    match.apply(item)
    return {"match": match, "paused": None} if match.finished else {"match": match}


_KINDS: dict[str, Callable[[Table, Json], Json]] = {
    "joined": _joined,
    "left": _left,
    "renamed": lambda table, entry: _player(table, entry, name=entry["name"]),
    "agreed": lambda table, entry: _player(table, entry, agreed=True),
    "options": _options,
    "started": _started,
    "moved": _moved,
    "noted": lambda table, entry: _in_record(table, {**entry["event"], "ms": entry["ms"]}),
    "paused": lambda table, entry: {"paused": entry["by"]},
    "resumed": lambda table, entry: {"paused": None},
    "stood_in": _stood_in,
    "returned": _returned,
    "offered": lambda table, entry: _player(table, entry, ticket=entry["ticket"]),
    "claimed": _claimed,
    "reclaimed": _reclaimed,
    "rematched": lambda table, entry: {"next_table": entry["table"]},
}
