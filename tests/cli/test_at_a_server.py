"""`speeltafel join` and `speeltafel export`."""

import json
import subprocess
import sys
from datetime import datetime

import pytest

from speeltafel import Match
from tests.cli.test_commands import one_line, run
from tests.servers import Server
from tests.web.remote import Remote

BOTS = """
class Lazy:
    def choose(self, view):
        lays = view["state"]["lays"]
        return lays[0]["move"] if lays else view["legal"][-1]

class Cheat:
    def choose(self, view):
        return "stop"
"""


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("join")
    (folder / "mine.py").write_text(BOTS)
    with Server(folder / "tables.db", "--no-rate-limit") as running:
        running.folder = folder
        yield running


def join(server, link, bot):
    command = [sys.executable, "-m", "speeltafel", "join", link, bot]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    joined = subprocess.Popen(command, cwd=server.folder, text=True, **pipes)
    assert "Seated" in joined.stderr.readline()
    return joined


def test_a_program_plays_through_a_restart_and_its_game_is_exported(server):
    table = Remote(server.url, people=0, bots=[1], start=False)
    with join(server, f"{server.url}/t/{table.created['id']}", "mine:Lazy") as joined:
        assert [(p["name"], p["program"]) for p in table.view()["players"]][1] == ("Lazy", True)
        server.stop()
        assert "trying again" in joined.stderr.readline()
        server.start()
        table.post("start", table.host)
        told = joined.stdout.read()
    view = table.view()
    assert (joined.returncode, view["status"]) == (0, "finished")
    assert f"Lazy: {view['scores'][1]}" in told

    Remote(server.url)  # not finished
    (game,) = map(json.loads, run("export", "--db", str(server.folder / "tables.db")).stdout.splitlines())
    assert Match.from_record(game).scores == game["scores"] == view["scores"]
    assert game["winners"] == view["winners"]
    assert datetime.fromisoformat(game["played"]) == datetime.fromisoformat(view["played"])


def test_an_illegal_move_ends_it_with_the_reason(server):
    table = Remote(server.url, people=0, start=False)
    with join(server, f"{server.url}/j/{table.view()['code']}", "mine:Cheat") as joined:
        table.post("start", table.host)
        assert "played 'stop'" in joined.stderr.read()
    assert joined.returncode == 1


def test_a_wrong_link_or_bot_is_named_and_takes_no_seat(server):
    table = Remote(server.url, people=0, start=False)
    assert "link looks like" in one_line(run("join", "my table", "3"), 2)
    assert "no such table" in one_line(run("join", f"{server.url}/t/{'0' * 24}", "3"), 1)
    assert "no bot" in one_line(run("join", f"{server.url}/t/{table.created['id']}", "9"), 2)
    assert table.view()["players"] == []
