"""Stand-ins for the libraries that only a server on a network uses.

The routes import them, for rate limits, metrics, network interfaces and SQL. In a browser they have no work to
do, and would cost a second at each start if they ran there at all.
"""

import sys
from collections.abc import Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Self

LIBRARIES = ("ifaddr", "limits", "prometheus_client", "psutil", "sqlalchemy")


class _Nothing(ModuleType):
    """Whatever is asked of it, and whatever a call to it gives, is itself."""

    def __getattr__(self, name: str) -> Self:
        if name.startswith("__"):
            raise AttributeError(name)
        return self

    def __call__(self, *arguments: object, **named: object) -> Self:
        return self


class _Importer:
    def find_spec(self, name: str, path: Sequence[str] | None, target: object = None) -> ModuleSpec | None:
        if name.partition(".")[0] in LIBRARIES:
            return ModuleSpec(name, self, is_package=True)  # type: ignore[arg-type]
        return None

    def create_module(self, spec: ModuleSpec) -> ModuleType:
        return _Nothing(spec.name)

    def exec_module(self, module: ModuleType) -> None:
        """There is no code to run."""


def stand_in() -> None:
    sys.meta_path.insert(0, _Importer())
