"""Fixed reactions between players."""

from fastapi import APIRouter, Response

from speeltafel.live import play
from speeltafel.live.views import TableView
from speeltafel.web import schemas
from speeltafel.web.bodies import SMALL_BODY, limited_route
from speeltafel.web.context import Calling, Legal, view_response

router = APIRouter(route_class=limited_route(SMALL_BODY))


@router.post("/tables/{id}/reactions", status_code=204)
async def react(caller: Calling, body: schemas.NewReaction) -> None:
    play.react(caller, body.reaction)


@router.put("/tables/{id}/reactions", response_model=TableView)
async def allow_reactions(caller: Calling, body: schemas.ReactionsAllowed, legal: Legal = False) -> Response:
    await play.allow_reactions(caller, body.allowed)
    return view_response(caller, legal)
