"""What the server's pages share with the app: the file with everything, and the shortcuts."""

import json
import re
from pathlib import Path

from playwright.sync_api import expect

from speeltafel import sudoku
from tests.browser.sudoku_play import expect_on, gaps, lay, read_board
from tests.browser.turns import standings
from tests.promises.test_promises import holds_all_of
from tests.web.remote import http

SAMPLE = (Path(__file__).parent / "samples/everything-1.json").read_bytes()


def test_a_file_of_the_first_format_opens_whole_and_can_be_saved_again(arrive):
    then = json.loads(SAMPLE)
    zoe = arrive().open("transfer")
    zoe.upload("Open such a file", "all.json", SAMPLE)
    zoe.sees("Added or brought up to date: 1 game")
    zoe.inspect("transfer")
    now = json.loads(zoe.download("Save everything"))
    (person,) = now["people"]
    store = {
        kind: {item["id"].split("@")[0]: item for item in items} for kind, items in person["store"].items()
    }
    for table in then["tables"]:
        assert holds_all_of(store["seats"][table["saved"]["id"]], table["saved"])
    for kind, key in [("times", "times"), ("learning", "learning"), ("puzzles", "attempts")]:
        for item in then["remembered"][key]:
            assert holds_all_of(store[kind][item.pop("id")], item)
    assert person["name"] == then["remembered"]["name"]

    zoe.open("more").press(re.compile("^Trio Domino .*Zoë"), "link")
    assert "Player 1" in str(standings(zoe)[0])


def test_a_shortcut_goes_straight_to_a_game_against_a_bot(arrive, server):
    shortcuts = [shortcut["url"] for shortcut in http.get(f"{server.url}/manifest.json").json()["shortcuts"]]
    assert shortcuts == [f"./?play={game}" for game in ("color", "sandokan", "trio")]
    anna = arrive().open(shortcuts[-1])
    expect(anna.page.locator("[data-game=trio][data-status=playing]")).to_contain_text("Pip")
    anna.page.go_back()
    expect(anna.page.locator(".home")).to_be_visible()


def test_a_half_solved_card_survives_a_trip_and_two_ways_of_playing_on_are_both_kept(arrive):
    anna, elsewhere = arrive().open("daily"), arrive().open("daily")
    board = read_board(anna)
    read_board(elsewhere)
    solution, (first, second, *_) = sudoku.solve(board), gaps(board)
    lay(anna, solution[first], first)
    half = anna.open("transfer").download("Save everything")
    opened = elsewhere.open("transfer").download("Save everything")
    anna.upload("Open such a file", "all.json", opened)
    anna.sees("that were not here already")
    expect_on(anna.open("daily"), first, solution[first])

    lay(elsewhere.open("daily"), solution[second], second)
    elsewhere.open("transfer").upload("Open such a file", "all.json", half)
    elsewhere.sees("Added or brought up to date: 1 puzzle.")
    elsewhere.sees("Both versions")
    elsewhere.inspect("transfer-both")
    for cell in (first, second):
        elsewhere.open("practice").use(elsewhere.page.locator(".carry-on a").last)
        expect_on(elsewhere, cell, solution[cell])
