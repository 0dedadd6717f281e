"""What whoever started the program sees. The switch is turned on only in tests/wide."""

import re
import signal

from playwright.sync_api import expect

from tests.browser import slow_start
from tests.double_click import DoubleClick
from tests.servers import Server


def test_only_the_browser_that_was_opened_can_stop_it(arrive, tmp_path):
    with DoubleClick(tmp_path).keep_off_port_8000() as program:
        guest = arrive("Bram", address=f"{program.url}/").open("#launch=guessed")
        anna = arrive(address=f"{program.url}/").open(program.address)
        anna.press("More", "link")
        expect(anna.control("Let phones in", "checkbox")).not_to_be_checked()
        assert anna.page.url == f"{program.url}/more"
        guest.press("More", "link")
        expect(guest.control(re.compile("^Print"), "link")).to_be_visible()
        expect(guest.control("Stop Speeltafel")).to_have_count(0)
        anna.open("more").press("Stop Speeltafel")
        anna.sees("It stops for everyone.")
        anna.press("Stop Speeltafel")
        anna.sees("Speeltafel has stopped")
        anna.inspect("stopped")
        assert program.process.wait(60) == 0


def test_a_slow_start_shows_its_progress_and_a_game_asked_for_meanwhile_follows(arrive, tmp_path):
    server = Server(tmp_path / "db", command=slow_start.COMMAND).start(wait=False)
    try:
        anna = arrive(address=f"{server.url}/").open()
        anna.sees("Getting the games ready.")
        anna.inspect("starting")
        anna.press(re.compile("Trio Domino"))
        anna.press("Play with others")
        server.process.send_signal(signal.SIGUSR1)
        anna.page.wait_for_url("**/t/*")
        expect(anna.page.get_by_role("progressbar")).to_have_count(0)
    finally:
        server.stop()
