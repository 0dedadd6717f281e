"""What a group's route is given: the server's groups, and the caller's key."""

from typing import Annotated

from fastapi import Depends, Request

from speeltafel.groups.keys import Key
from speeltafel.groups.service import Groups
from speeltafel.web.context import Token, server_of


async def _groups(request: Request) -> Groups:
    keeper = server_of(request).require_keeper()
    assert isinstance(keeper, Groups)
    return keeper


AllGroups = Annotated[Groups, Depends(_groups)]


async def _key(id: str, groups: AllGroups, token: Token) -> Key:
    return await groups.key(id, token)


AnyKey = Annotated[Key, Depends(_key)]
"""The host's, a member's or the television's."""


async def _hosts_key(key: AnyKey) -> Key:
    key.require_host()
    return key


HostsKey = Annotated[Key, Depends(_hosts_key)]


async def _own_key(member: str, key: AnyKey) -> Key:
    key.require_host_or(member)
    return key


OwnKey = Annotated[Key, Depends(_own_key)]
"""The host's, or that of the member in the path."""
