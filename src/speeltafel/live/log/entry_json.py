"""Entries to and from the JSON that is stored. Its keys are a released format: add, but never rename."""

from collections.abc import Mapping
from types import UnionType
from typing import cast

from speeltafel.core.events import Event
from speeltafel.live.log import entries
from speeltafel.live.log.entries import Created, Entry, KeptSeat, Stamp
from speeltafel.live.state.policy import PLAIN, Terms
from speeltafel.live.state.seat import Person
from speeltafel.storage.interface import Unreadable

Stored = Mapping[str, object]

_PLAIN_FORMS: dict[type, tuple[str, dict[str, type | UnionType]]] = {
    entries.Moved: ("moved", {"seat": int, "move": str}),
    entries.PictureChanged: ("picture", {"seat": int, "picture": str | None, "member": str}),
    entries.Agreed: ("agreed", {"seat": int}),
    entries.OptionsSet: ("options", {"options": dict}),
    entries.Resumed: ("resumed", {}),
    entries.StoodIn: ("stood_in", {"seat": int, "bot": str | int, "away": bool}),
    entries.Returned: ("returned", {"seat": int}),
    entries.Offered: ("offered", {"seat": int, "ticket": str}),
    entries.Claimed: ("claimed", {"seat": int, "token": str}),
    entries.Reclaimed: ("reclaimed", {"seat": int}),
    entries.TokenReplaced: ("token_replaced", {"seat": int, "token": str}),
    entries.ReactionsSet: ("reactions", {"allowed": bool}),
    entries.NoHurrySet: ("no_hurry", {"on": bool}),
    entries.RematchDeleted: ("rematch_deleted", {}),
}
"""The entries that are stored field by field: each with its kind, and a key and a type for each field in turn."""
_PLAIN_KINDS = {kind: (make, keys) for make, (kind, keys) in _PLAIN_FORMS.items()}


def to_json(entry: Created | Entry, stamp: Stamp) -> Stored:
    return {**_fields(entry), "at": stamp.uptime, "ms": stamp.played_ms, "unix_time": stamp.unix_time}


def stamp_from_json(stored: Stored) -> Stamp:
    match stored:
        case {"at": int(uptime), "ms": int(played_ms), "unix_time": int(unix_time)}:
            return Stamp(uptime, played_ms, unix_time)
    raise _unreadable()


def created_from_json(stored: Stored) -> Created:
    match stored:
        case {
            "kind": "created",
            "code": str(code),
            "game": str(game),
            "options": dict(options),
            "pace": int(delay_scale) | float(delay_scale),
            "host_token": str(host_token_hash),
            "players": list(players),
        }:
            seats, reactions = tuple(map(_kept_seat, players)), stored.get("reactions")
            reactions = reactions if isinstance(reactions, bool) else None
            earlier = stored.get("earlier")
            earlier = tuple(map(str, earlier)) if isinstance(earlier, list) else ()
            terms, waits = _terms(stored), stored.get("waits") is True
            return Created(
                code, game, options, delay_scale, host_token_hash, seats, reactions, terms, earlier, waits
            )
    raise _unreadable()


def from_json(stored: Stored) -> Entry:
    match stored:
        case {"kind": str(kind)} if kind in _PLAIN_KINDS:
            make, keys = _PLAIN_KINDS[kind]
            if all(isinstance(stored.get(key), expected) for key, expected in keys.items()):
                return cast(Entry, make(*map(stored.get, keys)))
        case {"kind": "joined", "player": dict(player)}:
            return entries.Joined(_person(player))
        case {"kind": "left", "seat": int(seat), "options": dict(options)}:
            return entries.Left(seat, options)
        case {"kind": "left", "seat": int(seat)}:
            return entries.Left(seat)
        case {"kind": "renamed", "seat": int(seat), "name": str(name)}:
            return entries.Renamed(seat, name, _text(stored, "member"))
        case {"kind": "started", "setup": dict(setup), "moves": list(moves)}:
            return entries.Started(setup, moves, taken_up=True)
        case {"kind": "started", "setup": dict(setup)}:
            return entries.Started(setup)
        case {"kind": "noted", "event": {"event": str()} as event}:
            return entries.Noted(cast(Event, event))
        case {"kind": "paused", "by": "host"}:
            return entries.Paused("host")
        case {"kind": "paused", "by": "away"}:
            return entries.Paused("away")
        case {"kind": "rematched", "table": str(table_id)}:
            return entries.Rematched(table_id, _text(stored, "game"))
        case {"kind": "came_late", "player": dict(player)}:
            return entries.CameLate(_person(player))
    raise _unreadable()


def _fields(entry: Created | Entry) -> Stored:
    if form := _PLAIN_FORMS.get(type(entry)):
        kind, keys = form
        return {"kind": kind, **dict(zip(keys, vars(entry).values(), strict=True))}
    match entry:
        case Created():
            return {
                "kind": "created",
                "game": entry.game,
                "options": entry.options,
                "pace": entry.delay_scale,
                "host_token": entry.host_token_hash,
                "players": list(map(_kept_seat_fields, entry.seats)),
                "code": entry.code,
                **({} if entry.reactions is None else {"reactions": entry.reactions}),
                **({} if entry.terms == PLAIN else {"terms": entry.terms._asdict()}),
                **({"earlier": list(entry.earlier_tables)} if entry.earlier_tables else {}),
                **({"waits": True} if entry.waits_for_start else {}),
            }
        case entries.Joined(Person(bot=str(level) | int(level)) as bot):
            return {"kind": "joined", "player": {"name": bot.name, "bot": level}}
        case entries.Joined(person) | entries.CameLate(person):
            player = {
                "name": person.name,
                "token": person.token_hash,
                "host": person.is_host,
                **_marks(person),
            }
            return {"kind": "joined" if isinstance(entry, entries.Joined) else "came_late", "player": player}
        case entries.Left(seat, options):
            return {"kind": "left", "seat": seat, **({} if options is None else {"options": options})}
        case entries.Renamed(seat, name, member):
            return {"kind": "renamed", "seat": seat, "name": name, **({"member": member} if member else {})}
        case entries.Started(setup, moves, taken_up):
            return {"kind": "started", "setup": setup, **({"moves": moves} if taken_up else {})}
        case entries.Rematched(table_id, game):
            return {"kind": "rematched", "table": table_id, **({"game": game} if game else {})}
        case entries.Noted(event):
            return {"kind": "noted", "event": event}
        case entries.Paused(by):
            return {"kind": "paused", "by": by}
    raise TypeError(f"{type(entry).__name__} has no stored form")


def _kept_seat_fields(kept: KeptSeat) -> Stored:
    return {
        "name": kept.person.name,
        "token": kept.person.token_hash,
        "first_token": kept.first_token_hash,
        "bot": kept.person.bot,
        "host": kept.person.is_host,
        "wins": kept.person.wins,
        "agreed": kept.agreed,
        "memory": kept.person.memory,
        **_marks(kept.person),
    }


def _marks(person: Person) -> Stored:
    return {
        name: mark for name in ("member", "program", "picture", "beside") if (mark := getattr(person, name))
    }


def _text(stored: Stored, key: str) -> str | None:
    text = stored.get(key)
    return text if isinstance(text, str) else None


def _terms(stored: Stored) -> Terms:
    match stored.get("terms"):
        case None:
            return PLAIN
        case {
            "owner": str() | None as owner,
            "hosted": bool(hosted),
            "arranged": bool(arranged),
            "no_hurry": bool(no_hurry),
            **more,
        }:
            limit_ms = more.get("limit_ms")
            return Terms(owner, hosted, arranged, no_hurry, limit_ms if isinstance(limit_ms, int) else None)
    raise _unreadable()


def _kept_seat(stored: Stored) -> KeptSeat:
    match stored:
        case {"first_token": str() | None as first_token_hash, "agreed": bool(agreed), "wins": int(wins)}:
            person = _person(stored)._replace(wins=wins, memory=stored.get("memory"))
            return KeptSeat(person, first_token_hash, agreed)
    raise _unreadable()


def _person(stored: Stored) -> Person:
    match stored:
        case {"name": str(name), "bot": str(level) | int(level)}:
            return Person(name, bot=level)
        case {"name": str(name), "token": str(token_hash), "host": bool(is_host)}:
            return Person(
                name,
                token_hash,
                is_host=is_host,
                member=_text(stored, "member"),
                program=stored.get("program") is True,
                picture=_text(stored, "picture"),
                beside=_text(stored, "beside"),
            )
    raise _unreadable()


def _unreadable() -> Unreadable:
    return Unreadable("a part of a game cannot be read; a newer release may have written it")
