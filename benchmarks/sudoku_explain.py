"""How many public puzzles `explain` finishes, with every step checked against the solution.

    python benchmarks/sudoku_explain.py human-times.csv diabolical.txt

docs/sudoku.md names the source of the two files. Needs `qqwing`.
"""

import csv
import subprocess
import sys
import time
from itertools import islice

from speeltafel import sudoku


def without_a_guess(puzzles):
    command = ["qqwing", "--solve", "--stats", "--csv"]
    output = subprocess.run(command, input="\n".join(puzzles), text=True, capture_output=True, check=True)
    rows = csv.DictReader(output.stdout.splitlines())
    return [puzzle for puzzle, row in zip(puzzles, rows, strict=True) if row["Guesses"] == "0"]


def finishes(puzzle):
    solution = sudoku.solve(puzzle)
    solved, steps = sudoku.explain(puzzle)
    for step in steps:
        assert all(solution[cell] == str(digit) for digit, cell in step.place), (puzzle, step)
        assert all(solution[cell] != str(digit) for digit, cell in step.remove), (puzzle, step)
    return solved


def report(name, puzzles):
    start = time.process_time()
    finished = sum(map(finishes, puzzles))
    each = 1000 * (time.process_time() - start) / len(puzzles)
    print(f"{finished} of {len(puzzles)} finished, {each:.0f} ms each: {name}")


def main(easy_path, hard_path):
    sudoku.warm_up()
    easy, hard = list(sudoku.read_puzzles(easy_path)), list(islice(sudoku.read_puzzles(hard_path), 500))
    report("the easy set, where qqwing needs no guess", without_a_guess(easy))
    report("the whole easy set", easy)
    report(f"the start of the hard set (qqwing without a guess: {len(without_a_guess(hard))})", hard)


if __name__ == "__main__":
    main(*sys.argv[1:] if len(sys.argv) == 3 else sys.exit(__doc__))
