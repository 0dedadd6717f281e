"""Installs into an empty environment outside the checkout, with no Node to be found, and plays there."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.servers import Server
from tests.web.remote import Remote, http

ROOT = Path(__file__).parents[2]
UV = shutil.which("uv", path=Path(sys.executable).parent)

pytestmark = pytest.mark.timeout(900)


def run(*command, **settings):
    subprocess.run(command, check=True, **settings)


@pytest.fixture
def without_node(tmp_path):
    """An environment whose PATH has the system's programs and git, but no Node."""
    (programs := tmp_path / "bin").mkdir()
    system = {
        program.name: program for folder in os.defpath.split(os.pathsep) for program in Path(folder).iterdir()
    }
    for name, program in {**system, "git": shutil.which("git")}.items():
        if name not in ("node", "nodejs", "npm", "npx", "corepack"):
            (programs / name).symlink_to(program)
    kept = {name: value for name, value in os.environ.items() if name not in ("VIRTUAL_ENV", "PYTHONPATH")}
    return {**kept, "PATH": str(programs), "UV_CONSTRAINT": str(ROOT / "requirements.lock")}


@pytest.fixture
def repository(tmp_path):
    """The work tree as a commit, with nothing in it that git ignores."""
    listing = subprocess.check_output(
        ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"], cwd=ROOT
    )
    for name in filter(None, listing.decode().split("\0")):
        if (ROOT / name).exists():
            (tmp_path / "repository" / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, tmp_path / "repository" / name)
    git = [
        "git",
        "-C",
        tmp_path / "repository",
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.invalid",
    ]
    for step in (
        ["init", "--quiet"],
        ["add", "."],
        ["commit", "--quiet", "--no-gpg-sign", "--message", "All"],
    ):
        run(*git, *step)
    return tmp_path / "repository"


def assert_it_serves_all_three_games(command, environment, tmp_path):
    with Server(tmp_path / "tables.db", command=[command], env=environment) as server:
        assert "assets/" in http.get(server.url).text
        for game in ("color", "sandokan", "trio"):
            assert Remote(server.url, game, people=0, bots=["easy", "hard"]).played_out().view()["winners"]
        assert http.post(f"{server.url}/api/v1/print/trio-set").content.startswith(b"%PDF")
    assert "Traceback" not in server.log, server.log


def test_a_git_url_installs_as_a_tool(repository, without_node, tmp_path):
    environment = {
        **without_node,
        "UV_TOOL_DIR": str(tmp_path / "tools"),
        "UV_TOOL_BIN_DIR": str(tmp_path / "bin"),
    }
    run(
        UV,
        "tool",
        "install",
        "--quiet",
        "--python",
        sys.executable,
        f"git+{repository.as_uri()}",
        env=environment,
    )
    assert_it_serves_all_three_games(tmp_path / "bin" / "speeltafel", environment, tmp_path)


def test_a_wheel_built_from_the_sdist_runs_from_a_folder_that_cannot_be_written(
    repository, without_node, tmp_path
):
    run(UV, "build", "--quiet", "--python", sys.executable, "--out-dir", tmp_path, repository)
    (wheel,) = tmp_path.glob("*.whl")
    run(UV, "venv", "--quiet", "--python", sys.executable, tmp_path / "env")
    run(UV, "pip", "install", "--quiet", "--python", tmp_path / "env", wheel, env=without_node)
    (package,) = (tmp_path / "env").glob("lib/*/site-packages/speeltafel")
    assert (package / "py.typed").exists()
    # Permissions do not stop root, but a file in the cache folder's place stops anyone.
    for folder in [package, *(path for path in package.rglob("*") if path.is_dir())]:
        (folder / "__pycache__").touch()
    environment = {**without_node, "XDG_CACHE_HOME": str(tmp_path / "cache"), "HOME": str(tmp_path / "cache")}
    assert_it_serves_all_three_games(tmp_path / "env" / "bin" / "speeltafel", environment, tmp_path)
    assert list((tmp_path / "cache").rglob("*.nbi"))
