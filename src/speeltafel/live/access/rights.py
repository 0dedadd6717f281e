"""What a caller may see and do. Views, records, reviews, exports and every route ask `refusal`, and only that."""

from enum import Enum, auto
from typing import assert_never

from speeltafel.core.errors import Refusal
from speeltafel.live.access.identity import Who
from speeltafel.live.errors import Forbidden, NotNow, Unidentified, host_only, members_only
from speeltafel.live.rooms.room import Room
from speeltafel.live.state.table import FAMILY_SIZE, Table


class Right(Enum):
    RUN_SERVER = auto()

    ENTER_GROUP = auto()
    OPEN_GROUP_TABLE = auto()
    MANAGE_GROUP = auto()
    SEE_MEMBER = auto()
    """A member may see their own games and times, and the host anyone's."""
    COMPARE_MEMBERS = auto()
    """This shows all members' ratings and places side by side."""

    REACH_TABLE = auto()
    """With this a caller is answered even if the table does not know their token, as when they claim a seat."""
    WATCH = auto()
    SIT_DOWN = auto()
    PLAY = auto()
    ASK_FOR_REMATCH = auto()
    USE_HOSTS_BUTTONS = auto()
    """The players borrow these while the host is gone."""
    HOST_IN_PERSON = auto()
    SEE_ALL_RESULTS = auto()
    SEE_WHO_IS_HELPED = auto()
    """Without this a player knows it only of themselves. A host who races has it too, having chosen them."""
    SEE_RIGHT_AND_WRONG = auto()
    REVIEW = auto()
    """A player may review at least their own part of a game."""
    TAKE_RECORD = auto()
    TAKE_LOG = auto()


_OF_A_VIEW = (Right.SEE_ALL_RESULTS, Right.SEE_WHO_IS_HELPED)
"""These are also asked for the last view of someone who has just left."""


def may(who: Who, right: Right, room: Room | None = None) -> bool:
    return refusal(who, right, room) is None


def require(who: Who, right: Right, room: Room | None = None, member: str | None = None) -> None:
    if refused := refusal(who, right, room, member):
        raise refused


def refusal(who: Who, right: Right, room: Room | None = None, member: str | None = None) -> Refusal | None:
    """Why not, or None if they may. A right at a table needs its `room`, and one about a member their id."""
    if right is Right.RUN_SERVER:
        return None if who.launched_the_server else _launch_key_needed()
    if room is None:
        return _in_group(who, right, member)
    if right in _OF_A_VIEW:
        return _at_table(who, right, room)
    return _stranger(who, room.table, right) or _at_table(who, right, room)


def results_are_private(who: Who, table: Table) -> bool:
    """In a class's race, and in any race of more than four, a child's results are their own."""
    return (len(table.seats) > FAMILY_SIZE or _in_class(who, table)) and table.is_race


def _in_group(who: Who, right: Right, member: str | None) -> Refusal | None:
    key = who.key
    if key is None:
        return members_only()  # also for a group that does not exist, so that the two look alike
    if key.role == "asking":
        return Forbidden("not_let_in_yet", "The host has not let you in yet.")
    is_host = key.role == "host"
    allowed = {
        Right.ENTER_GROUP: True,
        Right.OPEN_GROUP_TABLE: key.role != "screen",
        Right.MANAGE_GROUP: is_host,
        Right.SEE_MEMBER: is_host or (member is not None and key.member == member),
        Right.COMPARE_MEMBERS: key.kind == "family" or (is_host and not who.as_spectator),
    }
    return None if allowed[right] else host_only()


def _stranger(who: Who, table: Table, right: Right) -> Refusal | None:
    if who.key or who.seat is not None or who.hosts_table:
        return None
    if table.terms.owner:
        return members_only()
    if right is Right.REACH_TABLE or not who.has_token:
        return None
    if who.first_owner_of is not None:
        return NotNow("seat_handed_over", "Your seat was handed to another device. You can reclaim it.")
    return Unidentified("unknown_token", "This token does not belong to this table.")


def _at_table(who: Who, right: Right, room: Room) -> Refusal | None:
    table, is_seated = room.table, who.seat is not None
    match right:
        case Right.REACH_TABLE | Right.WATCH:
            return None
        case Right.SIT_DOWN:
            return _only_watches(who)
        case Right.PLAY:
            return None if is_seated else _no_token(who) or _seat_needed()
        case Right.ASK_FOR_REMATCH:
            return None if who.hosts_table else _at_table(who, Right.PLAY, room)
        case Right.USE_HOSTS_BUTTONS if is_seated and room.presence.seats_may_host:
            return None
        case Right.USE_HOSTS_BUTTONS | Right.HOST_IN_PERSON:
            return None if who.hosts_table else _no_token(who) or host_only()
        case Right.SEE_ALL_RESULTS:
            sees_all = (
                not results_are_private(who, table) or _oversees(who, table) or _races_no_child(who, table)
            )
            return None if sees_all else _own_results()
        case Right.SEE_WHO_IS_HELPED:
            return None if _is_overseer(who, table) else _at_table(who, Right.SEE_ALL_RESULTS, room)
        case Right.SEE_RIGHT_AND_WRONG:
            return (
                None if who.key and who.key.role == "host" and not _host_plays_on(who, table) else host_only()
            )
        case Right.REVIEW:
            return None if is_seated else _at_table(who, Right.TAKE_RECORD, room)
        case Right.TAKE_RECORD:
            if _in_class(who, table) and not (is_seated or _oversees(who, table)):
                return _only_watches(who) or _own_results()
            return _only_watches(who) or _at_table(who, Right.SEE_ALL_RESULTS, room)
        case Right.TAKE_LOG:
            if not (is_seated or who.hosts_table):
                return _own_results() if results_are_private(who, table) else not_all_yours()
            return _at_table(who, Right.TAKE_RECORD, room)
        case (
            Right.RUN_SERVER
            | Right.ENTER_GROUP
            | Right.OPEN_GROUP_TABLE
            | Right.MANAGE_GROUP
            | Right.SEE_MEMBER
            | Right.COMPARE_MEMBERS
        ):
            raise ValueError(f"{right} is no right at a table")
        case _:
            assert_never(right)


def _in_class(who: Who, table: Table) -> bool:
    """A guest has no key to tell by, and sits at a hosted table only in a class."""
    return who.key.kind == "class" if who.key else table.terms.hosted


def _oversees(who: Who, table: Table) -> bool:
    return _is_overseer(who, table) and not _host_plays_on(who, table)


def _is_overseer(who: Who, table: Table) -> bool:
    """Whether this is the host, who sees all results. In a class that is the teacher, whoever opened the table."""
    if who.as_spectator:
        return False
    if _in_class(who, table):
        return who.hosts_table and who.member is None
    return who.hosts_table or who.has_hosts_seat


def _host_plays_on(who: Who, table: Table) -> bool:
    """In a class the host's seat may be that of a child who opened the table, and the teacher then does not play."""
    if table.hosts_seat is None or table.status == "finished":
        return False
    return not (_in_class(who, table) and table.seats[table.hosts_seat].person.member)


def _races_no_child(who: Who, table: Table) -> bool:
    """Someone who races alone, or against bots only, has nobody's results to be kept from."""
    others = (seat for number, seat in enumerate(table.seats) if number != who.seat)
    return who.seat is not None and not who.as_spectator and all(seat.person.bot for seat in others)


def _no_token(who: Who) -> Refusal | None:
    if who.has_token:
        return None
    return Unidentified("token_needed", "This takes a token, sent as Authorization: Bearer.")


def _only_watches(who: Who) -> Refusal | None:
    if who.key and who.key.role == "screen":
        return Forbidden("watching_only", "This key is only for watching.")
    return None


def _seat_needed() -> Refusal:
    return Forbidden("seat_needed", "This takes a seat's token, not the host's.")


def _own_results() -> Refusal:
    return Forbidden("results_private", "Here each player's results are their own.")


def _launch_key_needed() -> Refusal:
    return Forbidden("launch_key_needed", "Only the browser that Speeltafel opened itself may do this.")


def not_all_yours() -> Refusal:
    return Forbidden("not_all_yours", "A game with people on other devices can move only when it is over.")
