"""Every example in the manual runs, and every link in it leads somewhere."""

import json
import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

from tests.games.play import finished_game
from tests.servers import Server

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize(
    "page", [p for p in PAGES if blocks(p, "python") + blocks(p, "console")], ids=lambda p: p.name
)
def test_the_examples_run(page, tmp_path):
    def run(*arguments):
        done = subprocess.run(
            [sys.executable, *arguments], cwd=tmp_path, capture_output=True, text=True, check=False
        )
        assert done.returncode == 0, f"{arguments}\n{done.stderr}"

    (tmp_path / "game.json").write_text(json.dumps(finished_game("sandokan").record()))
    for code in blocks(page, "python"):
        # An example that starts with a file's name in a comment is there for the commands to use.
        named = re.match(r"# (\w+\.py)", code)
        file = tmp_path / (named[1] if named else "example.py")
        if "http://127.0.0.1:8000" in code:
            with Server(tmp_path / "tables.db") as server:
                file.write_text(code.replace("http://127.0.0.1:8000", server.url), "utf-8")
                run(file)
        else:
            file.write_text(code, "utf-8")
            run(file)
    for command in re.findall(r"^\$ (.*)", "".join(blocks(page, "console")), re.MULTILINE):
        run("-P", "-m", *shlex.split(command))


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings
            ]
