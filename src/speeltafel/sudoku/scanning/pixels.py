"""Pictures as arrays: blurring, halving, and looking between the pixels."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Indices = NDArray[np.integer[Any]]
Mask = NDArray[np.bool]
Colours = NDArray[np.uint8]


def smeared(picture: Floats, radius: int) -> Floats:
    """Each pixel as the mean of those up to `radius` above and below it."""
    width = 2 * radius + 1
    padded = picture[np.clip(np.arange(-radius - 1, len(picture) + radius), 0, len(picture) - 1)]
    if radius <= 2:  # quicker than running sums
        return np.asarray(
            sum(padded[row : row + len(picture)] for row in range(1, width + 1)) / np.float32(width)
        )
    sums = np.cumsum(padded, 0, dtype=np.float32)
    return (sums[width:] - sums[:-width]) / np.float32(width)


def blurred(picture: Floats, radius: int) -> Floats:
    return smeared(smeared(picture.T, radius).T, radius)


def _halved(picture: Floats) -> Floats:
    even = picture[: len(picture) // 2 * 2, : picture.shape[1] // 2 * 2]
    return (even[::2, ::2] + even[::2, 1::2] + even[1::2, ::2] + even[1::2, 1::2]) / np.float32(4)


class Greys:
    """A picture from 0 (black) to 255, in `levels` that each have half the width of the one before."""

    def __init__(self, picture: Floats) -> None:
        self.levels = [picture]
        while min(self.levels[-1].shape) >= 64:
            self.levels.append(_halved(self.levels[-1]))
        # Beyond its edge the picture is blank, so that no line seems to go on there.
        paper = float(np.median(self.levels[-1]))
        self._framed = [np.pad(level, 1, constant_values=paper) for level in self.levels]

    @classmethod
    def of(cls, colours: Colours) -> "Greys":
        red, green, blue = (colours[..., channel].astype(np.float32) for channel in range(3))
        return cls(0.3 * red + 0.55 * green + 0.15 * blue)

    def negative(self) -> "Greys":
        return Greys(255 - self.levels[0])

    def at(self, x: Floats, y: Floats, spacing: float) -> Floats:
        """The greys at points that lie about `spacing` pixels apart, from a level at which no line slips between."""
        level = int(np.clip(np.log2(max(spacing, 1) * 1.25), 0, len(self.levels) - 1))
        picture, scale = self._framed[level], 0.5**level
        height, width = picture.shape
        x = np.clip((x + 0.5) * scale + 0.5, 0, width - 1.01).astype(np.float32)
        y = np.clip((y + 0.5) * scale + 0.5, 0, height - 1.01).astype(np.float32)
        left, top = np.floor(x), np.floor(y)
        right_share, lower_share = x - left, y - top
        first, flat = top.astype(np.intp) * width + left.astype(np.intp), picture.ravel()
        upper = flat[first] * (1 - right_share) + flat[first + 1] * right_share
        lower = flat[first + width] * (1 - right_share) + flat[first + width + 1] * right_share
        return np.asarray(upper * (1 - lower_share) + lower * lower_share)
