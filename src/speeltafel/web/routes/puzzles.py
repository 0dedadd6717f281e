"""Sudoku puzzles outside any table: checking a file, cards of every kind, drawn hints and drills."""

from collections.abc import Callable
from datetime import date
from functools import partial
from typing import Annotated, Any, Literal, TypeVar

from fastapi import APIRouter, Path, Request
from limits import RateLimitItem
from pydantic import Field
from typing_extensions import TypedDict

from speeltafel import sudoku
from speeltafel.core.errors import Refusal
from speeltafel.games.sudoku_common import read_layouts, solution_of
from speeltafel.sudoku.by_effort import layout_with_effort
from speeltafel.sudoku.daily import daily
from speeltafel.sudoku.grid import clashing_cells
from speeltafel.web import coaching, limits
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


Technique = Literal[sudoku.TECHNIQUES]  # type: ignore[valid-type]
Layout = Annotated[str, Field(pattern=r"^[1-9.]{81}$")]
Cell = Annotated[int, Field(ge=0, le=80)]
Notes = Annotated[
    list[Annotated[str, Field(pattern=r"^[1-9]{0,9}$")]],
    Field(min_length=81, max_length=81, description="The digits noted in each cell."),
]


class NewPuzzle(Body):
    level: Annotated[int, Field(ge=1, le=5)] | None = None
    technique: Technique | None = Field(None, description="Its hardest step; this goes before `level`.")
    seed: int | None = None


class HintWanted(Body):
    layout: Layout
    board: Layout
    notes: Notes | None = None
    hand: Annotated[str, Field(pattern=r"^[1-9]{1,81}$", description="Sandokan: the pieces held.")] | None = (
        None
    )


class NewDrill(Body):
    technique: Technique
    seed: int | None = None


class Following(Body):
    digit: int = Field(ge=1, le=9)
    cell: Cell


class DrillAnswer(Body):
    technique: Technique
    board: Layout
    notes: Notes | None = None
    cells: list[Cell] = Field(min_length=1, max_length=81)
    follows: Following | None = Field(None, description="The piece to lay, or a candidate to cross out.")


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


@router.post("/sudoku/puzzles")
async def new_puzzle(body: NewPuzzle, request: Request) -> Puzzle:
    return await _work(request, lambda: _puzzle(coaching.new_layout(**body.model_dump())))


@router.post("/sudoku/hint")
async def drawn_hint(body: HintWanted, request: Request) -> coaching.DrawnHint:
    return await _work(request, partial(coaching.drawn_hint, **body.model_dump()), rate=limits.COACHING)


@router.post("/sudoku/drills")
async def new_drill(body: NewDrill, request: Request) -> coaching.DrillBody:
    return await _work(request, partial(coaching.new_drill, **body.model_dump()), rate=limits.COACHING)


@router.post("/sudoku/drills/answer")
async def judge_answer(body: DrillAnswer, request: Request) -> coaching.VerdictBody:
    return await _work(request, partial(coaching.judge_answer, **body.model_dump()), rate=limits.COACHING)


async def _work(
    request: Request, job: Callable[..., T], *arguments: Any, rate: RateLimitItem = limits.PUZZLES
) -> T:
    server = server_of(request)
    server.limits.spend(rate, request)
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
