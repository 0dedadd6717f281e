"""`speeltafel print`."""

from collections.abc import Callable
from pathlib import Path
from typing import Annotated

import typer

from speeltafel.cli.console import (
    UNREADABLE,
    WRONG,
    Language,
    Seed,
    fail,
    read_bytes,
    refuse_to_overwrite,
    written_whole,
)
from speeltafel.cli.sudoku import Size, Technique
from speeltafel.cli.waiting import announce_compiling, progress_bar
from speeltafel.compiled import announcing
from speeltafel.core.errors import Refusal
from speeltafel.printing import order
from speeltafel.printing.order import Progress, Style

MOST_PUZZLES = 10_000

app = typer.Typer(help="Make PDFs of cards, sets and puzzle booklets.", no_args_is_help=True)

Output = Annotated[Path, typer.Option("--output", "-o", metavar="FILE.pdf", help="Where to write.")]
Paper = Annotated[order.Paper, typer.Option(case_sensitive=False)]
Ink = Annotated[order.Ink, typer.Option(help="In colour with shapes, or in black and white.")]
Face = Annotated[order.Face, typer.Option(help="Which side of the pieces to show.")]


@app.command()
def deck(
    output: Output,
    fresh: Annotated[
        int, typer.Option(min=0, max=MOST_PUZZLES // 4, help="This many new cards instead.")
    ] = 0,
    size: Size = 9,
    pieces: Face = "digits",
    url: Annotated[
        str | None, typer.Option(help="Your server's address, to make the QR codes links.")
    ] = None,
    seed: Seed = None,
    paper: Paper = "a4",
    language: Language = "en",
    ink: Ink = "colour",
) -> None:
    """The 25 numbered cards at four levels, with their solutions."""
    from speeltafel.printing.deck import deck

    if url and (len(url) > 100 or not url.isascii() or not url.startswith(("http://", "https://"))):
        fail("--url takes an address of at most 100 characters that starts with http:// or https://")
    _write(
        output, lambda progress: deck(Style(paper, language, ink), fresh, pieces, seed, url, progress, size)
    )


@app.command()
def sudoku_set(output: Output, paper: Paper = "a4", language: Language = "en", ink: Ink = "colour") -> None:
    """The 81 two-sided pieces, a board, the rules and score pads."""
    from speeltafel.printing.sudoku_set import sudoku_set

    _write(output, lambda _: sudoku_set(Style(paper, language, ink)))


@app.command()
def trio_set(output: Output, paper: Paper = "a4", language: Language = "en", ink: Ink = "colour") -> None:
    """The 54 triangles, the rules and a score pad."""
    from speeltafel.printing.trio_set import trio_set

    _write(output, lambda _: trio_set(Style(paper, language, ink)))


@app.command()
def booklet(
    output: Output,
    count: Annotated[int | None, typer.Option(min=1, max=MOST_PUZZLES, show_default="12")] = None,
    levels: Annotated[
        str | None, typer.Option("--levels", "--level", help="1 to 5, with commas.", show_default="2")
    ] = None,
    technique: Technique = None,
    size: Size = 9,
    puzzles: Annotated[
        str | None, typer.Option(metavar="FILE", help="Print these instead of new ones.")
    ] = None,
    per_page: Annotated[order.PerPage, typer.Option()] = 4,
    title: str = "Sudoku",
    pieces: Face = "digits",
    seed: Seed = None,
    paper: Paper = "a4",
    language: Language = "en",
    ink: Ink = "colour",
) -> None:
    """Puzzles under a title, with the solutions at the back."""
    from speeltafel.games.sudoku_common import read_layouts
    from speeltafel.printing.booklet import booklet, fresh_layouts

    chosen = (levels or "2").replace(",", " ").split()
    if not chosen or not set(chosen) <= set("12345"):
        fail("--levels takes levels from 1 to 5, such as 1,2")
    if puzzles and levels:
        fail("choose --puzzles or --levels, not both")
    if puzzles and size != 9:
        fail("--size goes without --puzzles; each puzzle is printed at its own size")
    if technique and (puzzles or levels):
        fail("--technique goes without --puzzles and --levels")
    if puzzles:
        refuse_to_overwrite(puzzles, output)

    def make(progress: Progress) -> bytes:
        if puzzles:
            layouts = read_layouts(read_bytes(puzzles))[:count]
        else:
            layouts = fresh_layouts(
                count or 12, [int(level) for level in chosen], seed, progress, technique, size
            )
        if len(layouts) > MOST_PUZZLES:
            fail(f"a booklet holds at most {MOST_PUZZLES} puzzles; take the first ones with --count")
        return booklet(Style(paper, language, ink), layouts, title, per_page, pieces, progress)

    _write(output, make)


def _write(output: Path, make: Callable[[Progress], bytes]) -> None:
    try:
        with (
            written_whole(output) as partial,
            announcing(announce_compiling),
            progress_bar("Printing") as progress,
        ):
            partial.write_bytes(make(progress))
    except Refusal as refusal:
        fail(str(refusal), WRONG if refusal.code == "bad_puzzle" else UNREADABLE)
    print(output)
