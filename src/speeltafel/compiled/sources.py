"""Which source files a kernel is made from, so that an edit to any of them makes its cached code stale."""

import ast
import hashlib
import sys
from collections.abc import Iterator
from functools import cache
from pathlib import Path


@cache
def source_digest(module: str) -> str:
    files = sorted(source_files(module))
    return hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()[:8]


def source_files(module: str) -> set[Path]:
    """The file of a loaded module, and all that it imports from its own package or ours, directly or not."""
    tops = {sys.modules.get(name.partition(".")[0]) for name in (module, __name__)}
    roots = tuple(Path(folder) for top in tops for folder in getattr(top, "__path__", ()))
    found: set[Path] = set()
    waiting = [Path(getattr(sys.modules.get(module), "__file__", None) or "")]
    while waiting:
        file = waiting.pop()
        if file not in found and file.suffix == ".py" and file.is_file():
            found.add(file)
            waiting += _imported_files(file, roots)
    return found


@cache
def _imported_files(file: Path, roots: tuple[Path, ...]) -> list[Path]:
    """Where the modules that a file imports would be. Many of these do not exist, as a name need not be one."""
    paths = []
    for level, parts in _imports(file):
        starts = (
            [file.parents[level - 1]] if level else [root.parent for root in roots if root.name == parts[0]]
        )
        paths += [start.joinpath(*parts) for start in starts]
    return [file for path in paths for file in (path.with_suffix(".py"), path / "__init__.py")]


def _imports(file: Path) -> Iterator[tuple[int, list[str]]]:
    """For all that a file imports: the number of leading dots, and the parts of its name."""
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from ((0, alias.name.split(".")) for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            module = node.module.split(".") if node.module else []
            yield node.level, module
            yield from ((node.level, [*module, alias.name]) for alias in node.names)
