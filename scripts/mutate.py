"""Mutation testing of the games' rules and views: prints each small change that no test notices.

python -m scripts.mutate [GAME ...]

mutmut passes over properties, where most of the scoring is. This changes a function's code in a forked test run.
"""

import ast
import gc
import os
import signal
import sys
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from types import CodeType, FunctionType

import pytest

import speeltafel
from speeltafel import sudoku

GAMES = Path(speeltafel.__file__).parent / "games"
FILES = ("rules.py", "view.py", "board.py", "tabletop.py", "cards.py")
HARMLESS = Path(__file__).with_name("harmless-mutants.txt")
_SECONDS = 40

_SWAPS = {
    ast.Eq: ast.NotEq, ast.NotEq: ast.Eq, ast.Lt: ast.LtE, ast.LtE: ast.Lt, ast.Gt: ast.GtE, ast.GtE: ast.Gt,
    ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Is: ast.IsNot, ast.IsNot: ast.Is, ast.And: ast.Or, ast.Or: ast.And,
    ast.Add: ast.Sub, ast.Sub: ast.Add, ast.Mult: ast.FloorDiv, ast.Div: ast.Mult, ast.FloorDiv: ast.Mult,
    ast.Mod: ast.Mult, ast.BitOr: ast.BitAnd,
}  # fmt: skip


def changes(node: ast.AST) -> Iterator[dict[str, object]]:
    """Other values for a node's fields."""
    match node:
        case ast.Compare(ops=ops):
            yield from ({"ops": [*ops[:n], _SWAPS[type(op)](), *ops[n + 1 :]]} for n, op in enumerate(ops))
        case ast.BinOp(op=op):
            yield {"op": _SWAPS[type(op)]()}
        case ast.BoolOp(op=op, values=values):
            yield {"op": _SWAPS[type(op)]()}
            yield from (
                {"values": [*values[:n], values[n - 1], *values[n + 1 :]]} for n in range(len(values))
            )
        case ast.If() | ast.IfExp():
            yield from ({"test": ast.Constant(always)} for always in (True, False))
        case ast.Constant(value=bool(value)):
            yield {"value": not value}
        case ast.Constant(value=int(value)):
            yield {"value": value + 1}
        case ast.Constant(value=str(value)) if " " not in value:  # sentences are for people
            yield {"value": value + "x"}
        case ast.Name(id="min" | "max" | "any" | "all" | "sorted" as name):
            yield {"id": {"min": "max", "max": "min", "any": "all", "all": "any", "sorted": "list"}[name]}
        case ast.Call(keywords=keywords):
            yield from (
                {"keywords": [k for k in keywords if k is not gone]}
                for gone in keywords
                if gone.arg != "strict"
            )


def mutants(file: Path) -> Iterator[tuple[str, CodeType]]:
    """Each one's description, and the changed module."""
    tree = ast.parse(file.read_text("utf-8"))
    for function in (node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)):
        for statement in function.body[ast.get_docstring(function) is not None :]:
            for parent in [] if isinstance(statement, ast.FunctionDef | ast.Assert) else ast.walk(statement):
                if isinstance(parent, ast.keyword) and parent.arg == "strict":  # an assertion, in effect
                    continue
                for node in [*ast.iter_child_nodes(parent), *([parent] if parent is statement else [])]:
                    for change in changes(node):
                        before, kept = _shown(node, parent), {field: getattr(node, field) for field in change}
                        vars(node).update(change)
                        described = f"{file.parent.name} {function.name}: {before} => {_shown(node, parent)}"
                        yield described, compile(ast.fix_missing_locations(deepcopy(tree)), str(file), "exec")
                        vars(node).update(kept)


def _shown(node: ast.AST, parent: ast.AST) -> str:
    return ast.unparse(parent if isinstance(node, ast.Constant | ast.Name) else node).partition("\n")[0][:160]


def install(code: CodeType, functions: dict[tuple[str, str], FunctionType]) -> None:
    for inner in (constant for constant in code.co_consts if isinstance(constant, CodeType)):
        if function := functions.get((inner.co_filename, inner.co_qualname)):
            function.__code__ = inner
        install(inner, functions)


class Mutate:
    def __init__(self, game: str) -> None:
        self.game = game
        self.unexplained = 0

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if report.failed:
            os._exit(1)

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        # The slow random-play tests are left out, which only makes it stricter.
        own = [
            f"test_{self.game}_rules",
            *(["test_fair_final"] if self.game == "color" else []),
            f"[{self.game}-",
        ]
        quick = [item for item in session.items if "every_game" not in item.nodeid]
        tests = [item for name in own for item in quick if name in item.nodeid]
        live = (each for each in gc.get_objects() if isinstance(each, FunctionType))
        functions = {(each.__code__.co_filename, each.__code__.co_qualname): each for each in live}
        assert self._passes(tests, compile("", "", "exec"), functions), "the tests fail without a mutation"
        harmless, count = HARMLESS.read_text("utf-8").splitlines(), 0
        for file in filter(Path.exists, (GAMES / self.game / name for name in FILES)):
            for described, code in mutants(file):
                count += 1
                if described not in harmless and self._passes(tests, code, functions):
                    self.unexplained += 1
                    print(described, flush=True)
        print(f"{self.game}: {count} mutants, {self.unexplained} unnoticed and not known to be harmless")
        return True

    def _passes(
        self, tests: list[pytest.Item], code: CodeType, functions: dict[tuple[str, str], FunctionType]
    ) -> bool:
        if child := os.fork():
            return os.waitpid(child, 0)[1] == 0
        try:
            signal.alarm(_SECONDS)
            install(code, functions)
            for test in tests:
                test.config.hook.pytest_runtest_protocol(item=test, nextitem=None)
            os._exit(0)
        finally:
            os._exit(1)


if __name__ == "__main__":
    sudoku.warm_up()
    runs = [Mutate(game) for game in sys.argv[1:] or ("color", "sandokan", "trio")]
    for run in runs:
        quietly = ["-s", "-p", "no:terminal", "-p", "no:randomly", "-p", "no:timeout", "-W", "ignore"]
        pytest.main(["tests/games", *quietly], plugins=[run])
    sys.exit(any(run.unexplained for run in runs))
