"""A Chromium without Playwright, which keeps a copy of every file that a page fetches in that page's process."""

import json
import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from typing import Any

from websockets.sync.client import ClientConnection, connect

from tests.browser.chromium import launch_settings
from tests.browser.person import PHONE
from tests.wide.networks import eventually


class Undriven:
    """As the browsers of `tests/wide/webdrivers.py`, through DevTools commands that record nothing."""

    def __init__(self, line: ClientConnection) -> None:
        self._line, self._numbers = line, count()
        self._session: dict[str, str] = {}
        page = self._send("Target.createTarget", url="about:blank")
        self._session = self._send("Target.attachToTarget", **page, flatten=True)
        width, height = PHONE
        self._send(
            "Emulation.setDeviceMetricsOverride",
            width=width,
            height=height,
            deviceScaleFactor=1,
            mobile=False,
        )

    def _send(self, method: str, **params: object) -> Any:
        number = next(self._numbers)
        self._line.send(json.dumps({"id": number, "method": method, "params": params, **self._session}))
        return next(answer["result"] for answer in map(json.loads, self._line) if answer.get("id") == number)

    def open(self, url: str) -> None:
        self._send("Page.navigate", url=url)

    def evaluate(self, script: str) -> Any:
        return self._send("Runtime.evaluate", expression=script, returnByValue=True)["result"].get("value")

    def click(self, x: float, y: float) -> None:
        for kind in ("mousePressed", "mouseReleased"):
            self._send("Input.dispatchMouseEvent", type=kind, x=x, y=y, button="left", clickCount=1)


@contextmanager
def undriven(home: Path) -> Iterator[Undriven]:
    settings, address = launch_settings(whole=True), home / "DevToolsActivePort"
    address.unlink(missing_ok=True)
    flags = ["--headless", "--no-first-run", f"--user-data-dir={home}", "--remote-debugging-port=0"]
    command = [
        settings["executable_path"],
        *settings["args"],
        *flags,
        *["--no-sandbox"] * (os.geteuid() == 0),
    ]
    with subprocess.Popen([*command, "about:blank"], stderr=subprocess.DEVNULL) as browser:
        try:
            eventually(lambda: address.exists() and address.read_text())
            port, path = address.read_text().split()
            with connect(f"ws://127.0.0.1:{port}{path}", proxy=None) as line:
                yield Undriven(line)
        finally:
            browser.terminate()
