"""Who someone is, and what their seat is doing."""

from typing import NamedTuple

from speeltafel.core.bot import Level
from speeltafel.core.history import History

NAMELESS = "—"
"""The name of a member who was deleted."""


class Person(NamedTuple):
    """Someone at a table, or a bot. All of this comes along to a rematch."""

    name: str
    token_hash: str | None = None
    bot: Level | None = None
    """A bot's level. A bot has no token."""
    is_host: bool = False
    wins: int = 0
    """The games that they won at the tables that this one is a rematch of."""
    memory: object = None
    """What `Game.remember` kept of their last game."""
    member: str | None = None
    """At a private table, the id under which its keeper knows them."""
    program: bool = False
    """Someone's own program plays this seat."""
    picture: str | None = None
    beside: str | None = None
    """On a device that is passed around, the `device` of the one who sat there first."""

    @property
    def device(self) -> str | None:
        """The same for people who share one. It changes when a seat moves, as its token does."""
        return self.beside or self.token_hash


class StandIn(NamedTuple):
    """A bot that plays for a person."""

    level: Level
    until_connected: bool
    """It came for someone who was disconnected, and so leaves as soon as they are back."""


class Handover(NamedTuple):
    """A seat's way to a new device, for someone who lost their token."""

    ticket_hash: str | None = None
    """The ticket with which the seat can be claimed, while it is on offer."""
    first_token_hash: str | None = None
    """Once the seat is claimed, the token with which its first owner can take it back."""


class Seat(NamedTuple):
    id: int
    """A seat's id stays the same when the seats move up, and its number does not."""
    person: Person
    agreed: bool = True
    """In a rematch, whether they have asked to play again."""
    moves: History[str] = History()
    stand_in: StandIn | None = None
    handover: Handover = Handover()

    @property
    def bot_level(self) -> Level | None:
        """The level of the bot that moves for this seat, as its owner or standing in."""
        return self.stand_in.level if self.stand_in else self.person.bot
