"""What private tables need from outside: someone who knows who may come. The package `groups` is one."""

from typing import Protocol

from speeltafel.live.caller import Caller
from speeltafel.live.errors import Unidentified
from speeltafel.live.lobby import Plan
from speeltafel.live.room import Room


class Keeper(Protocol):
    async def create(self, owner: str, token: str | None, plan: Plan) -> tuple[Room, str]:
        """A private table and its host's token, if `token` may make one for this owner."""

    async def admit(self, room: Room, token: str | None) -> Caller:
        """Who calls on a private table, or a refusal. Cheap, so that an open connection can keep asking."""

    async def seat_token(self, caller: Caller) -> str:
        """For a member: a token that serves at this table and its rematches, and nowhere else."""

    async def replace_seat_token(self, caller: Caller, token: str) -> None:
        """The same of the member's own making. It ends the caller's token, if that was such a one."""


def members_only() -> Unidentified:
    return Unidentified("members_only", "This is only for the members of its group.")
