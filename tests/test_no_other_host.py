"""Neither the product nor a library that it uses calls out. The pages are held to that in tests/browser."""

import os
import subprocess
import sys

from tests.servers import Server, free_port
from tests.web.remote import Remote, http

# Python runs this first in every process, the server's workers too.
_WATCHER = """
import sys

def watch(event, arguments):
    if event in ("socket.connect", "socket.sendto", "socket.getaddrinfo", "socket.gethostbyname"):
        with open({calls!r}, "a") as calls:
            print(event, arguments, file=calls)

sys.addaudithook(watch)
"""


def test_playing_reviewing_and_printing_open_no_connection(tmp_path):
    (calls := tmp_path / "calls.txt").touch()
    (tmp_path / "sitecustomize.py").write_text(_WATCHER.format(calls=str(calls)))
    # A host may have this set for other programs.
    collector = {"OTEL_EXPORTER_OTLP_ENDPOINT": f"http://127.0.0.1:{free_port()}"}
    watched = os.environ | collector | {"PYTHONPATH": str(tmp_path)}
    with Server(tmp_path / "db", env=watched) as server:
        table = Remote(server.url, "sandokan", people=0, bots=["easy", "hard"]).played_out()
        record = http.get(f"{table.url}/record").json()
        assert '{"review":' in http.post(f"{server.url}/api/v1/reviews", json=record).text
        assert http.post(f"{server.url}/api/v1/print/booklet").content.startswith(b"%PDF")
        assert calls.read_text() == ""
        caller = f"import urllib.request; urllib.request.urlopen('{server.url}/healthz')"
        subprocess.run([sys.executable, "-c", caller], env=watched | {"no_proxy": "*"}, check=True)
        seen_by_the_watcher = calls.read_text()
    assert "socket.connect" in seen_by_the_watcher
    assert calls.read_text() == seen_by_the_watcher
