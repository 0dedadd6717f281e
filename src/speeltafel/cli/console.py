"""What the commands share: their options, exits, input and output files."""

import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from secrets import token_hex
from typing import Annotated, Any, Literal, NoReturn

import typer

from speeltafel.core.errors import Refusal
from speeltafel.core.record import parse_json

WRONG = 1
"""The input was read, and is wrong."""
UNREADABLE = 2

RecordFile = Annotated[str, typer.Argument(metavar="FILE", help="A record, or - for standard input.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same puzzles.")]
Language = Annotated[Literal["en", "nl"], typer.Option(help="English or Dutch.")]


def plain(text: str) -> str:
    """Someone's text with nothing in it that a terminal would obey."""
    return "".join(ascii(c)[1:-1] if unicodedata.category(c) in ("Cc", "Cf", "Cs") else c for c in text)


def fail(message: str, status: int = UNREADABLE) -> NoReturn:
    print(f"speeltafel: {plain(message)}", file=sys.stderr)
    raise typer.Exit(status)


def read_bytes(file: str) -> bytes:
    try:
        return sys.stdin.buffer.read() if file == "-" else Path(file).read_bytes()
    except OSError as error:
        fail(f"cannot read {file}: {error.strerror}")


def read_json(file: str) -> Any:
    try:
        return parse_json(read_bytes(file))
    except Refusal as refusal:
        fail(f"cannot read {file}: {refusal}")


@contextmanager
def written_whole(target: Path) -> Iterator[Path]:
    """A file to write that becomes `target` only if all goes well."""
    if target.is_dir():
        fail(f"cannot write {target}: it is a folder")
    if target.exists() and not target.is_file():
        fail(f"cannot write {target}: it is not an ordinary file")
    partial = target.with_name(f".speeltafel-{token_hex(4)}.part")
    try:
        partial.touch()
        try:
            yield partial
            partial.replace(target)
        finally:
            partial.unlink(missing_ok=True)
    except OSError as error:
        fail(f"cannot write {target}: {error.strerror}")
