"""How long a double click takes to show its page and to deal a first game of each kind, in an empty home folder.

python -m benchmarks.start [COMMAND ...]   # by default the download that `make bundle` made
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import psutil

from tests.double_click import DoubleClick
from tests.web.remote import Remote, http

RUNS = 5
MEASURES = ("the page", "  processor time", "three games dealt", "  processor time")


def seconds_so_far(program: DoubleClick, began: float) -> tuple[float, float]:
    """On the clock, and of processor time, which other work on the machine hardly changes."""
    used = psutil.Process(program.process.pid).cpu_times()
    return time.perf_counter() - began, used.user + used.system + used.children_user + used.children_system


def one_start(command: list[str]) -> tuple[float, ...]:
    with tempfile.TemporaryDirectory() as home:
        program = DoubleClick(Path(home), command).keep_off_port_8000()
        began = time.perf_counter()
        with program:
            http.get(program.url).raise_for_status()
            page = seconds_so_far(program, began)
            for game in ("color", "sandokan", "trio"):
                Remote(program.url, game, people=1, bots=["easy"])
            return *page, *seconds_so_far(program, began)


if __name__ == "__main__":
    starts = [one_start(sys.argv[1:] or ["build/linux/made/speeltafel/speeltafel"]) for _ in range(RUNS)]
    for name, seconds in zip(MEASURES, zip(*starts, strict=True), strict=True):
        print(f"{name}: {median(seconds):.1f} s ({min(seconds):.1f} to {max(seconds):.1f})")
