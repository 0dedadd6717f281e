"""How the sudoku commands work through a stream of puzzles: opening it, showing progress, and exiting."""

import gc
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from os import SEEK_END
from pathlib import Path
from typing import IO

import typer

from speeltafel import sudoku
from speeltafel.cli.console import WRONG, fail, input_name, refuse_to_overwrite, standard_input
from speeltafel.cli.waiting import announce_compiling, progress_bar
from speeltafel.compiled import announcing
from speeltafel.sudoku.files import read_batches
from speeltafel.sudoku.solver.solving import solve_batches

_QUICK_BYTES = 100_000
"""A smaller file is solved sooner than threads or a progress bar are set up."""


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
def working(total: int | None) -> Iterator[Callable[[int, float], None]]:
    """Says when it compiles. Gives a function to report the puzzles so far, and how much of `total` is done."""
    with _collector_paused():
        announced = announcing(announce_compiling)
    with announced:
        with _collector_paused():
            sudoku.solve(sudoku.card(1).solution)
        with _showing_progress(total) as advance:
            yield advance


@contextmanager
def _showing_progress(total: int | None, wanted: bool = True) -> Iterator[Callable[[int, float], None]]:
    # Results that scroll past on the terminal show progress themselves, and would tear the bar.
    with progress_bar("", wanted and not sys.stdout.isatty()) as show:
        yield lambda puzzles, done: show(done / total if total else None, f"{puzzles:,} puzzles")


@contextmanager
def _opened(file: str) -> Iterator[tuple[IO[bytes], int | None]]:
    """The stream, and its size unless it is a pipe or a terminal. A fault in reading ends the command."""
    name = input_name(file)
    refuse_to_overwrite(file, sys.stdout)
    try:
        stream = standard_input() if file == "-" else Path(file).open("rb")  # noqa: SIM115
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


def answer_each(file: str, answer: Callable[[str], str], refusal: Callable[[str, str], str]) -> None:
    """Print `answer(layout)` for each puzzle, or `refusal(layout, why)` if it has no solution or several."""
    all_proper, position, count = True, 0, 0
    with _opened(file) as (stream, size), working(size) as advance:
        for batch in read_batches(stream):
            before, position = position, stream.tell() if size else 0
            for number, layout in enumerate(batch, 1):
                try:
                    print(answer(layout), flush=True)
                except (sudoku.NoSolution, sudoku.SeveralSolutions) as error:
                    none = isinstance(error, sudoku.NoSolution)
                    print(
                        refusal(layout, sudoku.NO_SOLUTION if none else sudoku.SEVERAL_SOLUTIONS), flush=True
                    )
                    all_proper = False
                advance(count + number, before + (position - before) * number / len(batch))
            count += len(batch)
    if not all_proper:
        raise typer.Exit(WRONG)


def solve_all(file: str) -> None:
    from speeltafel.sudoku.solver.quick_start import load_solver

    all_proper, count = True, 0
    with _opened(file) as (stream, size):
        solver = load_solver(announce_compiling)
        is_quick = size is not None and size < _QUICK_BYTES
        # Threads read ahead, which would keep whoever writes to a pipe waiting for their answers.
        threads = None if size and not is_quick else 1
        with _showing_progress(size, wanted=not is_quick) as advance:
            for lines in solve_batches(read_batches(stream), threads, solver):
                text = "\n".join(lines)
                print(text, flush=True)
                all_proper &= " " not in text
                count += len(lines)
                advance(count, stream.tell() if size else 0)
    if not all_proper:
        raise typer.Exit(WRONG)
