"""Who a caller is. `identify` is the one place that reads a credential, and it changes nothing."""

from typing import Literal, NamedTuple

from speeltafel.live import tokens
from speeltafel.live.rooms.presence import HOST_ID
from speeltafel.live.state.table import Table

GroupKind = Literal["family", "class"]
Holder = Literal["host", "member", "screen"]
Role = Literal[Holder, "asking", "seat", "table", "ended"]
"""The keys of a `seat` and of a `table`'s host serve at one table and its rematches. An `ended` one opens nothing."""


class Key(NamedTuple):
    """What a group knows about one of its tokens."""

    group: str
    kind: GroupKind
    role: Role
    member: str | None
    name: str
    series: str | None
    picture: str | None


class Credential(NamedTuple):
    """A token as it was offered, with what the server found when it looked the token up."""

    token_hash: str | None = None
    key: Key | None = None
    is_launch_key: bool = False
    as_spectator: bool = False
    """The caller is a screen that everyone can see, and so asks for no more than a spectator gets."""


class Who(NamedTuple):
    """What a credential stands for at one group or table. With the defaults it is a passer-by."""

    has_token: bool = False
    launched_the_server: bool = False
    key: Key | None = None
    """Their key, if it serves at this group or table."""
    seat: int | None = None
    hosts_table: bool = False
    has_hosts_seat: bool = False
    first_owner_of: int | None = None
    """A seat that was theirs until it was handed to another device."""
    presence_ids: tuple[int, ...] = ()
    """Who counts as heard from. For the host's own seat, the host does too."""
    as_spectator: bool = False

    @property
    def member(self) -> str | None:
        return self.key.member if self.key else None


def identify(credential: Credential, group: str | None = None, table: Table | None = None) -> Who:
    """Who this is to a group, to a table, or with neither to the server itself."""
    key = credential.key
    who = Who(
        has_token=credential.token_hash is not None,
        launched_the_server=credential.is_launch_key,
        key=key if key and _serves(key, group, table) else None,
        as_spectator=credential.as_spectator,
    )
    if table is None or credential.token_hash is None:
        return who
    if who.key.role in ("host", "table") if who.key else _is_plain_host(credential.token_hash, table):
        return who._replace(hosts_table=True, presence_ids=(HOST_ID,))
    for number, seat in enumerate(table.seats):
        person, first_token_hash = seat.person, seat.handover.first_token_hash
        if credential.token_hash == person.token_hash or (who.member and who.member == person.member):
            hosts_own = person.is_host and number == table.hosts_seat and not first_token_hash
            presence_ids = (seat.id, HOST_ID) if hosts_own else (seat.id,)
            return who._replace(seat=number, has_hosts_seat=hosts_own, presence_ids=presence_ids)
        if credential.token_hash == first_token_hash:
            return who._replace(first_owner_of=number)
    return who


def _serves(key: Key, group: str | None, table: Table | None) -> bool:
    if table is None:
        return key.group == group and key.role != "ended" and not key.series
    in_series = key.series is None or key.series == tokens.series_id(table.host_token_hash)
    return key.group == table.terms.owner and key.role not in ("asking", "ended") and in_series


def _is_plain_host(token_hash: str, table: Table) -> bool:
    """At a group's table the host's token counts only as a key, which the group can take back."""
    return token_hash == table.host_token_hash and not table.terms.owner
