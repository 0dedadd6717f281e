"""The public surface, a fact a line. Run it to add today's facts to `surface.txt`; it never removes one."""

import inspect
from importlib import import_module
from pathlib import Path
from typing import Literal, get_args, get_origin

from typer.main import get_command

from speeltafel import IllegalMove, Match, sudoku
from speeltafel.cli import app
from speeltafel.core.registry import all_games
from speeltafel.envs import sandokan_env, trio_env
from speeltafel.web.app import create_app
from tests.error_codes import error_codes

SNAPSHOT = Path(__file__).with_name("surface.txt")
MODULES = (
    "speeltafel",
    "speeltafel.sudoku",
    "speeltafel.sudoku.grid",
    "speeltafel.analysis",
    "speeltafel.envs",
)


def surface():
    options = (
        f"option {game.name} {name} = {option.default!r}"
        for game in all_games()
        for name, option in game.options.items()
    )
    return {
        *_python(),
        *_attributes(),
        *_commands(get_command(app), "speeltafel"),
        *_http(create_app(None).openapi()),
        *options,
        *(f"error {code}" for code in error_codes()),
    }


def _python():
    for module in map(import_module, MODULES):
        for name in module.__all__:
            yield from _member(f"python {module.__name__}.{name}", getattr(module, name))


def _attributes():
    """What the manual names, but only an instance shows."""
    match = Match.new("trio")
    named = {
        "Match()": (match, "players"),
        "IllegalMove()": (IllegalMove("code", "message"), "code details"),
        "sudoku.PuzzleFileError()": (sudoku.PuzzleFileError(1, "reason"), "line reason"),
        "envs.trio_env()": (trio_env(), "match legal_actions"),
        "envs.sandokan_env()": (sandokan_env(), "match legal_actions"),
    }
    for path, (instance, names) in named.items():
        yield from (f"python speeltafel.{path}.{name}" for name in names.split() if hasattr(instance, name))
    yield from (f"python speeltafel.Match.view() has {key}" for key in match.view(0))


def _member(path, value):
    yield path
    if inspect.isclass(value):
        yield from (
            f"{path} is a {kind.__name__}" for kind in (ValueError, RuntimeError) if issubclass(value, kind)
        )
        yield from (
            f"{path} field {place} {name}" for place, name in enumerate(getattr(value, "_fields", ()))
        )
        for name in (*vars(value), *getattr(value, "__annotations__", ())):
            if not name.startswith("_"):
                yield from _member(f"{path}.{name}", getattr(value, name, None))
    elif inspect.isfunction(value) or inspect.ismethod(value):
        for place, (name, parameter) in enumerate(inspect.signature(value).parameters.items()):
            fact = (
                f"{path} argument {'keyword' if parameter.kind == parameter.KEYWORD_ONLY else place} {name}"
            )
            yield fact
            if parameter.default is not parameter.empty:
                yield f"{fact} is optional"


def _commands(command, path):
    yield f"command {path}"
    for parameter in command.params:
        for name in parameter.opts:
            yield f"command {path} {name}"
            if not parameter.required:
                yield f"command {path} {name} is optional"
            yield from (f"command {path} {name} {choice}" for choice in _choices(parameter))
        if parameter.envvar:
            yield f"command {path} ${parameter.envvar}"
    for name, subcommand in getattr(command, "commands", {}).items():
        yield from _commands(subcommand, f"{path} {name}")


def _choices(parameter):
    kind = parameter.type_descriptor.annotation
    return get_args(kind) if get_origin(kind) is Literal else ()


def _http(document):
    for path, operations in document["paths"].items():
        for method, operation in operations.items():
            route = f"route {method.upper()} {path}"
            yield from (f"{route} answers {status}" for status in operation["responses"])
            yield from (f"{route} takes {parameter['name']}" for parameter in operation.get("parameters", ()))
    for name, schema in document["components"]["schemas"].items():
        for field, kind in schema.get("properties", {}).items():
            yield f"field {name}.{field}"
            if field not in schema.get("required", ()):
                yield f"field {name}.{field} is optional"
            for option in kind.get("anyOf", [kind]):
                shape = option.get("type") or option.get("$ref", "anything").rpartition("/")[2]
                yield f"field {name}.{field} may be {shape}"
                yield from (f"field {name}.{field} {value}" for value in option.get("enum", ()))


def released():
    return set(SNAPSHOT.read_text("utf-8").splitlines())


if __name__ == "__main__":
    SNAPSHOT.write_text("\n".join(sorted(released() | surface())) + "\n", "utf-8")
