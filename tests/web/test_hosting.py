"""The server as a process: behind nginx, in its log and metrics, when stopped, and when storage fails."""

import json
import os
import re
import shutil
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from speeltafel.calls import rates
from speeltafel.calls.puzzles import PHOTO_BYTES
from speeltafel.web.network.listening import listen
from tests.error_codes import error_codes
from tests.postgres import Postgres
from tests.servers import Server, free_port
from tests.web.remote import Remote, await_metric, hear, http, send

ROOT = Path(__file__).parents[2]


@contextmanager
def nginx(folder, upstream_port):
    """Runs the example in docs/hosting.md."""
    example = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.DOTALL)[1]
    port = free_port()
    site = example.replace("listen 80", f"listen 127.0.0.1:{port}").replace(":8000", f":{upstream_port}")
    site = re.sub(r".*:8001.*\n", "", site)
    paths = "".join(
        f"{kind}_temp_path {folder};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    )
    in_memory = "client_body_buffer_size 16m;"  # its workers may not write in a test's folder
    (folder / "nginx.conf").write_text(
        f"pid {folder}/pid; events {{}} http {{ access_log off; {in_memory} {paths} {site} }}"
    )
    program = shutil.which("nginx", path=f"{os.environ['PATH']}{os.pathsep}/usr/sbin")
    command = [program, "-c", folder / "nginx.conf", "-e", folder / "nginx.log"]
    subprocess.run(command, check=True)
    try:
        yield f"http://127.0.0.1:{port}"
    finally:
        subprocess.run([*command, "-s", "stop"], check=True)


def test_the_proxy_example_serves_pages_calls_and_sockets_under_a_root_path(tmp_path):
    settings = {**os.environ, "SPEELTAFEL_ROOT_PATH": "/games", "SPEELTAFEL_PROXIES": "127.0.0.1"}
    with Server(tmp_path / "db", env=settings) as server, nginx(tmp_path, server.port) as proxy:
        page = http.get(f"{proxy}/games/t/anything").text
        assert '<base href="/games/"' in page
        script = re.search(r'src="\./(assets/[^"]+)"', page)[1]
        assert http.get(f"{proxy}/games/{script}").headers["Content-Type"] == "text/javascript"
        assert http.get(f"{proxy}/games/metrics").status_code == 403
        info = http.get(f"{proxy}/games/api/v1/server", headers={"Host": "school.example"}).json()
        assert info["share_url"] == "http://school.example/games"
        largest = bytes(PHOTO_BYTES)
        assert "error" in http.post(f"{proxy}/games/api/v1/sudoku/scan", content=largest).json()
        table = Remote(f"{proxy}/games")
        assert table.created["url"].startswith(f"{proxy}/games/t/")
        assert http.post(f"{proxy}/games/api/v1/sudoku/cards", headers={"Origin": proxy}).status_code == 200
        with table.live(table.tokens[table.turn], origin=proxy) as socket:
            hear(socket)
            send(socket, move="draw")
            assert hear(socket)["prompt"] == 1
        assert http.get(f"{server.url}/healthz").status_code == 200  # a proxy may strip the path


@pytest.mark.parametrize(("flags", "last_status"), [((), 429), (("--proxies", "127.0.0.0/8"), 404)])
def test_a_forwarded_address_counts_only_from_a_named_proxy(tmp_path, flags, last_status):
    with Server(tmp_path / "db", *flags) as server:
        for number in range(rates.WRONG_CODES.amount + 1):
            answer = http.get(
                f"{server.url}/api/v1/codes/X", headers={"X-Forwarded-For": f"192.0.2.{number}"}
            )
        assert answer.status_code == last_status


def test_stopping_is_clean_and_the_log_is_json_without_secrets(tmp_path):
    with Server(tmp_path / "db") as server, ThreadPoolExecutor() as threads:
        table = Remote(server.url)
        poll = threads.submit(table.view, table.tokens[0], after=99)
        with table.live(table.tokens[1]) as socket:
            version = hear(socket)["version"]
            metrics = await_metric(server, 'speeltafel_connections{role="players"} 2.0')
            server.stop()
            with pytest.raises(ConnectionClosed, match="1012"):
                hear(socket)
        assert (poll.result()["version"], server.process.returncode) == (version, 0)
    assert "speeltafel_entries_total 3.0" in metrics
    assert [json.loads(line)["event"] for line in server.log.splitlines()][-3:] == [
        "started",
        "table_created",
        "stopped",
    ]
    assert not [secret for secret in (table.host, table.created["id"], *table.tokens) if secret in server.log]


# A server whose files cannot grow after SIGUSR1, and can again after SIGUSR2.
_WITH_A_DISK_TO_FILL = """
import resource, signal
from speeltafel.cli import main
room = resource.getrlimit(resource.RLIMIT_FSIZE)
def set_room(number, _):
    resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, room[1]) if number == signal.SIGUSR1 else room)
    print("done", flush=True)
signal.signal(signal.SIGUSR1, set_room)
signal.signal(signal.SIGUSR2, set_room)
main()
"""


def test_a_full_disk_refuses_the_move_and_play_goes_on_when_there_is_room(tmp_path):
    def tell(number):
        server.process.send_signal(number)
        assert "done\n" in server.process.stdout

    with Server(tmp_path / "db", command=[sys.executable, "-c", _WITH_A_DISK_TO_FILL]) as server:
        table = Remote(server.url, people=1)
        tell(signal.SIGUSR1)
        assert table.post("moves", table.tokens[0], move="draw", prompt=0).status_code == 503
        tell(signal.SIGUSR2)
        assert table.post("moves", table.tokens[0], move="draw", prompt=0).json()["prompt"] == 1
        server.kill()
        server.start()
        assert table.view(table.tokens[0])["prompt"] == 1


def test_two_servers_hear_of_each_others_moves_also_after_postgres_was_away():
    with Postgres() as postgres, Server(db := postgres.new_database()) as one, Server(db) as two:
        table = Remote(one.url, people=1)
        through_one, table.url = table.url, table.url.replace(one.url, two.url)
        with table.live() as watcher:
            table.url, version = through_one, hear(watcher)["version"]
            postgres.stop()
            assert (
                table.post("moves", table.tokens[0], move="draw", prompt=0).json()["error"]
                == "storage_failing"
            )
            postgres.start()
            tries = (table.post("moves", table.tokens[0], move="draw", prompt=0) for _ in range(20))
            assert any(answer.is_success for answer in tries)
            assert hear(watcher)["version"] == version + 1
        one.stop()
        two.stop()
    assert "Traceback" not in one.log + two.log


def test_every_answer_has_a_strict_content_security_policy(server):
    for path in ("/", "/t/x", "/api/v1/server", "/api/v1/nothing", "/assets/nothing.js", "/..%2f..%2fapp.py"):
        answer = httpx.get(server.url + path)
        assert answer.headers["Content-Security-Policy"].startswith("default-src 'self';")
        assert answer.status_code == (404 if "nothing" in path or "app.py" in path else 200)


@pytest.mark.parametrize(
    ("origin", "host", "status"),
    [
        ("http://localhost:5173", "localhost:5173", 201),  # Vite's proxy passes the Host on
        ("https://school.example", "School.example", 201),
        ("https://school.example", "school.example:443", 201),
        ("http://[::1]:8000", "[::1]:8000", 201),
        ("https://other.example", "school.example", 403),
        ("https://school.example.other.example", "school.example", 403),
        ("http://localhost:3000", "localhost:8000", 403),
        ("http://localhost", "localhost:8000", 403),
        ("null", "localhost:8000", 403),
        ("", "localhost:8000", 403),
    ],
)
def test_only_our_own_pages_may_call(server, origin, host, status):
    answer = http.post(
        f"{server.url}/api/v1/tables", json={"game": "trio"}, headers={"Origin": origin, "Host": host}
    )
    assert (answer.status_code, answer.json().get("error")) == (
        status,
        "other_site" if status == 403 else None,
    )


def test_only_our_own_pages_may_open_a_socket(server):
    table = Remote(server.url)
    with table.live(origin=server.url) as socket:
        assert hear(socket)["status"] == "playing"
    with pytest.raises(InvalidStatus, match="403"):
        table.connect(origin="https://other.example")


def test_a_monitor_may_ask_for_the_health_with_head(server):
    assert http.head(f"{server.url}/healthz").status_code == 200


def test_a_server_on_loopback_has_no_address_to_share(server):
    assert http.get(f"{server.url}/api/v1/server").json()["share_url"] is None


def test_the_client_has_a_text_for_every_refusal():
    source = (ROOT / "client/src/texts/refusals.texts.ts").read_text("utf-8")
    texts = dict(re.findall(r"^  (\w+): \[(.*?)\],$", source, re.MULTILINE | re.DOTALL))
    codes = error_codes()
    assert len(codes) > 50
    assert not codes.keys() - texts.keys()
    for code, message in codes.items():
        assert set(re.findall(r"{(\w+)}", texts[code])) <= set(re.findall(r"{(\w+)}", message)), code


def test_small_messages_are_sent_at_once_on_any_event_loop():
    with (
        listen("127.0.0.1", 0) as listener,
        socket.create_connection(listener.getsockname()),
        listener.accept()[0] as accepted,
    ):
        assert accepted.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)
