"""What a released client stored still opens. The samples are real: add to them, never edit them."""

import json
import re
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from speeltafel import sudoku
from tests.browser.chromium import on_home_network
from tests.browser.groups import Group
from tests.browser.sudoku_play import expect_on, read_board, square
from tests.browser.turns import standings
from tests.servers import Server

SAMPLES = Path(__file__).parent / "samples"
# The stored seat keys are to this database's tables.
DATABASE = Path(__file__).parents[1] / "promises/samples/schema-0001.db"
TABLET = json.loads((SAMPLES / "storage-3.json").read_text("utf-8"))
TIMES = [["Very hard", "1", "0:07"], ["Hard", "0", "0:07"]]


@pytest.fixture
def come_back(arrive):
    """Makes someone whose browser holds a sample's localStorage, with this server's ids and tokens `instead`."""

    def make(server, sample="storage-1.json", instead=()):
        text = (SAMPLES / sample).read_text("utf-8")
        for then, now in instead:
            text = text.replace(then, now)
        stored = json.loads(text)
        items = [{"name": key, "value": json.dumps(value)} for key, value in stored.items()]
        address = on_home_network(server)
        origins = [{"origin": address.rstrip("/"), "localStorage": items}]
        return arrive(address=address, storage_state={"origins": origins})

    return make


def listed_times(person):
    return [row[1:] for row in standings(person)]


def test_a_released_export_of_times_is_read_whole(arrive):
    file = (SAMPLES / "times-1.json").read_bytes()
    anna = arrive().open_backup(file)
    assert listed_times(anna.open("practice")) == TIMES
    anna.press("Back up or move", "link")
    again = json.loads(anna.download("Save everything"))["people"][0]["store"]["times"]
    again.sort(key=lambda time: time["at"])
    for now, then in zip(again, json.loads(file)["times"], strict=True):
        assert now.items() >= then.items()


def test_stored_keys_still_open_their_seats_with_notes_and_an_unsent_move(come_back, tmp_path):
    with Server(shutil.copy(DATABASE, tmp_path), "--no-rate-limit") as server:
        zoe = come_back(server).open("more")
        expect(zoe.control(re.compile("^Trio Domino .*Zoë"), "link")).to_be_visible()
        zoe.press(re.compile("^Sudoku Color (Playing|Your turn)"), "link")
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

    expect(zoe.open().control("Zoë")).to_have_attribute("aria-pressed", "true")
    zoe.press(re.compile("Sudoku Sandokan"))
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
    zoe.open("practice").press(re.compile("^Very hard"), "link")
    expect_on(zoe, 0, 8)
    zoe.press("Undo")
    expect_on(zoe, 0, "empty, notes: ")


def on_the_tablet(pattern):
    """What the pattern's group matches in a key, and that key's value."""
    return next((found[1], TABLET[key]) for key in TABLET if (found := re.search(pattern, key)))


@pytest.fixture
def tablet(come_back, server):
    """Zoë holds a family's tablet, which also has the keys of Bram and of the host."""
    group = Group(server, "De Wit", ["Bram", "Zoë"])
    host, *members = TABLET["speeltafel:groups"]
    keys = [(host["group"], group.id), (host["token"], group.host)]
    for then, now in zip(members, group.members, strict=True):
        keys += [(then["member"], now["id"]), (then["token"], now["token"])]
    return lambda *others: come_back(server, "storage-3.json", [*keys, *others])


def test_a_shared_tablet_still_has_its_keys_and_what_is_each_members(tablet):
    person = tablet().open()
    expect(person.control("Zoë")).to_have_attribute("aria-pressed", "true")
    person.press(re.compile("^Trio Domino"))
    expect(person.control("5 Fien", "radio")).to_be_checked()
    assert listed_times(person.open("practice")) == [["Easy", "0", "0:01"]]
    expect(person.text("kept in this browser only")).to_have_count(0)

    person.become("Bram")
    person.press(re.compile("^Trio Domino"))
    expect(person.control("3 Kiki", "radio")).to_be_checked()
    assert listed_times(person.open("practice")) == [["Easy", "0", "0:01"]]
    person.press(re.compile("^Easy 2 to go"), "link")
    person.press("Undo")
    expect_on(person, 0, "empty")
    person.open("groups").press(re.compile("The host"))
    person.sees("Members (2)")


def test_stored_switches_and_drafts_still_open(tablet):
    zoe = tablet().open("practice")
    expect(zoe.control("The hardest step", "combobox")).to_have_value("X-wing")
    zoe.choose("Level")
    expect(zoe.control("Hard", "radio")).to_be_checked()
    zoe.press("A puzzle of my own")
    expect(zoe.control("Paste your puzzle", "textbox")).to_have_value("84.9513")
    zoe.choose("On a board")
    expect_on(zoe, 0, 8)
    zoe.press("Close")
    zoe.press(re.compile("^Easy 2 to go"), "link")
    zoe.press("Settings")
    expect(zoe.control("Shapes on the pieces too", "checkbox")).to_be_checked()
    zoe.press("Close")
    zoe.press("More")
    expect(zoe.front.locator(".switch:has(:checked)")).to_have_text(
        ["A piece stays chosen", "Mark wrong pieces", "Show the clock"]
    )


def test_what_waited_for_an_answer_is_taken_up(tablet, server, set_table):
    school, table = Group(server, "Groep 6b", kind="class"), set_table("trio", ["Anna", "Zoë"])
    asked, seat = on_the_tablet("asking:(.*)"), on_the_tablet("table:(.*):new-token")
    now = (school.id, school.knock("Zoë"), table.id, table.tokens[1])
    zoe = tablet(*zip((*asked, *seat), now, strict=True)).open(f"t/{table.id}")
    expect(zoe.page.locator(".seat.own")).to_contain_text("Zoë")
    zoe.from_menu("Settings")
    expect(zoe.control("Show reactions on this device", "checkbox")).not_to_be_checked()
    zoe.open(f"g/{school.id}").sees("You have asked")
    entering = TABLET["speeltafel:entering"]
    with zoe.page.expect_request("**/entrances") as sent:
        zoe.open(f"in#{entering['code']}")
    assert sent.value.post_data_json == entering
