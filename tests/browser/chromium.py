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
]


def launch_settings(*rules):
    """The one on the PATH, else Playwright's own. `rules` let it reach more, inside a test's own network."""
    rules = (f"MAP {HOME_NETWORK_NAME} 127.0.0.1", *rules, "MAP * ~NOTFOUND", "EXCLUDE 127.0.0.1")
    flags = [*_FLAGS, f"--host-resolver-rules={', '.join(rules)}"]
    return {"executable_path": shutil.which("chromium") or shutil.which("chromium-browser"), "args": flags}


@contextmanager
def chromium(*rules):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_settings(*rules))
        try:
            yield browser
        finally:
            browser.close()


def on_home_network(server):
    """The server's address over plain http under a host name, where browsers withhold their secure APIs."""
    return f"http://{HOME_NETWORK_NAME}:{server.port}/"
