"""Taking, leaving and getting back a seat."""

from fastapi import APIRouter, Request, Response

from speeltafel.live import lobby, seats
from speeltafel.live.views import TableView, table_view
from speeltafel.live.visit import Visit
from speeltafel.web import schemas
from speeltafel.web.bodies import SMALL_BODY, limited_route
from speeltafel.web.context import API, Arriving, Legal, Visiting, json_response, view_response

_SEATED = "seated_"
_SEATED_SECONDS = 30 * 24 * 3600

router = APIRouter(prefix="/tables/{id}", route_class=limited_route(SMALL_BODY))


@router.post("/seats", status_code=201, response_model=schemas.Seated | schemas.BotSeated)
async def take_seat(visit: Visiting, body: schemas.NewSeat, request: Request) -> Response:
    if body.bot:
        return json_response({"seat": await lobby.add_bot(visit, body.bot, body.name)}, 201)
    seat, token = await lobby.join(visit, body.name or "")
    return mark_seated(json_response({"seat": seat, "token": token}, 201), Visit(visit.room, token), request)


@router.delete("/seats/{seat}", response_model=TableView)
async def remove_seat(visit: Visiting, seat: int, legal: Legal = False) -> Response:
    leaving = visit.caller.seat == seat
    await lobby.remove(visit, seat)
    return json_response(table_view(visit.room, None, legal)) if leaving else view_response(visit, legal)


@router.patch("/seats/{seat}", response_model=TableView)
async def rename_seat(visit: Visiting, seat: int, body: schemas.NewName, legal: Legal = False) -> Response:
    await lobby.rename(visit, seat, body.name)
    return view_response(visit, legal)


@router.post("/seats/{seat}/stand-in", response_model=TableView)
async def stand_in(visit: Visiting, seat: int, body: schemas.StandIn, legal: Legal = False) -> Response:
    await seats.stand_in(visit, seat, body.bot)
    return view_response(visit, legal)


@router.post("/seats/{seat}/handover")
async def offer_seat(visit: Visiting, seat: int) -> schemas.Ticket:
    return schemas.Ticket(ticket=await seats.offer(visit, seat))


@router.post("/claim", response_model=schemas.Seated)
async def claim_seat(visit: Arriving, body: schemas.Ticket, request: Request) -> Response:
    seated_as = {
        player.key for player in visit.room.table.players if f"{_SEATED}{player.key}" in request.cookies
    }
    seat, token = await seats.claim(visit, body.ticket, seated_as)
    return mark_seated(json_response({"seat": seat, "token": token}), Visit(visit.room, token), request)


@router.post("/reclaim", response_model=TableView)
async def reclaim_seat(visit: Arriving, legal: Legal = False) -> Response:
    await seats.reclaim(visit)
    return view_response(visit, legal)


def mark_seated(response: Response, visit: Visit, request: Request) -> Response:
    """Leave a cookie by which `claim` knows this browser. It grants nothing, so it needs no secret."""
    table, seat = visit.room.table, visit.caller.seat
    if seat is not None:
        path = f"{request.scope['root_path']}{API}/tables/{table.id}/claim"
        name = f"{_SEATED}{table.players[seat].key}"
        response.set_cookie(name, "1", max_age=_SEATED_SECONDS, path=path, httponly=True, samesite="strict")
    return response
