"""Clients that play all three games while their servers are killed and their connections cut."""

import asyncio
import json
import random
from collections import Counter
from contextlib import suppress

import httpx
from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from speeltafel import Match
from tests.games.play import some_move

GAMES = {"trio": {}, "color": {"level": 1}, "sandokan": {"level": 1, "turn_seconds": 1}}
_BROKEN = (OSError, WebSocketException, httpx.TransportError)
_CUT, _HTTP, _DAWDLE = 0.05, 0.3, 0.03


class Storm:
    def __init__(self, servers, kills, seed):
        self.counts = Counter()
        self._servers = servers
        self._kills = kills
        self._seed = seed
        self._up = list(servers)
        self._any_up = asyncio.Event()
        self._any_up.set()
        self._progress = asyncio.Event()

    async def run(self):
        """Raises if a game's record disagrees with what its players were told."""
        async with httpx.AsyncClient(timeout=60) as self._http, asyncio.TaskGroup() as tasks:
            tasks.create_task(self._kill_servers(random.Random(self._seed)))
            for game in GAMES:
                tasks.create_task(self._keep_playing(game, random.Random(f"{self._seed} {game}")))
        return self.counts

    async def _kill_servers(self, rng):
        while self.counts["kills"] < self._kills:
            enough = self.counts["acknowledged"] + rng.randint(1, 40)
            while self.counts["acknowledged"] < enough:
                self._progress.clear()
                await self._progress.wait()
            server = self._up.pop(rng.randrange(len(self._up)))
            if not self._up:
                self._any_up.clear()
            server.kill()
            await asyncio.to_thread(server.start)
            self._up.append(server)
            self._any_up.set()
            self.counts["kills"] += 1

    async def _keep_playing(self, game, rng):
        while self.counts["kills"] < self._kills:
            with suppress(_LobbyLost):
                await self._play_a_game(game, rng)

    async def _play_a_game(self, game, rng):
        table = await self._set_up(rng, "/tables", None, game=game, options=GAMES[game], pace=0)
        path, host = f"/tables/{table['id']}", table["host_token"]
        seats = [await self._set_up(rng, f"{path}/seats", None, name=name) for name in ("Anna", "Bram")]
        await self._set_up(rng, f"{path}/seats", host, bot="easy")
        await self._set_up(rng, f"{path}/start", host)
        players = [_Player(self, path, seat["token"], random.Random(rng.random())) for seat in seats]
        await asyncio.gather(*(player.play() for player in players))
        record = None
        while record is None:
            with suppress(*_BROKEN):
                record = (await self.request(rng, "GET", f"{path}/record")).raise_for_status().json()
        self._check(record, players)

    def _check(self, record, players):
        for seat, player in enumerate(players):
            played = [entry["move"] for entry in record["moves"] if entry["seat"] == seat]
            assert {prompt: played[prompt] for prompt in player.acknowledged} == player.acknowledged
            assert all(move in ("timeout", player.sent.get(prompt)) for prompt, move in enumerate(played))
        match, started = Match.from_record({**record, "moves": []}), 0
        timer = match.state.timer
        for entry in record["moves"]:
            if entry["move"] == "timeout":
                assert entry["ms"] - started >= timer.limit_ms, "a timeout came early, or twice"
                self.counts["timeouts"] += 1
            match.apply(entry)
            self.counts["bot moves"] += entry["seat"] == len(players)
            if match.state.timer != timer:
                timer, started = match.state.timer, entry["ms"]
        assert match.finished
        self.counts[f"{record['game']} games"] += 1

    async def _set_up(self, rng, path, token, **body):
        try:
            return (await self.request(rng, "POST", path, token, json=body)).raise_for_status().json()
        except _BROKEN:
            raise _LobbyLost from None

    async def address(self, rng):
        await self._any_up.wait()
        return f"{rng.choice(self._up or self._servers).url}/api/v1"

    async def request(self, rng, method, path, token=None, **request):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return await self._http.request(method, await self.address(rng) + path, headers=headers, **request)

    def count_acknowledgement(self):
        self.counts["acknowledged"] += 1
        self._progress.set()


class _LobbyLost(Exception):
    """A server died while a table was being set up, which is not what is tested here."""


class _Player:
    def __init__(self, storm, path, token, rng):
        self.sent, self.acknowledged = {}, {}
        self._storm, self._path, self._token, self._rng = storm, path, token, rng
        self._view = {"status": "playing"}
        self._unanswered = None

    async def play(self):
        while self._view["status"] != "finished" or self._unanswered:
            with suppress(*_BROKEN):
                await (self._over_http() if self._rng.random() < _HTTP else self._over_a_socket())

    def _next_move(self):
        view = self._view
        dawdling = view["ms_left"] and not view["state"]["late"] and self._rng.random() < _DAWDLE
        if self._unanswered is None and view["legal"] and not dawdling:
            self._unanswered = {"move": some_move(view, self._rng), "prompt": view["prompt"]}
            self.sent[view["prompt"]] = self._unanswered["move"]
        return self._unanswered

    def _answered(self, refusal):
        assert refusal in (None, "old_prompt"), refusal
        if refusal is None:
            self.acknowledged[self._unanswered["prompt"]] = self._unanswered["move"]
            self._storm.count_acknowledgement()
        self._unanswered = None

    async def _over_http(self):
        async def call(method, path, **request):
            return (
                await self._storm.request(self._rng, method, self._path + path, self._token, **request)
            ).json()

        self._view = await call("GET", "", params={"legal": True})
        if move := self._next_move():
            self._answered((await call("POST", "/moves", json=move)).get("error"))

    async def _over_a_socket(self):
        address = (await self._storm.address(self._rng)).replace("http", "ws")
        async with connect(f"{address}{self._path}/live?legal=true") as socket:
            await socket.send(json.dumps({"token": self._token}))
            self._view = json.loads(await socket.recv())
            while (move := self._next_move()) or self._view["status"] != "finished":
                if not move:
                    self._hear(await socket.recv())
                    continue
                await socket.send(json.dumps(move))
                if self._rng.random() < _CUT:
                    self._storm.counts["cuts"] += 1
                    return socket.transport.abort()
                await self._await_answer(socket, move)

    async def _await_answer(self, socket, move):
        # Messages are taken in order, so the refusal of this nonsense marks the end of the move's answer.
        await socket.send(json.dumps({"move": "", "prompt": 2**31}))
        refusal = None
        while (message := self._hear(await socket.recv())).get("prompt") != 2**31:
            refusal = message.get("error", refusal)
        self._answered(refusal)
        while self._view["prompt"] <= move["prompt"]:
            self._hear(await socket.recv())

    def _hear(self, text):
        message = json.loads(text)
        if "error" not in message:
            assert message["version"] >= self._view["version"]
            self._view = message
        return message
