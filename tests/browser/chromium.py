"""A Chromium that can reach nothing but loopback, also under a name as on a home network."""

import shutil
from contextlib import contextmanager

from playwright.sync_api import sync_playwright

HOME_NETWORK_NAME = "speeltafel.test"

_FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--disable-gpu",  # emulating one costs a third of the time
    "--no-proxy-server",
    f"--host-resolver-rules=MAP {HOME_NETWORK_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
]


@contextmanager
def chromium():
    """The one on the PATH, else Playwright's own."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=_FLAGS)
        try:
            yield browser
        finally:
            browser.close()


def on_home_network(server):
    """The server's address over plain http under a host name, where browsers withhold their secure APIs."""
    return f"http://{HOME_NETWORK_NAME}:{server.port}/"
