"""How well and how quickly photos are read: as they are, and with glare, curl and blur added.

OPENBLAS_NUM_THREADS=1 python -m benchmarks.photos FOLDER [--every N]

FOLDER has the photos, and `expected.tsv` with a file's name and its layout on each line. docs/photos.md says whose
photos gave its figures.
"""

import argparse
import statistics
import time
from collections import Counter
from pathlib import Path

import numpy as np
from PIL import Image

from speeltafel.sudoku.scanning.decoding import decode
from speeltafel.sudoku.scanning.reading import Reading, read_photo
from tests.sudoku import camera

OUTCOMES = RIGHT, MARKED, REFUSED, SILENT = (
    "right",
    "every misread square unsure",
    "refused",
    "wrong in silence",
)


def outcome(reading: Reading | None, layout: str) -> str:
    if reading is None:
        return REFUSED
    if len(reading.layout) != len(layout):
        return SILENT
    misread = {cell for cell, digit in enumerate(layout) if reading.layout[cell] != digit}
    return RIGHT if not misread else MARKED if misread <= set(reading.unsure) else SILENT


def spoilt(photo: Image.Image, reading: Reading, seed: int) -> Image.Image:
    """The glare falls on a given digit, and is from half a cell to three cells wide."""
    dice, mesh = np.random.default_rng(seed), reading.mesh
    row, column = divmod(
        dice.choice([cell for cell, digit in enumerate(reading.layout) if digit != "."]), mesh.size
    )
    spot, cell = mesh.crossings[row : row + 2, column : column + 2].mean((0, 1)), mesh.width / mesh.size
    photo = camera.glaring(photo, spot, cell * dice.uniform(0.25, 1.5), dice.uniform(0.8, 1.6))
    return camera.blurred(
        camera.curled(photo, dice, dice.uniform(0.005, 0.025)), cell * dice.uniform(0.01, 0.04)
    )


class Tally:
    def __init__(self, title: str) -> None:
        self.title, self.outcomes = title, Counter[str]()
        self.unsure: list[int] = []
        self.seconds: list[float] = []

    def read(self, name: str, pixels: np.ndarray, layout: str) -> Reading | None:
        started = time.process_time()
        try:
            reading = read_photo(pixels)
            self.unsure.append(len(reading.unsure))
        except ValueError:
            reading = None
        self.seconds.append(time.process_time() - started)
        self.outcomes[result := outcome(reading, layout)] += 1
        if result in (REFUSED, SILENT):
            print(f"{name}, {self.title}: {result}")
        return reading

    def report(self) -> None:
        seconds = self.seconds[1:]  # the first loads the solver
        print(f"{self.title}: " + ", ".join(f"{self.outcomes[name]} {name}" for name in OUTCOMES))
        print(f"  {statistics.mean(self.unsure or [0]):.2f} unsure squares a photo")
        print(
            f"  CPU time besides decoding: median {statistics.median(seconds):.3f} s, most {max(seconds):.3f} s"
        )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--every", type=int, default=1, help="take only every Nth photo")
    parser.add_argument("--seed", type=int, default=0, help="for what is added")
    arguments = parser.parse_args()
    plain, worse = Tally("as taken"), Tally("with glare, curl and blur")
    lines = (arguments.folder / "expected.tsv").read_text("utf-8").splitlines()
    for number, (name, layout) in list(enumerate(map(str.split, lines)))[:: arguments.every]:
        pixels = decode((arguments.folder / name).read_bytes())
        if reading := plain.read(name, pixels, layout):
            photo = spoilt(Image.fromarray(pixels), reading, arguments.seed * len(lines) + number)
            worse.read(name, decode(camera.saved(photo, quality=85)), layout)
    plain.report()
    worse.report()
