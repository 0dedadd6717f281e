"""What needs no table: puzzles, cards, reviews and PDFs."""

import base64
import json
from collections.abc import AsyncIterator, Callable
from datetime import date
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Path, Request, Response
from fastapi.responses import StreamingResponse
from pydantic import Field
from typing_extensions import TypedDict

from speeltafel import sudoku
from speeltafel.games.sudoku_common import read_layouts, solution_of
from speeltafel.sudoku.daily import daily
from speeltafel.sudoku.ladder import cut_to_effort
from speeltafel.web import addresses, limits
from speeltafel.web.bodies import limited_route, read_body
from speeltafel.web.context import server_of
from speeltafel.web.jobs import raise_if_refused
from speeltafel.web.print_orders import Kind, PrintOrder
from speeltafel.web.schemas import Body

T = TypeVar("T")

PUZZLE_FILE_BYTES = 2**18
RECORD_BYTES = 2**21

router = APIRouter(route_class=limited_route(PUZZLE_FILE_BYTES))


class CardBody(TypedDict):
    solution: str
    layouts: list[str]


class Puzzle(TypedDict):
    layout: str
    level: int
    effort: float


class CheckedPuzzle(Puzzle):
    """`puzzles` is how many the file held."""

    solution: str
    puzzles: int


class Practice(Body):
    effort: float = Field(
        ge=1, le=100_000, description="Seconds of a practised person; 900 is a usual level 4."
    )


def _takes(media_type: str, schema: dict[str, Any]) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": {media_type: {"schema": schema}}}}


@router.post("/sudoku/check", openapi_extra=_takes("text/plain", {"type": "string"}))
async def check_puzzle(request: Request) -> CheckedPuzzle:
    return await _work(request, _check, await read_body(request, PUZZLE_FILE_BYTES))


@router.get("/sudoku/cards/{number}")
async def numbered_card(number: Annotated[int, Path(ge=1, le=25)]) -> CardBody:
    return _card_body(sudoku.card(number))


@router.post("/sudoku/cards")
async def fresh_card(request: Request) -> CardBody:
    return _card_body(await _work(request, sudoku.fresh_card))


@router.get("/sudoku/daily/{day}")
async def daily_card(day: date, request: Request) -> Puzzle:
    return await _work(request, _puzzle, daily(day))


@router.post("/sudoku/practice")
async def practice(body: Practice, request: Request) -> Puzzle:
    return await _work(request, lambda: _puzzle(cut_to_effort(body.effort).layout))


@router.post(
    "/reviews",
    response_class=Response,
    responses={200: {"content": {"application/x-ndjson": {}}}},
    openapi_extra=_takes("application/json", {"type": "object"}),
)
async def review(request: Request) -> Response:
    """JSON lines: `{"progress": 0.4}` any number of times, then `{"review": …}` or an error."""
    server = server_of(request)
    server.limits.spend(limits.JOBS, request)
    lines = server.jobs.share("review", await read_body(request, RECORD_BYTES)).follow()
    first = await anext(lines)
    raise_if_refused(first)

    async def stream() -> AsyncIterator[bytes]:
        yield first
        async for line in lines:
            yield line

    return StreamingResponse(stream(), media_type="application/x-ndjson", headers={"X-Accel-Buffering": "no"})


@router.post("/print/{kind}", response_class=Response, responses={200: {"content": {"application/pdf": {}}}})
async def print_pdf(kind: Kind, request: Request, order: PrintOrder | None = None) -> Response:
    server = server_of(request)
    server.limits.spend(limits.JOBS, request)
    url = addresses.share_url(request, server.listening_on)
    job = {
        "kind": kind,
        "order": order.model_dump() if order else {},
        "url": url if url and len(url) <= 100 else None,
    }
    line = await anext(server.jobs.start("print", json.dumps(job).encode()).follow())
    raise_if_refused(line)
    download = {"Content-Disposition": f'attachment; filename="speeltafel-{kind}.pdf"'}
    return Response(base64.b64decode(json.loads(line)["pdf"]), media_type="application/pdf", headers=download)


async def _work(request: Request, job: Callable[..., T], *arguments: Any) -> T:
    server = server_of(request)
    server.limits.spend(limits.PUZZLES, request)
    return await server.hall.services.work(job, *arguments)


def _card_body(card: sudoku.Card) -> CardBody:
    return {"solution": card.solution, "layouts": list(card.layouts)}


def _puzzle(layout: str) -> Puzzle:
    rating = sudoku.rate(layout)
    return {"layout": layout, "level": rating.level, "effort": round(rating.effort, 1)}


def _check(file: bytes) -> CheckedPuzzle:
    layouts = read_layouts(file)
    return {"solution": solution_of(layouts[0]), "puzzles": len(layouts), **_puzzle(layouts[0])}
