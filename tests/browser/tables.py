"""Tables set over HTTP, for tests that are about something other than the way to the table."""

import httpx

from speeltafel.core.pictures import picture_ids

# No connection is kept, for some tests restart their server.
_HTTP = httpx.Client(timeout=120, trust_env=False, limits=httpx.Limits(max_keepalive_connections=0))


def call(method, url, token=None, body=None):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    answer = _HTTP.request(method, url, json=body, headers=headers)
    assert answer.is_success, answer.text
    return answer.content and answer.json()


def pictured(names):
    """For a `Table`'s names, so that each has a picture."""
    return dict(zip(names, picture_ids(), strict=False))


class Table:
    def __init__(self, server, game, names=("Anna", "Bram"), start=True, **options):
        self.url = f"{server.url}/api/v1/tables"
        made = self._call("POST", "", None, {"game": game, "options": options, "pace": 0})
        self.id, self.host, self.tokens = made["id"], made["host_token"], []
        self.url += f"/{self.id}"
        for name in names:
            person = {"name": name, "picture": names[name]} if isinstance(names, dict) else {"name": name}
            seated = self._call("POST", "/seats", None if self.tokens else self.host, person)
            self.tokens.append(seated["token"])
        if start:
            self.as_host("/start")

    def _call(self, method, path, token, body=None):
        return call(method, self.url + path, token, body)

    def as_host(self, path, body=None):
        return self._call("POST", path, self.host, body)

    def as_seat(self, seat, path, body=None):
        return self._call("POST", path, self.tokens[seat], body)

    def view(self, seat=None):
        return self._call("GET", "?legal=true", None if seat is None else self.tokens[seat])

    def wait_for_the_clock(self):
        """Until no clock is running any more."""
        view = self.view()
        while view["ms_left"] is not None:
            view = self._call("GET", f"?after={view['version']}", None)
        return self

    def move(self, seat, move):
        return self._call("POST", "/moves?legal=true", self.tokens[seat], {"move": move})

    def record(self):
        return self._call("GET", "/record", None)

    def moves(self):
        """Ends the game, and gives the moves in its record."""
        self.as_host("/abandon")
        return [entry["move"] for entry in self.record()["moves"] if "move" in entry]
