"""Where a grid lies in a photo. Paper bends, so every crossing of two lines has a place of its own."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from speeltafel.sudoku.scanning.pixels import Floats, Greys


def perspective(sources: Floats, targets: Floats, points: Floats) -> Floats:
    """Where `points` go in the view of a plane that best takes `sources` to `targets`. All end in (x, y)."""
    middle, spread = targets.mean(0), targets.std() + 1e-9
    (x, y), (u, v) = sources.T, ((targets - middle) / spread).T
    one, zero = np.ones_like(x), np.zeros_like(x)
    equations = np.hstack(
        [[x, y, one, zero, zero, zero, -u * x, -u * y], [zero, zero, zero, x, y, one, -v * x, -v * y]]
    )
    matrix = np.append(np.linalg.lstsq(equations.T, np.hstack([u, v]))[0], 1).reshape(3, 3)
    seen = points @ matrix[:, :2].T + matrix[:, 2]
    return np.asarray(seen[..., :2] / np.maximum(seen[..., 2:], 0.02) * spread + middle)


def flat_crossings(size: int) -> Floats:
    """The (x, y) of each crossing on the paper itself, counted in cells."""
    lines = np.arange(size + 1.0)
    return np.stack(np.meshgrid(lines, lines), -1)


@dataclass(frozen=True, eq=False)
class Mesh:
    crossings: Floats
    """By row and column, the (x, y) in pixels."""

    @classmethod
    def within(cls, corners: Floats, size: int) -> "Mesh":
        """A flat grid with these four corners, which may come in any order."""
        x, y = (corners - corners.mean(0)).T
        clockwise = corners[np.argsort(np.arctan2(y, x))]
        square = np.array([[0.0, 0], [size, 0], [size, size], [0, size]])
        return cls(perspective(square, clockwise, flat_crossings(size)))

    @classmethod
    def through(cls, places: Floats, pixels: Floats, size: int) -> "Mesh":
        """A gently bent grid on which each of `places`, counted in cells, lies near its pixel.

        What a flat sheet leaves unexplained is spread over the crossings as in a Gaussian process.
        """

        def nearness(points: Floats) -> Floats:
            squared = ((points[..., None, :] - places) ** 2).sum(-1)
            return np.asarray(8 * np.exp(-squared / 50) + 0.3 * np.exp(-squared / 10))

        bends = pixels - perspective(places, pixels, places)
        weights = np.linalg.solve(nearness(places) + 0.03 * np.eye(len(places)), bends)
        crossings = flat_crossings(size)
        return cls(perspective(places, pixels, crossings) + nearness(crossings) @ weights)

    @property
    def size(self) -> int:
        return len(self.crossings) - 1

    @cached_property
    def middle(self) -> Floats:
        return np.asarray(self.crossings.mean((0, 1)))

    @cached_property
    def width(self) -> float:
        """The side of a square that covers as many pixels."""
        (x1, y1), (x2, y2) = (
            self.crossings[-1, -1] - self.crossings[0, 0],
            self.crossings[-1, 0] - self.crossings[0, -1],
        )
        return float(np.sqrt(abs(x1 * y2 - x2 * y1) / 2))

    def turned(self, quarters: int) -> "Mesh":
        return Mesh(np.rot90(self.crossings, quarters))

    def shifted(self, rows: int, columns: int, size: int | None = None) -> "Mesh":
        lines = np.arange((size or self.size) + 1.0)
        return Mesh(np.stack(self.pixels(lines + rows, lines + columns), -1))

    def moved_to(self, spots: Floats) -> "Mesh":
        """The mesh whose crossings are at these (x, y), counted in cells of this one."""
        down, across = self._shares(spots[..., 1]), self._shares(spots[..., 0])
        return Mesh(np.einsum("abr,abc,rcp->abp", down, across, self.crossings))

    def pixels(self, rows: Floats, columns: Floats) -> tuple[Floats, Floats]:
        """The x and the y for each of `rows` with each of `columns`. These count in cells, and may lie outside."""
        down, across = self._shares(rows), self._shares(columns).T
        x, y = (down @ self.crossings[..., axis].astype(np.float32) @ across for axis in range(2))
        return x, y

    def straightened(self, greys: Greys, pitch: int, margin: int) -> Floats:
        """The grid seen from above with `pitch` pixels to a cell, and `margin` cells around it."""
        steps = np.arange((self.size + 2 * margin) * pitch + 1) / pitch - margin
        return greys.at(*self.pixels(steps, steps), spacing=self.width / self.size / pitch)

    def _shares(self, places: Floats) -> Floats:
        """How much each line counts for each place."""
        before = np.clip(np.floor(places), 0, self.size - 1)[..., None]
        beyond, lines = places[..., None] - before, np.arange(self.size + 1)
        return np.asarray((lines == before) * (1 - beyond) + (lines == before + 1) * beyond, np.float32)
