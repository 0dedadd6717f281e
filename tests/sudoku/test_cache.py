"""The cache of compiled code saves time, and nothing that befalls it stops the program."""

import os
import subprocess
import sys

import pytest

_PROGRAM = """
import resource, sys
from speeltafel.sudoku.compiled import announcing, kernel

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
def test_a_damaged_cache_is_made_anew(run, tmp_path, files):
    run()
    (file,) = tmp_path.rglob(files)
    file.write_bytes(b"")
    assert [run(), run()] == [["compiling", "42"], ["42"]]


def test_a_full_disk_only_costs_the_cache(run):
    assert [run("full disk"), run()] == [["compiling", "42"]] * 2
