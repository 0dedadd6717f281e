"""What the server's pages share with the app: the file with everything, and the shortcuts."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.turns import standings
from tests.web.remote import http

SAMPLE = (Path(__file__).parent / "samples/everything-1.json").read_bytes()


def test_a_file_of_the_first_format_opens_whole_and_can_be_saved_again(arrive):
    then = json.loads(SAMPLE)
    zoe = arrive().open("transfer")
    zoe.upload("Open such a file", "all.json", SAMPLE)
    zoe.sees("1 game was added")
    zoe.inspect("transfer")
    now = json.loads(zoe.download("Save everything"))
    assert [table["saved"] for table in now["tables"]] == [table["saved"] for table in then["tables"]]
    for key, value in then["remembered"].items():
        assert key.startswith("tips:") or now["remembered"][key] == value, key

    zoe.open().press(re.compile("^Trio Domino .*Zoë"), "link")
    assert "Player 1" in str(standings(zoe)[0])


def test_a_shortcut_goes_straight_to_a_game_against_a_bot(arrive, server):
    shortcuts = [shortcut["url"] for shortcut in http.get(f"{server.url}/manifest.json").json()["shortcuts"]]
    assert shortcuts == [f"./?play={game}" for game in ("color", "sandokan", "trio")]
    anna = arrive().open(shortcuts[-1])
    expect(anna.page.locator("[data-game=trio][data-status=playing]")).to_contain_text("Pip")
    anna.page.go_back()
    anna.sees("Pull up a chair")
