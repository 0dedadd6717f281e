import json
import os
import re
import signal
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest
from typer.testing import CliRunner

from speeltafel.cli import app, serve
from tests.games.play import finished_game
from tests.servers import Server, free_port
from tests.web.remote import Remote

MATCH = finished_game("trio")


def run(*arguments, **settings):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False, **settings)


def one_line(result, status):
    assert (result.exit_code, result.stdout, result.stderr.count("\n")) == (status, "", 1), result.stderr
    return result.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_replay_prints_the_outcome_as_json(encoding):
    result = run(
        "replay",
        "-",
        "--json",
        input=json.dumps(MATCH.record(), indent=1).replace("\n", "\r\n").encode(encoding),
    )
    assert json.loads(result.stdout) == {
        "finished": True,
        "scores": MATCH.scores,
        "winners": MATCH.winners,
        "to_move": [],
    }


def test_replay_tells_the_game_and_a_name_cannot_steer_the_terminal():
    result = run(
        "replay", "-", input=json.dumps({**MATCH.record(), "players": ["\x1b[2J[bold]", "Zoë\ud800"]})
    )
    assert result.stdout.startswith("trio: \\x1b[2J[bold], Zoë\\ud800\n   1  ")
    assert "Won by" in result.stdout


def test_replay_tells_equal_names_apart_cuts_long_ones_short_and_has_limits(monkeypatch):
    record = finished_game("trio").record()
    lines = run("replay", "-", input=json.dumps({**record, "players": ["A" * 1000] * 2})).stdout.splitlines()
    assert lines[0].endswith("A (2)")
    assert max(map(len, lines[1 : lines.index("")])) < 60
    too_long = json.dumps({**record, "players": ["A" * 100_000, "Bram"]})
    assert "the limit is 1,000" in one_line(run("review", "-", input=too_long), 1)
    monkeypatch.setattr("speeltafel.cli.console.MAX_RECORD_BYTES", 2**20)
    assert "at most 1 MB" in one_line(run("replay", "-", input=" " * 2**21), 2)


def test_replay_names_an_illegal_move_by_its_number_and_tells_wrong_from_unreadable(tmp_path):
    record = MATCH.record()
    record["moves"][2]["move"] = "pass"
    assert "move 3, 'pass'" in one_line(run("replay", "-", input=json.dumps(record)), 1)
    assert "line 1, column 2" in one_line(run("replay", "-", input="{"), 2)
    assert "No such file" in one_line(run("replay", tmp_path / "none"), 2)


def test_a_busy_port_gets_one_clear_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        result = run("serve", "--port", busy.getsockname()[1], "--db", tmp_path / "db")
    assert "is in use; choose another with --port" in one_line(result, 2)


@pytest.mark.parametrize(
    ("flag", "value", "cause"),
    [
        ("--db", "{folder}", "it is a folder"),
        ("--db", "{folder}/notes.txt", "not a database"),
        ("--db", "{folder}/notes.txt/db", "folder cannot be made"),
        ("--db", "mysql://me:secret@127.0.0.1/x", "not mysql://"),
        ("--db", "postgresql://me:secret@127.0.0.1:{port}/x", "refused"),
        ("--db", "postgresql://me:secret@127.0.0.1/x?nonsense=1", "not a valid"),
        ("--root-path", '/"><script>', "such as /games"),
        ("--proxies", "*", "--proxies"),
    ],
)
def test_a_wrong_setting_gets_one_clear_line(tmp_path, flag, value, cause):
    (tmp_path / "notes.txt").write_text("Milk, eggs and a new score pad.\n" * 9)
    value = value.format(folder=tmp_path, port=free_port())
    line = one_line(run("serve", "--port", 0, "--db", tmp_path / "db", flag, value), 2)
    assert cause in line
    assert "secret" not in line


def test_ctrl_c_during_the_first_start_leaves_no_traceback(tmp_path):
    with subprocess.Popen(
        [sys.executable, "-m", "speeltafel", "serve", "--no-open", "--port", "0", "--db", tmp_path / "db"],
        env=os.environ
        | {"NUMBA_CACHE_DIR": str(tmp_path), "NUMBA_DEBUG_CACHE": "1", "PYTHONUNBUFFERED": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        process_group=0,
        # A shell starts its background jobs deaf to Ctrl+C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as server:
        assert any("saved" in line for line in server.stdout)
        os.killpg(server.pid, signal.SIGINT)
        said, logged = server.stderr.read().strip().splitlines()
    assert (said.split()[0], json.loads(logged)["event"], server.returncode) == ("Compiling", "stopped", 0)


def test_a_missing_extra_gets_one_clear_line(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    assert 'the extra "postgres"' in one_line(run("serve", "--port", 0, "--db", "postgresql:///x"), 2)


def test_on_the_network_it_prints_a_qr_code_and_on_loopback_how_to_get_one(capsys):
    settings = SimpleNamespace(root_path="", launch_key=None, public_url=None)
    serve._announce(SimpleNamespace(host="0.0.0.0", port=8000, own_hosts=["192.168.1.5"]), settings)
    printed = capsys.readouterr().out
    assert "http://192.168.1.5:8000/" in printed
    assert printed.count("█") > 100
    serve._announce(SimpleNamespace(host="127.0.0.1", port=8000, own_hosts=[]), settings)
    assert "--lan" in capsys.readouterr().out


def test_a_backup_of_a_live_database_plays_on_and_prune_empties_it(tmp_path):
    live, copy = tmp_path / "live.db", tmp_path / "copy.db"
    with Server(live) as server:
        table = Remote(server.url, people=1)
        view = table.post("moves", table.tokens[0], move="draw").json()
        assert run("backup", copy, "--db", live).stdout == f"{copy}\n"
        assert "exists already" in one_line(run("backup", copy, "--db", live), 2)
        assert "no such file" in one_line(run("backup", tmp_path / "x", "--db", tmp_path / "typo.db"), 2)
    with Server(copy) as restored:
        table.url = table.url.replace(server.url, restored.url)
        assert table.view(table.tokens[0]) == view
    assert run("prune", "--older-than", 1, "--db", copy).stdout == "Tables deleted: 0\n"
    assert run("prune", "--older-than", 0, "--dry-run", "--db", copy).stdout.endswith("would be deleted: 1\n")
    assert run("prune", "--older-than", 0, "--db", copy).stdout == "Tables deleted: 1\n"


def test_help_and_import_load_neither_numba_nor_the_web_stack():
    command = [sys.executable, "-X", "importtime", "-m", "speeltafel", "--help"]
    imports = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in imports.splitlines()}
    assert "speeltafel.core.match" in loaded
    assert not loaded & {
        "numba",
        "numpy",
        "fastapi",
        "starlette",
        "uvicorn",
        "pydantic",
        "sqlalchemy",
        "reportlab",
    }


@pytest.mark.parametrize("command", [[], ["serve"], ["sudoku"], ["print"]])
def test_help_cuts_no_summary_short_and_gives_a_flag_no_value(command):
    text = run(*command, "--help", terminal_width=78).stdout
    assert re.search(r"--help +Show this message", text)
    assert not re.search(r"\w\.\.\.$", text, re.MULTILINE)


def test_there_is_a_version_and_shell_completion():
    assert run("--version").stdout.startswith("speeltafel 1.")
    typing = {"_SPEELTAFEL_COMPLETE": "complete_bash", "COMP_WORDS": "speeltafel se", "COMP_CWORD": "1"}
    completed = subprocess.run(
        [sys.executable, "-m", "speeltafel"],
        env=os.environ | typing,
        capture_output=True,
        text=True,
        check=False,
    )
    assert completed.stdout.split() == ["serve"]
