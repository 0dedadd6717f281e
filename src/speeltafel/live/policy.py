"""How patient a table is with people who are absent or slow."""

from typing import NamedTuple


class Policy(NamedTuple):
    """Each is a time in milliseconds; infinity means never. `live.presence` applies them."""

    pause_after_ms: float = 60_000
    """The table pauses when no player has been heard from for this long."""
    stand_in_after_ms: float = 60_000
    """A bot may stand in for a connected player who has kept the table waiting for this long."""
    host_gone_after_ms: float = 60_000
    """The players get the host's buttons when the host has not been heard from for this long."""
    stalled_after_ms: float = 600_000
    """They also get them when the host is there, but nothing has happened for this long."""


USUAL = Policy()
