"""The fair final, a class at one table, and practising alone."""

import csv
import json
import re

from playwright.sync_api import expect

from speeltafel import sudoku
from tests.browser.person import DESKTOP
from tests.browser.sudoku_play import SOLUTION, gaps, read_board, solve, with_gaps
from tests.browser.turns import standings

CLASS = [f"Pupil {number}" for number in range(1, 36)]


def fill(table, seat, cells):
    for cell in cells:
        table.move(seat, f"place {SOLUTION[cell]} r{cell // 9 + 1}c{cell % 9 + 1}")


def test_only_a_host_who_does_not_play_is_told_how_quick_each_was(arrive, set_table):
    table = set_table("color", ["Anna", "Bram", "Carla"], start=False, card=1, level=1)
    anna = arrive().sit_at(table)
    with anna.options():
        anna.choose("Fair final")
    anna.press("Start the game")
    empty = gaps(read_board(anna))
    fill(table, 0, empty)
    fill(table, 1, empty[:20])
    table.move(2, "resign")
    anna.press("Close the round")
    anna.sees("Whoever is not done yet stops now.")
    anna.press("Close the round")

    reasons = anna.page.locator(".between p")
    expect(reasons).to_have_text(
        [re.compile(r"^Your final is made for you")] + [re.compile(r"^Starts with \d+ pieces")] * 2
    )
    host = arrive("Host").open(f"t/{table.id}#host={table.host}")
    expect(host.page.locator(".between p").last).to_contain_text("too few good moves")
    anna.inspect("fair-between")
    promised = int(re.search(r"(\d+) pieces", reasons.first.inner_text())[1])
    anna.press("I am ready")
    anna.press("Start the final now")
    assert 81 - len(gaps(read_board(anna))) == promised


def test_a_class_of_35_races_on_the_big_screen(arrive, set_table):
    table = set_table("color", CLASS, start=False, rounds=1, layout=with_gaps(*range(6)))
    teacher = arrive(size=DESKTOP).sit_at(table)
    teacher.from_menu("Big screen", "link")
    teacher.from_menu("Players")
    teacher.press("Options for \u2068Pupil 7\u2069")
    teacher.type("Name", "=1+1")
    teacher.press("Rename")
    expect(teacher.page.get_by_role("dialog")).to_have_count(1)
    teacher.press("Close")
    teacher.inspect("class-lobby")
    teacher.press("Start the game")
    teacher.press("Yes, I play")
    pupil = arrive().sit_at(table, 34)

    for seat in range(1, 12):
        fill(table, seat, range(seat % 6))
    fill(table, 6, range(6))
    leaders = teacher.page.locator(".track-lanes li")
    expect(leaders).to_have_text(
        [re.compile("Pupil 6.*83%"), re.compile("^=1\\+1"), re.compile("Pupil 12.*83%")]
    )
    expect(teacher.page.locator(".pack [data-racer]")).to_have_count(32)
    teacher.inspect("class-race")
    pupil.inspect("class-phone")
    solve(pupil)
    pupil.sees("You are number 2.")
    pupil.sees("The race is on.")
    for screen in (teacher, pupil):
        expect(screen.text("Waiting for")).to_have_count(0)
    pupil.inspect("class-phone-done")

    teacher.press("Close the round")
    teacher.sees("Whoever is not done yet stops now.")
    teacher.press("Close the round")
    expect(teacher.page.locator(".podium .name")).to_have_text(["=1+1", "Pupil 35"])
    teacher.sees("Also played, from A to Z")
    expect(teacher.page.locator(".roll li").last).to_be_in_viewport(ratio=1)
    assert [(row[0], row[-1]) for row in standings(pupil)[:2]] == [("=1+1", "1"), ("Pupil 35", "2")]
    expect(pupil.control("Whose board?", "combobox")).to_have_count(0)
    pupil.inspect("class-result")
    pupil.press("Look back", "link")
    pupil.sees("middle half")
    assert set(re.findall(r"Pupil \d+", pupil.page.locator("main").inner_text())) == {"Pupil 35"}
    pupil.inspect("class-own-review")

    last = arrive().sit_at(table, 5)
    last.sees("You laid 5 pieces.")
    assert len(standings(last)) == 2
    last.inspect("class-result-unsolved")
    teacher.open(f"t/{table.id}")
    rows = list(csv.DictReader(teacher.download("Results (CSV)").decode("utf-8-sig").splitlines()))
    assert len(rows) == 35
    assert rows[6]["name"] == "'=1+1"


def test_the_host_limits_a_rounds_time(arrive, set_table):
    anna = arrive().sit_at(set_table("color", start=False, rounds=1))
    with anna.options():
        anna.select("Time for a round", "10 min")
    anna.press("Start the game")
    expect(anna.page.locator(".stopwatch")).to_have_text(re.compile(r"9:\d\d"))


def test_the_daily_card_is_the_same_for_all_and_its_time_is_charted_and_moves_to_another_browser(arrive):
    anna, bram = arrive().open("practice"), arrive("Bram").open("practice")
    anna.inspect("practice-empty")
    for person in (anna, bram):
        person.press("Solve today's puzzle", "link")
    assert read_board(anna) == read_board(bram)
    solve(anna)
    anna.press("Another puzzle", "link")
    anna.sees("There is a new one tomorrow.")
    expect(anna.page.locator(".chart circle")).to_have_count(1)

    anna.press("Back up or move", "link")
    bram.open_backup(anna.download("Save everything")).open("practice")
    expect(bram.page.locator(".chart circle")).to_have_count(1)


def test_five_minutes_is_an_easier_puzzle_for_a_slower_player(arrive):
    efforts = []
    for pace in (2.0, 0.6):
        times = [
            {"id": f"{day}", "at": 1.79e12 + day * 864e5, "ms": pace * (220 - 4 * day) * 1000, "effort": 200}
            for day in range(9)
        ]
        file = {"format": "speeltafel-times/1", "times": [{**time, "level": 2, "hints": 0} for time in times]}
        anna = arrive().open_backup(json.dumps(file).encode()).open("practice")
        expect(anna.page.locator(".chart circle")).to_have_count(9)
        if not efforts:
            anna.inspect("practice")
        anna.press("Give me a puzzle")
        efforts.append(sudoku.rate(read_board(anna)).effort)
    assert efforts[0] < 250 < efforts[1]
