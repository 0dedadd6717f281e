"""What a route is given: the server's parts, and who is calling on which table."""

from dataclasses import dataclass, field
from typing import Annotated, Any

from fastapi import Depends, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from speeltafel.live.caller import Caller
from speeltafel.live.errors import Unidentified
from speeltafel.live.hall import Hall
from speeltafel.live.views import table_view
from speeltafel.web.doors import Doors
from speeltafel.web.jobs import Jobs
from speeltafel.web.launch import Launch
from speeltafel.web.limits import Limits
from speeltafel.web.starting import Starting

API = "/api/v1"

_bearer = HTTPBearer(auto_error=False, description="A seat's token or the host's.")


@dataclass(frozen=True)
class Server:
    hall: Hall
    limits: Limits
    jobs: Jobs
    doors: Doors
    launch: Launch = field(default_factory=Launch)
    starting: Starting = field(default_factory=Starting)
    public_url: str | None = None


def server_of(connection: HTTPConnection) -> Server:
    server: Server = connection.app.state.server
    return server


async def _unchecked_caller(
    id: str, request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> Caller:
    room = await server_of(request).hall.room(id)
    if bearer is None and "authorization" in request.headers:
        raise Unidentified("token_needed", "This takes a token, sent as Authorization: Bearer.")
    return Caller(room, bearer.credentials if bearer else None)


UncheckedCaller = Annotated[Caller, Depends(_unchecked_caller)]
"""A caller whose token has not been checked."""


async def _caller(caller: UncheckedCaller) -> Caller:
    await caller.mark_present()
    return caller


Calling = Annotated[Caller, Depends(_caller)]
"""A caller whose token is known, and who now counts as present."""
Legal = Annotated[bool, Query(description="Add the seat's legal moves to the view.")]


def json_response(content: Any, status: int = 200) -> Response:
    """Skips FastAPI's second check of what our own types built."""
    return Response(to_json(content), status, media_type="application/json")


def view_response(caller: Caller, legal: bool) -> Response:
    return json_response(table_view(caller.room, caller.identity.seat, legal))
