"""The cache of compiled code saves time, and nothing that befalls it stops the program."""

import os
import subprocess
import sys
from importlib import import_module

import pytest

from speeltafel.compiled.sources import source_files

_PROGRAM = """
import resource, sys
from speeltafel.compiled import announcing, kernel

@kernel
def double(number):
    return 2 * number

if "full disk" in sys.argv:
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, 100))
with announcing(lambda: print("compiling")):
    print(double(21))
"""


@pytest.fixture
def run(tmp_path):
    (program := tmp_path / "program.py").write_text(_PROGRAM)
    environment = os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}
    return lambda *arguments: subprocess.check_output(
        [sys.executable, program, *arguments], env=environment, text=True
    ).split()


@pytest.mark.parametrize("files", ["*.nbi", "*.nbc"])
@pytest.mark.wide
def test_a_damaged_cache_is_made_anew(run, tmp_path, files):
    run()
    (file,) = tmp_path.rglob(files)
    file.write_bytes(b"")
    assert [run(), run()] == [["compiling", "42"], ["42"]]


@pytest.mark.wide
def test_a_full_disk_only_costs_the_cache(run):
    assert [run("full disk"), run()] == [["compiling", "42"]] * 2


@pytest.mark.wide
def test_an_edit_to_a_file_that_a_kernel_uses_indirectly_makes_its_cache_stale(tmp_path):
    (package := tmp_path / "game").mkdir()
    (package / "__init__.py").touch()
    (package / "tables.py").write_text("from game import cards\nPOINTS = 2 * cards.VALUE")
    (package / "search.py").write_text(
        "from speeltafel.compiled import kernel\nfrom .tables import POINTS\n"
        "@kernel\ndef points():\n    return POINTS"
    )
    command = [sys.executable, "-B", "-c", "from game.search import points; print(points())"]
    for value in (1, 2):
        (package / "cards.py").write_text(f"VALUE = {value}")
        assert int(subprocess.check_output(command, cwd=tmp_path)) == 2 * value


@pytest.mark.parametrize(
    ("module", "used", "unused"),
    [
        (
            "games.trio.search.playouts",
            "cards tabletop tables fast_rules dice numba_backend",
            "bots position",
        ),
        ("games.sandokan.search.tree", "fast_rules dice arrays numba_backend", "bots position"),
        ("sudoku.solver.search", "grid propagation lanes numba_backend", "hints"),
        ("sudoku.difficulty.simulation", "grid fast_techniques numba_backend", "hints"),
    ],
)
def test_a_kernels_cache_depends_on_what_it_is_made_from(module, used, unused):
    names = {file.stem for file in source_files(import_module(f"speeltafel.{module}").__name__)}
    assert names & {*used.split(), *unused.split()} == set(used.split())
