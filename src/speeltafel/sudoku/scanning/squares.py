"""Cuts a grid into its squares, in the form that the network knows."""

from functools import cached_property

import numpy as np

from speeltafel.sudoku.scanning.mesh import Mesh
from speeltafel.sudoku.scanning.network import OTHER, guess
from speeltafel.sudoku.scanning.pixels import Floats, Greys

_SIDE, _PITCH = 32, 28
"""A square's picture has a little of its neighbours around it."""
INSIDE = np.s_[:, 4:28, 4:28]
MIDDLE = np.s_[:, 8:24, 8:24]


class Squares:
    """All arrays go by cell, row by row."""

    def __init__(self, greys: Greys, mesh: Mesh) -> None:
        self.mesh = mesh
        size = mesh.size
        places = (np.arange(size)[:, None] + 0.5 + (np.arange(_SIDE) - (_SIDE - 1) / 2) / _PITCH).ravel()
        self.x, self.y = (
            axis.reshape(size, _SIDE, size, _SIDE).swapaxes(1, 2).reshape(-1, _SIDE, _SIDE)
            for axis in mesh.pixels(places, places)
        )
        self.greys = greys.at(self.x, self.y, spacing=mesh.width / size / _PITCH)

    @cached_property
    def ink(self) -> Floats:
        """Paper is 0 and the usual digit 1, in light and in shadow, and also where digits are light on dark."""
        darkest, usual, lightest = np.percentile(self.greys[:, 6:26, 6:26], [2, 50, 98], axis=(1, 2))
        dark_marks, light_marks = usual - darkest, lightest - usual
        if light_marks.sum() > dark_marks.sum():
            is_negative = dark_marks < np.maximum(3 * light_marks, light_marks.max() / 2)
        else:
            is_negative = light_marks > np.maximum(3 * dark_marks, dark_marks.max() / 2)
        greys = np.where(is_negative[:, None, None], 255 - self.greys, self.greys)
        ink = 1 - greys / (np.percentile(greys[INSIDE], 70, axis=(1, 2), keepdims=True) + 1)
        return np.asarray(ink / max(np.percentile(ink[MIDDLE].max((1, 2)), 86), 0.02))

    def quarters_to_upright(self) -> int:
        """The turn at which the inkiest squares look most like digits."""
        inkiest = self.ink[np.argsort(-self.ink[MIDDLE].mean((1, 2)))[:14]]
        turned = np.concatenate([np.rot90(inkiest, quarters, (1, 2)) for quarters in range(4)])
        chances = guess(turned).chances
        fitting = chances[:, : min(self.mesh.size + 1, OTHER)].max(1)
        return int(np.log(fitting + 0.02).reshape(4, -1).sum(1).argmax())
