"""What the host does to a table as a whole."""

from fastapi import APIRouter, Response

from speeltafel.live import lobby, play
from speeltafel.live.views import TableView
from speeltafel.web import schemas
from speeltafel.web.bodies import SMALL_BODY, limited_route
from speeltafel.web.context import Legal, Visiting, view_response

router = APIRouter(route_class=limited_route(SMALL_BODY))


@router.patch("/tables/{id}", response_model=TableView)
async def set_options(visit: Visiting, body: schemas.NewOptions, legal: Legal = False) -> Response:
    await lobby.set_options(visit, body.options)
    return view_response(visit, legal)


@router.post("/tables/{id}/start", response_model=TableView)
async def start(visit: Visiting, legal: Legal = False) -> Response:
    await lobby.start(visit)
    return view_response(visit, legal)


@router.post("/tables/{id}/pause", response_model=TableView)
async def pause(visit: Visiting, legal: Legal = False) -> Response:
    await play.pause(visit)
    return view_response(visit, legal)


@router.post("/tables/{id}/resume", response_model=TableView)
async def resume(visit: Visiting, legal: Legal = False) -> Response:
    await play.resume(visit)
    return view_response(visit, legal)


@router.post("/tables/{id}/timeout", response_model=TableView)
async def time_out(visit: Visiting, body: schemas.TimeOut, legal: Legal = False) -> Response:
    await play.time_out(visit, body.seat, body.version)
    return view_response(visit, legal)


@router.post("/tables/{id}/abandon", response_model=TableView)
async def abandon(visit: Visiting, legal: Legal = False) -> Response:
    await play.abandon(visit)
    return view_response(visit, legal)


@router.delete("/tables/{id}", status_code=204)
async def delete_table(visit: Visiting) -> None:
    await play.delete(visit)
