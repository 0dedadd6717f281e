"""Groups made over HTTP, for tests that are about something other than making one."""

from tests.browser.tables import call


class Group:
    def __init__(self, server, name, names=(), kind="family"):
        self.api = f"{server.url}/api/v1"
        made = call("POST", f"{self.api}/groups", body={"name": name, "kind": kind})
        self.id, self.host = made["id"], made["host_token"]
        self.members = [self.as_host("/members", {"name": member}) for member in names]

    def as_host(self, path, body=None, method="POST"):
        return call(method, f"{self.api}/groups/{self.id}{path}", self.host, body)

    def knock(self, name):
        """Asks to be let in, and gives the token that waits for the answer."""
        return call("POST", f"{self.api}/groups/{self.id}/requests", body={"name": name})["token"]
