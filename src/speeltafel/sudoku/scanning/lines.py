"""Lays a rough mesh on the printed lines, and measures how well they bear it out.

Each step works on the straightened picture, on its horizontal lines; the vertical ones are those of its transpose.
"""

import numpy as np

from speeltafel.sudoku.scanning.mesh import Mesh, flat_crossings, perspective
from speeltafel.sudoku.scanning.pixels import Floats, Greys, Indices, Mask, smeared

PITCH = 20
"""Pixels to a cell in the straightened picture."""
_SLOPES = np.linspace(-0.12, 0.12, 13)
_SHIFTS = np.arange(-9, 10)
_FAINTEST_LINE = 0.003


def _depths(picture: Floats) -> Floats:
    """By what share each pixel is darker than those above and below it."""
    along = smeared(np.log(picture + 10).T, 2).T
    padded = np.pad(along, ((3, 3), (0, 0)), "edge")
    return np.asarray(np.maximum(np.minimum(padded[:-6], padded[6:]) - along, 0))


def _ridges(picture: Floats) -> Floats:
    """The depths of long and level strokes only, which leaves out most of a digit."""
    depths, reach = _depths(picture), PITCH // 4
    return np.asarray(np.minimum(depths, np.minimum(np.roll(depths, reach, 1), np.roll(depths, -reach, 1))))


def _both_ridges(greys: Greys, mesh: Mesh, margin: int) -> tuple[Floats, Floats]:
    picture = mesh.straightened(greys, PITCH, margin)
    return _ridges(picture), _ridges(picture.T)


def aligned(greys: Greys, mesh: Mesh) -> Mesh:
    """The flat grid that fits best near this one, which may be up to two cells off."""
    margin = 2
    (y, slope_y), (x, slope_x) = (
        _even_lines(ridges, mesh.size, margin) for ridges in _both_ridges(greys, mesh, margin)
    )
    rows = (y[:, None] + slope_y[:, None] * x) / (1 - slope_y[:, None] * slope_x)
    spots = np.stack([x + slope_x * rows, rows], -1) / PITCH + mesh.size / 2
    flat = flat_crossings(mesh.size)
    return Mesh(perspective(flat.reshape(-1, 2), mesh.moved_to(spots).crossings.reshape(-1, 2), flat))


def _even_lines(ridges: Floats, size: int, margin: int) -> tuple[Floats, Floats]:
    """The heights, from the middle, and the slopes of `size + 1` straight lines that are nearly evenly spaced."""
    side = len(ridges)
    heights, columns = (
        np.arange(side),
        np.arange(margin * PITCH + PITCH // 4, side - margin * PITCH, PITCH // 2),
    )
    rises = np.rint(_SLOPES[:, None, None] * (columns - side // 2)).astype(int)
    by_slope = np.sqrt(
        np.sqrt(ridges)[np.clip(heights[:, None] + rises, 0, side - 1), columns].mean(2) + 0.01
    )
    worth = by_slope.max(0)

    # The best chain of lines that ends at each height, for each usual gap between them.
    gaps, slack = np.arange(PITCH * 0.6, PITCH * 1.3).astype(int), np.arange(-2, 3)
    before = heights - gaps[:, None, None] - slack[:, None]
    toll = np.where(before < 0, np.inf, 0.009 * slack[:, None] ** 2)
    before, each_gap = np.maximum(before, 0), np.arange(len(gaps))[:, None, None]
    totals, choices = np.tile(worth, (len(gaps), 1)), []
    for _ in range(size):
        options = totals[each_gap, before] - toll
        choices.append(options.argmax(1))
        totals = options.max(1) + worth
    gap, last = divmod(int(totals.argmax()), side)
    chain = [last]
    for choice in reversed(choices):
        chain.insert(0, before[gap, choice[gap, chain[0]], chain[0]])
    return np.array(chain, float) - side // 2, _SLOPES[by_slope.argmax(0)[chain]]


def bent(greys: Greys, mesh: Mesh) -> Mesh:
    """The mesh with each crossing moved to where the lines pass, by less than half a cell."""
    picture = mesh.straightened(greys, PITCH, 1)
    down, across = (_shifts(_depths(view), mesh.size) for view in (picture, picture.T))
    return mesh.moved_to(flat_crossings(mesh.size) + np.stack([across.T, down], -1) / PITCH)


def _shifts(depths: Floats, size: int) -> Indices:
    """For each line and each crossing on it, how many pixels lower it runs: the best smooth path (Viterbi)."""
    strength, lines = np.sqrt(depths), np.arange(1, size + 2) * PITCH
    end, start = _SHIFTS[:, None], _SHIFTS
    # By line, cell, shift at the cell's end and shift at its start: how dark some points on that side are.
    points = np.stack(
        [
            strength[lines[:, None, None] + _SHIFTS, lines[:-1, None] + along][
                ..., np.rint(start + (end - start) * along / PITCH).astype(int) - _SHIFTS[0]
            ]
            for along in range(2, PITCH, 4)
        ]
    )
    seen = (points.mean(0) + points.min(0)) / 2
    # A faint line follows its neighbours.
    beside = np.pad(seen, ((1, 1), (0, 0), (0, 0), (0, 0)))
    worth = (
        seen + 0.2 * (beside[:-2] + beside[2:]) - 0.002 * (end - start) ** 2 - 0.0004 * (end**2 + start**2)
    )
    totals, choices = np.zeros((size + 1, len(_SHIFTS))), []
    for cell in range(size):
        options = totals[:, None, :] + worth[:, cell]
        choices.append(options.argmax(2))
        totals = options.max(2)
    path = [totals.argmax(1)]
    for choice in reversed(choices):
        path.insert(0, choice[np.arange(size + 1), path[0]])
    return np.asarray(_SHIFTS[np.array(path).T])


class Edges:
    """The sides of a mesh's cells, by direction (horizontal first), line and cell along that line.

    Each line is followed for one cell more at both ends, to see whether the grid goes on there.
    """

    def __init__(self, greys: Greys, mesh: Mesh) -> None:
        size = mesh.size
        ridges = np.stack(_both_ridges(greys, mesh, 1))[:, :, :-1]
        by_cell = ridges.reshape(2, -1, size + 2, PITCH)[..., 3:-2].mean(3)
        lines = np.arange(1, size + 2)[:, None] * PITCH
        self.darkness: Floats = by_cell[:, lines + np.arange(-1, 2)].max(2)
        between = by_cell[:, lines[:-1] + np.arange(4, PITCH - 3), 1:-1]
        noise = np.percentile(between, 60) + _FAINTEST_LINE
        self.seen: Floats = np.clip(np.log2(self.darkness / noise + 1e-6) / 1.5, 0, 1)
        """From 0 for a side that does not stand out from the paper, to 1 for one that clearly does."""

    @property
    def bands(self) -> Floats:
        """By direction, how well the inner lines are seen in each band of cells that they cross."""
        return np.asarray(self.seen[:, 1:-1].mean(1))

    @property
    def sure_crossings(self) -> Mask:
        """By row and column, whether the lines are clearly seen on all sides of a crossing that are in the grid."""
        sides = np.pad(self.seen[:, :, 1:-1], ((0, 0), (0, 0), (1, 1)), "edge") > 0.75
        horizontal, vertical = sides[:, :, :-1] & sides[:, :, 1:]
        return np.asarray(horizontal & vertical.T)

    @property
    def blocks(self) -> Floats:
        """By direction, from -1 to 1: whether the heavy lines of a 9×9 grid are where they belong, or one line off."""
        if self.darkness.shape[1] != 10:
            return np.zeros(2)
        weights = np.log(np.median(self.darkness[:, :, 1:-1], 2) + _FAINTEST_LINE)
        elsewhere = np.maximum(weights[:, [2, 5]].mean(1), weights[:, [4, 7]].mean(1))
        return np.asarray(np.clip((weights[:, [3, 6]].mean(1) - elsewhere) * 3, -1, 1))
