"""The youngest at the table: small puzzles, a little help, and solving together."""

import re

import pypdfium2
from playwright.sync_api import expect

from speeltafel import sudoku
from tests.browser.groups import Group
from tests.browser.person import DESKTOP
from tests.browser.sudoku_play import (
    expect_on,
    gaps,
    held,
    lay,
    read_board,
    solve,
    square,
    turn_pages,
)

FOUR = "1.3.3..2.14.43.1"


def lamp(person, name):
    return person.control(re.compile(f"^A little help for .?{name}"))


def marks(person, kind, seat):
    return person.page.locator(f".whose .{kind}-of.partner-{seat}")


def test_a_child_plays_a_small_sandokan_against_pip_and_looks_back(arrive):
    sem = arrive("Sem").open()
    sem.press(re.compile("Sudoku Sandokan"))
    sem.choose("4×4")
    sem.inspect("young-new-game")
    sem.press("Play against a bot")
    assert len(read_board(sem)) == 16
    sem.inspect("young-sandokan-4")
    assert square(sem, 0).bounding_box()["width"] > 75
    over, turn = sem.page.locator(".result"), sem.page.locator(".prompt.own-turn")
    while expect(over.or_(turn)).to_be_visible() or not over.count():
        board, hand = read_board(sem), held(sem)
        solution = sudoku.solve(board)
        cell = next(cell for cell in gaps(board) if solution[cell] in hand)
        lay(sem, solution[cell], cell)
        if len(hand) > 1 or held(sem):
            sem.press("End turn")
            expect(sem.control("End turn")).to_have_count(0)
            expect(sem.text("Sending")).to_have_count(0)
        else:
            expect(over).to_be_visible()
    sem.press("Look back", "link")
    expect(sem.page.locator("[role=gridcell]")).to_have_count(16)
    sem.inspect("young-review-4")


def test_a_parent_plays_by_the_box_while_the_child_is_helped_and_that_is_remembered(arrive):
    anna = arrive().start("Sudoku Sandokan", "Play with others")
    sem = arrive("Sem").join(anna)
    with anna.options():
        anna.choose("6×6")
        anna.select("Who starts? (the youngest)", "Sem")
        anna.inspect("young-options")
    anna.use(lamp(anna, "Sem"))
    expect(lamp(sem, "Sem")).to_have_attribute("aria-pressed", "true")
    expect(lamp(sem, "Anna")).to_have_count(0)
    anna.inspect("young-lobby")
    anna.press("Start the game")

    expect(sem.page.locator(".prompt.own-turn")).to_be_visible()
    expect(sem.page.get_by_role("timer")).to_have_count(0)
    sem.press("Hint")
    turn_pages(sem)
    sem.inspect("young-helped-hint")
    sem.press("Lay it")
    expect(sem.control("End turn")).to_be_enabled()
    expect(sem.control("SUKU!")).to_have_count(0)
    sem.press("End turn")
    expect(anna.page.get_by_role("timer")).to_be_visible()
    expect(anna.control("Hint")).to_have_count(0)
    anna.inspect("young-parent")

    # On another day and in another game, Sem has help without anyone asking.
    sem.open().press(re.compile("Trio Domino"))
    sem.press("Play against a bot")
    expect(sem.control("Hint")).to_be_enabled()
    sem.open().press(re.compile("Trio Domino"))
    sem.press("Play with others")
    expect(lamp(sem, "Sem")).to_have_attribute("aria-pressed", "true")
    sem.use(lamp(sem, "Sem"))
    expect(lamp(sem, "Sem")).to_have_attribute("aria-pressed", "false")
    sem.open().press(re.compile("Trio Domino"))
    sem.press("Play with others")
    expect(lamp(sem, "Sem")).to_have_attribute("aria-pressed", "false")


def test_in_trio_the_hint_holds_a_good_move_ready_to_lay(arrive, set_table):
    table = set_table("trio", ["Sem"], helped=[0], show_points=False)
    while not table.view(0)["state"]["lays"]:
        table.move(0, "draw")
    best = max(sum(lay["corners"]) for lay in table.view(0)["state"]["lays"])
    sem = arrive("Sem").sit_at(table)
    sem.inspect("young-trio")
    sem.press("Hint")
    sem.sees(f"Lay this triangle here for {best} point")
    sem.inspect("young-trio-hint")
    sem.press(re.compile("^Lay it"))
    expect(sem.text("Lay this triangle")).to_have_count(0)
    expect(sem.page.locator(".rack-card")).to_have_count(len(table.view(0)["state"]["rack"]))
    assert table.view(0)["scores"] == [best]


def test_two_solve_together_on_their_phones_while_the_television_looks_on(arrive, set_table):
    table = set_table("color", ["Anna", "Sem"], layout=FOUR, together=True, helped=[1])
    anna, sem = arrive().sit_at(table), arrive("Sem").sit_at(table, 1)
    television = arrive("TV", size=DESKTOP).open(f"t/{table.id}/screen")
    solution = sudoku.solve(FOUR)
    lay(anna, solution[1], 1)
    square(sem, 6).tap()
    for watcher in (anna, television):
        expect(marks(watcher, "look", 1)).to_have_attribute("data-cell", "6")
    expect(marks(sem, "piece", 0)).to_have_attribute("data-cell", "1")
    anna.inspect("together-phone")
    television.inspect("together-television")

    # Sem has not heard of Anna's piece when he lays the same one, and another after it.
    square(sem, 6).tap()
    gate = []
    sem.page.route_web_socket("**/live", lambda line: hold_views(line, gate))
    sem.page.reload()
    expect_on(sem, 1, solution[1])
    lay(anna, solution[3], 3)
    expect(marks(television, "piece", 0)).to_have_count(2)
    gate.append("open")
    for cell in (3, 5):
        lay(sem, solution[cell], cell)
    expect(marks(anna, "piece", 1)).to_have_attribute("data-cell", "5")
    expect(sem.page.get_by_role("alert")).to_be_empty()
    assert table.view(1)["prompt"] == 1

    solve(sem)
    for person, name in ((anna, "phone"), (television, "television")):
        person.sees("You solved it together!")
        expect(person.page.locator(".team li")).to_have_count(2)
        expect(person.page.locator(".result table, .podium")).to_have_count(0)
        person.inspect(f"together-end-{name}")
    anna.press("Look back", "link")
    anna.sees("Your board together")


def hold_views(line, gate):
    """Lets only the first view through until the gate is open, as a slow network would."""
    server, heard = line.connect_to_server(), []

    def pass_on(message):
        if not heard or "open" in gate:
            line.send(message)
        heard.append(message)

    server.on_message(pass_on)


def test_three_solve_together_on_one_tablet(arrive):
    anna = arrive().start("Sudoku Color", "Play with others")
    with anna.options():
        anna.choose("Together")
        anna.choose("6×6")
        anna.inspect("together-options")
    anna.sees("Together · 6×6")
    anna.add_someone("Sem")
    anna.add_someone("Noor")
    anna.use(lamp(anna, "Noor"))
    with anna.options():
        anna.control("One round", "radio").click()
        anna.sees("everyone needs a screen of their own")
    anna.press("Start the game")
    board = read_board(anna)
    solution, (first, second, third, *_) = sudoku.solve(board), gaps(board)
    for seat, (name, cell) in enumerate({"Anna": first, "Sem": second, "Noor": third}.items()):
        anna.press(re.compile(name))
        anna.sees(f"{name} lays")
        expect(anna.control("Hint")).to_have_count(int(name == "Noor"))
        lay(anna, solution[cell], cell)
        expect(marks(anna, "piece", seat)).to_have_attribute("data-cell", str(cell))
    anna.inspect("together-tablet")
    anna.resize(DESKTOP)
    anna.inspect("together-tablet-wide")
    solve(anna)
    anna.sees("You solved it together!")
    anna.inspect("together-end-wide")


def test_a_small_race_with_its_final_on_the_television(arrive, set_table):
    table = set_table("color", size=6, level=1)
    anna = arrive().sit_at(table)
    television = arrive("TV", size=DESKTOP).open(f"t/{table.id}/screen")
    solve(anna, leave=3)
    television.sees("3 to go")
    anna.inspect("young-race-6")
    television.inspect("young-race-television")
    solve(anna)
    table.move(1, "resign")
    table.move(1, "ready")
    anna.press("I am ready")
    assert len(gaps(read_board(anna))) == 24


def test_a_teacher_sets_small_tasks_and_worksheets_and_help_is_remembered_for_the_class(arrive, server):
    group = Group(server, "Groep 3", ["Sem", "Noor"], kind="class")
    teacher = arrive().open(f"in#{group.as_host('/host/code')['code']}")
    teacher.choose("4×4")
    teacher.inspect("young-class")
    with pypdfium2.PdfDocument(teacher.download("Worksheets")) as pdf:
        assert "from 1 to 4" in pdf[0].get_textpage().get_text_bounded()
    teacher.press("Set a task")
    teacher.press("Set a puzzle of this level")
    teacher.sees("0 of 2 done")
    assert re.fullmatch(r"puzzle/\d{16}", group.as_host("", method="GET")["task"])

    def open_table():
        teacher.open(f"g/{group.id}").press("New table: Sudoku Color")
        teacher.press("Call everyone to this table")

    open_table()
    codes = [group.as_host(f"/members/{member['id']}/code")["code"] for member in group.members]
    sem, noor = (arrive().open(f"in#{code}") for code in codes)
    teacher.use(lamp(teacher, "Sem"))
    sem.sees("a little help")
    expect(noor.page.locator(".players li")).to_have_count(2)
    expect(noor.text("a little help")).to_have_count(0)
    expect(lamp(sem, "Sem")).to_have_count(0)
    teacher.inspect("young-class-lobby")

    open_table()
    sem.open(f"g/{group.id}")
    expect(lamp(teacher, "Sem")).to_have_attribute("aria-pressed", "true")


def test_a_booklet_of_small_puzzles_is_printed(arrive):
    anna = arrive().open("print")
    anna.choose("4×4")
    expect(anna.control("Technique to practise", "combobox")).to_have_count(0)
    anna.inspect("young-print")
    with pypdfium2.PdfDocument(anna.download("Make the PDF")) as pdf:
        solutions = pdf[len(pdf) - 1].get_textpage().get_text_bounded()
    assert len(re.findall(r"[1-4]", solutions)) in range(12 * 16, 12 * 16 + 15)
