"""Taking a table to another server or to the app, and taking one in."""

from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field
from typing_extensions import TypedDict

from speeltafel.live import transfer
from speeltafel.web import limits
from speeltafel.web.bodies import limited_route
from speeltafel.web.context import UncheckedCaller, json_response, server_of
from speeltafel.web.schemas import Body

LOG_BYTES = 2**20

router = APIRouter(prefix="/tables/{id}", route_class=limited_route(LOG_BYTES))


class OwnTokens(Body):
    tokens: Annotated[list[str], Field(max_length=64, description="The host's and those of seats.")]


class ExportedTable(TypedDict):
    log: list[dict[str, Any]]


class OfferedTable(OwnTokens):
    log: list[dict[str, Any]]


class Imported(TypedDict):
    outcome: transfer.Outcome


@router.post("/export", response_model=ExportedTable)
async def export_table(caller: UncheckedCaller, body: OwnTokens) -> Response:
    """Of a finished game for any of its tokens; before that, for the host's and every person's together."""
    return json_response({"log": await transfer.export(caller.room, body.tokens)})


@router.post("/import")
async def import_table(id: str, body: OfferedTable, request: Request) -> Imported:
    """Adds an exported table under the same id, or the moves that it lacks here."""
    server = server_of(request)
    server.limits.spend(limits.NEW_TABLES, request)
    return {"outcome": await transfer.take_in(server.hall, id, body.log, body.tokens)}
