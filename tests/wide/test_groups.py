"""A term in small, and a family's evening."""

import csv
import io
import os
import re
import sqlite3
from contextlib import closing
from datetime import date, timedelta

from playwright.sync_api import expect

from tests.browser import days_ago
from tests.browser.chromium import on_home_network
from tests.browser.person import DESKTOP
from tests.browser.sudoku_play import SOLUTION, bring_puzzle, lay, solve, take_sandokan_turn, with_gaps
from tests.browser.trio_play import take_turn
from tests.browser.turns import next_to_move
from tests.servers import Server

SPREADSHEET = "Nr\tVoornaam\tAchternaam\n1\tSem\tBos\n2\tZoë\tde Wit\n3\tNoor\tAli\n"
SHORT = with_gaps(0, 40)


def make_group(host, kind, name):
    host.open("more").press(re.compile("^Family or class"), "link")
    host.choose(kind)
    host.type("Name of the group", name)
    if kind == "A family":
        host.type("Your name", host.name)
    host.press("Make the group")
    host.page.wait_for_url("**/g/*")
    return host.page.url


def come_in(person, host, button):
    """Types the code that the host shows on pressing `button`."""
    host.press(button)
    code = host.page.locator(".personal-code").inner_text()
    host.press("Close")
    person.type_code(code)


def let_in(child, teacher, name):
    teacher.press(re.compile(f"^{name}"))
    come_in(child, teacher, "Show their code")
    expect(child.page.locator(".switcher [aria-pressed=true]")).to_contain_text(name)


def call_to_a_race(host, *others):
    host.press("New table: Sudoku Color")
    with host.options():
        host.choose("One round")
        bring_puzzle(host, SHORT)
    host.press("Call everyone to this table")
    for person in others:
        expect(person.page.locator(".lobby")).to_be_visible()
    host.sees(f"{len(others) + (host.name != 'Teacher')} of 35")
    host.press("Start the game")


def test_a_term_in_small(arrive, tmp_path):
    env = {**os.environ, "DAYS_AGO": "7"}
    with Server(tmp_path / "class.db", command=days_ago.COMMAND, env=env) as server:
        teacher = arrive("Teacher", on_home_network(server), size=DESKTOP)
        sem, zoe, tablet = (arrive(name, on_home_network(server)) for name in ("Sem", "Zoë", "Tablet"))
        page = make_group(teacher, "A class", "Groep 6b")
        teacher.press("Add names")
        teacher.type("Names", SPREADSHEET)
        teacher.press("Add 3 names")
        expect(teacher.control("Noor Ali no device yet")).to_be_visible()
        teacher.inspect("group-new-class")
        let_in(sem, teacher, "Sem Bos")
        let_in(zoe, teacher, "Zoë de Wit")

        call_to_a_race(teacher, sem, zoe)
        lay(zoe, SOLUTION[40], 0)
        solve(sem)
        teacher.open(page).press("Watch", "link")
        teacher.sees("0 right, 1 wrong")
        teacher.inspect("group-private-view")
        lay(zoe, SOLUTION[0], 0)
        solve(zoe)
        zoe.sees("Sem Bos wins!")

        teacher.open(page).press("Set a task")
        teacher.press("A puzzle of my own")
        teacher.front.locator("textarea").fill(with_gaps(1, 41))
        teacher.press("Use this puzzle")
        zoe.open().press(re.compile("Your task"), "link")
        solve(zoe)
        teacher.sees("1 of 3 done.")

        server.stop()
        env["DAYS_AGO"] = "0"
        server.start()
        zoe.page.goto("about:blank")
        let_in(tablet, teacher.open(page), "Zoë de Wit")
        tablet.sees("Done")
        call_to_a_race(teacher, sem, tablet)
        solve(tablet)
        tablet.sees("Solved")
        solve(sem)
        sem.sees("Zoë de Wit wins!")

        let_in(tablet, teacher.open(page), "Noor Ali")
        tablet.sees("Your task")
        tablet.inspect("group-home")
        tablet.become("Zoë").sees("Done")
        zoe.open(page)
        zoe.press("Your games and records", "link")
        zoe.sees("place 2 of 2")
        expect(zoe.page.locator("main")).not_to_contain_text("Sem")
        zoe.inspect("group-member")

        teacher.inspect("group-host")
        rows = csv.DictReader(io.StringIO(teacher.download("Everything as CSV").decode("utf-8-sig")))
        then, now = str(date.today() - timedelta(7)), str(date.today())
        assert sorted(
            (row["date"], row["name"], row["game"], row["place"], row["mistakes"]) for row in rows
        ) == [
            (then, "Sem Bos", "color", "1", "0"),
            (then, "Zoë de Wit", "color", "2", "1"),
            (then, "Zoë de Wit", "puzzle", "", ""),  # her browser was a week ahead of the server
            (then, "Zoë de Wit", "task", "", ""),
            (now, "Sem Bos", "color", "2", "0"),
            (now, "Zoë de Wit", "color", "1", "0"),
        ]
        teacher.press("Progress", "link")
        expect(teacher.control("Sem Bos", "region").locator("tbody tr")).to_have_count(2)

        come_in(zoe, open_settings(teacher.open(page)), "Code for a television")
        zoe.resize(DESKTOP)
        teacher.press("A tournament")
        teacher.choose("6×6")
        with teacher.page.expect_request("**/tournaments") as planned:
            teacher.press("Start the tournament")
        assert planned.value.post_data_json["options"]["size"] == 6
        for child in (sem, tablet):
            child.sees("The game starts when everyone is here")
        zoe.open(f"{page}/screen").sees("Round 1 of 3")


def open_settings(host):
    host.use(host.page.locator("summary"))
    return host


def play_on(host, game, *others):
    host.press("Another game")
    host.press(game)
    expect(host.page.locator(".lobby")).to_be_visible()
    if game == "Sudoku Sandokan":
        with host.options():
            bring_puzzle(host, SHORT)
    for person in others:
        person.press(f"Join {game}")
        person.sees("The host starts the game.")
    host.press("Start the game")


def test_a_familys_evening_over_three_games(arrive):
    anna, bram = arrive("Anna"), arrive("Bram")
    page = make_group(anna, "A family", "De Wit")
    bram.open(page).type("Your name", "Bram")
    bram.press("Ask to be let in")
    anna.press("Let in")
    expect(bram.page.locator(".your-group")).to_contain_text("De Wit")
    anna.inspect("group-family")

    call_to_a_race(anna, bram)
    solve(bram)
    bram.sees("Solved")
    solve(anna)
    play_on(anna, "Sudoku Sandokan", bram)
    while person := next_to_move(anna, bram):
        take_sandokan_turn(person)
    play_on(anna, "Trio Domino", bram)
    first = next_to_move(anna, bram)
    first.press("Home", "link")
    first.press("Your turn")
    while person := next_to_move(anna, bram):
        take_turn(person)

    tally = re.findall(r": (\d)", bram.page.locator(".tally b").inner_text().replace("\u00a0", " "))
    anna.inspect("group-evening")
    for person, wins in zip((anna, bram), tally, strict=True):
        person.open(page).press("Your games and records", "link")
        expect(person.page.locator(".figures")).to_have_count(3)
        won = person.page.locator(".figures div", has_text="Won").locator("dd").all_inner_texts()
        assert sum(map(int, won)) == int(wins)
    assert sum(map(int, tally)) >= 3


def test_the_host_is_told_of_a_damaged_game_and_deletes_it(arrive, tmp_path):
    with Server(tmp_path / "family.db") as server:
        anna = arrive("Anna", on_home_network(server))
        page = make_group(anna, "A family", "De Wit")
        anna.press("New table: Trio Domino")
        anna.page.wait_for_url("**/t/*")
        table = anna.page.url
        server.stop()
        with closing(sqlite3.connect(tmp_path / "family.db")) as database:
            database.executescript("UPDATE entries SET body = 'x'")
        server.start()
        anna.open(table).sees("This game is damaged, and has been set aside.")
        anna.open(page).sees("1 game is damaged, and set aside.")
        anna.inspect("group-set-aside")
        anna.press("Delete")
        anna.sees("1 damaged game is deleted for good.")
        anna.press("Delete")
        expect(anna.page.get_by_text("damaged")).to_have_count(0)
