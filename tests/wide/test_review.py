import json
import re
from pathlib import Path

from playwright.sync_api import expect

from speeltafel import Match
from speeltafel.analysis.entrants import play_game
from tests.browser.person import DESKTOP
from tests.browser.sudoku_play import SOLUTION, expect_on, gaps, lay, piece, read_board, with_gaps
from tests.browser.trio_play import cards_on_table


def moments(person):
    return person.page.locator(".moment")


def open_review(person, table):
    person.sit_at(table).press("Look back", "link")
    # The first review on a machine waits for the bots to be compiled.
    expect(person.page.get_by_role("slider")).to_be_visible(timeout=200_000)
    return person


def open_case(person, name):
    record = (Path(__file__).parents[1] / "claims" / "cases" / f"{name}.json").read_bytes()
    person.open("review").upload("Open a saved game", "game.json", record)
    expect(person.page.get_by_role("slider")).to_be_visible(timeout=200_000)
    return person


def row_of(person, number):
    return person.page.locator(".row:has(> .moment)").filter(
        has=person.page.get_by_text(f"Move {number}", exact=True)
    )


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
        anna.page.get_by_role("img", name=re.compile(f"^Score, now: .Anna.: {view['scores'][0]}"))
    ).to_be_visible()
    moments(anna).filter(has_text="Gave away").first.tap()
    expect(anna.page.locator(".compared .closeup")).to_have_count(2)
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
    moments(bram).last.tap()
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
    expect(anna.page.locator(".compared .better")).to_contain_text("Triple SUKU!")
    anna.sees("a streak counts only when it is called")
    anna.inspect("review-sandokan")


def test_a_costly_move_is_tried_again_until_the_better_one_is_found(arrive, set_table):
    eights = [cell for cell, digit in enumerate(SOLUTION) if digit == "8"][:2]
    table = set_table("sandokan", layout=with_gaps(*eights), first=0, calls="auto")
    table.move(0, "discard 8")
    table.move(1, "place 8 r2c9")
    anna = open_review(arrive(), table)
    anna.use(anna.control("Try again").first)
    anna.sees("Find the better move.")
    assert anna.table_id != table.id
    anna.inspect("review-try-again")
    anna.press("Skip turn")
    anna.use(piece(anna, 8))
    anna.sees("There is a better move.")
    anna.press("Skip turn")
    lay(anna, 8, eights[0])
    anna.sees("Well found!")
    anna.sees("share the win!")


def test_another_good_move_is_not_given_the_reason_of_the_best(arrive):
    anna = open_case(arrive(), "try-again")
    anna.use(row_of(anna, 17).locator(".try-again"))
    anna.sees("Find the better move.")
    expect(anna.page.locator(".seat .name")).to_have_text(["Anna", "Bram", "Cornelia-Wilhelmina Oran"])
    anna.page.locator('.rack-card[data-card="R1G0B0"]').tap()
    anna.page.locator('.place[data-drop="3,-4"]').dispatch_event("click")
    anna.sees("Well found! After the better move, the best card in the rack can score 8 points")
    anna.inspect("review-well-found")


def test_reasons_come_in_colours_and_a_bots_move_is_tried_under_ones_own_name(arrive):
    child = arrive()
    child.has_set("face", "colours")
    child.name = "Fleur"
    child.introduce()
    open_case(child, "too-high-call").use(row_of(child, 3).locator(".moment"))
    child.sees("Red was in row 1 already.")
    child.inspect("review-minus-point")
    child.use(row_of(child, 30).locator(".moment"))
    expect(child.page.locator(".compared .line")).to_have_count(2)
    child.inspect("review-two-lines")
    child.use(row_of(child, 30).locator(".try-again"))
    expect(child.page.locator(".seat .name")).to_have_text(["Anna", "Bram", "Fleur"])


def test_a_correct_piece_that_gives_a_unit_away_is_not_drawn_as_wrong(arrive):
    match = Match.new("sandokan", ["Anna", "Bram"], 1, {"level": 1})
    play_game(match, [3, 3], [1, 2])
    anna = arrive().open("review")
    anna.upload("Open a saved game", "game.json", json.dumps(match.record()).encode())
    anna.use(moments(anna).filter(has_text="Gave away").first)
    expect(anna.page.locator(".compared .played .cell.last .ghost")).to_have_count(1)
    expect(anna.page.locator(".compared .cell.wrong")).to_have_count(0)
    anna.inspect("review-sandokan-compared")


def test_a_class_is_reviewed_a_child_at_a_time(arrive):
    match = Match.new("color", 12, 1, {"rounds": 1, "level": 3})
    play_game(match, [1, 2, 3] * 4, range(12))
    teacher = arrive(size=DESKTOP).open("review")
    teacher.upload("Open a saved game", "class.json", json.dumps(match.record()).encode())
    teacher.sees("The middle half of the group")
    expect(teacher.page.locator(".chart polyline")).to_have_count(1)
    teacher.select("Look at", "Player 4")
    expect(teacher.page.get_by_role("heading", name="Player 4")).to_be_visible()
    teacher.use(moments(teacher).filter(has_text=re.compile(r"\d players")).first)
    expect(teacher.page.locator(".cell.target .ghost")).to_have_count(1)
    teacher.inspect("review-class")


def test_after_a_loss_the_next_rival_is_a_level_down_in_that_game_only(arrive, set_table):
    eights = [cell for cell, digit in enumerate(SOLUTION) if digit == "8"][:2]
    table = set_table("sandokan", ["Anna"], start=False, layout=with_gaps(*eights), first=0, calls="auto")
    table.as_host("/seats", {"bot": 5, "name": "Fien"})
    anna = arrive().sit_at(table)
    anna.press("Start the game")
    anna.press("Skip turn")
    anna.use(piece(anna, 8))
    anna.sees("Fien wins!")
    anna.inspect("result-next-rival")
    anna.press("Play against Bas")
    expect(anna.page.locator(".seats")).to_contain_text("Bas")
    anna.open().press(re.compile("Sandokan"))
    expect(anna.control("4 Bas", "radio")).to_be_checked()
    anna.inspect("rivals")
    anna.open().press(re.compile("Trio"))
    expect(anna.control("1 Pip", "radio")).to_be_checked()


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
    anna.press("Play on from here")
    anna.page.wait_for_url("**/puzzle/*")
    expect(anna.control("Notes")).to_be_visible()
    assert len(gaps(read_board(anna))) == len(gaps(layout)) - 5
