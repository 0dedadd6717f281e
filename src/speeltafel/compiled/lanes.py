"""Sixteen 32-bit integers worked on at once.

Operators on `Lanes` write LLVM vector instructions. None is particular to a processor: LLVM turns them
into AVX-512, AVX2, SSE or NEON, whichever the machine has.
"""

from dataclasses import dataclass
from typing import Any

WIDTH = 16


def _integer_type(bits: int) -> Any:
    # Imported late: a back end that runs ready-made code has no LLVM.
    from llvmlite import ir

    return ir.IntType(bits)


def _vector_type() -> Any:
    from llvmlite import ir

    return ir.VectorType(_integer_type(32), WIDTH)


@dataclass(frozen=True)
class Lanes:
    """A vector in the code that is being written, with the LLVM builder that writes it."""

    builder: Any
    value: Any

    @classmethod
    def load(cls, builder: Any, integers: Any, row: int) -> "Lanes":
        return cls(builder, builder.load(_address(builder, integers, row), align=4))

    def store(self, integers: Any, row: int) -> None:
        self.builder.store(self.value, _address(self.builder, integers, row), align=4)

    def _apply(self, operation: Any, other: "Lanes | int") -> "Lanes":
        value = other.value if isinstance(other, Lanes) else _vector_type()([other] * WIDTH)
        return Lanes(self.builder, operation(self.value, value))

    def __and__(self, other: "Lanes | int") -> "Lanes":
        return self._apply(self.builder.and_, other)

    def __or__(self, other: "Lanes | int") -> "Lanes":
        return self._apply(self.builder.or_, other)

    def __xor__(self, other: "Lanes | int") -> "Lanes":
        return self._apply(self.builder.xor, other)

    def __add__(self, other: "Lanes | int") -> "Lanes":
        return self._apply(self.builder.add, other)

    def __sub__(self, other: "Lanes | int") -> "Lanes":
        return self._apply(self.builder.sub, other)

    def __lshift__(self, places: int) -> "Lanes":
        return self._apply(self.builder.shl, places)

    def __rshift__(self, places: int) -> "Lanes":
        return self._apply(self.builder.lshr, places)

    def __invert__(self) -> "Lanes":
        return self ^ -1

    def swapped(self, distance: int) -> "Lanes":
        """Each lane changes places with the one at `distance`, a power of two."""
        order = _vector_type()([lane ^ distance for lane in range(WIDTH)])
        return Lanes(self.builder, self.builder.shuffle_vector(self.value, self.value, order))

    def count_is(self, lanes: int) -> Any:
        """An LLVM truth value: whether exactly this many lanes are not zero."""
        flags = self.builder.icmp_unsigned("!=", self.value, _vector_type()(None))
        packed = self.builder.bitcast(flags, _integer_type(WIDTH))
        count = self.builder.ctpop(packed)
        return self.builder.icmp_unsigned("==", count, packed.type(lanes))


def _address(builder: Any, integers: Any, row: int) -> Any:
    first = builder.gep(integers, [_integer_type(32)(row * WIDTH)])
    return builder.bitcast(first, _vector_type().as_pointer())
