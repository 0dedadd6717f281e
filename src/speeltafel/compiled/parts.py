"""What kernels may call. It is only listed here; a back end compiles it with the kernels that use it."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

Function = TypeVar("Function", bound=Callable[..., Any])

HELPERS: list[Callable[..., Any]] = []
INLINED: list[Callable[..., Any]] = []
VECTOR_CODE: list[Callable[..., Any]] = []


def helper(function: Function) -> Function:
    """Mark a function that only kernels call. It may not allocate an array."""
    HELPERS.append(function)
    return function


def inlined(function: Function) -> Function:
    """As `helper`, for the innermost loops, where handing arrays to a call costs as much as the work."""
    INLINED.append(function)
    return function


def vector_code(write: Callable[[Any, Any, Any], Any]) -> Callable[[Any, int], bool]:
    """Mark a function that writes LLVM instructions, usually with `Lanes`.

    Kernels call it with an array and an integer, and get a truth value. It is itself called while they are
    compiled, with an LLVM builder, a pointer to the array's items and the integer.
    """
    VECTOR_CODE.append(write)
    return cast(Callable[[Any, int], bool], write)


def count_bits(bits: int) -> int:
    """How many bits are set. In a kernel this is one machine instruction."""
    return (int(bits) % 2**64).bit_count()


def lowest_bit(bits: int) -> int:
    """The position of the lowest bit that is set. In a kernel this is one machine instruction."""
    return (int(bits) & -int(bits)).bit_length() - 1
