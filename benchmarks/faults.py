"""The long fault test: all three games are played while servers are killed and connections cut.

python -m benchmarks.faults [--kills 200] [--seed 1]
"""

import argparse
import asyncio
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.faults import Storm
from tests.postgres import Postgres
from tests.servers import Server


def weather(label: str, db: object, servers: int, kills: int, seed: int) -> None:
    with ExitStack() as running:
        started = [running.enter_context(Server(db, "--no-rate-limit")) for _ in range(servers)]
        counts = asyncio.run(Storm(started, kills, seed).run())
    tracebacks = sum(server.log.count("Traceback") for server in started)
    print(
        f"{label}: every record agrees; {dict(sorted(counts.items()))}, tracebacks {tracebacks}", flush=True
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        weather("SQLite, one server", Path(folder, "tables.db"), 1, arguments.kills, arguments.seed)
    with Postgres(durable=True) as postgres:
        weather("PostgreSQL, two servers", postgres.new_database(), 2, arguments.kills, arguments.seed)


if __name__ == "__main__":
    main()
