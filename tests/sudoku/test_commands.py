import json
import os
import subprocess
import sys

import pytest
from typer.testing import CliRunner

from speeltafel import sudoku
from speeltafel.cli.sudoku import app
from tests.sudoku.reference import EMPTY_GRID, TWO_ONES_IN_A_ROW
from tests.sudoku.test_techniques import BEYOND

SOLUTION, LAYOUTS = sudoku.card(1)
MIXED = f"{LAYOUTS[3]}\n{EMPTY_GRID}\n{TWO_ONES_IN_A_ROW}\n"


def run(*arguments, text=""):
    return CliRunner().invoke(app, arguments, input=text, catch_exceptions=False)


def json_lines(result):
    return [json.loads(line) for line in result.stdout.splitlines()]


def python(code, **environment):
    done = subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True, check=True
    )
    return done.stdout.split()


def test_solve_prints_a_line_for_each_puzzle(tmp_path):
    path = tmp_path / "puzzles.txt"
    path.write_text("\n".join(LAYOUTS))
    result = run("solve", str(path))
    assert (result.exit_code, result.stdout) == (0, f"{SOLUTION}\n" * 4)


def test_a_puzzle_without_one_solution_is_answered_and_exits_1():
    result = run("solve", "-", text=MIXED)
    assert (result.exit_code, result.stdout) == (1, f"{SOLUTION}\nseveral solutions\nno solution\n")


@pytest.mark.parametrize("command", [("solve",), ("grade",), ("explain", "--json")])
def test_a_faulty_line_exits_2_after_the_answers_before_it(command):
    result = run(*command, "-", text=f"{MIXED}{SOLUTION[:70]}\n{MIXED}")
    assert (result.exit_code, len(result.stdout.splitlines())) == (2, 3)
    assert "standard input, line 4: found 70 cells" in result.stderr


@pytest.mark.parametrize("name", ["missing.txt", "."])
def test_a_file_that_cannot_be_opened_exits_2(tmp_path, name):
    result = run("solve", str(tmp_path / name))
    assert (result.exit_code, result.stdout) == (2, "")
    assert "cannot read" in result.stderr


def test_solve_answers_a_pipe_before_it_is_closed():
    command = [sys.executable, "-c", "from speeltafel.cli.sudoku import app; app()", "solve", "-"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        print(LAYOUTS[0], file=process.stdin, flush=True)
        assert process.stdout.readline() == f"{SOLUTION}\n"


def test_grade_as_json():
    result = run("grade", "-", "--json", text=MIXED)
    graded, several, none = json_lines(result)
    _, effort, hardest = sudoku.grade(LAYOUTS[3])
    assert graded == {"puzzle": LAYOUTS[3], "level": 4, "effort": effort, "hardest": hardest}
    assert (several["level"], several["error"], none["error"]) == (None, "several solutions", "no solution")
    assert result.exit_code == 1


def test_explain_as_json_places_every_piece():
    (told,) = json_lines(run("explain", "-", "--json", text=LAYOUTS[3]))
    placed = {piece for step in told["steps"] for piece in step["place"]}
    empty = [cell for cell in range(81) if LAYOUTS[3][cell] == "."]
    assert placed == {f"{SOLUTION[cell]} r{cell // 9 + 1}c{cell % 9 + 1}" for cell in empty}
    assert told["solved"]
    assert any(step["remove"] for step in told["steps"])


def test_explain_says_where_it_cannot_go_on():
    (told,) = json_lines(run("explain", "-", "--json", text=BEYOND))
    assert (told["solved"], "guessing" in told["note"]) == (False, True)
    assert "Geen van de technieken" in run("explain", "-", "--language", "nl", text=BEYOND).stdout


def test_generate_repeats_with_its_seed():
    result = run("generate", "--level", "3", "--count", "4", "--seed", "9")
    assert result.stdout.split() == list(sudoku.generate(3, 4, seed=9))


def test_generate_takes_a_technique_instead_of_a_level():
    assert (
        sudoku.grade(run("generate", "--technique", "xy-wing", "--seed", "1").stdout.strip()).hardest
        == "xy-wing"
    )
    assert run("generate", "--technique", "xy-wing", "--level", "5").exit_code == 2
    assert "'full-house'" in run("generate", "--technique", "luck").stderr


def test_card_by_number_or_fresh():
    assert json_lines(run("card", "1", "--json")) == [{"solution": SOLUTION, "layouts": list(LAYOUTS)}]
    assert run("card", "--fresh", "--seed", "3").stdout.split()[-1] == sudoku.fresh_card(3).solution


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("card", "either a card's number"),
        ("card 26", "25"),
        ("card 1 --fresh", "either a card's number"),
        ("card 1 --seed 1", "--seed goes with --fresh"),
        ("generate --level 6", "--level"),
    ],
)
def test_wrong_arguments_exit_2(line, cause):
    result = run(*line.split())
    assert (result.exit_code, cause in result.stderr) == (2, True), result.stderr


def test_importing_and_the_deck_need_neither_numba_nor_numpy():
    code = "import sys, speeltafel.cli.sudoku as cli; cli.sudoku.card(1); print(*sys.modules)"
    assert not {"numba", "numpy"} & set(python(code))


@pytest.mark.wide
def test_compiling_is_announced_once_and_then_never_again(tmp_path):
    code = """
from speeltafel import sudoku
from speeltafel.compiled import announcing

sudoku.warm_up(lambda: print("compiling"))
with announcing(lambda: print("overlooked")):
    layout = sudoku.fresh_card().layouts[3]
    sudoku.grade(layout), sudoku.hint(layout, layout), sudoku.on_offer(layout), list(sudoku.solve_many([layout]))
"""
    assert [python(code, NUMBA_CACHE_DIR=str(tmp_path)) for _ in range(2)] == [["compiling"], []]
