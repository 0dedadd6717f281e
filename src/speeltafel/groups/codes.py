"""The short codes that a device trades for a key: shown on a screen, printed on a slip, or kept for recovery."""

from typing import Literal

import sqlalchemy as sa
from typing_extensions import TypedDict

from speeltafel.groups import keys, people
from speeltafel.live import tokens
from speeltafel.live.access.identity import GroupKind, Holder
from speeltafel.live.errors import Missing, NotNow
from speeltafel.storage.schema import group_codes

Purpose = Literal[Holder, "slip", "recovery"]

CODE_LENGTH = 8
RECOVERY_CODE_LENGTH = 16
"""A recovery code lasts, so it must stand years of guessing."""
CODE_SECONDS = 14 * 86_400
HOSTS_CODE_SECONDS = 3600
MOST_CODES = 100
"""The most unused slips that a member can have, and the most recovery codes of a group."""
_NEVER = 2**62
_HOLDERS: dict[Purpose, Holder] = {
    "host": "host",
    "recovery": "host",
    "member": "member",
    "slip": "member",
    "screen": "screen",
}


class Entrance(TypedDict):
    """What a device keeps after it has traded a code for a key."""

    group: str
    group_name: str
    kind: GroupKind
    role: Holder
    member: str | None
    name: str
    picture: str | None
    token: str


def to_show(db: sa.Connection, group_id: str, holder: Holder, member: str | None, now: int) -> str:
    """A code to show on a screen. It ends the one shown to the same holder before; printed ones keep working."""
    people.lock(db, group_id)
    db.execute(group_codes.delete().where(*_of(group_id, holder, member)))
    seconds = HOSTS_CODE_SECONDS if holder == "host" else CODE_SECONDS
    return _add(db, group_id, holder, member, now + seconds)


def for_slip(db: sa.Connection, group_id: str, member: str, now: int) -> str:
    """A code to print on a slip. Earlier slips may be in children's bags, so none of them ends."""
    people.lock(db, group_id)
    db.execute(group_codes.delete().where(*_of(group_id, "slip", member), group_codes.c.expires <= now))
    return _add(db, group_id, "slip", member, now + CODE_SECONDS)


def for_recovery(db: sa.Connection, group_id: str) -> str:
    """A recovery code, which works any number of times until the host ends all such codes."""
    people.lock(db, group_id)
    return _add(db, group_id, "recovery", None, _NEVER)


def has_recovery(db: sa.Connection, group_id: str) -> bool:
    return _count(db, group_id, "recovery", None) > 0


def end_recovery(db: sa.Connection, group_id: str) -> None:
    db.execute(group_codes.delete().where(*_of(group_id, "recovery", None)))


def for_new_host(db: sa.Connection, group_id: str, now: int) -> str:
    """A code for a host who lost the key. Whoever has that key, or a recovery code, is locked out."""
    keys.revoke(db, group_id, ["host", "table"])
    end_recovery(db, group_id)
    return to_show(db, group_id, "host", None, now)


def redeem(db: sa.Connection, code: str, now: int, token: str | None) -> Entrance:
    """Trade a code for a key. If the device brings its own `token`, asking again after a lost answer is safe."""
    if token and (key := keys.find(db, tokens.digest(token))) and key.role in ("host", "member", "screen"):
        return _entrance(db, key.role, token)
    is_it = group_codes.c.code_hash == tokens.digest(tokens.plain_code(code)), group_codes.c.expires > now
    if group_id := db.scalar(sa.select(group_codes.c.group_id).where(*is_it)):
        people.lock(db, group_id)
    row = db.execute(group_codes.select().where(*is_it)).first()
    if row is None:
        raise Missing("no_such_personal_code", "This code is wrong, used or too old. Ask for a new one.")
    if row.role != "recovery":
        db.execute(group_codes.delete().where(*is_it))
    holder = _HOLDERS[row.role]
    return _entrance(db, holder, keys.grant(db, row.group_id, holder, now, row.member_id, token=token))


def _add(db: sa.Connection, group_id: str, purpose: Purpose, member: str | None, expires: int) -> str:
    if member:
        people.require_member(db, group_id, member)
    if _count(db, group_id, purpose, member) >= MOST_CODES:
        raise NotNow("too_many_codes", "There are {limit} of these codes already.", limit=MOST_CODES)
    code = tokens.new_code(RECOVERY_CODE_LENGTH if purpose == "recovery" else CODE_LENGTH)
    row = {"group_id": group_id, "role": purpose, "member_id": member, "expires": expires}
    db.execute(group_codes.insert().values(code_hash=tokens.digest(code), **row))
    return code


def _count(db: sa.Connection, group_id: str, purpose: Purpose, member: str | None) -> int:
    return db.execute(sa.select(sa.func.count()).where(*_of(group_id, purpose, member))).scalar_one()


def _of(group_id: str, purpose: Purpose, member: str | None) -> tuple[sa.ColumnElement[bool], ...]:
    codes = group_codes.c
    return codes.group_id == group_id, codes.role == purpose, codes.member_id == member


def _entrance(db: sa.Connection, role: Holder, token: str) -> Entrance:
    key = keys.find(db, tokens.digest(token))
    assert key
    return {
        "group": key.group,
        "group_name": people.group(db, key.group).name,
        "kind": key.kind,
        "role": role,
        "member": key.member,
        "name": key.name,
        "picture": key.picture,
        "token": token,
    }
