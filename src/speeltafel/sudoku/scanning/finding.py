"""Finds the grids in a photo, the likeliest puzzle first."""

from collections.abc import Iterator

import numpy as np

from speeltafel.sudoku.grid import SHAPES
from speeltafel.sudoku.scanning.blots import Blots
from speeltafel.sudoku.scanning.lattice import lattices
from speeltafel.sudoku.scanning.lines import Edges, aligned, bent
from speeltafel.sudoku.scanning.mesh import Mesh, flat_crossings
from speeltafel.sudoku.scanning.pixels import Floats, Greys, Mask, blurred

_INK_LIMITS = (0.975, 0.93, 0.8)
"""Ink is what is this much darker than its surroundings. No one limit suits both faint lines and grainy paper."""
_SMALLEST_CELL = 9
_MOST_TRIED, _MOST_CHANGES = 5, 4
_CLEAR, _FAIR, _VAGUE = 0.9, 0.6, 0.35


class Grid:
    """A mesh that has been laid on the lines of a photo, with the evidence for it."""

    def __init__(self, greys: Greys, rough: Mesh) -> None:
        self.mesh = bent(greys, rough)
        self.edges = Edges(greys, self.mesh)
        bands, size = self.edges.bands, rough.size
        self.clarity = float(bands[:, 1:-1].mean())
        goes_on = float(np.maximum(bands[:, [0, -1]] - 0.5, 0).sum())
        blocks = self.edges.blocks
        self.merit = (size - 1) * (2 * size * (self.clarity - _FAIR) - goes_on + float(blocks.sum()) / 2)
        """Counts sides of cells, so that a whole grid beats a part of it."""
        self.is_whole = bands[:, 1:-1].min() > _VAGUE and (size == 9 or goes_on < 0.2)
        """No band of cells is missing, and it is no small part of a larger grid."""
        self.is_clear = (
            self.clarity > _CLEAR and bands[:, 1:-1].min() > 0.75 and goes_on < 0.2 and blocks.min() > -0.5
        )

    def shares_place_with(self, other: Mesh) -> bool:
        return bool(np.hypot(*(self.mesh.middle - other.middle)) < 0.45 * max(self.mesh.width, other.width))


def find_grids(greys: Greys, level: int) -> list[Grid]:
    """The grids that show at one of the picture's levels. Large, clear and central ones come first."""
    picture, scale = greys.levels[level], 2**level
    darkness = blurred(picture, 1) / (blurred(picture, 8) + 1e-3)
    masks = [darkness < limit for limit in _INK_LIMITS]
    grids: list[Grid] = []

    def is_new(mesh: Mesh) -> bool:
        known = (grid for grid in grids if grid.is_clear and grid.mesh.width > 0.75 * mesh.width)
        return _is_possible(mesh, greys) and not any(grid.shares_place_with(mesh) for grid in known)

    patches = [
        Mesh((mesh.crossings + 0.5) * scale - 0.5)
        for mask in masks[:2]
        for mesh in lattices(*Blots(~mask).parallelograms(least_area=30))
    ]
    for mesh in sorted(patches, key=lambda mesh: -mesh.width)[:_MOST_TRIED]:
        if is_new(mesh):
            grids.append(_settled(greys, mesh))
    outlines: list[Floats] = []
    for corners in ((corners + 0.5) * scale - 0.5 for corners in _outlines(masks)):
        mesh = Mesh.within(corners, 9)
        is_repeat = any(abs(mesh.crossings - other).max() < mesh.width / 25 for other in outlines)
        if len(outlines) < _MOST_TRIED and not is_repeat and is_new(mesh):
            outlines.append(mesh.crossings)
            grids += grids_within(greys, corners)[:1]
    return _in_order(
        [grid for grid in grids if grid.clarity > _VAGUE and _is_possible(grid.mesh, greys)], greys
    )


def grids_within(greys: Greys, corners: Floats) -> list[Grid]:
    """The grids of each size that have about these corners, the best first."""
    grids = [_settled(greys, aligned(greys, aligned(greys, Mesh.within(corners, 9))))]
    if grids[0].clarity < _CLEAR:
        grids += [Grid(greys, Mesh.within(corners, size)) for size in SHAPES]
    return sorted(grids, key=lambda grid: -grid.merit)


def _outlines(masks: list[Mask]) -> Iterator[Floats]:
    """The corners of the largest blots of ink, and of the picture itself if it may be cropped to a grid."""
    height, width = masks[0].shape
    if 0.9 < width / height < 1.1:
        yield np.array([[0.0, 0], [width, 0], [width, height], [0, height]]) - 0.5
    for ink in map(Blots, masks):
        for blot in np.argsort(-ink.areas)[:3].tolist():
            if ink.areas[blot] > max(300, ink.areas.max() / 8):
                yield ink.corners(blot)


def _is_possible(mesh: Mesh, greys: Greys) -> bool:
    sides = np.stack(
        [np.hypot(*np.diff(lines, axis=0).T) for lines in (mesh.crossings, mesh.crossings.swapaxes(0, 1))]
    )
    is_even = sides.max() < 6 * sides.min()
    return bool(is_even and _SMALLEST_CELL * mesh.size < mesh.width < 1.2 * max(greys.levels[0].shape))


def _settled(greys: Greys, rough: Mesh) -> Grid:
    """Bends a mesh onto the lines, and changes it for as long as that makes it fit better."""
    grid = Grid(greys, rough)
    for _ in range(_MOST_CHANGES):
        if grid.clarity < _VAGUE:
            break
        changed = (Grid(greys, mesh) for mesh in _changes(grid))
        better = next((other for other in changed if other.merit > grid.merit + 1), None)
        if better is None:
            break
        grid = better
    return grid


def _changes(grid: Grid) -> Iterator[Mesh]:
    """The meshes that are worth a try: one that follows the curve of the sure crossings, and those a cell further."""
    edges, mesh = grid.edges, grid.mesh
    sure = edges.sure_crossings
    if 0.25 < sure.mean() < 0.98:
        yield Mesh.through(flat_crossings(mesh.size)[sure], mesh.crossings[sure], mesh.size)
    goes_back, goes_on = (edges.bands[:, [0, -1]] > _FAIR).T
    if mesh.size < 9 and (goes_back | goes_on).all():  # it is a part of a larger grid
        columns, rows = (goes_back * (mesh.size - 9) // (1 + goes_on)).tolist()
        yield mesh.shifted(rows, columns, size=9)
    for bands, blocks, (rows, columns) in zip(edges.bands, edges.blocks[::-1], [(0, 1), (1, 0)], strict=True):
        if bands[-1] > bands[1] - 0.1 or blocks < -0.3:
            yield mesh.shifted(rows, columns)
        if bands[0] > bands[-2] - 0.1 or blocks < -0.3:
            yield mesh.shifted(-rows, -columns)


def _in_order(grids: list[Grid], greys: Greys) -> list[Grid]:
    """The best grid of each place, and then the others."""
    best: list[Grid] = []
    others: list[Grid] = []
    for grid in sorted(grids, key=lambda grid: -grid.merit):
        (others if any(better.shares_place_with(grid.mesh) for better in best) else best).append(grid)
    extent = np.array(greys.levels[0].shape[::-1])

    def prominence(grid: Grid) -> float:
        off_centre = float(np.hypot(*(grid.mesh.middle / extent - 0.5)))
        return grid.mesh.width * grid.clarity * (1 - off_centre)

    return sorted(best, key=prominence, reverse=True) + others
