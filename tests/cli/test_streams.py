"""No command loses its input, or ends in a traceback over what the system refuses."""

import json
import subprocess
import sys

import pytest

from speeltafel import sudoku
from tests.cli.test_commands import MATCH, one_line, run

LAYOUT = sudoku.card(1).layouts[0]
LONG = "n" * 300


def shell(folder, line):
    """The command, with the line's redirections."""
    (folder / "puzzles").write_text(f"{LAYOUT}\n")
    (folder / "record").write_text(json.dumps(MATCH.record()))
    command = ["sh", "-c", f'exec "$0" -m speeltafel {line}', sys.executable]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    said = [line for line in done.stderr.splitlines() if not line.startswith("Compiling")]
    return done.returncode, said


@pytest.mark.parametrize("line", ["--help", "replay record", "sudoku card 1", "sudoku solve puzzles"])
def test_output_to_a_full_disk(tmp_path, line):
    status, (said,) = shell(tmp_path, f"{line} > /dev/full")
    assert (status, said.endswith("No space left on device")) == (2, True)


@pytest.mark.parametrize("line", ["replay -", "sudoku grade -", "print booklet --puzzles - -o out.pdf"])
def test_closed_standard_input(tmp_path, line):
    assert shell(tmp_path, f"{line} <&-") == (2, ["speeltafel: cannot read standard input: it is closed"])


def test_closed_output_is_no_fault(tmp_path):
    assert shell(tmp_path, "sudoku solve puzzles >&- 2>&-") == (0, [])


@pytest.mark.parametrize(
    "line", [f"print trio-set -o {LONG}", f"sudoku solve {LONG}", f"replay {LONG}"], ids=lambda line: line[:6]
)
def test_a_file_name_that_is_too_long(tmp_path, line):
    status, (said,) = shell(tmp_path, line)
    assert (status, said.endswith("File name too long")) == (2, True)


@pytest.mark.parametrize(
    "line", ["print booklet --puzzles - -o puzzles < puzzles", "sudoku solve puzzles >> puzzles"]
)
def test_a_redirection_cannot_make_a_command_write_to_its_input(tmp_path, line):
    status, (said,) = shell(tmp_path, line)
    assert (status, "also the input" in said) == (2, True)
    assert (tmp_path / "puzzles").read_text() == f"{LAYOUT}\n"


@pytest.mark.parametrize("source", ["mine.txt", "./sub/../mine.txt", "link.txt"])
def test_a_booklet_is_not_written_over_its_puzzles(tmp_path, monkeypatch, source):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "sub").mkdir()
    (tmp_path / "mine.txt").write_text(LAYOUT)
    (tmp_path / "link.txt").symlink_to("mine.txt")
    assert "also the input" in one_line(run("print", "booklet", "--puzzles", source, "-o", "mine.txt"), 2)
    assert (tmp_path / "mine.txt").read_text() == LAYOUT
