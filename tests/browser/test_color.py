import re

from playwright.sync_api import expect

from speeltafel import sudoku
from tests.browser.person import DESKTOP, PHONE, SIDEWAYS
from tests.browser.sudoku_play import (
    SOLUTION,
    bring_puzzle,
    expect_on,
    lay,
    piece,
    read_board,
    read_hint,
    solve,
    square,
    with_gaps,
)
from tests.browser.turns import standings

# The solution's first row is 8 4 7 9 5 1 3 6 2.
THREE_GAPS = with_gaps(0, 1, 2)


def give_up(person):
    person.press("Give up")
    expect(person.page.get_by_role("dialog")).to_be_visible()
    person.press("Give up")


def test_two_phones_race_from_the_home_page_through_the_final(arrive):
    anna = arrive().start("Sudoku Color", "Play with others")
    with anna.options():
        bring_puzzle(anna, THREE_GAPS)
        anna.select("Card for the final", "Card 5")
        anna.control("Allow hints", "checkbox").check()
    bram = arrive("Bram", language="nl").join(anna)
    anna.inspect("color-lobby")
    anna.press("Start the game")

    solve(anna, leave=1)
    bram.sees("nog 1")
    assert read_board(bram) == THREE_GAPS
    solve(anna)
    anna.sees("Solved! You are number 1.")
    anna.inspect("color-done")
    solve(bram)

    bram.sees("Nummer 2 in de eerste ronde, dus ‘Moeilijk’")  # noqa: RUF001 (as on the screen)
    bram.inspect("color-between")
    anna.press("I am ready")
    bram.press("I am ready")
    assert [read_board(bram), read_board(anna)] == list(sudoku.card(5).layouts[2:])
    solve(bram)
    anna.sees("Bram has won; finish yours too.")
    give_up(anna)

    anna.sees("Bram wins!")
    bram.sees("Jij wint!")
    assert [(row[0], row[-1]) for row in standings(anna)] == [("Bram", "1"), ("Anna", "–")]  # noqa: RUF001 (she did not finish)
    anna.inspect("color-result")


def test_a_whole_card_by_keyboard_in_dutch(arrive, set_table):
    anna = arrive(language="nl", keyboard=True)
    anna.sit_at(set_table("color", ["Anna"], level=1))
    solve(anna, leave=1)
    anna.hears(r"\d \w+ op rij \d, kolom \d")
    solve(anna)
    anna.sees("Goed gedaan!")


def test_the_board_fills_the_width_and_everything_fits_either_way_up(arrive, set_table):
    anna = arrive(language="nl").sit_at(set_table("color", ["Anna", "Bram", "Carla", "Daan"], hints=True))
    assert square(anna, 0).bounding_box()["width"] >= 38
    for name, size in {"phone": PHONE, "sideways": SIDEWAYS, "desktop": DESKTOP}.items():
        anna.resize(size)
        anna.inspect(f"color-{name}")


def test_marks_survive_a_wrong_piece_and_a_reload_and_undo_restores_the_cell(arrive, set_table):
    anna = arrive().sit_at(set_table("color", layout=THREE_GAPS))
    anna.press("Notes")
    square(anna, 0).tap()
    piece(anna, 4).tap()
    piece(anna, 8).tap()
    anna.press("Notes")
    lay(anna, 7, 0)
    expect_on(anna, 0, 7)
    expect(piece(anna, 7)).to_have_accessible_name("7 purple, 0 left")

    anna.page.reload()
    expect_on(anna, 0, 7)
    anna.press("Undo")
    expect(square(anna, 0)).to_have_accessible_name("row 1, column 1: empty, notes: 4 green, 8 pink")
    anna.inspect("color-marks")


def test_without_aids_a_full_wrong_board_does_not_say_where(arrive, set_table):
    anna = arrive().sit_at(set_table("color", layout=with_gaps(0, 1), rounds=1))
    lay(anna, 4, 0)
    lay(anna, 8, 1)
    anna.sees("The board is full, but not right yet.")
    expect(anna.page.locator(".cell.clash, .cell.mistaken")).to_have_count(0)
    anna.inspect("color-full-but-wrong")


def test_a_full_wrong_board_says_so_and_a_piece_can_be_taken_back_or_dragged(arrive, set_table):
    anna = arrive().sit_at(set_table("color", ["Anna"], layout=with_gaps(0, 1)))
    lay(anna, 4, 0)
    lay(anna, 8, 1)
    anna.sees("The board is full, but the marked pieces clash.")
    for cell in (0, 1):
        anna.press("Take back")
        square(anna, cell).tap()
    anna.drag(piece(anna, 8), square(anna, 0))
    lay(anna, 4, 1)
    anna.sees("Well done!")


def test_pieces_flip_and_like_ones_stand_out(arrive, set_table):
    anna = arrive().sit_at(set_table("color", layout=THREE_GAPS))
    square(anna, 3).tap()
    expect(anna.page.locator(".cell.like")).to_have_count(9)
    for name in ("black", "9", "9 black"):
        anna.press(re.compile("^Flip"))
        expect(square(anna, 3)).to_have_accessible_name(f"row 1, column 4: {name}, given")


def test_a_hint_comes_in_pages_names_a_wrong_piece_first_and_shows_in_the_result(arrive, set_table):
    anna = arrive().sit_at(set_table("color", ["Anna"], layout=THREE_GAPS))
    lay(anna, 4, 0)
    read_hint(anna)
    expect(square(anna, 0)).to_have_class(re.compile("orange"))
    anna.press("Close")
    lay(anna, 8, 0)
    read_hint(anna)
    expect(anna.page.locator(".cell.blue .ghost")).to_have_count(1)
    anna.inspect("color-hint")
    anna.press("Lay it")
    expect(anna.page.locator(".pager")).to_have_count(0)
    solve(anna)
    assert standings(anna)[0][:2] == ["Anna", "2"]


def test_a_round_that_runs_out_of_time_says_so(arrive, set_table):
    anna = arrive().sit_at(set_table("color", round_seconds=1).wait_for_the_clock())
    anna.sees("out of time")
    anna.inspect("color-out-of-time")

    anna.sit_at(set_table("color", ["Anna"], round_seconds=1).wait_for_the_clock())
    anna.sees("Nobody wins")
    expect(anna.page.locator(".result")).to_contain_text("The time is up.")


def test_a_hint_does_not_hide_the_time_that_is_left(arrive, set_table):
    anna = arrive().sit_at(set_table("color", ["Anna"], round_seconds=600))
    anna.press("Hint")
    expect(anna.page.locator(".pager").get_by_role("timer")).to_be_visible()


def test_a_move_shows_at_once_and_is_taken_back_if_refused(arrive, set_table):
    anna, held = arrive(), []

    def hold_moves(socket):
        server = socket.connect_to_server()
        socket.on_message(lambda text: held.append((server, text)) if "move" in text else server.send(text))

    anna.page.route_web_socket("**/live", hold_moves)
    anna.sit_at(set_table("color", ["Anna"], layout=THREE_GAPS))
    anna.sees("Against the clock")
    lay(anna, 8, 0)
    expect_on(anna, 0, 8)

    [(server, text)] = held
    server.send(text.replace("r1c1", "r9c9"))
    anna.sees("The piece on r9c9 is given.")
    expect_on(anna, 0, "empty")


def test_the_host_hears_why_a_puzzle_will_not_do_and_uploads_another(arrive):
    anna = arrive().start("Sudoku Color", "Play with others")
    with anna.options():
        anna.select("Puzzle", "A puzzle of my own")
        for text, why in [
            ("." * 81, "several solutions"),
            ("11" + "." * 79, "no solution"),
            (SOLUTION[:70], "Line 1"),
        ]:
            anna.type("Paste your puzzle", text)
            anna.press("Use this puzzle")
            anna.sees(why)
        anna.inspect("own-layout")

        layout = sudoku.card(3).layouts[0]
        rows = [layout[start : start + 9].replace(".", "0") for start in range(0, 81, 9)]
        anna.upload("Choose a file", "puzzle.txt", "\r\n".join(["Grid 01", *rows]).encode("utf-16"))
        expect(anna.page.locator(".board.picture")).to_be_visible()
        anna.control("Allow hints", "checkbox").check()
    anna.press("Start the game")
    assert read_board(anna) == layout
