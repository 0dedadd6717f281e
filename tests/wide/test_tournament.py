"""A tournament of 25 over four rounds, while its servers are killed."""

import asyncio
import csv
import io
import random
from collections import Counter, defaultdict
from contextlib import ExitStack, suppress

import httpx

from tests.games.play import right_moves, without
from tests.servers import Server

MEMBERS, ROUNDS, TABLES_A_ROUND = 25, 4, 7
OPTIONS = {"rounds": 1, "layout": without("r1c1 r2c4 r5c5 r9c9")}
MOVES_BETWEEN_KILLS = (50, 90)
MOVES_WHILE_DOWN = 15
"""Play then waits, or the other server would finish the tournament during one restart."""


class Club:
    def __init__(self, servers, http):
        self.kills = 0
        self._servers, self._http, self._rng = servers, http, random.Random(19)
        self._up = list(servers)
        self._any_up = asyncio.Event()
        self._any_up.set()
        self._moves, self._moves_allowed = asyncio.Semaphore(0), asyncio.Semaphore(MOVES_WHILE_DOWN)

    async def call(self, method, path, token=None, **request):
        """Asks again until a server answers."""
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        while True:
            await self._any_up.wait()
            with suppress(httpx.TransportError, IndexError):
                url = f"{self._rng.choice(self._up).url}/api/v1{path}"
                answer = await self._http.request(method, url, headers=headers, **request)
                if answer.status_code != 503:
                    return answer.raise_for_status()

    async def json(self, *call, **request):
        return (await self.call(*call, **request)).json()

    async def keep_killing(self):
        while True:
            for _ in range(self._rng.randint(*MOVES_BETWEEN_KILLS)):
                self._moves_allowed.release()
                await self._moves.acquire()
            server = self._up.pop(self._rng.randrange(len(self._up)))
            if not self._up:
                self._any_up.clear()
            server.kill()
            self.kills += 1
            await asyncio.to_thread(server.start)
            self._up.append(server)
            self._any_up.set()

    async def take_part(self, tournament, token):
        """Gives the tables played at."""
        tables = []
        while (now := await self.json("GET", tournament, token))["status"] == "playing":
            if now["table"] and now["table"] not in tables:
                tables.append(now["table"])
                await self._race(f"/tables/{now['table']}", token)
            else:
                await asyncio.sleep(0.5)  # a tournament has no long poll
        return tables

    async def _race(self, table, token):
        view = await self.json("GET", table, token)
        while view["status"] != "finished":
            if view["seat"] in view["to_move"]:
                move = {"move": right_moves(view)[0], "prompt": view["prompt"]}
                await self._moves_allowed.acquire()
                view = await self.json("POST", f"{table}/moves", token, json=move)
                self._moves.release()
            else:
                view = await self.json("GET", table, token, params={"after": view["version"]})


async def hold_tournament(servers):
    async with httpx.AsyncClient(timeout=60) as http:
        club = Club(servers, http)
        group = await club.json("POST", "/groups", json={"name": "6b", "kind": "class"})
        path, host = f"/groups/{group['id']}", group["host_token"]
        members = [
            await club.json("POST", f"{path}/members", host, json={"name": f"Child {n}"})
            for n in range(MEMBERS)
        ]
        plan = {
            "game": "color",
            "options": OPTIONS,
            "pace": 0,
            "rounds": ROUNDS,
            "members": [one["id"] for one in members],
        }
        tournament = f"/tournaments/{(await club.json('POST', f'{path}/tournaments', host, json=plan))['id']}"

        killing = asyncio.create_task(club.keep_killing())
        played = await asyncio.gather(*(club.take_part(tournament, one["token"]) for one in members))
        assert {len(tables) for tables in played} == {ROUNDS}
        views = [
            await club.json("GET", f"/tables/{table}", host)
            for table in {table for own in played for table in own}
        ]
        standings = (await club.json("GET", tournament, host))["standings"]
        rows = (await club.call("GET", f"{path}/results.csv", host)).content.decode("utf-8-sig")
        killing.cancel()
    return club.kills, views, standings, list(csv.DictReader(io.StringIO(rows)))


def test_the_standings_are_right_and_each_result_counts_once(db):
    with ExitStack() as running:
        count = 2 if db.startswith("postgresql") else 1
        servers = [running.enter_context(Server(db, "--no-rate-limit")) for _ in range(count)]
        kills, views, standings, rows = asyncio.run(hold_tournament(servers))
    assert kills >= 3
    assert len(views) == ROUNDS * TABLES_A_ROUND
    earned = defaultdict(float)
    for view in views:
        seats = len(view["players"])
        for player, place in zip(view["players"], view["ranking"], strict=True):
            earned[player["member"]] += 6 * (seats - place) / (seats - 1)
    assert {one["member"]: one["points"] for one in standings} == earned
    assert [one["points"] for one in standings] == sorted(earned.values(), reverse=True)
    assert Counter(row["name"] for row in rows) == {f"Child {n}": ROUNDS for n in range(MEMBERS)}
    assert not [server.log for server in servers if "Traceback" in server.log]
