"""The arrays that kernels work on."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from .parts import helper

Ints = NDArray[np.int64]
Floats = NDArray[np.float64]


@helper
def copy_into(target: NDArray[Any], source: NDArray[Any]) -> None:
    # A slice assignment takes seconds to compile.
    for index in range(len(source)):
        target[index] = source[index]
