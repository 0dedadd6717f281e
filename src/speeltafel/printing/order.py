"""What can be ordered. Light to import, as the command line and the routes describe themselves with it."""

from collections.abc import Callable
from typing import Literal, NamedTuple

Paper = Literal["a4", "letter"]
Language = Literal["en", "nl"]
Ink = Literal["colour", "bw"]
Face = Literal["digits", "colours"]
PerPage = Literal[1, 2, 4, 6]

Progress = Callable[[float], None]

TITLE_LENGTH = 80


class Style(NamedTuple):
    paper: Paper = "a4"
    language: Language = "en"
    ink: Ink = "colour"
