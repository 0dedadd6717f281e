"""Tools for the loops that must run at the speed of C: the sudoku solver and the bots' searches.

A *kernel* is a compiled function that Python calls. Its source only marks it as one, and every call goes
through the *back end*, which is Numba unless another is set. So importing a kernel loads no compiler, and no
other package knows of Numba.
"""

from .backend import Backend, announcing, kernel, use_backend
from .parts import count_bits, helper, inlined, lowest_bit, vector_code

__all__ = [
    "Backend",
    "announcing",
    "count_bits",
    "helper",
    "inlined",
    "kernel",
    "lowest_bit",
    "use_backend",
    "vector_code",
]
