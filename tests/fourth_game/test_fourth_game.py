"""The seams: a game that lives in this folder alone plays through the real server, storage and arena."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.servers import Server
from tests.web.remote import Remote, http

# This folder has the metadata of an installed package, entry point included.
WITH_NIM = {**os.environ, "PYTHONPATH": str(Path(__file__).parent)}


def speeltafel(*arguments, stdin=""):
    command = [sys.executable, "-m", "speeltafel", *arguments, "--json"]
    return json.loads(
        subprocess.run(
            command, env=WITH_NIM, input=stdin, text=True, stdout=subprocess.PIPE, check=True
        ).stdout
    )


@pytest.mark.wide
def test_it_plays_on_the_server_through_a_crash_to_a_record_and_a_review(db):
    with Server(db, env=WITH_NIM) as server:
        table = Remote(server.url, "nim", people=5, bots=["expert"], fewest=12)
        view = table.post("moves", table.tokens[0], move="take 2").json()
        assert (len(view["players"]), view["ms_left"] > 0) == (6, True)
        server.kill()
        server.start()
        while view["status"] == "playing":
            (seat,) = view["to_move"]
            view = (
                table.view(after=view["version"])
                if seat == 5
                else table.post("moves", table.tokens[seat], move="take 1").json()
            )
        record = http.get(f"{table.url}/record").json()
        review = json.loads(http.post(f"{server.url}/api/v1/reviews", json=record).text.splitlines()[-1])[
            "review"
        ]
    assert speeltafel("replay", "-", stdin=json.dumps(record))["winners"] == view["winners"] != []
    assert speeltafel("review", "-", stdin=json.dumps(record)) == review
    assert review["frames"][-1]["state"] == {"sticks": 0}


def test_it_plays_in_the_arenas_worker_processes():
    outcome = speeltafel("arena", "nim", "expert", "easy", "--games", "40", "--seed", "1", "--workers", "2")
    expert, easy = outcome["bots"]
    assert expert["low"] > 0.5 > easy["high"]
