"""Finds grids by walking from cell to cell. That follows curled paper, and stops where the cells change in size."""

from collections import deque
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from speeltafel.sudoku.scanning.mesh import Mesh, flat_crossings, perspective
from speeltafel.sudoku.scanning.pixels import Floats, Mask

Spots = NDArray[np.complex128]
"""Points as complex numbers, so that dividing two steps gives the turn between them."""

_MOST_CELLS = 500
# The size of grid for so many cells in a row, when a row at the edge may have been missed.
_SIZES = {4: 4, 5: 6, 6: 6}


def lattices(middles: Floats, areas: Floats) -> Iterator[Mesh]:
    """A mesh for each patch of like cells that lie side by side."""
    largest = np.argsort(-areas)[:_MOST_CELLS]
    spots, areas = middles[largest] @ np.array([1, 1j]), areas[largest]
    are_alike = abs(np.log(areas[:, None] / areas)) < 0.6
    distances = np.where(are_alike, abs(spots[:, None] - spots), np.inf)
    neighbours = (distances > 0) & (distances < 1.9 * np.sqrt(areas))
    free = np.ones(len(spots), bool)
    for seed in np.argsort(-neighbours.sum(1), kind="stable").tolist():
        if not free[seed] or not (steps := _first_steps(spots[neighbours[seed]] - spots[seed])):
            continue
        places = _walk(seed, steps, spots, are_alike & free)
        free[list(places.values())] = False
        if len(places) >= 7:
            yield _mesh(np.array(list(places), float), middles[largest][list(places.values())])


def _first_steps(offsets: Spots) -> tuple[complex, complex] | None:
    """To the nearest neighbour, and to the nearest one a quarter turn clockwise from it."""
    nearest: list[complex] = sorted(offsets.tolist(), key=abs)
    for other in nearest[1:]:
        turn = other / nearest[0]
        if abs(turn.imag) > 1.3 * abs(turn.real):
            return nearest[0], other if turn.imag > 0 else -other
    return None


def _walk(
    seed: int, steps: tuple[complex, complex], spots: Spots, may_follow: Mask
) -> dict[tuple[int, int], int]:
    """The cell at each (column, row) that can be reached from the seed. Each step is expected to be like the last."""
    places, seen, queue = {(0, 0): seed}, {seed}, deque([(0, 0, *steps)])
    while queue:
        column, row, across, down = queue.popleft()
        cell = places[column, row]
        for right, lower in ((1, 0), (-1, 0), (0, 1), (0, -1)):
            if (place := (column + right, row + lower)) in places:
                continue
            step = right * across + lower * down
            misses = abs(spots - (spots[cell] + step))
            found = int(misses.argmin())
            if misses[found] < 0.3 * abs(step) and may_follow[cell, found] and found not in seen:
                places[place] = found
                seen.add(found)
                taken = complex(spots[found] - spots[cell])
                queue.append((*place, taken * right if right else across, taken * lower if lower else down))
    return places


def _mesh(places: Floats, middles: Floats) -> Mesh:
    places = places - places.min(0)
    extent = int(places.max()) + 1
    if extent <= 3:  # the blocks of a grid whose thin lines are too faint
        return Mesh(perspective(places * 3 + 1.5, middles, flat_crossings(9)))
    size = _SIZES.get(extent, 9)
    for axis in range(2):
        cells_from = np.convolve(
            np.bincount(places[:, axis].astype(int), minlength=size), np.ones(size), "valid"
        )
        places[:, axis] -= cells_from.argmax()
    inside = ((places >= 0) & (places < size)).all(1)
    if inside.sum() >= 7:
        places, middles = places[inside], middles[inside]
    return Mesh.through(places + 0.5, middles, size)
