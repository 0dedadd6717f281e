"""The solver, the `solve` command and the generator, each beside Debian's qqwing in the same run.

    python benchmarks/sudoku_speed.py human-times.csv diabolical.txt

docs/sudoku.md names the source of the two files. Needs `qqwing` (apt install qqwing); `lib-sudoku` is
measured too if it is there (pip install lib-sudoku). Contestants take turns, and the best of each counts.
"""

import argparse
import importlib.util
import os
import statistics
import subprocess
import sys
import tempfile
import threading
import time
from collections import deque
from functools import partial
from itertools import cycle, islice
from pathlib import Path

import psutil

from speeltafel import sudoku

ROUNDS = 5
QQWING_SOLVE = ["qqwing", "--solve", "--count-solutions", "--one-line"]
OUR_SOLVE = [sys.executable, "-c", "from speeltafel.cli import main; main()", "sudoku", "solve"]
NEAREST_DIFFICULTY = {1: "simple", 2: "easy", 3: "easy", 4: "intermediate", 5: "expert"}


def cpu_time():
    times = os.times()
    return time.process_time() + times.children_user + times.children_system


def seconds(work, clock=cpu_time):
    start = clock()
    work()
    return clock() - start


def best_of(contestants, clock=cpu_time, rounds=ROUNDS):
    """Microseconds for each puzzle, from a name to (work, number of puzzles)."""
    times = [
        {name: seconds(work, clock) / count for name, (work, count) in contestants.items()}
        for _ in range(rounds)
    ]
    return {name: 1e6 * min(each[name] for each in times) for name in contestants}


def repeated(puzzles, count):
    return list(islice(cycle(puzzles), count))


def ours(puzzles, threads):
    many = repeated(puzzles, 400_000)
    return lambda: deque(sudoku.solve_many(many, threads), maxlen=0), len(many)


def qqwing(puzzles):
    many = repeated(puzzles, max(len(puzzles), 8 * 767))
    text = "\n".join(many).encode()
    return partial(subprocess.run, QQWING_SOLVE, input=text, stdout=subprocess.DEVNULL, check=True), len(many)


def lib_sudoku(puzzles):
    import lib_sudoku

    grids = [bytes(0 if mark == "." else int(mark) for mark in puzzle) for puzzle in puzzles]
    return lambda: [lib_sudoku.solve(grid) for grid in grids], len(grids)


def batch(name, puzzles):
    answers = subprocess.run(QQWING_SOLVE, input="\n".join(puzzles), text=True, capture_output=True).stdout
    assert list(sudoku.solve_many(puzzles)) == [line for line in answers.splitlines() if line.isdigit()]
    contestants = {"qqwing": qqwing(puzzles), "solve_many": ours(puzzles, 1)}
    if importlib.util.find_spec("lib_sudoku"):
        contestants["lib-sudoku (no uniqueness check)"] = lib_sudoku(puzzles)
    times = best_of(contestants)
    print(f"{name}: CPU time for a puzzle, on one thread")
    for who, micros in times.items():
        print(f"  {micros:8.2f} us  {times['qqwing'] / micros:6.1f} x qqwing  {who}")
    wall = best_of({threads: ours(puzzles, threads) for threads in (1, 2)}, time.perf_counter, 3 * ROUNDS)
    print(f"  two threads: {wall[1] / wall[2]:.2f} x one, by the clock")


def run_watching_memory(command):
    """The most megabytes that the command held."""
    peak, done = 0, threading.Event()
    process = psutil.Popen(command, stdout=subprocess.DEVNULL)

    def wait():
        process.wait()
        done.set()

    threading.Thread(target=wait).start()
    while not done.wait(0.02):
        try:
            peak = max(peak, process.memory_info().rss)
        except psutil.Error:
            break
    done.wait()
    assert process.returncode == 0
    return peak / 1e6


def million(name, puzzles, line):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "million.txt"
        with path.open("w") as file:
            file.writelines(line.format(puzzle) for puzzle in repeated(puzzles, 1_000_000))
        command, peaks = [*OUR_SOLVE, str(path)], []
        contestants = {
            "qqwing": qqwing(puzzles),
            "ours": (lambda: peaks.append(run_watching_memory(command)), 1_000_000),
        }
        times = best_of(contestants, time.perf_counter, 3)
    ratio = times["qqwing"] / times["ours"]
    print(f"  {times['ours']:5.2f} s by the clock  {ratio:5.1f} x qqwing  {max(peaks):4.0f} MB  {name}")


def one(puzzle):
    def run(command):
        return partial(
            subprocess.run, command, input=puzzle.encode(), stdout=subprocess.DEVNULL, check=True
        ), 1

    contestants = {"python": run([sys.executable, "-c", "import numpy"]), "ours": run([*OUR_SOLVE, "-"])}
    python, own = (micros / 1e6 for micros in best_of(contestants, time.perf_counter, 3 * ROUNDS).values())
    print(
        f"One puzzle through the command: {own:.2f} s by the clock; importing NumPy alone takes {python:.2f} s"
    )


def generating():
    times = [1000 * seconds(partial(sudoku.fresh_card, seed), time.perf_counter) for seed in range(1000)]
    print(f"A fresh card, of 1,000: median {statistics.median(times):.1f} ms, worst {max(times):.1f} ms")
    print("CPU time for a generated puzzle")
    for level, difficulty in NEAREST_DIFFICULTY.items():
        command = ["qqwing", "--generate", "50", "--difficulty", difficulty]
        contestants = {
            "qqwing": (partial(subprocess.run, command, stdout=subprocess.DEVNULL, check=True), 50),
            "ours": (lambda level=level: list(sudoku.generate(level, 200, seed=1)), 200),
        }
        theirs, own = (micros / 1000 for micros in best_of(contestants, rounds=2).values())
        print(f"  level {level}: {own:5.2f} ms; qqwing {difficulty}: {theirs:5.1f} ms; {theirs / own:.0f} x")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("easy", type=Path)
    parser.add_argument("hard", type=Path)
    arguments = parser.parse_args()
    easy, hard = (list(sudoku.read_puzzles(path)) for path in (arguments.easy, arguments.hard))
    sudoku.warm_up()
    batch("Easy set", easy)
    batch("Hard set", hard)
    one(hard[0])
    print("A million lines through `speeltafel sudoku solve`, start-up included")
    million("easy", easy, "{}\n")
    million("easy, with a name and a rating", easy, "00015097c6c3 {}  7.2\n")
    million("hard", hard, "{}\n")
    generating()


if __name__ == "__main__":
    main()
