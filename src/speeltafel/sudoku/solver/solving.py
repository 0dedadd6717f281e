"""Solving and counting, for one layout or millions. Numba is loaded on first use."""

import os
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import chain, islice, starmap

from speeltafel.sudoku.grid import NINE, checked_layout, shape_of
from speeltafel.sudoku.solver import small
from speeltafel.sudoku.solver.sizes import LINE

NO_SOLUTION = "no solution"
SEVERAL_SOLUTIONS = "several solutions"
HIGHEST_LIMIT = 100_000_000
_BATCH = 4096
_ONE = (1).to_bytes(8, sys.byteorder)

SolveText = Callable[[bytes, bytearray, memoryview], bool]
"""`search.solve_lines` with a limit of 2."""


class NoSolution(ValueError):
    """The layout cannot be completed."""


class SeveralSolutions(ValueError):
    """The layout can be completed in more than one way."""


def _search(layout: str, limit: int) -> tuple[int, str]:
    layout = checked_layout(layout)
    if shape_of(layout) is not NINE:
        found = islice(small.solutions(layout), limit)
        first = next(found, "")
        return bool(first) + sum(1 for _ in found), first
    import numpy as np

    from speeltafel.sudoku.solver.search import solve_lines

    text = np.frombuffer(f"{layout}\n".encode(), np.uint8)
    answer, count = np.empty(LINE, np.uint8), np.empty(1, np.int64)
    solve_lines(text, limit, answer, count)
    return int(count[0]), answer[:81].tobytes().decode()


def solve(layout: str) -> str:
    """The layout's one solution, as a digit for each cell. Raises `NoSolution` or `SeveralSolutions`."""
    count, solution = _search(layout, 2)
    if count == 0:
        raise NoSolution(f"the layout has {NO_SOLUTION}")
    if count > 1:
        raise SeveralSolutions(f"the layout has {SEVERAL_SOLUTIONS}")
    return solution


def count_solutions(layout: str, limit: int = 2) -> int:
    """How many solutions the layout has; counting stops at `limit`."""
    if not isinstance(limit, int) or not 1 <= limit <= HIGHEST_LIMIT:
        raise ValueError(f"the limit is a whole number from 1 to {HIGHEST_LIMIT:,}, not {limit!r}")
    return _search(layout, int(limit))[0]


def solve_many(layouts: Iterable[str], threads: int | None = None) -> Iterator[str]:
    """For each layout in turn: its solution, `NO_SOLUTION` or `SEVERAL_SOLUTIONS`.

    Works on all cores unless `threads` says otherwise, and reads only a few batches ahead.
    """
    if isinstance(layouts, str):
        raise ValueError("solve_many takes several layouts; for a single one, use solve")
    remaining = iter(layouts)
    batches = iter(lambda: list(islice(remaining, _BATCH)), [])
    return chain.from_iterable(solve_batches(batches, threads))


def _by_the_kernel(text: bytes, answers: bytearray, counts: memoryview) -> bool:
    import numpy as np

    from speeltafel.sudoku.solver.search import solve_lines

    return solve_lines(np.frombuffer(text, np.uint8), 2, np.frombuffer(answers, np.uint8), np.asarray(counts))


def solve_batches(
    batches: Iterable[list[str]], threads: int | None = None, solve_text: SolveText = _by_the_kernel
) -> Iterator[list[str]]:
    """`solve_many`, a list at a time. If `batches` raises, all that came before it is still answered."""
    if threads is None:
        threads = usable_cores()
    if threads < 1:
        raise ValueError(f"threads must be 1 or more, not {threads}")
    numbered, solve_batch = _numbered(batches), partial(_solve_batch, solve_text)
    return starmap(solve_batch, numbered) if threads == 1 else _in_threads(solve_batch, numbered, threads)


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _numbered(batches: Iterable[list[str]]) -> Iterator[tuple[list[str], int]]:
    first = 1
    for batch in batches:
        yield batch, first
        first += len(batch)


def _in_threads(
    solve_batch: Callable[[list[str], int], list[str]],
    numbered: Iterator[tuple[list[str], int]],
    threads: int,
) -> Iterator[list[str]]:
    from concurrent.futures import Future, ThreadPoolExecutor

    running: deque[Future[list[str]]] = deque()
    with ThreadPoolExecutor(threads) as pool:
        while True:
            try:
                batch = next(numbered, None)
            except Exception:
                yield from (future.result() for future in running)
                raise
            if batch is None:
                break
            running.append(pool.submit(solve_batch, *batch))
            if len(running) > 2 * threads:
                yield running.popleft().result()
        yield from (future.result() for future in running)


def _solve_batch(solve_text: SolveText, batch: list[str], first: int) -> list[str]:
    if not batch:
        return []
    try:
        text = "\n".join([*batch, ""]).encode("ascii")
    except (TypeError, UnicodeError):
        text = b""
    answers, counts = bytearray(LINE * len(batch)), memoryview(bytearray(8 * len(batch))).cast("q")
    if len(text) != len(answers) or not solve_text(text, answers, counts):
        for number, layout in enumerate(batch, first):
            checked_layout(layout, f"layout (number {number})")
        return _solve_mixed(solve_text, batch)
    lines = answers.decode("ascii").split("\n")[:-1]
    if counts.tobytes() != _ONE * len(batch):
        for index, count in enumerate(counts):
            if count != 1:
                lines[index] = SEVERAL_SOLUTIONS if count else NO_SOLUTION
    return lines


def _solve_mixed(solve_text: SolveText, batch: list[str]) -> list[str]:
    """The answers for well-formed layouts, of which some are small."""
    large = iter(_solve_batch(solve_text, [layout for layout in batch if shape_of(layout) is NINE], 1))

    def answer(layout: str) -> str:
        count, solution = _search(layout, 2)
        return (NO_SOLUTION, solution, SEVERAL_SOLUTIONS)[count]

    return [next(large) if shape_of(layout) is NINE else answer(layout) for layout in batch]
