"""The small convolutional network that reads one square. `scripts/train_scanner` makes its weights."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from speeltafel.sudoku.scanning.pixels import Floats

OTHER = 10
"""The class of whatever is no upright digit. Class 0 is an empty square, and 1 to 9 are the digits."""
_STRIDES = (2, 2, 1, 2)


class Guesses(NamedTuple):
    chances: Floats
    """By square and class."""
    by_hand: Floats
    """For each square, the log odds that its mark has the shape of handwriting."""


@cache
def _layers() -> list[tuple[Floats, Floats]]:
    with np.load(Path(__file__).with_name("network.npz")) as file:
        return [
            (file[f"weight{number}"].astype(np.float32), file[f"bias{number}"].astype(np.float32))
            for number in range(len(file) // 2)
        ]


def _convolved(values: Floats, kernels: Floats, stride: int) -> Floats:
    """Values go by square, row, column and channel."""
    side = kernels.shape[-1]
    padded = np.pad(values, [(0, 0), (side // 2, side // 2), (side // 2, side // 2), (0, 0)])
    windows = sliding_window_view(padded, (side, side), (1, 2))[:, ::stride, ::stride]
    # With the channels last, a window's values lie together in memory.
    patches = np.moveaxis(windows, 3, -1).reshape(-1, kernels[0].size)
    products = patches @ np.moveaxis(kernels, 1, -1).reshape(len(kernels), -1).T
    return np.asarray(products.reshape(*windows.shape[:3], -1))


def guess(squares: Floats) -> Guesses:
    """Takes squares of 32 by 32 pixels, in which paper is 0 and usual ink 1."""
    *convolutions, (hidden, hidden_bias), (last, last_bias) = _layers()
    values = squares[..., None].astype(np.float32)
    for (kernels, bias), stride in zip(convolutions, _STRIDES, strict=True):
        values = np.maximum(_convolved(values, kernels, stride) + bias, 0)
    values = np.maximum(values.transpose(0, 3, 1, 2).reshape(len(values), -1) @ hidden.T + hidden_bias, 0)
    outputs = (values @ last.T + last_bias).astype(float)
    odds = np.exp(outputs[:, :-1] - outputs[:, :-1].max(1, keepdims=True))
    return Guesses(odds / odds.sum(1, keepdims=True), outputs[:, -1])
