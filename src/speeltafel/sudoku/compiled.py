"""How the hot loops are compiled: without the GIL, and cached where a cache can be written."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib.resources import files
from typing import Any, TypeVar, cast

import numpy as np
from numba import njit, types
from numba.core import event
from numba.core.caching import FunctionCache
from numba.extending import intrinsic, register_jitable
from numpy.typing import NDArray

Cells = NDArray[np.uint8]
"""A board as 81 digits, 0 for an empty cell."""

_Function = TypeVar("_Function", bound=Callable[..., Any])

_KERNEL_FILES = ("compiled", "grid", "lanes", "propagation", "search", "offers", "pace")
_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "no_cfunc_wrapper": True}
_TO_DIGITS = bytes.maketrans(b".0123456789", bytes([0, *range(10)]))
_TO_TEXT = bytes.maketrans(bytes(range(10)), b".123456789")


def _source_digest() -> str:
    sources = (files(__package__) / f"{name}.py" for name in _KERNEL_FILES)
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources if path.is_file())).hexdigest()[:8]


_DIGEST = _source_digest()


class _ForgivingCache(FunctionCache):
    """Numba's own ends the program over a full disk, and for good over a file that a power cut left empty."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        try:
            return super().load_overload(sig, target_context)
        except Exception:
            with suppress(OSError):
                self.flush()
            return None

    def save_overload(self, sig: Any, data: Any) -> None:
        with suppress(Exception):
            super().save_overload(sig, data)


def kernel(function: _Function) -> _Function:
    """Compile a function that Python calls."""
    # Numba names its cache after the function and overlooks edits to the other files that it calls.
    function.__qualname__ += f"_{_DIGEST}"
    compiled: _Function = njit(**_OPTIONS)(function)
    # This fails if neither the package's folder nor the user's cache folder can be written.
    with suppress(RuntimeError):
        cast(Any, compiled)._cache = _ForgivingCache(function)
    return compiled


def helper(function: _Function) -> _Function:
    """Compile a function that only kernels call. It may not allocate, and so counts no references."""
    register_jitable(_nrt=False, **_OPTIONS)(function)
    return function


def instruction(definition: Callable[..., Any]) -> Callable[..., int]:
    """Let kernels call code that is written as LLVM instructions."""
    return cast(Callable[..., int], intrinsic(definition))


@instruction
def count_bits(_typing: Any, bits: Any) -> Any:
    return bits(bits), lambda _context, builder, _signature, values: builder.ctpop(values[0])


@instruction
def lowest_bit(_typing: Any, bits: Any) -> Any:
    def build(context: Any, builder: Any, _signature: Any, values: Any) -> Any:
        return builder.cttz(values[0], context.get_constant(types.boolean, False))

    return bits(bits), build


def to_cells(layouts: str) -> Cells:
    """The digits of one well-formed layout, or of several joined together."""
    return np.frombuffer(bytearray(layouts, "ascii").translate(_TO_DIGITS), np.uint8)


def to_layout(cells: Cells) -> str:
    return cells.tobytes().translate(_TO_TEXT).decode("ascii")


@contextmanager
def announcing(announce: Callable[[], None] | None) -> Iterator[None]:
    """Call `announce`, once, if anything within is compiled rather than loaded from the cache."""
    waiting = [announce] if announce else []

    class Listener(event.Listener):
        def on_start(self, _event: object) -> None:
            if waiting:
                waiting.pop()()

        def on_end(self, _event: object) -> None:
            """Only the start matters."""

    with event.install_listener("numba:compile", Listener()):
        yield
