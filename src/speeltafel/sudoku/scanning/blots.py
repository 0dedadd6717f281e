"""The connected parts of a black-and-white picture."""

import numpy as np

from speeltafel.sudoku.scanning.pixels import Floats, Indices, Mask


class Blots:
    """A mask as runs of pixels, each with its `row`, its `start`, its `end` and the number of its `blot`."""

    def __init__(self, mask: Mask) -> None:
        width = mask.shape[1] + 2
        padded = np.pad(mask, ((0, 0), (1, 1))).ravel()
        changes = np.flatnonzero(padded[1:] != padded[:-1])
        starts, ends = changes[::2], changes[1::2]
        self.row, self.start, self.end = starts // width, starts % width, ends % width
        # Each run touches a range of the runs in the next row.
        first = np.searchsorted(ends, starts + width, "right")
        count = np.maximum(np.searchsorted(starts, ends + width) - first, 0)
        upper = np.repeat(np.arange(len(starts)), count)
        lower = np.repeat(first - np.cumsum(count) + count, count) + np.arange(count.sum())
        self.blot = _joined(len(starts), upper, lower)
        self.areas = np.bincount(self.blot, self.end - self.start)

    def corners(self, blot: int) -> Floats:
        """The largest quadrilateral within a blot's convex hull."""
        own = self.blot == blot
        points = np.stack([np.hstack([self.start[own], self.end[own] - 1]), np.tile(self.row[own], 2)], 1)
        angles = np.linspace(0, 2 * np.pi, 48, endpoint=False)
        hull = points[(points @ np.stack([np.cos(angles), np.sin(angles)])).argmax(0)].astype(float)
        x, y = (hull[None] - hull[:, None]).transpose(2, 0, 1)
        triangles = x[:, :, None] * y[:, None, :] - y[:, :, None] * x[:, None, :]
        one, opposite = divmod(int(np.ptp(triangles, axis=2).argmax()), len(hull))
        beside = triangles[one, opposite]
        return np.asarray(hull[[one, beside.argmin(), opposite, beside.argmax()]])

    def parallelograms(self, least_area: int) -> tuple[Floats, Floats]:
        """The middles and the areas of the blots that could be cells, once the digits in them are filled in."""
        runs = np.flatnonzero(self.areas[self.blot] >= least_area)
        if not len(runs):
            return np.empty((0, 2)), np.empty(0)
        runs = runs[np.argsort(self.blot[runs], kind="stable")]
        firsts = np.flatnonzero(np.diff(self.blot[runs], prepend=-1) | np.diff(self.row[runs], prepend=-1))
        start, end = self.start[runs[firsts]], np.maximum.reduceat(self.end[runs], firsts)
        x, y, length = (start + end - 1) / 2, self.row[runs[firsts]], end - start
        blot = np.unique(self.blot[runs[firsts]], return_inverse=True)[1]
        area = np.bincount(blot, length).astype(float)

        def mean(values: Floats | Indices) -> Floats:
            return np.asarray(np.bincount(blot, values * length) / area)

        dx, dy = x - mean(x)[blot], y - mean(y)[blot]
        spread = mean(dx**2 + length**2 / 12) * mean(dy**2 + 1 / 12) - mean(dx * dy) ** 2
        # This is 144 for any parallelogram, 158 for an ellipse and 108 for a triangle.
        fullness = area**2 / spread
        is_stocky = mean(dx**2 + length**2 / 12 + dy**2) < area / 3.5
        fits = (fullness > 122) & is_stocky
        return np.stack([mean(x), mean(y)], 1)[fits], area[fits]


def _joined(count: int, ones: Indices, others: Indices) -> Indices:
    """For each of `count` things, the lowest of those to which the pairs link it."""
    lowest = np.arange(count)
    while (apart := lowest[ones] != lowest[others]).any():
        ones, others = ones[apart], others[apart]
        lowest[np.maximum(lowest[ones], lowest[others])] = np.minimum(lowest[ones], lowest[others])
        while (lowest != (further := lowest[lowest])).any():
            lowest = further
    return lowest
