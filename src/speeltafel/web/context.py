"""What a route is given: the server's parts, and the caller's visit to a table."""

from dataclasses import dataclass
from typing import Annotated, Any

from fastapi import Depends, Query, Request, Response
from fastapi.security import HTTPAuthorizationCredentials, HTTPBearer
from pydantic_core import to_json
from starlette.requests import HTTPConnection

from speeltafel.live.errors import Unidentified
from speeltafel.live.hall import Hall
from speeltafel.live.views import table_view
from speeltafel.live.visit import Visit
from speeltafel.web.jobs import Jobs
from speeltafel.web.limits import Limits

API = "/api/v1"

_bearer = HTTPBearer(auto_error=False, description="A seat's token or the host's.")


@dataclass(frozen=True)
class Server:
    hall: Hall
    limits: Limits
    jobs: Jobs
    listening_on: str


def server_of(connection: HTTPConnection) -> Server:
    server: Server = connection.app.state.server
    return server


async def _arrive(
    id: str, request: Request, bearer: Annotated[HTTPAuthorizationCredentials | None, Depends(_bearer)]
) -> Visit:
    room = await server_of(request).hall.room(id)
    if bearer is None and "authorization" in request.headers:
        raise Unidentified("token_needed", "This takes a token, sent as Authorization: Bearer.")
    return Visit(room, bearer.credentials if bearer else None)


Arriving = Annotated[Visit, Depends(_arrive)]
"""A caller whose token has not been checked."""


async def _visit(visit: Arriving) -> Visit:
    await visit.greet()
    return visit


Visiting = Annotated[Visit, Depends(_visit)]
Legal = Annotated[bool, Query(description="Add the seat's legal moves to the view.")]


def json_response(content: Any, status: int = 200) -> Response:
    """Skips FastAPI's second check of what our own types built."""
    return Response(to_json(content), status, media_type="application/json")


def view_response(visit: Visit, legal: bool) -> Response:
    return json_response(table_view(visit.room, visit.caller.seat, legal))
