"""Windows' own Python, and the download made with it, under Wine. Output goes to pipes: Wine has no console here."""

import json
import os
import socket
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

import httpx
import pytest

from tests.web.remote import Remote, bearer, http
from tests.wide.downloads import assert_it_has_the_licences, assert_it_plays_reviews_and_prints, kernels_in
from tests.wide.networks import eventually, running

ROOT = Path(__file__).parents[2]
WINE = ROOT / ".tools/wine"
PIPES = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}

# Some of those that touch files, text, sockets or the database, and need no signals, shell, PostgreSQL or browser.
PORTABLE_TESTS = """
core games/test_conformance.py live/test_clocks.py live/test_tables.py printing promises storage/test_database.py
sudoku/test_commands.py sudoku/test_files.py web/test_other_systems.py
"""

pytestmark = pytest.mark.timeout(1800)


@pytest.fixture(scope="module")
def python():
    """Runs it and gives what it printed. All runs share the download's kernels, which are then compiled once."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    subprocess.run(
        ["sh", ROOT / "scripts/windows-python.sh", WINE], env=os.environ | {"PATH": path}, check=True
    )
    env = os.environ | {"SPEELTAFEL_KERNELS": f"Z:{ROOT}/build/windows/kernels"}

    def run(*arguments):
        done = subprocess.run([WINE / "python", *arguments], cwd=ROOT, env=env, check=False, **PIPES)
        assert done.returncode == 0, done.stdout.decode(errors="replace")
        return done.stdout.decode(errors="replace")

    return run


@pytest.fixture(scope="module")
def program(python, tmp_path_factory):
    archive = python("-m", "scripts.bundle").split()[-1].rpartition("\\")[2]
    with zipfile.ZipFile(ROOT / "dist" / archive) as packed:
        packed.extractall(folder := tmp_path_factory.mktemp("windows") / "mijn spellen")
    return folder / "speeltafel/speeltafel.exe"


def test_the_python_tests_pass(python, tmp_path):
    tests = (f"tests/{name}" for name in PORTABLE_TESTS.split())
    # One test wants an empty cache, while the kernels are shared; the other needs `posix_spawn`.
    flags = (
        "-q",
        "-k",
        "not postgres and not compiling_is_announced and not on_macos_the_server",
        "-p",
        "no:cacheprovider",
        f"--basetemp=Z:{tmp_path}",
    )
    print(python("-m", "pytest", *flags, *tests))


def test_kernels_are_cached_in_the_users_folder_where_paths_are_short(python, tmp_path):
    (program := tmp_path / "program.py").write_text(
        f"import os; os.environ.update(SPEELTAFEL_KERNELS='', WIN_PD_OVERRIDE_LOCAL_APPDATA='Z:{tmp_path}')\n"
        "from speeltafel.compiled import kernel\n@kernel\ndef one():\n    return 1\none()"
    )
    python(f"Z:{program}")
    assert list(tmp_path.glob("speeltafel/Cache/*.nbc"))


def test_the_download_has_its_licences(program):
    assert_it_has_the_licences(program.parent)


def test_the_download_from_double_click_to_stop(program, offline, tmp_path):
    # Wine's own server makes the sockets, so one from outside this network must have ended.
    subprocess.run(
        ["wineserver", "--wait"], env=os.environ | {"WINEPREFIX": str(WINE / "prefix")}, check=True
    )
    shipped = kernels_in(program.parent)
    (browser := tmp_path / "browser.bat").write_text(f"@echo opened>> Z:{tmp_path}/opened\n")
    data = tmp_path / "speeltafel"
    # No folder of Python's is on the path.
    env = os.environ | {
        "WINEPATH": "",
        "WIN_PD_OVERRIDE_LOCAL_APPDATA": f"Z:{tmp_path}",
        "BROWSER": f"Z:{browser}",
    }
    double_click, url = [WINE / "wine", program], "http://127.0.0.1:8000"
    with running(double_click, env=env, **PIPES) as first:
        eventually(lambda: first.poll() is not None or http.get(url), despite=httpx.ConnectError)
        assert first.poll() is None, first.stdout.read()
        assert_it_plays_reviews_and_prints(url)

        for _ in range(20):  # phones that drop off while they are being accepted
            with socket.create_connection(("127.0.0.1", 8000)) as phone:
                phone.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        assert httpx.get(Remote(url).url).is_success

        second = subprocess.run(double_click, env=env, check=True, **PIPES)
        assert b"running already" in second.stdout
        eventually(lambda: (tmp_path / "opened").read_text().split() == ["opened"] * 2, despite=OSError)
        beside = subprocess.run([*double_click, "serve", "--lan"], env=env, timeout=120, check=False, **PIPES)
        assert (beside.returncode, b"in use" in beside.stdout) == (2, True), beside.stdout

        key = bearer(json.loads((data / "launcher.json").read_text())["key"])
        offline.plug_in("192.168.77.10")
        http.put(f"{url}/api/v1/server/phones", json={"let_in": True}, headers=key)
        eventually(lambda: http.get("http://192.168.77.10:8000").is_success, despite=httpx.ConnectError)

        http.post(f"{url}/api/v1/server/stop", headers=key)
        log = first.communicate(timeout=60)[0]
        assert (first.returncode, b"Traceback" in log) == (0, False), log
    assert kernels_in(program.parent) == shipped
