"""The one layer between Python and compiled code."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import wraps
from typing import Any, Protocol, cast

from . import ready_made
from .parts import Function


class Backend(Protocol):
    """A way to run kernels. A module with these two functions will do."""

    def compiled(self, source: Callable[..., Any], /) -> Callable[..., Any]:
        """The runnable form of a kernel, given the Python function that is its source. Asked at every call.

        A kernel takes numbers and C-contiguous NumPy arrays, which it may write to. It returns nothing, a
        number or a tuple of numbers.
        """

    def announcing(self, announce: Callable[[], None] | None, /) -> AbstractContextManager[None]:
        """Call `announce`, once, if a kernel has to be compiled inside the `with` block."""


_chosen: Backend | None = None


def use_backend(backend: Backend | None) -> None:
    """Run all kernels with this back end from now on; None goes back to Numba."""
    global _chosen
    _chosen = backend


def _backend() -> Backend:
    global _chosen
    if _chosen is None:
        if ready_made.folder():
            ready_made.aim_at_any_processor()
        from . import numba_backend

        _chosen = numba_backend
    return _chosen


def kernel(source: Function) -> Function:
    """Mark a function that Python calls and the back end runs. Its arguments go by position."""

    @wraps(source)
    def call(*arguments: Any) -> Any:
        return _backend().compiled(source)(*arguments)

    return cast(Function, call)


def announcing(announce: Callable[[], None] | None) -> AbstractContextManager[None]:
    """Call `announce`, once, if anything in the `with` block is compiled rather than loaded from the cache."""
    return _backend().announcing(announce)
