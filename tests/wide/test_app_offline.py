"""The app is loaded once. With its server gone, games are played and reviewed and a lesson is finished, by clicks."""

import os
import re
from contextlib import ExitStack
from pathlib import Path

import pytest

from speeltafel.sudoku.techniques import FINDERS
from speeltafel.sudoku.techniques.position import Position
from tests.browser import sites
from tests.wide import test_other_browsers as online
from tests.wide.networks import eventually
from tests.wide.webdrivers import firefox, webkit

GAMES = ("trio", "sandokan", "color")


@pytest.mark.parametrize("start_browser", [sites.chromium, firefox, webkit])
def test_all_is_played_with_the_server_gone(start_browser, offline, tmp_path):
    (home := tmp_path / "home").mkdir()
    with ExitStack() as running:
        browser = running.enter_context(start_browser(home))
        with sites.FileServer(tmp_path / "host") as host:
            install(online.Player(browser), host.url)
        assert {(path.startswith(sites.FOLDER), status) for path, status in host.asked} == {(True, 200)}
        if start_browser is not webkit:  # under its driver it keeps nothing on disk
            running.close()
            browser = running.enter_context(start_browser(home))
        player = online.Player(browser)
        try:
            for game in GAMES:
                play_and_review(player, host.url, game)
            finish_a_lesson(player, host.url)
        finally:
            if folder := os.environ.get("SCREENSHOTS"):
                Path(folder, f"app-{start_browser.__name__}.png").write_bytes(browser.screenshot())


def test_firefox_starts_it_every_time(offline, tmp_path):
    (home := tmp_path / "home").mkdir()
    with firefox(home) as browser:
        player = online.Player(browser)
        with sites.FileServer(tmp_path / "host") as host:
            install(player, host.url)
        for game in GAMES * 8:
            start(player, host.url, game)


def install(player, url):
    player.browser.open(url)
    eventually(lambda: player.labels("[data-installation=ready]"), seconds=180)


def start(player, url, game):
    player.browser.open(url)
    player.browser.evaluate(sites.NO_PAUSES)
    eventually(lambda: player.clicks("button", game.title()))
    eventually(lambda: player.clicks("dialog label", "8 Olle"))
    eventually(lambda: player.clicks("button", "Play against a bot"))
    eventually(lambda: player.labels(f"[data-game={game}][data-status=playing]"))


def play_and_review(player, url, game):
    start(player, url, game)
    eventually(lambda: getattr(player, game)() or player.labels(".result .standings"), seconds=400)
    assert player.labels(f"[data-game={game}][data-status=finished]")
    assert "Olle" in player.browser.evaluate("document.querySelector('.standings').textContent")
    eventually(lambda: player.clicks("a", "Look back"))
    eventually(lambda: player.labels("input[type=range]"), seconds=200)


def finish_a_lesson(player, url):
    def shows(words):
        """Not in the body as a whole, which keeps what was said to screen readers before."""
        return words in player.browser.evaluate("document.querySelector('main')?.innerText ?? ''")

    def board():
        names = player.labels("[role=gridcell]")
        return "".join(found[1] if (found := re.match(r"[^:]*: (\d)", name)) else "." for name in names)

    def lays(digit, cell):
        square = player.labels("[role=gridcell]")[cell].partition(":")[0]
        eventually(lambda: player.clicks(f"[role=gridcell][aria-label^='{square}:']"))
        eventually(lambda: shows("Now tap the piece"))
        eventually(lambda: player.clicks(f".tray button[aria-label^='{digit}']"))

    player.browser.open(url)
    eventually(lambda: player.clicks("a", "More"))
    eventually(lambda: player.clicks("a", "Learn sudoku"))
    eventually(lambda: player.clicks("a", "Start the first lesson"))
    eventually(lambda: player.clicks("button", "Skip"))
    for number in (1, 2):
        eventually(lambda: shows(f"Exercise {number} of 2") and len(board()) == 81)  # noqa: B023
        lays(*next(iter(FINDERS["full-house"](Position.of(board())))).place[0])
        eventually(lambda: shows("Well found!") and player.clicks("button", "Go on"))
    eventually(lambda: player.clicks("button", "Solve the puzzle"))
    eventually(lambda: player.lays_a_piece() or player.labels(".outcome .final-time"), seconds=200)
