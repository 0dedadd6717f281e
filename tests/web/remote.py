"""A table on a real server."""

import json
from contextlib import contextmanager

import httpx
from websockets.sync.client import connect

http = httpx.Client(timeout=60)


class Remote:
    def __init__(self, url, game="trio", people=2, bots=(), start=True, **options):
        self.created = http.post(
            f"{url}/api/v1/tables", json={"game": game, "options": options, "pace": 0}
        ).json()
        self.url, self.host = f"{url}/api/v1/tables/{self.created['id']}", self.created["host_token"]
        self.tokens = [self.post("seats", name=f"Player {seat}").json()["token"] for seat in range(people)]
        for level in bots:
            self.post("seats", self.host, bot=level)
        if start:
            self.turn = self.post("start", self.host).raise_for_status().json()["to_move"][0]

    def post(self, path, token=None, **body):
        return http.post(f"{self.url}/{path}", json=body, headers=bearer(token))

    def view(self, token=None, **query):
        return http.get(self.url, params=query, headers=bearer(token)).json()

    def played_out(self):
        """Waits for a table of bots to finish."""
        view = self.view()
        while view["status"] != "finished":
            view = self.view(after=view["version"])
        return self

    def connect(self, query="", **settings):
        return connect(f"{self.url.replace('http', 'ws')}/live{query}", **settings)

    @contextmanager
    def live(self, token=None, query="", **settings):
        with self.connect(query, **settings) as socket:
            send(socket, token=token)
            yield socket


def await_metric(server, line):
    """Asks until `/metrics` has this line, and returns all of it."""
    while line not in (metrics := http.get(f"{server.url}/metrics").text).splitlines():
        pass
    return metrics


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


def send(socket, **message):
    socket.send(json.dumps(message))


def hear(socket):
    return json.loads(socket.recv(timeout=60))


def new_group(url, *names):
    """Its address, its host's token, and its members."""
    created = http.post(f"{url}/api/v1/groups", json={"name": "De Wit"}).json()
    address, host = f"{url}/api/v1/groups/{created['id']}", created["host_token"]
    members = [
        http.post(f"{address}/members", json={"name": name}, headers=bearer(host)).json() for name in names
    ]
    return address, host, members
