"""A family's member asks for messages on this device, or for no more."""

from functools import cache
from typing import Annotated
from urllib.parse import urlsplit
from zoneinfo import available_timezones

from pydantic import Field
from typing_extensions import TypedDict

from speeltafel.calls.bodies import Body
from speeltafel.calls.catalogue import ThisVisit, Token, call
from speeltafel.core.errors import Refusal
from speeltafel.groups.calls.visitors import AllGroups, AnyVisitor
from speeltafel.groups.push import outbox, sending
from speeltafel.live import tokens
from speeltafel.live.access.identity import Key
from speeltafel.texts import Language


class Subscription(Body):
    """`endpoint`, `p256dh` and `auth` are those of the browser's `PushSubscription`."""

    endpoint: Annotated[str, Field(max_length=2000)]
    p256dh: Annotated[str, Field(pattern=r"^B[A-Za-z0-9_-]{86}$")]
    auth: Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{22}$")]
    zone: Annotated[str, Field(max_length=64, description="Such as Europe/Amsterdam.")]
    language: Language = "en"


class Push(TypedDict):
    key: str | None
    subscribed: bool


_zones = cache(available_timezones)


def _is_offered(key: Key) -> bool:
    return key.kind == "family" and key.role == "member" and sending.is_installed()


@call("GET /groups/{id}/push")
async def push_offer(visitor: AnyVisitor, token: Token, groups: AllGroups) -> Push:
    """The server's public `key` is null if there are no messages for this caller."""
    if not _is_offered(visitor.key):
        return {"key": None, "subscribed": False}
    return {
        "key": sending.public_key(await groups.store.transact(sending.private_key)),
        "subscribed": await groups.store.query(outbox.is_subscribed, tokens.digest(token or "")),
    }


@call("PUT /groups/{id}/push", 204)
async def subscribe(
    visitor: AnyVisitor, token: Token, body: Subscription, groups: AllGroups, visit: ThisVisit
) -> None:
    if not _is_offered(visitor.key):
        raise Refusal(
            "no_push", "Messages are for a family's members, on a server that has the extra `push`."
        )
    if not sending.KNOWN_SERVICE.fullmatch(body.endpoint):
        raise Refusal(
            "unknown_push_service", "This browser's push service is not one that the server sends to."
        )
    if body.zone not in _zones():
        raise Refusal("unknown_time_zone", "The server does not know this time zone.")
    device: outbox.Device = {
        "endpoint": body.endpoint,
        "p256dh": body.p256dh,
        "auth": body.auth,
        "zone": body.zone,
        "language": body.language,
        "origin": f"https://{urlsplit(visit.link_base).hostname}",
    }
    await groups.store.transact(outbox.subscribe, tokens.digest(token or ""), device)


@call("DELETE /groups/{id}/push", 204)
async def unsubscribe(visitor: AnyVisitor, token: Token, groups: AllGroups) -> None:
    await groups.store.transact(outbox.unsubscribe, tokens.digest(token or ""))
