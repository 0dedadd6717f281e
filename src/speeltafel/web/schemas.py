"""The bodies of requests and of the small answers."""

from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic_core import PydanticCustomError
from typing_extensions import TypedDict

from speeltafel.core.bot import Level


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class NewTable(Body):
    game: str = Field(examples=["trio"])
    options: dict[str, Any] | None = None
    pace: Annotated[float, Field(ge=0, le=10)] | None = None


class NewOptions(Body):
    options: dict[str, Any]


class NewSeat(Body):
    """A person's `name`, or the level of a `bot`."""

    name: str | None = None
    bot: Level | None = None

    @model_validator(mode="after")
    def has_an_occupant(self) -> Self:
        if self.name is None and self.bot is None:
            raise PydanticCustomError("occupant", "give a name or a bot")
        return self


class NewName(Body):
    name: str


class StandIn(Body):
    bot: Level = "medium"


class TimeOut(Body):
    """With the `version` that the host saw, it is refused once another round has begun or ended."""

    seat: int
    version: int | None = None


class Move(Body):
    move: str = Field(max_length=100, examples=["draw"])
    prompt: Annotated[int, Field(ge=0, le=2**31)] | None = None


class Hello(Body):
    token: str | None = None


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


class StagedHint(TypedDict):
    """`text` is by language (`en`, `nl`), then `digits` or `colours`."""

    stage: int
    wrong: bool
    cells: list[str]
    technique: str | None
    digit: int | None
    text: dict[str, dict[str, str]]


class ServerInfo(TypedDict):
    version: str
    share_url: str | None
    games: list[str]
    name_length: int
