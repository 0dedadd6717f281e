"""Pages as the JSON that a screen draws, with the text for every reader."""

from collections.abc import Callable, Sequence
from itertools import starmap
from typing import cast

from typing_extensions import TypedDict

from speeltafel.sudoku.teaching.page import Link, Page
from speeltafel.sudoku.techniques.step import Piece
from speeltafel.texts import LANGUAGES, for_every_reader

VOICES = [(language, colours) for language in LANGUAGES for colours in (False, True)]
"""Each language, with the pieces named by digit and by colour."""


class Candidate(TypedDict):
    digit: int
    cell: int


class DrawnLink(TypedDict):
    start: Candidate
    end: Candidate
    strong: bool


class DrawnPage(TypedDict):
    """A `Page` of docs/sudoku.md. `text` is by language, then `digits` or `colours`, with its tones marked."""

    text: dict[str, dict[str, str]]
    area: list[int]
    blue: list[int]
    orange: list[int]
    barred: list[int]
    ringed: list[Candidate]
    denied: list[Candidate]
    struck: list[Candidate]
    links: list[DrawnLink]
    place: Candidate | None
    notes: list[str]
    notes_after: list[str]
    technique: str | None
    stage: int


def drawn(pages_in: Callable[[str, bool], Sequence[Page]]) -> list[DrawnPage]:
    told = {voice: pages_in(*voice) for voice in VOICES}

    def draw(index: int, page: Page) -> DrawnPage:
        text = for_every_reader(lambda *voice: told[voice][index].marked_text)
        drawing = {name: _as_json(getattr(page, name)) for name in DrawnPage.__annotations__}
        return cast(DrawnPage, {**drawing, "text": text})

    return [*starmap(draw, enumerate(told["en", False]))]


def _as_json(value: object) -> object:
    if isinstance(value, Piece | Link):
        return {name: _as_json(part) for name, part in value._asdict().items()}
    return [*map(_as_json, value)] if isinstance(value, tuple) else value
