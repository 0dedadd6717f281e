"""The keys to a group as they are stored, and the requests to be let in."""

from collections.abc import Sequence

import sqlalchemy as sa
from typing_extensions import TypedDict

from speeltafel.core.names import checked_name
from speeltafel.groups import people
from speeltafel.live import tokens
from speeltafel.live.access.identity import Key, Role
from speeltafel.live.errors import Missing, NotNow, token_in_use
from speeltafel.storage.schema import group_codes, group_keys, groups, members

REQUEST_SECONDS = 3600
MOST_REQUESTS = 70
_REQUEST_ID_LENGTH = 24


class Asking(TypedDict):
    id: str
    name: str


def find(db: sa.Connection, token_hash: str) -> Key | None:
    keys = group_keys.c
    query = (
        sa.select(
            keys.group_id,
            groups.c.kind,
            keys.role,
            keys.member_id,
            members.c.name,
            keys.series,
            members.c.picture,
        )
        .select_from(group_keys.join(groups).outerjoin(members, members.c.id == keys.member_id))
        .where(keys.token_hash == token_hash)
    )
    row = db.execute(query).first()
    return Key(row[0], row[1], row[2], row[3], row[4] or "", row[5], row[6]) if row else None


def grant(
    db: sa.Connection,
    group_id: str,
    role: Role,
    now: int,
    member: str | None = None,
    series: str | None = None,
    token: str | None = None,
    parent_hash: str | None = None,
) -> str:
    """A new token, or the given one, which may have been granted before. It ends when its parent signs out."""
    people.lock(db, group_id)
    if member:
        people.require_member(db, group_id, member)
    token = token or tokens.new_token()
    if known := find(db, tokens.digest(token)):
        if (known.group, known.role, known.member, known.series) != (group_id, role, member, series):
            raise token_in_use()
        return token
    row = {"group_id": group_id, "role": role, "member_id": member, "series": series, "made": now}
    db.execute(group_keys.insert().values(token_hash=tokens.digest(token), parent_hash=parent_hash, **row))
    return token


def end_seat_token(db: sa.Connection, token_hash: str) -> None:
    """End the token for one table. It stays on file, so that it is never granted again."""
    db.execute(group_keys.update().where(group_keys.c.token_hash == token_hash).values(role="ended"))


def sign_device_out(db: sa.Connection, key: Key, token_hash: str) -> None:
    """Ends a key, and the tokens for single tables that were got with it or whose origin is not known."""
    keys = group_keys.c
    people.lock(db, key.group)
    its_own = sa.or_(keys.parent_hash == token_hash, keys.parent_hash.is_(None))
    if key.role != "screen":
        for_tables = keys.group_id == key.group, keys.member_id == key.member, keys.series.is_not(None)
        db.execute(group_keys.delete().where(*for_tables, its_own))
    db.execute(group_keys.delete().where(keys.token_hash == token_hash))


def origin(db: sa.Connection, token_hash: str) -> str:
    """The hash of the key with which a table's token was got, or else the token's own."""
    return (
        db.scalar(sa.select(group_keys.c.parent_hash).where(group_keys.c.token_hash == token_hash))
        or token_hash
    )


def sign_out(db: sa.Connection, group_id: str, member: str) -> None:
    """Ends all of a member's tokens, those of seats too, and their code."""
    people.lock(db, group_id)
    people.require_member(db, group_id, member)
    for kept in (group_keys, group_codes):
        db.execute(kept.delete().where(kept.c.member_id == member))


def revoke(db: sa.Connection, group_id: str, roles: Sequence[Role]) -> None:
    """Ends the tokens and codes of these roles that are no member's."""
    people.lock(db, group_id)
    for kept in (group_keys, group_codes):
        db.execute(
            kept.delete().where(
                kept.c.group_id == group_id, kept.c.role.in_(roles), kept.c.member_id.is_(None)
            )
        )


def signed_in(db: sa.Connection, group_id: str) -> list[str]:
    keys = group_keys.c
    return list(
        db.scalars(
            sa.select(keys.member_id).where(keys.group_id == group_id, keys.role == "member").distinct()
        )
    )


def host_devices(db: sa.Connection, group_id: str) -> int:
    is_hosts = group_keys.c.group_id == group_id, group_keys.c.role == "host"
    return db.execute(sa.select(sa.func.count()).where(*is_hosts)).scalar_one()


def ask(db: sa.Connection, group_id: str, name: str, now: int) -> str:
    """A token that opens nothing until the host lets its holder in."""
    people.lock(db, group_id)
    db.execute(group_keys.delete().where(*_asking(group_id), group_keys.c.made <= now - REQUEST_SECONDS))
    if len(requests(db, group_id, now)) >= MOST_REQUESTS:
        raise NotNow("too_many_asking", "Too many people are waiting to be let in. Try again later.")
    token = tokens.new_token()
    row = {"group_id": group_id, "role": "asking", "name": checked_name(name), "made": now}
    db.execute(group_keys.insert().values(token_hash=tokens.digest(token), **row))
    return token


def requests(db: sa.Connection, group_id: str, now: int) -> list[Asking]:
    query = group_keys.select().where(*_asking(group_id), group_keys.c.made > now - REQUEST_SECONDS)
    return [
        {"id": row.token_hash[:_REQUEST_ID_LENGTH], "name": row.name}
        for row in db.execute(query.order_by(group_keys.c.made, group_keys.c.token_hash))
    ]


def let_in(db: sa.Connection, group_id: str, request: str, member: str | None, now: int) -> str:
    """Let someone in as that member, or else as a new one, who gets a number if their name is in use."""
    name = _require_request(db, group_id, request, now)
    member = member or people.add(db, group_id, people.free_name(db, group_id, name))
    people.require_member(db, group_id, member)
    is_it = *_asking(group_id), group_keys.c.token_hash.startswith(request)
    db.execute(group_keys.update().where(*is_it).values(role="member", member_id=member, name=None))
    return member


def turn_away(db: sa.Connection, group_id: str, request: str, now: int) -> None:
    _require_request(db, group_id, request, now)
    db.execute(group_keys.delete().where(*_asking(group_id), group_keys.c.token_hash.startswith(request)))


def _require_request(db: sa.Connection, group_id: str, request: str, now: int) -> str:
    people.lock(db, group_id)
    for asking in requests(db, group_id, now):
        if asking["id"] == request:
            return asking["name"]
    raise Missing("no_such_request", "That request was answered already, or is too old.")


def _asking(group_id: str) -> tuple[sa.ColumnElement[bool], ...]:
    return group_keys.c.group_id == group_id, group_keys.c.role == "asking"
