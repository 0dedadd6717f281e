import json
import re

from playwright.sync_api import expect

from tests.browser.person import DESKTOP
from tests.browser.sudoku_play import SOLUTION, expect_on, gaps, read_board, with_gaps
from tests.browser.trio_play import cards_on_table


def moments(person):
    return person.page.locator(".moment")


def open_review(person, table):
    person.sit_at(table).press("Look back", "link")
    # The first review on a machine waits for the bots to be compiled.
    expect(person.page.get_by_role("slider")).to_be_visible(timeout=200_000)
    return person


def test_a_trio_game_is_stepped_through_saved_and_opened_again(arrive, set_table):
    table = set_table("trio")
    view = table.view()
    while view["status"] == "playing":
        [seat] = view["to_move"]
        own = table.view(seat)
        lays = sorted(own["state"]["lays"], key=lambda lay: sum(lay["corners"]))
        view = table.move(seat, lays[0]["move"] if lays else max(own["legal"]))

    anna = open_review(arrive(), table)
    expect(anna.page.locator(".open-rack .loose-card")).to_have_count(16)
    anna.press("Next move")
    expect(cards_on_table(anna)).to_have_count(2)
    anna.press("To the end")
    expect(anna.page.get_by_role("img", name=re.compile("^Chance to win"))).to_be_visible()
    expect(
        anna.page.get_by_role("img", name=re.compile(f"^Score, now: .Anna. {view['scores'][0]}"))
    ).to_be_visible()
    moments(anna).first.tap()
    anna.sees("Better:")
    anna.inspect("review-trio")
    record = anna.download("Save the game")

    bram = arrive(size=DESKTOP).open("review")
    bram.upload("Open a saved game", "game.json", b"not a game")
    bram.sees("This file is not a saved game.")
    broken = {**json.loads(record), "moves": [{"seat": 0, "move": "stop"}]}
    bram.upload("Open a saved game", "game.json", json.dumps(broken).encode())
    bram.sees("Illegal move 1")
    bram.upload("Open a saved game", "game.json", record.decode().encode("utf-16"))
    expect(moments(bram)).to_have_count(moments(anna).count())
    moments(bram).first.tap()
    bram.inspect("review-trio-desktop")


def test_a_trio_game_alone_is_weighed_in_points(arrive, set_table):
    table = set_table("trio", ["Anna"])
    while (own := table.view(0))["status"] == "playing":
        table.move(0, "stop" if "stop" in own["legal"] else min(own["legal"]))

    anna = open_review(arrive(), table)
    expect(anna.page.get_by_role("img", name=re.compile("^Chance to win"))).to_have_count(0)
    anna.use(moments(anna).filter(has_text=re.compile(r"Cost about \d+ point")).first)
    anna.sees("Better:")
    anna.inspect("review-trio-alone")


def test_a_missed_call_is_shown(arrive, set_table):
    eights = [cell for cell, digit in enumerate(SOLUTION) if digit == "8"][:2]
    table = set_table("sandokan", layout=with_gaps(*eights), first=0)
    for seat, move in [(0, "place 8 r1c1"), (0, "done"), (1, "place 8 r2c9"), (1, "call 3")]:
        table.move(seat, move)
    anna = open_review(arrive(), table)
    anna.press(re.compile("Missed SUKU!: 3 streaks"))
    anna.sees("Better: Triple SUKU!")
    anna.inspect("review-sandokan")


def test_a_race_shows_everyones_progress_and_where_they_were_stuck(arrive, set_table):
    table = set_table("color", card=1, level=1, rounds=1)
    layout = table.view(0)["state"]["board"]
    for cell in gaps(layout):
        table.move(0, f"place {SOLUTION[cell]} r{cell // 9 + 1}c{cell % 9 + 1}")
    table.move(1, "resign")
    record = table.record()
    for number, move in enumerate(record["moves"], 1):
        move["ms"] = number * 4000 + (number > 5) * 120_000

    anna = arrive().open("review")
    anna.upload("Open a saved game", "race.json", json.dumps(record).encode())
    expect(anna.page.get_by_role("img", name=re.compile("^Right pieces"))).to_be_visible(timeout=200_000)
    assert read_board(anna) == layout
    anna.press("Next move")
    expect_on(anna, 0, 8)
    anna.use(moments(anna).filter(has_text="Stuck").first)
    expect(anna.page.locator(".cell.target .ghost")).to_have_count(1)
    anna.inspect("review-color")
