"""The devices that asked for messages, and the messages that wait for them."""

from collections.abc import Collection
from typing import Literal, NamedTuple

import sqlalchemy as sa
from typing_extensions import TypedDict

from speeltafel.storage.database import upsert
from speeltafel.storage.schema import group_keys, push_devices, push_messages

Kind = Literal["turn", "invitation"]

_AT_ONCE = 20


class Device(TypedDict):
    """A browser's subscription. `zone` is its time zone, and `origin` tells the service who is sending."""

    endpoint: str
    p256dh: str
    auth: str
    zone: str
    language: str
    origin: str


class Message(NamedTuple):
    token_hash: str
    table_id: str
    kind: Kind
    due: int
    tries: int
    member: str
    device: Device


def subscribe(db: sa.Connection, token_hash: str, device: Device) -> None:
    insert = upsert(db, push_devices).values(token_hash=token_hash, device=device)
    db.execute(
        insert.on_conflict_do_update(index_elements=["token_hash"], set_={"device": insert.excluded.device})
    )


def unsubscribe(db: sa.Connection, token_hash: str) -> None:
    db.execute(push_devices.delete().where(push_devices.c.token_hash == token_hash))


def is_subscribed(db: sa.Connection, token_hash: str) -> bool:
    return (
        db.scalar(sa.select(push_devices.c.token_hash).where(push_devices.c.token_hash == token_hash))
        is not None
    )


def add(db: sa.Connection, members: Collection[str], table_id: str, kind: Kind, due: int) -> None:
    """One message for each device of these members, in place of any that still waits about this table."""
    devices = sa.select(push_devices.c.token_hash).join(group_keys).where(group_keys.c.member_id.in_(members))
    news = {"kind": kind, "due": due, "tries": 0}
    # The lock keeps a sign-out at this moment from failing the move that this is stored with.
    for token_hash in db.scalars(devices.with_for_update(of=push_devices, read=True)).all():
        insert = upsert(db, push_messages).values(token_hash=token_hash, table_id=table_id, **news)
        db.execute(insert.on_conflict_do_update(index_elements=["token_hash", "table_id"], set_=news))


def due(db: sa.Connection, now: int) -> list[Message]:
    query = sa.select(push_messages, group_keys.c.member_id, push_devices.c.device)
    query = query.select_from(push_messages.join(push_devices).join(group_keys)).where(
        push_messages.c.due <= now
    )
    return [Message(*row) for row in db.execute(query.order_by(push_messages.c.due).limit(_AT_ONCE))]


def postpone(db: sa.Connection, message: Message, until: int, tries: int) -> bool:
    """False if another server has done so, or a newer message has taken its place."""
    return (
        db.execute(push_messages.update().where(*_is(message)).values(due=until, tries=tries)).rowcount == 1
    )


def remove(db: sa.Connection, message: Message) -> None:
    db.execute(push_messages.delete().where(*_is(message)))


def _is(message: Message) -> list[sa.ColumnElement[bool]]:
    return [push_messages.c[name] == getattr(message, name) for name in ("token_hash", "table_id", "due")]
