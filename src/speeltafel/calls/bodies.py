"""The bodies of requests and of the small answers."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field
from typing_extensions import TypedDict

from speeltafel.core.bot import LevelName
from speeltafel.live.rooms.reactions import Reaction
from speeltafel.live.state.table import LARGEST_DELAY_SCALE

Level = LevelName | Literal["1", "2", "3", "4", "5", "6", "7", "8"] | Annotated[int, Field(ge=1, le=8)]
Pace = Annotated[float, Field(ge=0, le=LARGEST_DELAY_SCALE)]
Picture = Annotated[str, Field(max_length=24, description='The id of a picture, such as "rocket".')]
OwnToken = Annotated[str, Field(pattern=r"^[A-Za-z0-9_-]{32,64}$", description="At least 24 random bytes.")]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, defer_build=True)


class NewTable(Body):
    game: str = Field(description="One of the `games` of GET /server.")
    options: dict[str, Any] | None = None
    pace: Pace | None = None
    group: str | None = Field(None, description="Makes it that group's; send its host's or a member's token.")
    no_hurry: bool = False


class NextGame(Body):
    game: str | None = None
    options: dict[str, Any] | None = None
    wait_for_start: bool = Field(
        default=False, description="The next game does not start when all have asked for it."
    )


class Switch(Body):
    on: bool


class NewOptions(Body):
    options: dict[str, Any]


class Position(Body):
    record: dict[str, Any]


class NewSeat(Body):
    """A person's `name`, the level of a `bot`, or neither for a member.

    With a `token` of one's own making, asking again is safe.
    """

    name: str | None = None
    picture: Picture | None = None
    beside: int | None = Field(None, description="A seat that is played on the same device.")
    bot: Level | None = None
    token: OwnToken | None = None
    program: bool = Field(False, description="Someone's program plays the seat, so the game is not rated.")


class NewReaction(Body):
    reaction: Reaction


class Look(Body):
    cell: Annotated[str, Field(pattern=r"^r[1-9]c[1-9]$")] | None


class ReactionsAllowed(Body):
    allowed: bool


class NewToken(Body):
    token: OwnToken


class NewName(Body):
    name: str


class NewPicture(Body):
    picture: Picture


class StandIn(Body):
    bot: Level = "medium"


class TimeOut(Body):
    """With the `version` that the host saw, it is refused once the clock has been started afresh."""

    seat: int
    version: int | None = None


class Move(Body):
    """`prompt` and `period` are those of the view on which the move was chosen."""

    move: str = Field(max_length=100)
    prompt: Annotated[int, Field(ge=0, le=2**31)] | None = None
    period: Annotated[int, Field(ge=0, le=2**31)] | None = None


class Latecomer(Body):
    name: str = ""
    picture: Picture | None = None
    token: OwnToken


class Hello(Body):
    token: str | None = None
    spectator: bool = False


class Ticket(Body):
    ticket: str


class TableCreated(TypedDict):
    id: str
    host_token: str
    url: str


class TableId(TypedDict):
    id: str


class Seated(TypedDict):
    seat: int
    token: str


class BotSeated(TypedDict):
    seat: int


class ServerInfo(TypedDict):
    version: str
    share_url: str | None
    games: list[str]
    name_length: int


Layout = Annotated[str, Field(pattern=r"^([1-9.]{81}|[1-6.]{36}|[1-4.]{16})$")]
Notes = Annotated[
    list[Annotated[str, Field(pattern=r"^[1-9]{0,9}$")]],
    Field(min_length=16, max_length=81, description="The digits noted in each cell."),
]


class TableHint(Body):
    whole: bool = Field(default=False, description="All stages at once, with their pages.")
    notes: Notes | None = None
