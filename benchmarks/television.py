"""Frames a second on a 1920×1080 television with 35 racers who each move once a second, beside a blank animated page.

python -m benchmarks.television   (needs the built client and Chromium)
"""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from playwright.sync_api import Page, expect

from speeltafel import sudoku
from speeltafel.sudoku.grid import CELL_NAMES
from tests.browser.chromium import chromium, on_home_network
from tests.browser.person import Person
from tests.browser.sudoku_play import gaps
from tests.browser.tables import Table, pictured
from tests.servers import Server

PUPILS = 35
SECONDS = 20

_BLANK = """<div style="width: 100px; height: 100px; background: red; animation: go 2s infinite"></div>
<style>@keyframes go { to { translate: 1000px } }</style>"""
_COUNT = """(ms) => new Promise((done) => {
  const [end, times] = [performance.now() + ms, []];
  const frame = (at) => (times.push(at), at < end ? requestAnimationFrame(frame) : done(times));
  requestAnimationFrame(frame);
})"""


def frames_a_second(page: Page) -> float:
    times = page.evaluate(_COUNT, SECONDS * 1000)
    return float(1000 * (len(times) - 1) / (times[-1] - times[0]))


def main() -> None:
    card = sudoku.card(1)
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder, "tables.db"), "--no-rate-limit") as server,
        chromium() as browser,
    ):
        names = pictured([f"Pupil {seat}" for seat in range(PUPILS)])
        table = Table(server, "color", names, card=1, rounds=1)
        television = Person(
            browser, on_home_network(server), "", (1920, 1080), reduced_motion="no-preference"
        )
        page = television.page
        page.set_content(_BLANK)
        blank = frames_a_second(page)
        television.open(f"t/{table.id}/screen")
        expect(page.locator("[data-racer]")).to_have_count(PUPILS)
        start = time.time()

        def pupil(seat: int) -> None:
            for number, cell in enumerate(gaps(card.layouts[1])[:SECONDS]):
                # Each second others are first, so that the leaders change all the time.
                time.sleep(max(0, start + number + (seat + 11 * number) % PUPILS / PUPILS - time.time()))
                table.move(seat, f"place {card.solution[cell]} {CELL_NAMES[cell]}")

        with ThreadPoolExecutor(PUPILS) as pool:
            moves = pool.map(pupil, range(PUPILS))
            race = frames_a_second(page)
            list(moves)
    print(f"the race: {race:.1f} frames a second; a blank page: {blank:.1f}; ratio {race / blank:.2f}")


if __name__ == "__main__":
    main()
