"""What a released client stored still opens. The samples are real: add to them, never edit them."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from speeltafel import sudoku
from tests.browser.chromium import on_home_network
from tests.browser.sudoku_play import expect_on, read_board, square
from tests.browser.turns import standings
from tests.servers import Server

SAMPLES = Path(__file__).parent / "samples"
# The stored seat keys are to this database's tables.
DATABASE = Path(__file__).parents[1] / "promises/samples/schema-0001.db"
TIMES = [["Expert", "1", "0:07"], ["Hard", "0", "0:07"]]


@pytest.fixture
def come_back(arrive):
    """Makes someone whose browser holds a sample's localStorage."""

    def make(server, sample="storage-1.json"):
        stored = json.loads((SAMPLES / sample).read_text("utf-8"))
        items = [{"name": key, "value": json.dumps(value)} for key, value in stored.items()]
        address = on_home_network(server)
        origins = [{"origin": address.rstrip("/"), "localStorage": items}]
        return arrive(address=address, storage_state={"origins": origins})

    return make


def listed_times(person):
    return [row[1:] for row in standings(person)]


def test_a_released_export_of_times_is_read_whole(arrive):
    file = (SAMPLES / "times-1.json").read_bytes()
    anna = arrive().open("practice")
    anna.upload("Import", "speeltafel-times.json", file)
    assert listed_times(anna) == TIMES
    again = json.loads(anna.download("Export"))["times"]
    for now, then in zip(again, json.loads(file)["times"], strict=True):
        assert now.items() >= then.items()


def test_stored_keys_still_open_their_seats_with_notes_and_an_unsent_move(come_back, tmp_path):
    with Server(shutil.copy(DATABASE, tmp_path), "--no-rate-limit") as server:
        zoe = come_back(server).open()
        expect(zoe.control(re.compile("^Trio Domino .*Zoë"), "link")).to_be_visible()
        zoe.press(re.compile("^Sudoku Color Playing"), "link")
        expect(square(zoe, 2)).to_have_accessible_name("row 1, column 3: empty, notes: 4, 8")
        expect(zoe.page.locator(".seat.own")).to_contain_text("41 to go")
        expect_on(zoe, 4, 1)
        zoe.press("Undo")
        expect_on(zoe, 4, "empty")
        zoe.press("Menu")
        expect(zoe.control("Delete this table")).to_be_visible()


def test_stored_times_settings_and_companion_games_still_open(come_back, server):
    zoe = come_back(server).open("practice")
    assert listed_times(zoe) == TIMES
    expect(zoe.control("2 min", "radio")).to_be_checked()

    zoe.open().press(re.compile("Sudoku Sandokan"))
    expect(zoe.control("Your name", "textbox")).to_have_value("Zoë")
    expect(zoe.control("6 Otto", "radio")).to_be_checked()

    zoe.open("companion/color")
    assert read_board(zoe) == sudoku.card(1).layouts[1]
    expect(zoe.control("1. Bram")).to_be_visible()
    zoe.open("companion/sandokan").press("End the game")
    assert standings(zoe) == [["Bram", "2", "0", "2"], ["Anna", "0", "-1", "-1"]]
    zoe.open("companion/trio")
    expect(zoe.page.locator(".totals b")).to_have_text(["6", "0"])


def test_stored_puzzles_and_stars_still_open(come_back, server):
    zoe = come_back(server, "storage-2.json").open("learn")
    zoe.sees("1 of 54 stars")
    zoe.open("practice").press(re.compile("^Expert"), "link")
    expect_on(zoe, 0, 8)
    zoe.press("Undo")
    expect_on(zoe, 0, "empty, notes: ")
