"""Sixteen 32-bit integers worked on at once.

Operators on `Lanes` write LLVM vector instructions. None is particular to a processor: LLVM turns them
into AVX-512, AVX2, SSE or NEON, whichever the machine has.
"""

from dataclasses import dataclass
from typing import Any

from llvmlite import ir

WIDTH = 16
_INTEGER = ir.IntType(32)
_VECTOR = ir.VectorType(_INTEGER, WIDTH)


@dataclass(frozen=True)
class Lanes:
    builder: Any
    value: Any

    @classmethod
    def load(cls, builder: Any, integers: Any, row: int) -> "Lanes":
        return cls(builder, builder.load(_address(builder, integers, row), align=4))

    def store(self, integers: Any, row: int) -> None:
        self.builder.store(self.value, _address(self.builder, integers, row), align=4)

    def _apply(self, operation: Any, other: "Lanes | int") -> "Lanes":
        value = other.value if isinstance(other, Lanes) else ir.Constant(_VECTOR, [other] * WIDTH)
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
        order = ir.Constant(_VECTOR, [lane ^ distance for lane in range(WIDTH)])
        return Lanes(self.builder, self.builder.shuffle_vector(self.value, self.value, order))

    def count_is(self, lanes: int) -> Any:
        """An LLVM truth value: whether exactly this many lanes are not zero."""
        flags = self.builder.icmp_unsigned("!=", self.value, ir.Constant(_VECTOR, None))
        packed = self.builder.bitcast(flags, ir.IntType(WIDTH))
        count = self.builder.ctpop(packed)
        return self.builder.icmp_unsigned("==", count, ir.Constant(packed.type, lanes))


def _address(builder: Any, integers: Any, row: int) -> Any:
    return builder.bitcast(builder.gep(integers, [_INTEGER(row * WIDTH)]), _VECTOR.as_pointer())
