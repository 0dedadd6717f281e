"""What the bots' compiled searches share. Importing this loads Numba."""

import hashlib
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import numpy as np
from numba.extending import register_jitable
from numpy.typing import NDArray

from speeltafel.sudoku.compiled import helper, kernel

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]
Dice = NDArray[np.uint64]
"""The state of a random generator, which each search has for itself."""

_Function = TypeVar("_Function", bound=Callable[..., Any])


def kernel_in(file: str) -> Callable[[_Function], _Function]:
    """As `kernel`, with a cache that an edit to any module beside `file` makes stale."""
    sources = [Path(__file__), *sorted(Path(file).parent.glob("*.py"))]
    digest = hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:8]

    def compile_(function: _Function) -> _Function:
        function.__qualname__ += f"_{digest}"
        return kernel(function)

    return compile_


def inlined(function: _Function) -> _Function:
    """As `helper`, for the innermost loops, where handing arrays to a call costs as much as the work."""
    register_jitable(_nrt=False, error_model="numpy", forceinline=True, no_cfunc_wrapper=True)(function)
    return function


def new_dice(rng: Random) -> Dice:
    return np.array([rng.getrandbits(64)], np.uint64)


@helper
def roll(dice: Dice, sides: int) -> int:
    """A number below `sides`, from the high bits of a 64-bit linear congruential generator."""
    dice[0] = dice[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return np.int64(dice[0] >> np.uint64(33)) * sides >> 31  # type: ignore[return-value]


@helper
def copy_into(target: NDArray[Any], source: NDArray[Any]) -> None:
    # A slice assignment takes seconds to compile.
    for index in range(len(source)):
        target[index] = source[index]
