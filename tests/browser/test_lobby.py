"""The lobby is one decision, the menu is short, and a name is typed once."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.groups import Group
from tests.browser.inspection import controls_on
from tests.browser.person import DESKTOP
from tests.browser.tables import call

WHO_PLAYS = ".players, .people"


def is_one_decision(person):
    expect(person.page.locator(".players li")).to_have_count(2)
    assert len(controls := controls_on(person.page, besides=WHO_PLAYS)) <= 8, controls
    assert person.page.evaluate("document.documentElement.scrollHeight <= innerHeight")


def has_a_short_menu(person):
    expect(person.page.locator(".play")).to_be_visible()
    person.press("Menu")
    expect(person.page.locator(".menu")).to_be_visible()
    assert len(controls := controls_on(person.page)) <= 10, controls


def pictures(person, inside):
    shown = person.page.locator(f"{inside} [data-picture]")
    return shown.evaluate_all("all => all.map((one) => one.dataset.picture)")


@pytest.mark.parametrize("game", ["color", "sandokan", "trio"])
def test_a_lobby_has_at_most_8_controls_without_scrolling_and_a_menu_10(arrive, set_table, game):
    table = set_table(game, start=False)
    both = arrive(language="nl").sit_at(table), arrive("Bram", language="nl").sit_at(table, 1)
    for person in both:
        expect(person.page.locator(".qr")).to_be_visible()
        is_one_decision(person)
    table.as_host("/start")
    for person in both:
        has_a_short_menu(person)


def test_in_a_class_only_the_teacher_invites(arrive, server):
    group = Group(server, "Groep 3", ["Sem", "Noor"], kind="class")
    teacher = arrive().open(f"in#{group.as_host('/host/code')['code']}")
    teacher.press("New table: Sudoku Color")
    teacher.press("Call everyone to this table")
    for member in group.members:
        child = arrive().open(f"in#{group.as_host('/members/' + member['id'] + '/code')['code']}")
        expect(child.page.locator(".lobby")).to_be_visible()
    for person in (teacher, child):
        is_one_decision(person)
        expect(person.page.locator(".players [data-picture]")).to_have_count(2)
        assert pictures(person, ".players") == ["fish", "elephant"]
    expect(teacher.page.locator(".table-code")).to_be_visible()
    expect(child.page.locator(".invitation")).to_have_count(0)
    teacher.inspect("class-lobby-teacher")
    teacher.press("Start the game")
    for person in (teacher, child):
        has_a_short_menu(person)
    expect(child.control("Let others watch")).to_have_count(0)


def test_a_guest_is_asked_who_they_are_once(arrive, set_table):
    first, second = (set_table("trio", ["Anna"], start=False) for _ in range(2))
    oma = arrive().open(f"j/{first.view()['code']}")
    oma.type("Your name", "Oma")
    oma.choose("Crown")
    oma.inspect("lobby-who-are-you")
    oma.press("Sit down")
    oma.sees("The host starts the game.")
    oma.open(f"t/{second.id}").sees("Sit down")
    oma.inspect("lobby-sit-down")
    oma.press("Oma Sit down")
    oma.sees("The host starts the game.")
    for table in (first, second):
        assert table.view()["players"][1].items() >= {"name": "Oma", "picture": "crown"}.items()


def test_a_big_screen_offers_its_host_no_seat_and_says_also_only_below_a_podium(arrive, set_table):
    table = set_table("color", [], start=False)
    for name in ("Bram", "Cas"):
        call("POST", f"{table.url}/seats", None, {"name": name})
    television = arrive(size=DESKTOP).open(f"t/{table.id}/screen#host={table.host}")
    television.press("Start the game")
    expect(television.page.locator(".play")).to_be_visible()
    assert len(table.view()["players"]) == 2
    table.as_host("/abandon")
    television.sees("Who played, from A to Z")
    expect(television.page.locator(".podium")).to_have_count(0)


def test_a_game_remembers_its_options_but_not_its_puzzle_or_who_starts(arrive, server):
    anna = arrive().start("Sudoku Sandokan", "Play with others")
    with anna.options():
        anna.choose("Gentle")
        anna.select("Puzzle", "Card 5")
        anna.select("Who starts? (the youngest)", "Anna")
        anna.control("Play over several days", "checkbox").click()
        expect(anna.control("Play over several days", "checkbox")).to_be_checked()
        anna.inspect("lobby-options")
    for game, summary in (
        ("Sudoku Color", "By the box"),
        ("Sudoku Sandokan", "Gentle · Play over several days"),
    ):
        anna.open().press(re.compile(game))
        anna.press("Play with others")
        expect(anna.page.locator(".options-line small")).to_have_text(summary)
    options = call("GET", f"{server.url}/api/v1/tables/{anna.table_id}")["options"]
    assert (options["card"], options["first"], options["turn_seconds"]) == (None, None, 0)


def test_only_a_game_that_is_in_the_box_is_said_to_be_by_the_box(arrive, set_table):
    anna = arrive().sit_at(set_table("color", start=False))
    summary = anna.page.locator(".options-line small")
    with anna.options():
        for choice, said in (
            ("Fair final", "Without help"),
            ("One round", "Without help"),
            ("Final by rank", "By the box"),
            ("4×4", "4×4 · Without help"),
            ("Together", "Together · 4×4 · Without help"),
        ):
            anna.choose(choice)
            expect(summary).to_have_text(said)
        expect(anna.front).not_to_contain_text("the box")


def test_another_game_stays_gentle_is_named_suits_all_devices_and_waits_for_its_start(arrive, set_table):
    table = set_table("trio", start=False, show_points=True)
    table.as_seat(1, "/seats", {"name": "Noor", "beside": 1})
    table.as_host("/start")
    table.as_host("/abandon")
    anna, bram = arrive().sit_at(table), arrive("Bram").sit_at(table, 1)
    anna.press("Another game")
    expect(anna.page.locator(".other-game")).to_have_count(1)
    anna.inspect("other-game")
    anna.press("Sudoku Sandokan")
    bram.press("Join Sudoku Sandokan")
    expect(bram.page.locator(".options-line small")).to_have_text("Gentle")
    bram.sees("The host starts the game.")
