"""The table of calls, and the types with which a call's signature says what it takes and gives.

A parameter named `body` is the request's body, one that the path names comes from the path, one that is marked `Given`
is looked up by that mark, and any other comes from the query. A call that is not `async` is slow work, and runs
away from the event loop.
"""

import re
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import dataclass
from functools import cached_property
from inspect import Parameter, iscoroutinefunction, signature
from typing import Annotated, Any, ClassVar, Generic, Literal, NamedTuple, TypeVar

from speeltafel.calls.rates import Rate
from speeltafel.calls.visit import Visit
from speeltafel.live.access import rights
from speeltafel.live.access.identity import identify

T = TypeVar("T")
Function = Callable[..., Any]
F = TypeVar("F", bound=Function)

SMALL_BODY = 16_384


class Given(NamedTuple):
    """Marks a parameter whose value follows from the visit, and says which credential it reads."""

    look_up: Callable[[Visit], Awaitable[object]]
    credential: Literal["token", "launch key"] | None = "token"


async def _itself(visit: Visit) -> Visit:
    return visit


async def _token(visit: Visit) -> str | None:
    return visit.token


async def _require_launch_key(visit: Visit) -> None:
    rights.require(identify(await visit.server.credential(visit.token)), rights.Right.RUN_SERVER)


Launcher = Annotated[None, Given(_require_launch_key, "launch key")]
"""A call with this parameter is only for whoever started the server."""
ThisVisit = Annotated[Visit, Given(_itself, None)]
Token = Annotated[str | None, Given(_token)]


@dataclass(frozen=True)
class Content:
    """An answer that is sent as it is. With a `file_name`, a browser saves it."""

    media_type: ClassVar[str]
    data: bytes | AsyncIterator[bytes]
    file_name: str | None = None


class Written(Content, Generic[T]):
    """A `T` that is JSON already."""

    media_type = "application/json"


class JsonLines(Content):
    media_type = "application/x-ndjson"


class Csv(Content):
    media_type = "text/csv"


class Pdf(Content):
    media_type = "application/pdf"


@dataclass(frozen=True)
class Call:
    method: str
    path: str
    function: Function
    status: int
    rate: Rate | None
    body_limit: int
    body_type: str
    """The media type of a body that the call takes as `bytes`."""

    @cached_property
    def parameters(self) -> list[Parameter]:
        return list(signature(self.function).parameters.values())

    @cached_property
    def given(self) -> dict[str, Given]:
        marks = (
            (one.name, mark)
            for one in self.parameters
            for mark in getattr(one.annotation, "__metadata__", ())
        )
        return {name: mark for name, mark in marks if isinstance(mark, Given)}

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        return re.compile(self.path.replace(".", r"\.").replace("{", "(?P<").replace("}", ">[^/]+)"))

    @cached_property
    def is_async(self) -> bool:
        return iscoroutinefunction(self.function)

    @property
    def takes_body(self) -> bool:
        return any(one.name == "body" for one in self.parameters)


CALLS: list[Call] = []


def call(
    address: str,
    status: int = 200,
    *,
    rate: Rate | None = None,
    body_limit: int = SMALL_BODY,
    body_type: str = "application/octet-stream",
) -> Callable[[F], F]:
    """Enters a function in `CALLS` under an address such as `POST /tables`. Each use counts against its `rate`."""

    def enter(function: F) -> F:
        method, path = address.split()
        CALLS.append(Call(method, path, function, status, rate, body_limit, body_type))
        return function

    return enter
