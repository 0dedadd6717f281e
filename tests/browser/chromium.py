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

# The shell has no window with tabs and an address bar, which takes as much processor time as our pages.
_SHELL = "chromium-headless-shell"
_WHOLE_BROWSER = ("chromium", "chromium-browser")


def launch_settings(*rules, whole=False):
    """The one on the PATH, else Playwright's own. `rules` let it reach more, inside a test's own network."""
    programs = map(shutil.which, _WHOLE_BROWSER if whole else (_SHELL, *_WHOLE_BROWSER))
    rules = (f"MAP {HOME_NETWORK_NAME} 127.0.0.1", *rules, "MAP * ~NOTFOUND", "EXCLUDE 127.0.0.1")
    flags = [*_FLAGS, f"--host-resolver-rules={', '.join(rules)}"]
    return {"executable_path": next(filter(None, programs), None), "args": flags}


@contextmanager
def chromium(*rules, whole=False):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_settings(*rules, whole=whole))
        try:
            yield browser
        finally:
            browser.close()


def on_home_network(server):
    """The server's address over plain http under a host name, where browsers withhold their secure APIs."""
    return f"http://{HOME_NETWORK_NAME}:{server.port}/"
