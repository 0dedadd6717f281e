"""How soon the engine of `make site` answers in Chromium, and its memory. For Linux.

python -m benchmarks.engine [--quarter] [--before FOLDER]

Each start is in a new browser that has the app installed. For the times, an empty page calls the worker itself.
With --quarter the browser is stopped for three quarters of the time; --before also measures the site in that folder.
"""

import argparse
import os
import tempfile
import time
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from statistics import median
from typing import NamedTuple

from benchmarks.chromium import page_megabytes, quarter_speed, worker_seconds
from benchmarks.undriven import undriven
from tests.browser import sites
from tests.wide.test_other_browsers import Player

GAMES = ("trio", "sandokan", "color")
_COMLINK = next(Path(__file__).parents[1].glob("client/**/node_modules/comlink/dist/umd/comlink.js"))

_START = """async ([script, game]) => {
  const began = performance.now();
  const engine = Comlink.wrap(new Worker(script, { type: "module" }));
  const [calls, ignore] = [[], () => {}];
  const hear = (id, part) => (part ? calls[id].parts.push(part) : calls[id].done(calls[id].parts));
  engine.serve(Comlink.proxy({ started: ignore, storageWorks: ignore, watch: ignore, failed: ignore, hear }));
  async function call(method, path, token, body) {
    const headers = { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }) };
    const [head, text] = await new Promise((done, fail) => {
      const id = calls.push({ parts: [], done }) - 1;
      engine.open(id, { method, path, headers }, body && JSON.stringify(body)).catch(fail);
    });
    const answer = JSON.parse(new TextDecoder().decode(text));
    if (JSON.parse(head).status >= 400) throw new Error(answer.message);
    return answer;
  }
  const { id, host_token: host } = await call("POST", "/tables", null, { game, pace: 0 });
  const table = `/tables/${id}`;
  const { token } = await call("POST", `${table}/seats`, null, { name: "Anna" });
  await call("POST", `${table}/seats`, host, { bot: 8 });
  const { version: first } = await call("POST", `${table}/start`, host, {});
  const dealt = performance.now() - began;

  window.playUntilTheBotHasMoved = async () => {
    for (let after = ""; ; ) {
      const view = await call("GET", `${table}?legal=true${after}`, token);
      const botMoves = view.version - first - view.prompt;
      if (botMoves > 0 || view.status !== "playing") return performance.now() - began;
      after = `&after=${view.version}`;
      if (!view.legal.length || game === "color") continue;
      await call("POST", `${table}/moves`, token, { move: view.legal.at(-1) });
    }
  };
  return dealt;
}"""


class Start(NamedTuple):
    dealt: float
    """Seconds from making the worker until a table against the top bot is made and dealt."""
    bot_moved: float
    computed: float
    """The processor time of the worker's thread by then."""


class Installed:
    def __init__(self, site: Path, folder: Path) -> None:
        self._home = folder / "home"
        with sites.FileServer(folder, site) as host, sites.chromium(self._home) as browser:
            browser.open(host.url)
            sites.await_installation(browser.page)
        self._url = host.url
        self._script = next(site.rglob("worker*.js")).relative_to(site).as_posix()

    def memory(self, game: str) -> str:
        """The most that the page's process holds: until the first tap, and then with a tap each second."""

        def most(seconds: int, act: Callable[[], object]) -> float:
            readings = []
            for quarter in range(4 * seconds):
                if quarter % 4 == 0:
                    act()
                time.sleep(0.25)
                readings.append(page_megabytes())
            return max(readings)

        with undriven(self._home) as browser:
            browser.open(f"{self._url}?play={game}")
            starting = most(10, lambda: None)
            assert worker_seconds(), "The engine has not started."
            playing = most(60, getattr(Player(browser), game))
        return f"at most {starting:.0f} MB in the first ten seconds, and {playing:.0f} MB in a minute of play"

    def start(self, game: str, quarter: bool) -> Start:
        with sites.chromium(self._home) as browser:
            browser.open(f"{self._url}licences.txt")
            browser.evaluate(f"document.body.replaceChildren(); {_COMLINK.read_text('utf-8')}")
            browser.page.wait_for_timeout(1000)  # until the browser itself has started
            with quarter_speed() if quarter else nullcontext():
                dealt = browser.evaluate(_START, [self._script, game])
                bot_moved = browser.evaluate("playUntilTheBotHasMoved()")
            return Start(dealt / 1000, bot_moved / 1000, worker_seconds())


def described(starts: list[Start]) -> str:
    middle = Start(*map(median, zip(*starts, strict=True)))
    return (
        f"dealt after {middle.dealt:.2f} s, at worst {max(starts).dealt:.2f}; the bot has moved after "
        f"{middle.bot_moved:.2f} s, and the worker computed {middle.computed:.2f} s"
    )


def main(folders: dict[str, Path], quarter: bool, times: int) -> None:
    with tempfile.TemporaryDirectory() as temporary:
        apps = {name: Installed(site, Path(temporary, name)) for name, site in folders.items()}
        for game in GAMES:
            # In turns, as the machine's speed drifts.
            rounds = [{name: app.start(game, quarter) for name, app in apps.items()} for _ in range(times)]
            for name, app in apps.items():
                times_taken = described([starts[name] for starts in rounds])
                print(f"{game}, {name}: {times_taken}; {app.memory(game)}", flush=True)
    print(f"load {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quarter", action="store_true")
    parser.add_argument("--before", type=Path, metavar="FOLDER")
    parser.add_argument("--starts", type=int, default=3, help="for each game")
    arguments = parser.parse_args()
    earlier = {"before": arguments.before} if arguments.before else {}
    main(earlier | {"now": sites.SITE}, arguments.quarter, arguments.starts)
