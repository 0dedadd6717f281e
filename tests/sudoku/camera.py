"""Makes photos: of our own PDFs, and spoilt in the ways that a hand and a lamp spoil them."""

import io
from functools import cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import pypdfium2
from PIL import Image, ImageFilter

from speeltafel.printing.order import Style
from speeltafel.printing.puzzles import Puzzle, draw_puzzles
from speeltafel.printing.sheet import Sheet
from speeltafel.sudoku.grid import shape_of
from tests.printing.paper import POINTS, Page

_GRID_PIXELS, _MARGIN = 500, 70


class Paper(NamedTuple):
    """A grid with what is printed around it."""

    picture: Image.Image
    cell: float
    box: tuple[int, ...] = (_MARGIN, _MARGIN, _MARGIN + _GRID_PIXELS, _MARGIN + _GRID_PIXELS)

    def middle(self, cell):
        row, column = divmod(cell, round(_GRID_PIXELS / self.cell))
        return _MARGIN + (column + 0.5) * self.cell, _MARGIN + (row + 0.5) * self.cell


@cache
def on_paper(layout, face="digits"):
    sheet = Sheet(Style(), "Sudoku")
    draw_puzzles(sheet, "Sudoku", [Puzzle("1", layout, layout, 2)], 1, face)
    page = Page(pypdfium2.PdfDocument(sheet.finish())[0])
    (left, top), (right, _) = max(page.strokes(), key=len)[0]
    scale = _GRID_PIXELS / (right - left)
    picture = page.page.render(scale=scale / POINTS).to_pil().convert("RGB")
    frame = Image.new("RGB", (_GRID_PIXELS + 2 * _MARGIN,) * 2, "white")
    frame.paste(picture, (round(_MARGIN - left * scale), round(_MARGIN - top * scale)))
    return Paper(frame, _GRID_PIXELS / shape_of(layout).size)


def _coordinates(picture):
    """Of each pixel, from 0 to 1."""
    return np.meshgrid(np.linspace(0, 1, picture.width), np.linspace(0, 1, picture.height))


def _picture(values):
    return Image.fromarray(np.clip(values, 0, 255).astype(np.uint8))


def curled(picture, dice, depth=0.02):
    """Waves along both sides, each as deep as that share of the picture."""
    phases, turns = dice.uniform(0, 2 * np.pi, 2), dice.uniform(4, 8, 2)
    xs, ys = (np.linspace(0, side, 25).astype(int).tolist() for side in picture.size)

    def source(x, y):
        wave = depth * min(picture.size) * np.sin(turns * [y / picture.height, x / picture.width] + phases)
        return x + wave[0], y + wave[1]

    tiles = [
        (
            (left, top, right, low),
            (*source(left, top), *source(left, low), *source(right, low), *source(right, top)),
        )
        for left, right in pairwise(xs)
        for top, low in pairwise(ys)
    ]
    return picture.transform(
        picture.size, Image.MESH, tiles, Image.BILINEAR, fillcolor=picture.getpixel((0, 0))
    )


def glaring(picture, spot, radius, strength=1.3):
    """A lamp's reflection around a pixel. From a strength of 1 its middle is pure white."""
    x, y = np.meshgrid(np.arange(picture.width) - spot[0], np.arange(picture.height) - spot[1])
    white = np.minimum(strength * np.exp(-(x**2 + y**2) / (2 * radius**2)), 1)[..., None]
    return _picture(np.asarray(picture) * (1 - white) + 255 * white)


def blurred(picture, radius):
    return picture.filter(ImageFilter.GaussianBlur(float(radius)))


def shaded(picture, dice):
    """Grey paper with grain, and the soft edge of a shadow across it."""
    x, y = _coordinates(picture)
    angle = dice.uniform(0, 2 * np.pi)
    light = 0.68 + 0.17 * np.tanh(((x - 0.5) * np.cos(angle) + (y - 0.5) * np.sin(angle)) * 15)
    paper = (np.asarray(picture) * 0.85 + 38) * light[..., None] * [1, 0.97, 0.9]
    return _picture(paper + dice.normal(0, 2.5, x.shape)[..., None])


def tilted(picture, degrees, lean=0.15, room=1.0):
    """On a table, turned, and seen from the side. `room` is how much wider the frame is than it need be."""
    table = (120, 90, 60)
    picture = picture.rotate(degrees, Image.BILINEAR, expand=True, fillcolor=table)
    frame = Image.new("RGB", (int(picture.width * room), int(picture.height * room)), table)
    frame.paste(picture, ((frame.width - picture.width) // 2, (frame.height - picture.height) // 2))
    view = (1 + 2 * lean, lean * frame.width / frame.height, -lean * frame.width, 0, 1 + 2 * lean, 0)
    return frame.transform(
        frame.size, Image.PERSPECTIVE, (*view, 0, 2 * lean / frame.height), Image.BILINEAR, 1, table
    )


def photographed(picture, seed, degrees=8, **view):
    dice = np.random.default_rng(seed)
    return blurred(shaded(tilted(curled(picture, dice), degrees, **view), dice), 0.8)


def saved(picture, kind="JPEG", **settings):
    file = io.BytesIO()
    picture.save(file, kind, **settings)
    return file.getvalue()
