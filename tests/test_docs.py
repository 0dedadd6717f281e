"""Every example in the manual runs, and every link in it leads somewhere."""

import json
import os
import re
import subprocess
import sys
from contextlib import nullcontext
from pathlib import Path

import pytest

from tests.servers import Server
from tests.web.remote import Remote, http

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
USUAL_URL = "http://127.0.0.1:8000"


def blocks(page, language):
    return re.findall(rf"^```{language}\n(.*?)^```", page.read_text("utf-8"), re.DOTALL | re.MULTILINE)


def run(command, folder):
    """In a shell, as a reader would, with this environment's programs first."""
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    done = subprocess.run(
        command,
        shell=True,
        cwd=folder,
        env=os.environ | {"PATH": path},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, f"{command}\n{done.stderr}"
    return done.stdout


@pytest.mark.parametrize(
    "page", [p for p in PAGES if blocks(p, "python") + blocks(p, "console")], ids=lambda p: p.name
)
def test_the_examples_run_and_print_what_is_shown(page, tmp_path):
    (record,) = blocks(ROOT / "docs/record.md", "json")
    (tmp_path / "game.json").write_text(record, "utf-8")
    for code in blocks(page, "python"):
        # An example that starts with a file's name in a comment is there for the commands to use.
        named = re.match(r"# (\w+\.py)", code)
        file = tmp_path / (named[1] if named else "example.py")
        with Server(tmp_path / "tables.db") if USUAL_URL in code else nullcontext() as server:
            file.write_text(code.replace(USUAL_URL, server.url) if server else code, "utf-8")
            run(f"python {file.name}", tmp_path)
    for example in re.split(r"^\$ ", "".join(blocks(page, "console")), flags=re.MULTILINE)[1:]:
        command, _, shown = example.partition("\n")
        assert shown in ("", run(command, tmp_path))


def test_make_run_serves_the_pages_and_the_answers_have_the_fields_shown(tmp_path):
    view, pulse = map(json.loads, blocks(ROOT / "docs/http.md", "json"))
    make_run = ["sh", "-c", 'shift; exec make --silent --no-print-directory -C "$0" run ARGS="$*"', ROOT]
    with Server(tmp_path / "tables.db", command=make_run) as server:
        assert "assets/" in http.get(server.url).text
        table = Remote(server.url)
        assert table.view().keys() == view.keys()
        assert table.view()["players"][0].keys() == view["players"][0].keys()
        assert http.get(f"{table.url}/pulse").json()["pulse"].keys() == pulse["pulse"].keys()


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
