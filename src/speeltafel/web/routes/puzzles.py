"""Sudoku puzzles outside any table: checking a file, and numbered, fresh, daily and practice cards."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, Path, Request
from pydantic import Field
from typing_extensions import TypedDict

from speeltafel import sudoku
from speeltafel.core.errors import Refusal
from speeltafel.games.sudoku_common import read_layouts, solution_of
from speeltafel.sudoku.by_effort import layout_with_effort
from speeltafel.sudoku.daily import daily
from speeltafel.sudoku.grid import clashing_cells
from speeltafel.web import limits
from speeltafel.web.bodies import described_body, limited_route, read_body
from speeltafel.web.context import server_of
from speeltafel.web.schemas import Body

T = TypeVar("T")

PUZZLE_FILE_BYTES = 2**18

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


@router.post("/sudoku/check", openapi_extra=described_body("text/plain", {"type": "string"}))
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
    return await _work(request, lambda: _puzzle(layout_with_effort(body.effort).layout))


async def _work(request: Request, job: Callable[..., T], *arguments: Any) -> T:
    server = server_of(request)
    server.limits.spend(limits.PUZZLES, request)
    return await server.hall.services.workers.work(partial(job, *arguments))


def _card_body(card: sudoku.Card) -> CardBody:
    return {"solution": card.solution, "layouts": list(card.layouts)}


def _puzzle(layout: str) -> Puzzle:
    rating = sudoku.rate(layout)
    return {"layout": layout, "level": rating.level, "effort": round(rating.effort, 1)}


def _check(file: bytes) -> CheckedPuzzle:
    layouts = read_layouts(file)
    try:
        solution = solution_of(layouts[0])
    except Refusal as refusal:
        refusal.details |= {"layout": layouts[0], "clashes": clashing_cells(layouts[0])}
        raise
    return {"solution": solution, "puzzles": len(layouts), **_puzzle(layouts[0])}
