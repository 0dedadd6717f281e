"""How long a double click takes to show its page and to deal a first game of each kind, in an empty home folder.

python -m benchmarks.start [COMMAND ...]   # by default the download that `make bundle` made
"""

import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from tests.double_click import DoubleClick
from tests.web.remote import Remote, http

RUNS = 5


def one_start(command: list[str]) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as home:
        program = DoubleClick(Path(home), command).keep_off_port_8000()
        began = time.perf_counter()
        with program:
            http.get(program.url).raise_for_status()
            page = time.perf_counter() - began
            for game in ("color", "sandokan", "trio"):
                Remote(program.url, game, people=1, bots=["easy"])
            return page, time.perf_counter() - began


if __name__ == "__main__":
    starts = [one_start(sys.argv[1:] or ["build/linux/made/speeltafel/speeltafel"]) for _ in range(RUNS)]
    for name, seconds in zip(("the page", "three games dealt"), zip(*starts, strict=True), strict=True):
        print(f"{name}: {median(seconds):.1f} s ({min(seconds):.1f} to {max(seconds):.1f})")
