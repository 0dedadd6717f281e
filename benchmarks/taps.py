"""From a tap on a sudoku board to its paint, with the solver's tools, all notes filled and a slowed processor.

python -m benchmarks.taps   (needs the built client and Chromium)

A tap on an empty page, in the same run, is what the browser needs by itself.
"""

import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import Page

from speeltafel import sudoku
from tests.browser.chromium import chromium, on_home_network
from tests.browser.person import Person
from tests.browser.sudoku_play import gaps, piece, square
from tests.servers import Server

SLOWED = 4
TAPS = 20

# A task that is queued in an animation frame runs once that frame is painted.
_WATCH = """() => {
  window.waits = [];
  let lifted;
  addEventListener("pointerup", (event) => { lifted = event.timeStamp }, true);
  addEventListener("click", () => requestAnimationFrame(() => {
    const channel = new MessageChannel();
    channel.port1.onmessage = () => waits.push(performance.now() - lifted);
    channel.port2.postMessage(0);
  }), true);
}"""


def slow_down(page: Page) -> None:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWED})
    page.evaluate(_WATCH)


def report(name: str, waits: list[float]) -> None:
    print(f"{name:24} median {statistics.median(waits):5.1f} ms, longest {max(waits):5.1f} ms")


def main() -> None:
    layout = next(sudoku.generate(5, seed=1))
    solution = sudoku.solve(layout) or ""
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "tables.db")) as server,
        chromium() as browser,
    ):
        solver = Person(browser, on_home_network(server), "", reduced_motion="no-preference")
        page = solver.has_set("solver-tools", True).open(f"puzzle/{layout.replace('.', '0')}").page
        solver.press("More")
        solver.press("Fill in all notes")
        slow_down(page)
        for mode, cells in ("Centre notes", gaps(layout)[:TAPS]), ("Piece", gaps(layout)[-TAPS:]):
            solver.press(mode)
            page.wait_for_timeout(500)
            page.evaluate("waits.length = 0")
            for cell in cells:
                for target in square(solver, cell), piece(solver, solution[cell]):
                    target.tap()
                    page.wait_for_timeout(400)
            waits = page.evaluate("waits")
            report("choosing a square", waits[::2])
            report(f"a digit: {mode.lower()}", waits[1::2])

        page.goto("data:text/html,<meta name=viewport content='width=device-width'><button>tap</button>")
        slow_down(page)
        for _ in range(TAPS):
            page.tap("button")
            page.wait_for_timeout(400)
        report("an empty page", page.evaluate("waits"))


if __name__ == "__main__":
    main()
