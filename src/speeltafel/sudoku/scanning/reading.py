"""From pixels to a puzzle: find the grids, read the likeliest, and settle it."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from speeltafel.core.errors import Refusal
from speeltafel.sudoku.grid import shape_of
from speeltafel.sudoku.scanning.finding import Grid, find_grids, grids_within
from speeltafel.sudoku.scanning.hidden import hidden_squares
from speeltafel.sudoku.scanning.lines import bent
from speeltafel.sudoku.scanning.mesh import Mesh
from speeltafel.sudoku.scanning.network import guess
from speeltafel.sudoku.scanning.pen import chances_of_pen
from speeltafel.sudoku.scanning.pixels import Colours, Floats, Greys, blurred
from speeltafel.sudoku.scanning.settling import settle
from speeltafel.sudoku.scanning.squares import MIDDLE, Squares

_SMALLEST_PICTURE = 48
_SEARCHED_PIXELS = 700_000
_MOST_GRIDS_READ = 3
_FEWEST_DIGITS = {4: 3, 6: 6, 9: 12}


class Reading(NamedTuple):
    layout: str
    unsure: list[int]
    mesh: Mesh
    is_proper: bool

    @property
    def unsure_names(self) -> list[str]:
        return [shape_of(self.layout).names[cell] for cell in self.unsure]


def read_photo(colours: Colours, corners: Floats | None = None) -> Reading:
    """The most prominent puzzle, or the one that has about these four corners. Raises a `Refusal` if there is none."""
    has_grid = False
    for greys, grids in _searches(colours, corners):
        if reading := _best_reading(colours, greys, grids[:_MOST_GRIDS_READ]):
            return reading
        has_grid |= any(grid.is_clear for grid in grids)
    if has_grid:
        raise Refusal(
            "no_puzzle_in_grid",
            "The picture shows a grid, but no printed digits with empty squares can be read in it.",
        )
    raise Refusal("no_grid", "No sudoku grid was found in the picture.")


def _searches(colours: Colours, corners: Floats | None) -> Iterator[tuple[Greys, list[Grid]]]:
    """Each search is made only if those before it gave no puzzle."""
    if min(colours.shape[:2]) < _SMALLEST_PICTURE:
        return
    photo = Greys.of(colours)
    coarse = min(int(photo.levels[0].size > _SEARCHED_PIXELS), len(photo.levels) - 1)
    views = [photo, photo.negative()]
    if _is_light_on_dark(photo.levels[coarse]):
        views.reverse()
    if corners is not None:
        yield from ((greys, grids_within(greys, corners)) for greys in views)
    else:
        # A grid that is small in the frame shows only in full detail.
        plan = [(greys, coarse) for greys in views] + [(views[0], 0)] * coarse
        yield from ((greys, find_grids(greys, level)) for greys, level in plan)


def _is_light_on_dark(picture: Floats) -> bool:
    """Marks are thin and far from their background, so they set the skew of the local contrast."""
    sparse = picture[::2, ::2]
    contrast = sparse - blurred(sparse, 4)
    return bool((contrast * contrast * contrast).mean() > 0)


def _best_reading(colours: Colours, greys: Greys, grids: list[Grid]) -> Reading | None:
    """The first grid that holds a puzzle. If that does not come out, other meshes in its place get a try."""
    readings: list[Reading] = []
    for grid in grids:
        if readings and not grid.shares_place_with(readings[0].mesh):
            continue
        reading = _read_grid(colours, greys, bent(greys, grid.mesh))
        if reading and reading.is_proper:
            return reading
        if reading and grid.is_whole:
            readings.append(reading)
    return min(readings, key=lambda reading: len(reading.unsure) - len(reading.layout), default=None)


def _read_grid(colours: Colours, greys: Greys, mesh: Mesh) -> Reading | None:
    """None if the grid is full, or holds too little that looks like a sudoku's digits."""
    squares, size = Squares(greys, mesh), mesh.size
    if quarters := squares.quarters_to_upright():
        squares = Squares(greys, mesh.turned(quarters))
    hidden = hidden_squares(greys, squares)
    # What glare has left of a digit is faint.
    in_glare = hidden & (squares.greys.mean((1, 2)) > 200)
    gain = np.where(in_glare, np.clip(0.7 / (abs(squares.ink[MIDDLE]).max((1, 2)) + 0.01), 1, 3), 1)
    guesses = guess(squares.ink * gain[:, None, None])
    pen = chances_of_pen(guesses, squares, colours, hidden)
    printed = guesses.chances[:, 1:] * (1 - pen[:, None])
    digits, strange = printed[:, :size], printed[:, size:].sum(1)
    legible, marked = (digits.max(1) > 0.8).sum(), (printed.sum(1) > 0.5).sum()
    if legible < max(_FEWEST_DIGITS[size], 0.65 * marked) or marked == size**2 or hidden.mean() > 0.45:
        return None
    # A strange mark may be anything.
    chances = np.column_stack([1 - printed.sum(1), digits]) + strange[:, None] / (size + 1)
    layout, unsure, is_proper = settle(np.maximum(chances, 0), hidden | (strange > 0.3))
    if not is_proper:
        unsure |= (
            pen * (1 - guesses.chances[:, 0]) > 0.5
        )  # what seemed written may be the print that is missing
    return Reading(layout, np.flatnonzero(unsure).tolist(), squares.mesh, is_proper)
