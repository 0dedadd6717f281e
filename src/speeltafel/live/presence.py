"""What follows from who is there: who is idle, who may act as host, and when a table sleeps."""

from speeltafel.core.game import Json
from speeltafel.live.room import Room
from speeltafel.live.table import HOST, Table

PATIENCE_MS = 60_000
STALLED_MS = 600_000


def is_connected(room: Room, seat: int) -> bool:
    player = room.table.players[seat]
    return player.bot is not None or room.attendance.connected(player.key, room.now)


def waits(room: Room) -> dict[int, int]:
    """For how long the table has been waiting for each person who may move."""
    table = room.table
    if table.match is None:
        return {}
    played = table.timing.played(room.now)
    return {
        seat: played - table.timing.waiting_since[seat]
        for seat in table.match.to_move
        if not table.players[seat].played_by
    }


def is_idle(room: Room, seat: int) -> bool:
    return waits(room).get(seat, 0) >= PATIENCE_MS


def seats_may_host(room: Room) -> bool:
    """The host is gone, or is there but leaves the game stalled."""
    table = room.table
    if room.attendance.silence(HOST, room.now) >= PATIENCE_MS:
        return True
    if table.paused:
        return room.now - table.changed_at >= STALLED_MS
    waiting = waits(room)
    return bool(waiting) and min(waiting.values()) >= STALLED_MS


def consequence(room: Room, table: Table) -> Json | None:
    """The entry that someone's return, or everyone's absence, calls for."""
    if table.status != "playing":
        return None
    attendance, now = room.attendance, room.now
    people = [(seat, player) for seat, player in enumerate(table.players) if not player.bot]
    for seat, player in people:
        if (player.was_away or player.ticket) and attendance.connected(player.key, now):
            return {"kind": "returned", "seat": seat}
    if table.paused == "away":
        return (
            {"kind": "resumed"}
            if any(attendance.connected(player.key, now) for _, player in people)
            else None
        )
    if (
        table.running
        and people
        and all(attendance.silence(player.key, now) >= PATIENCE_MS for _, player in people)
    ):
        return {"kind": "paused", "by": "away"}
    return None


async def act_on_presence(room: Room) -> None:
    while consequence(room, room.table):
        await room.change(lambda table: consequence(room, table))
