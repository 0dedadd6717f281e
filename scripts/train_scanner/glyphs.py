"""Clean pictures of digits: printed ones from open fonts, and written ones from fonts and from strokes of a pen."""

import random
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw, ImageFont

SIDE, HEIGHT = 48, 32
"""A glyph is `HEIGHT` pixels high, in the middle of a picture of `SIDE` by `SIDE`."""

PACKAGES = """fonts-b612 fonts-breip fonts-bwht fonts-cabin fonts-cantarell fonts-clear-sans fonts-comic-neue
fonts-crosextra-caladea fonts-crosextra-carlito fonts-dejavu-core fonts-dkg-handwriting fonts-freefont-ttf fonts-havana
fonts-humor-sans fonts-karla fonts-kristi fonts-lato fonts-league-spartan fonts-liberation fonts-linuxlibertine
fonts-open-sans fonts-oxygen fonts-paratype fonts-quicksand fonts-roboto-unhinted fonts-sjfonts fonts-tlwg-purisa-ttf
fonts-urw-base35"""

# The beginnings of file names. Newspapers favour Helvetica and its kin, so those count three times.
_NEWSPAPER = "NimbusSans LiberationSans FreeSans"
_PRINT = f"""{_NEWSPAPER} {_NEWSPAPER} {_NEWSPAPER} B612 C059 Cabin Caladea Cantarell Carlito ClearSans ComicNeue-Bold
DejaVu FreeMonoBold FreeSerif Karla- Lato LeagueSpartan LiberationMono LiberationSerif LinBiolinum_R. LinLibertine_R.
LinLibertine_RB. NimbusRoman OpenSans Oxygen P052 PTC PTF55 PTF75 PTN PTS55 PTS75 Quicksand Roboto URW"""
_HANDS = "BecauseWe Breip Delphine dkg Havana Humor Kristi Purisa SteveHand"
_SLANTED_OR_THIN = ("Ita", "Obli", "Thin", "Hair", "ExtraLight")
_NO_DIGITS = "ACDEFHKMNRUVWXaemnw#■●▲◆★♥✚✿"

# Ways to write each digit. A point is two figures, x and y from 0 to 9, and a comma lifts the pen or turns it sharply.
_STROKES = {
    1: ["50 45 49", "14 42 60, 60 55 59", "06 33 60, 60 65 69", "22 50, 50 59, 29 89"],
    2: ["12 30 70 73 46 19, 19 48 89", "22 40 71 64 38 09 07 37 69 98", "11 50 72 19, 19 89"],
    3: ["11 50 81 63 34, 34 75 87 59 18", "10 80, 80 34, 34 74 87 49 18", "21 60 72 34 75 77 49 18"],
    4: ["30 23 06, 06 46 96, 63 66 59", "60 06, 06 96, 60 69", "20 13 15 45 75, 70 75 69"],
    5: ["30 14, 14 53 85 78 49 18, 30 90", "80 30 23 54 86 69 18", "20 24, 24 64 87 49 08, 21 80"],
    6: ["70 31 15 28 59 87 65 35 17", "60 23 17 49 77 65 36 38"],
    7: ["10 80, 80 55 39, 25 85", "11 40 80, 80 54 49", "12 10, 10 80, 80 49, 15 54 94"],
    8: ["71 40 11 34 76 78 49 18 26 63 81", "44 12 40 72 44, 44 17 49 87 44"],
    9: ["71 40 12 24 54 71, 71 76 59 18", "81 40 12 34 63 80, 80 75 59", "70 30 13 44 71 75 68 39 17"],
}


def _framed(picture: Image.Image) -> np.ndarray:
    picture = picture.crop(picture.getbbox())
    width = min(SIDE, max(2, round(picture.width * HEIGHT / picture.height)))
    frame = Image.new("L", (SIDE, SIDE))
    frame.paste(picture.resize((width, HEIGHT), Image.LANCZOS), ((SIDE - width) // 2, (SIDE - HEIGHT) // 2))
    return np.asarray(frame, np.float32) / 255


def _typeset(font: Path, letters: Iterable[str]) -> list[np.ndarray]:
    face, glyphs = ImageFont.truetype(font, 100), []
    for letter in letters:
        picture = Image.new("L", (240, 240))
        ImageDraw.Draw(picture).text((50, 30), letter, 255, face)
        glyphs.append(_framed(picture))
    return glyphs


def _rounded(points: np.ndarray) -> np.ndarray:
    """Chaikin's corner cutting, which keeps both ends."""
    for _ in range(3):
        first, second = points[:-1], points[1:]
        cut = np.stack([0.75 * first + 0.25 * second, 0.25 * first + 0.75 * second], 1).reshape(-1, 2)
        points = np.vstack([points[:1], cut, points[-1:]])
    return points


def _written(digit: int, dice: random.Random) -> np.ndarray:
    strokes = [stroke.split() for stroke in dice.choice(_STROKES[digit]).split(",")]
    width, pen = dice.uniform(5, 10), dice.randint(5, 12)
    spots = {
        point: (
            30 + (int(point[0]) + dice.gauss(0, 0.6)) * width,
            30 + (int(point[1]) + dice.gauss(0, 0.45)) * 10,
        )
        for stroke in strokes
        for point in stroke
    }
    picture = Image.new("L", (150, 150))
    for stroke in strokes:
        line = _rounded(np.array([spots[point] for point in stroke]))
        ImageDraw.Draw(picture).line(line.ravel().tolist(), dice.randint(190, 255), pen, joint="curve")
    return _framed(picture)


def _fonts(folder: Path, beginnings: str) -> list[Path]:
    files = sorted(folder.rglob("*.[ot]tf"), key=lambda file: file.name)
    return [file for beginning in beginnings.split() for file in files if file.name.startswith(beginning)]


def printed_digits(folder: Path) -> np.ndarray:
    """By font and digit."""
    upright = (
        font for font in _fonts(folder, _PRINT) if not any(word in font.name for word in _SLANTED_OR_THIN)
    )
    return np.array([_typeset(font, "123456789") for font in upright])


def written_digits(folder: Path) -> np.ndarray:
    """By hand and digit. A third come from fonts."""
    from_fonts = [_typeset(font, "123456789") for font in _fonts(folder, _HANDS)] * 8
    dice = random.Random(0)
    return np.array(from_fonts + [[_written(digit, dice) for digit in _STROKES] for _ in from_fonts * 2])


def other_signs(folder: Path) -> np.ndarray:
    """What crosswords and cards in colours hold."""
    fonts = _fonts(folder, "DejaVuSans.ttf DejaVuSans-Bold.ttf")
    return np.array([glyph for font in fonts for glyph in _typeset(font, _NO_DIGITS)])
