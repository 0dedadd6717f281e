"""Firefox and WebKit as Debian has them. Playwright drives only its own builds, and Debian has no geckodriver."""

import base64
import io
import json
import os
import subprocess
from contextlib import contextmanager
from pathlib import Path

import httpx
from PIL import ImageGrab
from websockets.sync.client import connect

from tests.browser.person import PHONE
from tests.servers import free_port
from tests.wide.networks import eventually, running


def _click_at(x, y):
    steps = [
        {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0},
        {"type": "pointerDown", "button": 0},
        {"type": "pointerUp", "button": 0},
    ]
    return [{"type": "pointer", "id": "mouse", "actions": steps}]


class _Firefox:
    """By WebDriver BiDi, which Firefox speaks itself."""

    def __init__(self, socket):
        self._socket = socket
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        size = {"width": PHONE[0], "height": PHONE[1]}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=size)

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self._socket.recv(timeout=120))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def evaluate(self, expression):
        script = {"expression": f"JSON.stringify(({expression}) ?? null)", "awaitPromise": False}
        answer = self._ask("script.evaluate", target={"context": self._tab}, **script)
        assert answer["type"] == "success", answer
        return json.loads(answer["result"]["value"])

    def click(self, x, y):
        self._ask("input.performActions", context=self._tab, actions=_click_at(x, y))

    def screenshot(self):
        return base64.b64decode(self._ask("browsingContext.captureScreenshot", context=self._tab)["data"])


class _WebKit:
    """By classic WebDriver."""

    def __init__(self, url, display):
        self._display = display
        self._url = f"{url}/session"
        self._http = httpx.Client(timeout=120)
        (program,) = Path("/usr/lib").glob("*/webkit2gtk-4.1/MiniBrowser")
        wanted = {"webkitgtk:browserOptions": {"binary": str(program), "args": ["--automation"]}}
        self._url += "/" + self._ask("POST", "", capabilities={"alwaysMatch": wanted})["sessionId"]

    def _ask(self, method, path, **body):
        answer = self._http.request(method, self._url + path, json=body or None)
        assert answer.is_success, answer.text
        return answer.json()["value"]

    def open(self, url):
        self._ask("POST", "/url", url=url)

    def evaluate(self, expression):
        return self._ask("POST", "/execute/sync", script=f"return ({expression})", args=[])

    def click(self, x, y):
        self._ask("POST", "/actions", actions=_click_at(x, y))

    def screenshot(self):
        """Of the screen, as the driver's own never comes without compositing."""
        ImageGrab.grab(xdisplay=self._display).save(picture := io.BytesIO(), "png")
        return picture.getvalue()

    def close(self):
        self._ask("DELETE", "")


@contextmanager
def firefox(home):
    port = free_port()
    command = ["firefox-esr", "--headless", "--profile", home, "--remote-debugging-port", str(port)]
    with (
        running(command, env=os.environ | {"HOME": str(home)}),
        eventually(
            lambda: connect(f"ws://127.0.0.1:{port}/session", max_size=None), despite=OSError
        ) as socket,
    ):
        yield _Firefox(socket)


@contextmanager
def webkit(home):
    port = free_port()
    screen = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24"]
    with running(screen, stdout=subprocess.PIPE, text=True) as xvfb:
        env = {"HOME": str(home), "DISPLAY": f":{xvfb.stdout.readline().strip()}"}
        env["WEBKIT_DISABLE_COMPOSITING_MODE"] = "1"  # emulating a GPU is slow
        with running(["WebKitWebDriver", f"--port={port}"], env=os.environ | env):
            browser = eventually(
                lambda: _WebKit(f"http://127.0.0.1:{port}", env["DISPLAY"]), despite=httpx.ConnectError
            )
            try:
                yield browser
            finally:
                browser.close()
