"""Getting into a group and out of it: codes, requests, the television's key, and a lost host's key."""

from pydantic import Field
from typing_extensions import TypedDict

from speeltafel.calls import bodies, rates
from speeltafel.calls.bodies import Body, OwnToken
from speeltafel.calls.catalogue import Launcher, ThisVisit, Token, call
from speeltafel.groups import codes, keys, people
from speeltafel.groups.calls.visitors import AllGroups, AnyVisitor, HostsKey
from speeltafel.live import tokens
from speeltafel.live.errors import Missing, members_only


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


@call("POST /groups/{id}/members/{member}/code", 201)
async def members_code(key: HostsKey, member: str, groups: AllGroups, visit: ThisVisit) -> PersonalCode:
    code = await groups.store.transact(codes.to_show, key.group, "member", member, groups.now)
    return _with_url(code, visit)


@call("POST /groups/{id}/screen/code", 201)
async def screens_code(key: HostsKey, groups: AllGroups, visit: ThisVisit) -> PersonalCode:
    """A code for a television, whose key can only watch."""
    code = await groups.store.transact(codes.to_show, key.group, "screen", None, groups.now)
    return _with_url(code, visit)


@call("POST /groups/{id}/host/code", 201)
async def hosts_code(key: HostsKey, groups: AllGroups, visit: ThisVisit) -> PersonalCode:
    """A code with which the host signs in on another device."""
    code = await groups.store.transact(codes.to_show, key.group, "host", None, groups.now)
    return _with_url(code, visit)


@call("POST /groups/{id}/host/recovery-codes", 201)
async def new_recovery_code(key: HostsKey, groups: AllGroups, visit: ThisVisit) -> PersonalCode:
    """A lasting code to print, with which the host gets back in."""
    return _with_url(await groups.store.transact(codes.for_recovery, key.group), visit)


@call("DELETE /groups/{id}/host/recovery-codes", 204)
async def end_recovery_codes(key: HostsKey, groups: AllGroups) -> None:
    await groups.store.transact(codes.end_recovery, key.group)


@call("POST /entrances", 201)
async def enter(body: OfferedCode, groups: AllGroups, visit: ThisVisit) -> codes.Entrance:
    """Trades a code for a token. Only a recovery code works more than once."""
    visit.check(rates.WRONG_PERSONAL_CODES)
    try:
        return await groups.store.transact(codes.redeem, body.code, groups.now, body.token)
    except Missing:
        visit.spend(rates.WRONG_PERSONAL_CODES)
        raise


@call("POST /groups/{id}/requests", 201, rate=rates.REQUESTS)
async def ask_to_be_let_in(id: str, body: bodies.NewName, groups: AllGroups, visit: ThisVisit) -> NewKey:
    """Asks to join. The token that this gives gets 403 `not_let_in_yet` until the host answers."""
    return {"token": await groups.store.transact(keys.ask, _checked_id(id), body.name, groups.now)}


@call("POST /groups/{id}/requests/{request}", 204)
async def let_in(key: HostsKey, request: str, body: LetIn, groups: AllGroups) -> None:
    await groups.store.transact(keys.let_in, key.group, request, body.member, groups.now)


@call("DELETE /groups/{id}/requests/{request}", 204)
async def turn_away(key: HostsKey, request: str, groups: AllGroups) -> None:
    await groups.store.transact(keys.turn_away, key.group, request, groups.now)


@call("DELETE /groups/{id}/members/{member}/devices", 204)
async def sign_member_out(key: HostsKey, member: str, groups: AllGroups) -> None:
    await groups.store.transact(keys.sign_out, key.group, member)
    groups.keys_revoked()


@call("DELETE /groups/{id}/screen", 204)
async def revoke_screens(key: HostsKey, groups: AllGroups) -> None:
    await groups.store.transact(lambda db: keys.revoke(db, key.group, ["screen"]))
    groups.keys_revoked()


@call("DELETE /groups/{id}/token", 204)
async def sign_out(visitor: AnyVisitor, token: Token, groups: AllGroups) -> None:
    """Ends the caller's own token, and those that were got with it for single tables."""
    await groups.store.transact(keys.sign_device_out, visitor.key, tokens.digest(token or ""))
    groups.keys_revoked()


@call("GET /server/groups")
async def list_groups(launcher: Launcher, groups: AllGroups) -> list[ListedGroup]:
    return [{"id": group.id, "name": group.name} for group in await groups.store.query(people.every_group)]


@call("POST /server/groups/{id}/recovery", 201)
async def recover_group(launcher: Launcher, id: str, groups: AllGroups, visit: ThisVisit) -> PersonalCode:
    """A code for a host who lost the key. The host's earlier tokens and recovery codes end."""
    code = await groups.store.transact(codes.for_new_host, _checked_id(id), groups.now)
    groups.keys_revoked()
    return _with_url(code, visit)


def _checked_id(group_id: str) -> str:
    if not tokens.TABLE_ID.fullmatch(group_id):
        raise members_only()
    return group_id


def _with_url(code: str, visit: ThisVisit) -> PersonalCode:
    return {"code": code, "url": f"{visit.link_base}/in#{code}"}
