"""Follows hints through puzzles, checking every page, and times a puzzle and a drill for each technique.

python -m benchmarks.sudoku_hints PUZZLE_FILE [COUNT]
"""

import argparse
import time
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from statistics import median

from speeltafel import sudoku
from speeltafel.calls.coaching import NewDrill, new_drill
from speeltafel.calls.puzzles import NewPuzzle, new_puzzle
from tests.sudoku.pages import VOICES, check_page


def follow_hints(layouts: list[str]) -> None:
    lengths, counts = [], []
    for layout in layouts:
        board, solution = layout, sudoku.solve(layout)
        notes: tuple[str, ...] | None = None
        while "." in board:
            hint = sudoku.hint(layout, board, notes=notes)
            for voice in VOICES:
                pages = hint.pages(*voice)
                for page in pages:
                    check_page(page, board, solution)
                lengths += [len(page.text) for page in pages]
            counts.append(len(pages))
            notes = next((page.notes_after for page in reversed(pages) if page.notes_after), notes)
            board = board[: hint.cell] + str(hint.digit) + board[hint.cell + 1 :]
    print(f"{len(layouts)} puzzles, {len(counts)} hints, {sum(counts)} pages, each right in four wordings")
    print(
        f"longest page {max(lengths)} characters; pages a hint: median {median(counts)}, most {max(counts)}"
    )


def slowest(make: Callable[..., object], body: type, technique: str) -> float:
    seconds = []
    for seed in range(10):
        start = time.process_time()
        make(body(technique=technique, seed=seed))
        seconds.append(time.process_time() - start)
    return max(seconds)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("puzzle_file", type=Path)
    parser.add_argument("count", nargs="?", type=int, default=200)
    arguments = parser.parse_args()
    layouts = list(islice(sudoku.read_puzzles(arguments.puzzle_file.read_bytes()), arguments.count))
    sudoku.warm_up()
    print("CPU seconds, the slowest of ten: puzzle, drill")
    for name in sudoku.TECHNIQUES:
        puzzle, drill = slowest(new_puzzle, NewPuzzle, name), slowest(new_drill, NewDrill, name)
        print(f"{name:18} {puzzle:.2f} {drill:.2f}")
    follow_hints(layouts)
