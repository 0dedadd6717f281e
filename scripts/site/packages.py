"""The Python that the app runs, gathered in folders: the libraries as built for WebAssembly, and our own."""

import shutil
import subprocess
import sys
from importlib.metadata import version
from pathlib import Path

import speeltafel

_ROOT = Path(__file__).parents[2]
# The Python of the Pyodide in client/offline/package.json.
_TARGET = ["--python-version", "3.14", "--python-platform", "wasm32-pyemscripten_2026_0"]
# The first NumPy on PyPI for that platform. The others have the versions of requirements.lock.
_NUMPY = "numpy==2.6.0rc1"
_LIBRARIES = ["charset-normalizer", "openpyxl", "pydantic", "structlog", _NUMPY]

_UNUSED_OF_LIBRARIES = [
    "bin",
    "numpy/_core/_*_tests.*",
    "numpy/_core/include",
    "numpy/_core/lib",
    "numpy/**/tests",
    *(f"numpy/{part}" for part in ("_pyinstaller", "f2py", "fft", "polynomial", "random", "testing")),
    "pydantic/v1",
    "**/*.pyi",
]
# The worker fetches the weights of the photo reader apart, when they are first needed.
_UNUSED_OF_OURS = shutil.ignore_patterns(
    "__pycache__", "cli", "envs", "fonts", "groups", "migrations", "network.npz", "web"
)


def _gather_libraries(folder: Path) -> None:
    locked = (_ROOT / "requirements.lock").read_text("utf-8").splitlines()
    constraints = "\n".join(line for line in locked if not line.startswith("numpy=="))
    install = [sys.executable, "-m", "uv", "pip", "install", "--quiet", "--only-binary", ":all:", *_TARGET]
    command = [*install, "--target", str(folder), "--constraints", "-", *_LIBRARIES]
    subprocess.run(command, input=constraints, text=True, check=True)
    for pattern in _UNUSED_OF_LIBRARIES:
        for path in list(folder.glob(pattern)):
            shutil.rmtree(path) if path.is_dir() else path.unlink()


def _gather_ours(folder: Path) -> None:
    shutil.copytree(Path(speeltafel.__file__).parent, folder / "speeltafel", ignore=_UNUSED_OF_OURS)
    (about := folder / f"speeltafel-{version('speeltafel')}.dist-info").mkdir()
    (about / "METADATA").write_text(f"Name: speeltafel\nVersion: {version('speeltafel')}\n", "utf-8")


if __name__ == "__main__":
    into = Path(sys.argv[1])
    shutil.rmtree(into, ignore_errors=True)
    {"libraries": _gather_libraries, "speeltafel": _gather_ours}[into.name](into)
