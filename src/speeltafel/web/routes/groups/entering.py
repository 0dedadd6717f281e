"""Getting into a group and out of it: codes, requests, the television's key, and a lost host's key."""

from fastapi import APIRouter, Request
from pydantic import Field
from typing_extensions import TypedDict

from speeltafel.groups import keys, people
from speeltafel.live import tokens
from speeltafel.live.errors import Missing
from speeltafel.live.keeper import members_only
from speeltafel.web import addresses, limits, schemas
from speeltafel.web.bodies import SMALL_BODY, limited_route
from speeltafel.web.context import Token, server_of
from speeltafel.web.group_context import AllGroups, AnyKey, HostsKey
from speeltafel.web.schemas import Body, OwnToken

router = APIRouter(route_class=limited_route(SMALL_BODY))


class OfferedCode(Body):
    code: str = Field(max_length=40)
    token: OwnToken | None = None


class LetIn(Body):
    member: str | None = Field(None, description="Who they are. Without it they become a new member.")


class PersonalCode(TypedDict):
    code: str
    url: str


class NewKey(TypedDict):
    token: str


class ListedGroup(TypedDict):
    id: str
    name: str


@router.post("/groups/{id}/members/{member}/code", status_code=201)
async def members_code(key: HostsKey, member: str, groups: AllGroups, request: Request) -> PersonalCode:
    code = await groups.store.transact(keys.new_code, key.group, "member", member, groups.now)
    return _with_url(code, request)


@router.post("/groups/{id}/screen/code", status_code=201)
async def screens_code(key: HostsKey, groups: AllGroups, request: Request) -> PersonalCode:
    """It gives a key that only watches."""
    code = await groups.store.transact(keys.new_code, key.group, "screen", None, groups.now)
    return _with_url(code, request)


@router.post("/groups/{id}/host/code", status_code=201)
async def hosts_code(key: HostsKey, groups: AllGroups, request: Request) -> PersonalCode:
    """For the host's other device."""
    code = await groups.store.transact(keys.new_code, key.group, "host", None, groups.now)
    return _with_url(code, request)


@router.post("/entrances", status_code=201)
async def enter(body: OfferedCode, groups: AllGroups, request: Request) -> keys.Entrance:
    """Trades a code for a token, once."""
    guard = server_of(request).limits
    guard.check(limits.WRONG_PERSONAL_CODES, request)
    try:
        return await groups.store.transact(keys.redeem, body.code, groups.now, body.token)
    except Missing:
        guard.spend(limits.WRONG_PERSONAL_CODES, request)
        raise


@router.post("/groups/{id}/requests", status_code=201)
async def ask_to_be_let_in(id: str, body: schemas.NewName, groups: AllGroups, request: Request) -> NewKey:
    """The token gets 403 `not_let_in_yet` until the host answers."""
    server_of(request).limits.spend(limits.REQUESTS, request)
    return {"token": await groups.store.transact(keys.ask, _checked_id(id), body.name, groups.now)}


@router.post("/groups/{id}/requests/{request}", status_code=204)
async def let_in(key: HostsKey, request: str, body: LetIn, groups: AllGroups) -> None:
    await groups.store.transact(keys.let_in, key.group, request, body.member, groups.now)


@router.delete("/groups/{id}/requests/{request}", status_code=204)
async def turn_away(key: HostsKey, request: str, groups: AllGroups) -> None:
    await groups.store.transact(keys.turn_away, key.group, request, groups.now)


@router.delete("/groups/{id}/members/{member}/devices", status_code=204)
async def sign_member_out(key: HostsKey, member: str, groups: AllGroups) -> None:
    await groups.store.transact(keys.sign_out, key.group, member)
    groups.keys_revoked()


@router.delete("/groups/{id}/screen", status_code=204)
async def revoke_screens(key: HostsKey, groups: AllGroups) -> None:
    await groups.store.transact(lambda db: keys.revoke(db, key.group, ["screen"]))
    groups.keys_revoked()


@router.delete("/groups/{id}/token", status_code=204)
async def sign_out(key: AnyKey, token: Token, groups: AllGroups) -> None:
    """Ends the caller's own token."""
    await groups.store.transact(keys.revoke_token, tokens.digest(token or ""))
    groups.keys_revoked()


@router.get("/server/groups")
async def list_groups(token: Token, groups: AllGroups, request: Request) -> list[ListedGroup]:
    """Takes the launch key."""
    server_of(request).launch.check_key(token)
    return [{"id": group.id, "name": group.name} for group in await groups.store.query(people.every_group)]


@router.post("/server/groups/{id}/recovery", status_code=201)
async def recover_group(id: str, token: Token, groups: AllGroups, request: Request) -> PersonalCode:
    """Takes the launch key. The host's earlier tokens end."""
    server_of(request).launch.check_key(token)
    code = await groups.store.transact(keys.recover, _checked_id(id), groups.now)
    groups.keys_revoked()
    return _with_url(code, request)


def _checked_id(group_id: str) -> str:
    if not tokens.TABLE_ID.fullmatch(group_id):
        raise members_only()
    return group_id


def _with_url(code: str, request: Request) -> PersonalCode:
    return {"code": code, "url": f"{addresses.link_base(request)}/in#{code}"}
