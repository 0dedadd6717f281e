"""Finds the squares in which a printed digit might not show: under glare or a thumb, or off the mesh or the photo."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from speeltafel.sudoku.grid import SHAPES
from speeltafel.sudoku.scanning.lines import Edges
from speeltafel.sudoku.scanning.pixels import Floats, Greys, Mask
from speeltafel.sudoku.scanning.squares import MIDDLE, Squares


def hidden_squares(greys: Greys, squares: Squares) -> Mask:
    size = squares.mesh.size
    edges = Edges(greys, squares.mesh)
    lines = _lines_left(edges, size)
    paper = np.percentile(squares.greys[MIDDLE], 75, axis=(1, 2))
    around = sliding_window_view(np.pad(paper.reshape(size, size), 1, "reflect"), (3, 3)).reshape(-1, 9)

    def whiter_than(usual: Floats | float) -> Floats:
        return (paper - usual) / (262 - usual)

    in_wide_glare = (whiter_than(float(np.percentile(paper, 30))) > 0.45) & (lines < 0.7)
    in_small_glare = whiter_than(np.median(around, 1)) > 0.45
    height, width = greys.levels[0].shape
    x, y = squares.x[MIDDLE], squares.y[MIDDLE]
    outside = ((x < 0) | (x > width) | (y < 0) | (y > height)).any((1, 2))
    return np.asarray((lines < 0.45) | in_wide_glare | in_small_glare | outside | _is_crossed(squares.ink))


def _is_crossed(ink: Floats) -> Mask:
    """A line that runs right through a square shows that the mesh is off there."""
    inked = np.stack([np.sort(view[:, 3:29], 2)[:, :, 3] for view in (ink, ink.swapaxes(1, 2))])
    ridges = inked[..., 4:-4] - np.maximum(inked[..., :-8], inked[..., 8:])
    return np.asarray(ridges.max((0, 2)) > 0.2)


def _lines_left(edges: Edges, size: int) -> Floats:
    """For each cell, how dark its sides are compared with others of their kind, from 0 to about 1."""
    shape, lines = SHAPES[size], np.arange(size + 1)
    shares = edges.darkness[:, :, 1:-1].copy()
    for sides, block in zip(shares, (shape.block_rows, shape.block_columns), strict=True):
        is_outer, is_thin = lines % size == 0, lines % block != 0
        for kind in (is_outer, is_thin, ~is_outer & ~is_thin):
            sides[kind] = (sides[kind] + 0.002) / (np.median(sides[kind]) + 0.002)
    horizontal, vertical = np.minimum(shares, 1.1)
    return np.asarray((horizontal[:-1] + horizontal[1:] + vertical[:-1].T + vertical[1:].T).ravel() / 4)
