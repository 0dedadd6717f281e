"""What opens a group: tokens, the short codes that are traded for one, and requests to be let in."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import sqlalchemy as sa
from typing_extensions import TypedDict

from speeltafel.core.names import checked_name
from speeltafel.groups import people
from speeltafel.live import tokens
from speeltafel.live.errors import Missing, NotNow, host_only, token_in_use
from speeltafel.storage.schema import group_codes, group_keys, groups, members

Holder = Literal["host", "member", "screen"]
Role = Literal[Holder, "asking", "seat", "table"]
"""A `seat` and a `table` (its host's) serve at one table and its rematches."""

CODE_LENGTH = 8
CODE_SECONDS = 14 * 86_400
HOSTS_CODE_SECONDS = 3600
REQUEST_SECONDS = 3600
MOST_REQUESTS = 70
_REQUEST_ID_LENGTH = 24


class Key(NamedTuple):
    group: str
    kind: people.Kind
    role: Role
    member: str | None
    name: str
    series: str | None

    @property
    def sees_everyone(self) -> bool:
        """In a class, others' results are the teacher's business."""
        return self.role == "host" or self.kind == "family"

    def require_host(self) -> None:
        if self.role != "host":
            raise host_only()

    def require_host_or(self, member: str) -> None:
        if self.member != member:
            self.require_host()


class Entrance(TypedDict):
    """What a device keeps."""

    group: str
    group_name: str
    role: Holder
    member: str | None
    name: str
    token: str


class Asking(TypedDict):
    id: str
    name: str


def find(db: sa.Connection, token_hash: str) -> Key | None:
    keys = group_keys.c
    query = (
        sa.select(keys.group_id, groups.c.kind, keys.role, keys.member_id, members.c.name, keys.series)
        .select_from(group_keys.join(groups).outerjoin(members, members.c.id == keys.member_id))
        .where(keys.token_hash == token_hash)
    )
    row = db.execute(query).first()
    return Key(row[0], row[1], row[2], row[3], row[4] or "", row[5]) if row else None


def grant(
    db: sa.Connection,
    group_id: str,
    role: Role,
    now: int,
    member: str | None = None,
    series: str | None = None,
    token: str | None = None,
) -> str:
    """A new token, or the given one, which may have been granted before."""
    people.lock(db, group_id)
    if member:
        people.require_member(db, group_id, member)
    token = token or tokens.new_token()
    if known := find(db, tokens.digest(token)):
        if (known.group, known.role, known.member, known.series) != (group_id, role, member, series):
            raise token_in_use()
        return token
    row = {"group_id": group_id, "role": role, "member_id": member, "series": series, "made": now}
    db.execute(group_keys.insert().values(token_hash=tokens.digest(token), **row))
    return token


def revoke_token(db: sa.Connection, token_hash: str) -> None:
    db.execute(group_keys.delete().where(group_keys.c.token_hash == token_hash))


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


def new_code(db: sa.Connection, group_id: str, role: Holder, member: str | None, now: int) -> str:
    """It takes the place of the same holder's earlier code."""
    people.lock(db, group_id)
    if member:
        people.require_member(db, group_id, member)
    codes, code = group_codes.c, tokens.new_code(CODE_LENGTH)
    db.execute(
        group_codes.delete().where(codes.group_id == group_id, codes.role == role, codes.member_id == member)
    )
    expires = now + (HOSTS_CODE_SECONDS if role == "host" else CODE_SECONDS)
    row = {"group_id": group_id, "role": role, "member_id": member, "expires": expires}
    db.execute(group_codes.insert().values(code_hash=tokens.digest(code), **row))
    return code


def recover(db: sa.Connection, group_id: str, now: int) -> str:
    """A code for the host. Whoever has the lost key is locked out."""
    revoke(db, group_id, ["host", "table"])
    return new_code(db, group_id, "host", None, now)


def redeem(db: sa.Connection, code: str, now: int, token: str | None) -> Entrance:
    """With a `token` of the device's own making, asking again after a lost answer is safe."""
    if token and (key := find(db, tokens.digest(token))) and key.role in ("host", "member", "screen"):
        return _entrance(db, key.role, token)
    is_it = group_codes.c.code_hash == tokens.digest(tokens.plain_code(code)), group_codes.c.expires > now
    if group_id := db.scalar(sa.select(group_codes.c.group_id).where(*is_it)):
        people.lock(db, group_id)
    row = db.execute(group_codes.delete().where(*is_it).returning(group_codes)).first()
    if row is None:
        raise Missing("no_such_personal_code", "This code is wrong, used or too old. Ask for a new one.")
    return _entrance(db, row.role, grant(db, row.group_id, row.role, now, row.member_id, token=token))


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
    """As that member, or else as a new one."""
    name = _require_request(db, group_id, request, now)
    member = member or people.add(db, group_id, name)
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


def _entrance(db: sa.Connection, role: Holder, token: str) -> Entrance:
    key = find(db, tokens.digest(token))
    assert key
    name = people.group(db, key.group).name
    return {
        "group": key.group,
        "group_name": name,
        "role": role,
        "member": key.member,
        "name": key.name,
        "token": token,
    }
