"""Every screen at three sizes and in both languages, with long names. `Person.inspect` checks the dialogs."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from speeltafel import make_bot, sudoku
from tests.browser.inspection import misfits_on
from tests.browser.person import DESKTOP, PHONE

FULL_HD = (1920, 1080)
FAMILY = [
    "Maximiliaan van der Berg",
    "Wilhelmina Oosterhuizens",
    "Annemarijke de Jong-Smit",
    "Christiaan Huygensz. Jr.",
]
CLASS = [f"{FAMILY[number % 4][:21]} {number:02}" for number in range(35)]


def check(person, screen, sizes=(PHONE, DESKTOP, FULL_HD)):
    expect(person.page.locator(".loading")).to_have_count(0)
    faults = []
    for language in ("nl", "en"):
        person.page.evaluate(_SPEAK, language)
        expect(person.page.locator("html")).to_have_attribute("lang", language)
        for size in sizes:
            person.resize(size)
            person.page.evaluate(
                "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
            )
            if (folder := os.environ.get("SCREENSHOTS")) and language == "nl":
                person.page.screenshot(path=Path(folder, f"fit-{screen}-{size[0]}.png"))
            faults += [f"{screen}, {language}, {size}: {fault}" for fault in misfits_on(person.page)]
    assert not faults, "\n".join(faults)


def check_television(television, screen):
    check(television, f"tv-{screen}", [(1280, 720), FULL_HD])
    smallest = television.page.locator(".name").evaluate_all(
        """names => Math.min(...names.filter(name => name.checkVisibility()).map(name =>
          parseFloat(getComputedStyle(name).fontSize) * name.getBoundingClientRect().height / name.offsetHeight))"""
    )
    assert smallest >= 24


_SPEAK = """(language) => {
  localStorage.setItem("speeltafel:language", JSON.stringify(language));
  dispatchEvent(new StorageEvent("storage", { key: "speeltafel:language" }));
}"""


def play_on(table, game, moves):
    bot = make_bot(game, 3, 1)
    for _ in range(moves):
        if to_move := table.view()["to_move"]:
            table.move(to_move[0], bot.choose(table.view(to_move[0])))


@pytest.mark.parametrize("game", ["color", "sandokan", "trio"])
def test_a_family_from_the_lobby_to_the_review(arrive, set_table, game):
    table = set_table(game, FAMILY, start=False, **({"rounds": 1, "level": 1} if game == "color" else {}))
    anna, television = arrive().sit_at(table), arrive(size=FULL_HD).open(f"t/{table.id}/screen")

    def check_both(screen, shows):
        for person in (anna, television):
            expect(person.page.locator(shows).first).to_be_visible()
        check(anna, f"{game}-{screen}")
        check_television(television, f"{game}-{screen}")

    check_both("lobby", ".lobby")
    table.as_host("/start")
    play_on(table, game, 24)
    check_both("play", ".play .prompt")
    play_on(table, game, 300)
    check_both("result", ".result")
    television.page.close()
    anna.press("Look back", "link")
    anna.page.locator(".moment").last.tap(timeout=200_000)
    check(anna, f"{game}-review")
    anna.open().sees("Won by")
    check(anna, f"{game}-home")


def test_a_class_of_35_on_the_television(arrive, set_table):
    table = set_table("color", CLASS, start=False, card=1, final_card=2, level=1, handicap="fair")
    teacher, television = arrive().sit_at(table), arrive(size=FULL_HD).open(f"t/{table.id}/screen")
    expect(television.page.locator(".roll li")).to_have_count(35)
    check(teacher, "class-lobby")
    teacher.page.close()
    check_television(television, "class-lobby")

    def race(solution, finishers):
        for seat in finishers:
            for cell, piece in enumerate(table.view(seat)["state"]["board"]):
                if piece == ".":
                    table.move(seat, f"place {solution[cell]} r{cell // 9 + 1}c{cell % 9 + 1}")

    def close_the_round():
        for seat in table.view()["to_move"]:
            table.as_host("/timeout", {"seat": seat})

    table.as_host("/start")
    race(sudoku.card(1).solution, [3])
    expect(television.page.locator(".field-of-racers .solved")).to_have_count(1)
    check_television(television, "class-race")
    close_the_round()
    television.sees("starts with")
    check_television(television, "class-between")
    close_the_round()
    race(sudoku.card(2).solution, [7, 5])
    close_the_round()
    expect(television.page.locator(".podium .name")).to_have_text([CLASS[7], CLASS[5]])
    expect(television.page.locator(".roll .name")).to_have_text(sorted({*CLASS} - {CLASS[7], CLASS[5]}))
    check_television(television, "class-result")


def test_the_pages_without_a_table(arrive):
    anna = arrive()
    pages = "practice learn learn/naked-single daily/2026-03-01 print review companion"
    for path in [
        *pages.split(),
        *(f"{page}/{game}" for page in ("rules", "companion") for game in ("color", "sandokan", "trio")),
    ]:
        anna.open(path)
        expect(anna.page.locator("main")).not_to_be_empty()
        check(anna, path.replace("/", "-"))
