"""The `speeltafel sudoku` commands."""

import gc
import json
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from enum import StrEnum
from os import SEEK_END
from pathlib import Path
from typing import IO, Annotated

import typer

from speeltafel import sudoku
from speeltafel.cli.console import WRONG, fail
from speeltafel.cli.waiting import announce_compiling
from speeltafel.sudoku.cards import DECK_SIZE
from speeltafel.sudoku.files import read_batches
from speeltafel.sudoku.grid import CELL_NAMES
from speeltafel.sudoku.solving import solve_batches
from speeltafel.sudoku.wording import Voice

app = typer.Typer(help="Solve, grade, explain and make sudokus.", no_args_is_help=True)

File = Annotated[
    str, typer.Argument(metavar="FILE", help="Puzzles in any usual format; - is standard input.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print a line of JSON for each result.")]
Seed = Annotated[int | None, typer.Option(help="The same seed gives the same puzzles.")]


class Language(StrEnum):
    EN = "en"
    NL = "nl"


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Loading Numba makes a mass of objects that never become garbage; searching them doubles start-up."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


@contextmanager
def _working(total: int | None) -> Iterator[Callable[[int, float], None]]:
    """Says when it compiles. Gives a function to report puzzles done, and their share of `total`."""
    with _collector_paused():
        from speeltafel.sudoku.compiled import announcing

    with announcing(announce_compiling):
        with _collector_paused():
            sudoku.solve(sudoku.card(1).solution)
        # Results that scroll past on the terminal show progress themselves, and would tear the bar.
        if sys.stdout.isatty() or not sys.stderr.isatty():
            yield lambda _puzzles, _share: None
            return
        from rich import progress
        from rich.console import Console

        counter = progress.TextColumn("{task.fields[puzzles]:,} puzzles")
        columns = (progress.BarColumn(), counter, progress.TimeRemainingColumn())
        console = Console(stderr=True)
        with progress.Progress(*columns, console=console, transient=True, redirect_stdout=False) as bar:
            task = bar.add_task("", total=total, puzzles=0)

            def advance(puzzles: int, share: float) -> None:
                bar.update(task, advance=share, puzzles=bar.tasks[0].fields["puzzles"] + puzzles)

            yield advance


@contextmanager
def _opened(file: str) -> Iterator[tuple[IO[bytes], int | None]]:
    """The stream, and its size unless it is a pipe or a terminal. A fault in reading ends the command."""
    name = "standard input" if file == "-" else file
    try:
        stream = sys.stdin.buffer if file == "-" else Path(file).open("rb")  # noqa: SIM115
    except OSError as error:
        fail(f"cannot read {name}: {error.strerror}")
    with nullcontext() if file == "-" else stream:
        size = None
        if stream.seekable() and not stream.isatty():
            start = stream.tell()
            size = stream.seek(0, SEEK_END) - start
            stream.seek(start)
        try:
            yield stream, size
        except sudoku.PuzzleFileError as error:
            fail(f"{name}, {error}")


def _answer_each(file: str, answer: Callable[[str], str], refusal: Callable[[str, str], str]) -> None:
    """Print `answer(layout)` for each puzzle, or `refusal(layout, why)` if it has no solution or several."""
    all_proper, position = True, 0
    with _opened(file) as (stream, size), _working(size) as advance:
        for batch in read_batches(stream):
            before, position = position, stream.tell() if size else 0
            for layout in batch:
                try:
                    print(answer(layout), flush=True)
                except (sudoku.NoSolution, sudoku.SeveralSolutions) as error:
                    none = isinstance(error, sudoku.NoSolution)
                    print(
                        refusal(layout, sudoku.NO_SOLUTION if none else sudoku.SEVERAL_SOLUTIONS), flush=True
                    )
                    all_proper = False
                advance(1, (position - before) / len(batch))
    if not all_proper:
        raise typer.Exit(WRONG)


@app.command()
def solve(file: File) -> None:
    """Print a line for each puzzle: its 81 digits, "no solution" or "several solutions"."""
    all_proper, position = True, 0
    with _opened(file) as (stream, size), _working(size) as advance:
        # Threads read ahead, which would keep whoever writes to a pipe waiting for their answers.
        for lines in solve_batches(read_batches(stream), threads=None if size else 1):
            text = "\n".join(lines)
            print(text, flush=True)
            all_proper &= " " not in text
            before, position = position, stream.tell() if size else 0
            advance(len(lines), position - before)
    if not all_proper:
        raise typer.Exit(WRONG)


@app.command()
def grade(file: File, as_json: AsJson = False) -> None:
    """Print each puzzle's level (1 to 5), its effort (about seconds) and its hardest technique."""

    def answer(layout: str) -> str:
        result = sudoku.grade(layout)
        if as_json:
            return json.dumps({"puzzle": layout, **result._asdict()})
        return f"{layout}  level {result.level}  effort {result.effort:6.1f}  {result.hardest or 'solved'}"

    def refusal(layout: str, why: str) -> str:
        if as_json:
            return json.dumps({"puzzle": layout, **dict.fromkeys(sudoku.Grade._fields), "error": why})
        return f"{layout}  {why}"

    _answer_each(file, answer, refusal)


@app.command()
def explain(
    file: File,
    as_json: AsJson = False,
    language: Annotated[Language, typer.Option(help="English or Dutch.")] = Language.EN,
    colours: Annotated[bool, typer.Option("--colours", help="Name the pieces by colour.")] = False,
) -> None:
    """Solve each puzzle step by step as a person would, without guessing."""
    stuck = Voice(language, colours).say("stuck")

    def answer(layout: str) -> str:
        solved, steps = sudoku.explain(layout)
        if as_json:
            told = [
                {
                    "technique": step.technique,
                    "text": step.text(language, colours),
                    "place": [str(piece) for piece in step.place],
                    "remove": [str(piece) for piece in step.remove],
                    "cells": [CELL_NAMES[cell] for cell in step.cells],
                }
                for step in steps
            ]
            return json.dumps({"solved": solved, "steps": told} | ({} if solved else {"note": stuck}))
        lines = [
            f"{number:3}. {step.technique}: {step.text(language, colours)}"
            for number, step in enumerate(steps, 1)
        ]
        return "\n".join([layout, *lines, sudoku.solve(layout) if solved else stuck, ""])

    def refusal(layout: str, why: str) -> str:
        return json.dumps({"solved": False, "steps": [], "error": why}) if as_json else f"{layout}\n{why}\n"

    _answer_each(file, answer, refusal)


@app.command()
def generate(
    level: Annotated[
        int, typer.Option(min=1, max=5, help="1 to 4 as on the cards; 5 is beyond the box.")
    ] = 2,
    count: Annotated[int, typer.Option(min=0, help="How many puzzles.")] = 1,
    seed: Seed = None,
) -> None:
    """Print new puzzles, a line each."""
    with _working(count) as advance:
        for layout in sudoku.generate(level, count, seed):
            print(layout, flush=True)
            advance(1, 1)


@app.command()
def card(
    number: Annotated[int | None, typer.Argument(min=1, max=DECK_SIZE, help="A card of the deck.")] = None,
    fresh: Annotated[bool, typer.Option("--fresh", help="Make a new card.")] = False,
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Print a card: one solution, with a layout for each of the four levels."""
    if fresh == (number is not None):
        fail(f"give either a card's number, 1 to {DECK_SIZE}, or --fresh")
    if number is None:
        with _working(None):
            chosen = sudoku.fresh_card(seed)
    elif seed is None:
        chosen = sudoku.card(number)
    else:
        fail("--seed goes with --fresh; a numbered card is always the same")
    if as_json:
        print(json.dumps(chosen._asdict()))
        return
    for level, layout in enumerate(chosen.layouts, 1):
        print(f"level {level}   {layout}")
    print(f"solution  {chosen.solution}")
