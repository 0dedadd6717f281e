"""A server that stays up: its memory over many games, and its moves while `prune` runs.

python -m benchmarks.upkeep memory [GAMES]
python -m benchmarks.upkeep prune [TABLES]
"""

import argparse
import re
import sqlite3
import subprocess
import sys
import tempfile
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.cookiejar import DefaultCookiePolicy
from pathlib import Path

import psutil

from tests.servers import Server
from tests.web.remote import Remote, hear, http, send

GAMES = ("trio", "sandokan", "color")


def memory(db: Path, games: int) -> None:
    """Each game has a person on a socket and a bot. The host ends it after the person's first move."""

    def play(number: int) -> None:
        table = Remote(server.url, GAMES[number % 3], people=1, bots=["easy"])
        with table.live(table.tokens[0], "?legal=true", max_queue=None) as socket:
            while not (view := hear(socket))["legal"]:
                pass
            send(socket, move=view["legal"][0])
            hear(socket)
            table.post("abandon", table.host).raise_for_status()

    # Each table sets a cookie, and a jar of thousands would make this client the bottleneck.
    http.cookies.jar.set_policy(DefaultCookiePolicy(allowed_domains=[]))
    with Server(db, "--no-rate-limit") as server, ThreadPoolExecutor(4) as threads:
        started, step = time.monotonic(), games // 12
        for done in range(step, games + 1, step):
            list(threads.map(play, range(step)))
            megabytes = psutil.Process(server.process.pid).memory_info().rss / 1e6
            held = re.search(r"\nspeeltafel_tables_in_memory (\d+)", http.get(f"{server.url}/metrics").text)[
                1
            ]
            seconds = time.monotonic() - started
            print(f"{done} games, {seconds:.0f} s: {megabytes:.0f} MB, {held} tables in memory", flush=True)


def prune(db: Path, tables: int) -> None:
    """Copies of one whole game of Sandokan, nine in ten of them old, are pruned while someone keeps moving."""
    with Server(db) as server:
        original = Remote(server.url, "sandokan", people=0, bots=["easy", "easy"]).played_out().created["id"]
    with closing(sqlite3.connect(db)) as connection, connection:
        ids = sorted(f"{number * 0x9E3779B97F4A7C15F39CC061 % 2**96:024x}" for number in range(tables))
        connection.executemany("INSERT INTO tables VALUES (?, NULL, 0, 0)", [[copy] for copy in ids])
        connection.executemany(
            "INSERT INTO entries SELECT ?, version, unix_time - ?, body FROM entries WHERE table_id = ?",
            [(copy, 10**7 if number % 10 else 0, original) for number, copy in enumerate(ids)],
        )
    before, started = db.stat().st_size, time.monotonic()
    with Server(db) as server:
        print(
            f"{tables} tables, {before / 1e6:.0f} MB: the server starts in {time.monotonic() - started:.1f} s"
        )
        table, statuses, waits = Remote(server.url, "color", card=1), Counter(), []
        place = table.view(table.tokens[0], legal=True)["legal"][0]
        command = [sys.executable, "-m", "speeltafel", "prune", "--older-than", "30", "--db", db]
        started = time.monotonic()
        with subprocess.Popen(command) as pruning:
            while pruning.poll() is None:
                move = f"clear {place.split()[2]}" if statuses[200] % 2 else place
                answer = table.post("moves", table.tokens[0], move=move)
                statuses[answer.status_code] += 1
                waits.append(answer.elapsed.total_seconds() * 1000)
                time.sleep(0.02)
        after = sum(file.stat().st_size for file in db.parent.iterdir())
        waits.sort()
        print(f"pruned in {time.monotonic() - started:.0f} s, to {after / 1e6:.0f} MB")
        print(
            f"moves by status: {dict(statuses)}; median {waits[len(waits) // 2]:.0f} ms, worst {waits[-1]:.0f} ms"
        )


PARTS = {"memory": (memory, 12_000), "prune": (prune, 18_000)}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=PARTS)
    parser.add_argument("count", nargs="?", type=int)
    arguments = parser.parse_args()
    part, usual_count = PARTS[arguments.part]
    # Here and not in the system's folder, which may be in memory and make syncing free.
    with tempfile.TemporaryDirectory(dir=Path(__file__).parent) as folder:
        part(Path(folder, "tables.db"), arguments.count or usual_count)
