"""Finding, watching and playing at a table."""

import asyncio
from contextlib import suppress
from importlib.metadata import version
from typing import Any

from fastapi import APIRouter, Request, Response

from speeltafel.core.registry import all_games
from speeltafel.live import lobby, play, views
from speeltafel.live.errors import Missing, no_such_table
from speeltafel.live.views import PulseMessage, TableView
from speeltafel.live.visit import Visit
from speeltafel.web import addresses, limits, schemas
from speeltafel.web.bodies import SMALL_BODY, limited_route
from speeltafel.web.context import Legal, Visiting, json_response, server_of, view_response
from speeltafel.web.routes.seats import mark_seated
from speeltafel.web.spreadsheet import as_csv

LONG_POLL_MS = 25_000

router = APIRouter(route_class=limited_route(SMALL_BODY))


@router.get("/server")
async def server_info(request: Request) -> schemas.ServerInfo:
    return {
        "version": version("speeltafel"),
        "share_url": addresses.share_url(request, server_of(request).listening_on),
        "games": [game.name for game in all_games()],
        "name_length": lobby.NAME_LENGTH,
    }


@router.post("/tables", status_code=201)
async def create_table(body: schemas.NewTable, request: Request) -> schemas.TableCreated:
    server = server_of(request)
    server.limits.spend(limits.NEW_TABLES, request)
    room, token = await lobby.create(
        server.hall, body.game, body.options or {}, 1 if body.pace is None else body.pace
    )
    base = addresses.share_url(request, server.listening_on) or addresses.own_url(request)
    return {"id": room.table.id, "host_token": token, "url": f"{base}/t/{room.table.id}"}


@router.get("/codes/{code}")
async def find_table(code: str, request: Request) -> schemas.TableId:
    server = server_of(request)
    # Refusing right guesses too is what stops a search.
    server.limits.check(limits.WRONG_CODES, request)
    try:
        return {"id": await server.hall.find(code)}
    except Missing:
        server.limits.spend(limits.WRONG_CODES, request)
        raise


@router.get("/tables/{id}", response_model=TableView)
async def view_table(
    visit: Visiting, request: Request, after: int | None = None, legal: Legal = False
) -> Response:
    """With `after`, waits up to 25 seconds for a higher version."""
    if after is not None and visit.room.table.version <= after:
        await _wait_for_change(visit, request, after)
    return mark_seated(view_response(visit, legal), visit, request)


@router.get("/tables/{id}/pulse")
async def pulse(visit: Visiting) -> PulseMessage:
    return views.pulse(visit.room)


@router.post("/tables/{id}/moves", response_model=TableView)
async def make_move(visit: Visiting, body: schemas.Move, legal: Legal = False) -> Response:
    """Answers once the move is on disk."""
    await play.move(visit, body.move, body.prompt)
    return view_response(visit, legal)


@router.post("/tables/{id}/hint", response_model=schemas.StagedHint)
async def take_hint(visit: Visiting) -> Response:
    return json_response(await play.take_hint(visit))


@router.get("/tables/{id}/hint", response_model=schemas.StagedHint)
async def hint_taken(visit: Visiting) -> Response:
    return json_response(await play.hint_taken(visit))


@router.post("/tables/{id}/rematch")
async def rematch(visit: Visiting, request: Request) -> schemas.TableId:
    server = server_of(request)
    if visit.room.table.next_table is None:
        server.limits.spend(limits.NEW_TABLES, request)
    return {"id": await lobby.rematch(server.hall, visit)}


@router.get("/tables/{id}/record", response_model=dict[str, Any])
async def record(visit: Visiting) -> Response:
    return json_response(views.record(visit.room.table))


@router.get(
    "/tables/{id}/results.csv", response_class=Response, responses={200: {"content": {"text/csv": {}}}}
)
async def results(visit: Visiting) -> Response:
    download = {"Content-Disposition": 'attachment; filename="speeltafel.csv"'}
    return Response(as_csv(views.results(visit.room.table)), media_type="text/csv", headers=download)


async def _wait_for_change(visit: Visit, request: Request, after: int) -> None:
    room, people = visit.room, visit.caller.people
    over = False

    def stop_waiting(*_: object) -> None:
        nonlocal over
        over = True
        nudged.set()

    with server_of(request).limits.link(visit, request), room.listen(visit.caller) as nudged:
        cancel_timer = room.services.clock.call_later(LONG_POLL_MS, stop_waiting)
        hangup = asyncio.create_task(_hangup(request))
        hangup.add_done_callback(stop_waiting)
        try:
            while room.table.version <= after and not (over or room.deleted or room.services.closing):
                await nudged.wait()
                nudged.clear()
            hung_up = hangup.done()
        finally:
            cancel_timer()
            hangup.cancel()
    if not hung_up:
        room.attendance.hear(people, room.now)
    if room.deleted:
        raise no_such_table()


async def _hangup(request: Request) -> None:
    with suppress(RuntimeError):
        while (await request.receive())["type"] != "http.disconnect":
            pass
