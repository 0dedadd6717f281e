"""A PDF to draw on, in millimetres from the top left corner."""

import base64
import io
import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any, Literal, NamedTuple

from PIL import Image
from reportlab.graphics import renderPDF
from reportlab.graphics.shapes import Drawing, Group
from reportlab.lib.colors import Color, HexColor
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader, simpleSplit
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from speeltafel.core.errors import Refusal
from speeltafel.printing.order import Style
from speeltafel.texts import texts_in

Point = tuple[float, float]

BLACK, GREY, PALE, WHITE = "#1c1410", "#6b6560", "#b9b4ae", "#ffffff"
MARGIN = 10
_CAP_HEIGHT = 0.66
_LARGEST_PICTURE = (4096, 256)
_PICTURE_HEIGHT = 1.6
"""A picture of a name is this many times as high as its letters' size, which leaves room for tall scripts."""


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def middle(self) -> Point:
        return self.x + self.width / 2, self.y + self.height / 2

    def split(self, columns: int, rows: int, gap: float = 0) -> list["Rect"]:
        width, height = (self.width + gap) / columns, (self.height + gap) / rows
        return [
            Rect(self.x + column * width, self.y + row * height, width - gap, height - gap)
            for row in range(rows)
            for column in range(columns)
        ]


@cache
def _font(bold: bool) -> TTFont:
    name = f"SourceSansPro-{'Bold' if bold else 'Regular'}"
    font = TTFont(name, io.BytesIO((files(__package__) / "fonts" / f"{name}.ttf").read_bytes()))
    pdfmetrics.registerFont(font)
    return font


def printable(text: str) -> str:
    """Someone's text as it will be printed, or a refusal that names the letters that cannot be."""
    text = unicodedata.normalize("NFC", text).strip()
    if lacking := _lacking(text):
        letters = " ".join(c if c.isprintable() else ascii(c) for c in lacking[:10])
        raise Refusal(
            "font_lacks", "The font cannot print {letters}. Use Latin, Greek or Cyrillic.", letters=letters
        )
    return text


def _lacking(text: str) -> list[str]:
    glyphs = _font(True).face.charToGlyph
    return sorted({c for c in text if not glyphs.get(ord(c)) or unicodedata.category(c)[0] == "C"})


def _opened(name: str, png: str) -> Image.Image:
    try:
        picture = Image.open(io.BytesIO(base64.b64decode(png)), formats=["PNG"])
        if all(side <= most for side, most in zip(picture.size, _LARGEST_PICTURE, strict=True)):
            paper = Image.new("RGBA", picture.size, WHITE)
            return Image.alpha_composite(paper, picture.convert("RGBA")).convert("L")
    except (ValueError, OSError, SyntaxError, Image.DecompressionBombError):
        pass
    raise Refusal("bad_picture", "The picture of {name} is not a PNG of at most 4096 by 256.", name=name)


class Sheet:
    """A PDF in the making, with the words of its language."""

    def __init__(self, style: Style, title: str) -> None:
        size = A4 if style.paper == "a4" else LETTER
        self.width, self.height = size[0] / mm, size[1] / mm
        self.in_colour = style.ink == "colour"
        self.words = texts_in(style.language)["print"]
        self._file = io.BytesIO()
        # Without an initial font, every page would name Helvetica, which is not embedded.
        settings: dict[str, Any] = {"initialFontName": _font(False).fontName, "lang": style.language}
        self._canvas = Canvas(self._file, size, **settings)
        self._canvas.setTitle(title)
        self._canvas.setAuthor("Speeltafel")
        self._canvas.setViewerPreference("PrintScaling", "None")
        self._pages = 0
        self._pictures: dict[str, Image.Image] = {}

    def allow_names(self, names: Sequence[str], pictures: Mapping[str, str]) -> None:
        """From now on `text` draws each name that the font cannot write from its picture, a PNG in base64."""
        foreign = [name for name in names if _lacking(name)]
        if missing := [name for name in foreign if name not in pictures]:
            raise Refusal(
                "name_needs_picture",
                "The font cannot print {names}. Send a picture of each in `pictures`.",
                names=", ".join(missing),
            )
        self._pictures = {name: _opened(name, pictures[name]) for name in foreign}

    def page(self, heading: str, note: str = "") -> Rect:
        """Start a page, and give the room between its heading and its footer."""
        if self._pages:
            self._canvas.showPage()
        self._pages += 1
        right, foot = self.width - MARGIN, self.height - MARGIN - 1.5
        self.text(MARGIN, MARGIN + 4, heading, 17, bold=True, fit=right - MARGIN)
        self.text(MARGIN, foot, note, 8.5, colour=GREY, fit=right - MARGIN - 26)
        self.text(right, foot, f"Speeltafel · {self._pages}", 8.5, colour=GREY, align="right")
        return Rect(MARGIN, MARGIN + 12, right - MARGIN, self.height - 2 * MARGIN - 19)

    def finish(self) -> bytes:
        self._canvas.save()
        return self._file.getvalue()

    def text(
        self,
        x: float,
        y: float,
        text: str,
        size: float,
        *,
        bold: bool = False,
        colour: str = BLACK,
        align: Literal["left", "centre", "right"] = "left",
        fit: float | None = None,
        turn: float = 0,
    ) -> None:
        """Write one line, centred on `y`. It shrinks to be at most `fit` wide, and turns `turn` degrees clockwise."""
        canvas, font = self._canvas, _font(bold)
        picture = self._pictures.get(text)
        width_at_1 = (
            _PICTURE_HEIGHT * picture.width / picture.height if picture else font.stringWidth(text, 1)
        )
        if fit and text:
            size = min(size, fit * mm / width_at_1)
        shift = width_at_1 * size * {"left": 0, "centre": 0.5, "right": 1}[align]
        canvas.saveState()
        canvas.translate(*self._at(x, y))
        canvas.rotate(-turn)
        if picture:
            height = _PICTURE_HEIGHT * size
            canvas.drawImage(ImageReader(picture), -shift, -height / 2, width_at_1 * size, height)
        else:
            canvas.setFont(font.fontName, size)
            canvas.setFillColor(self.ink(colour))
            canvas.drawString(-shift, -size * _CAP_HEIGHT / 2, text)
        canvas.restoreState()

    def paragraph(self, x: float, y: float, width: float, text: str, size: float) -> float:
        """Write text wrapped to `width`. Returns the `y` below it."""
        for line in simpleSplit(text, _font(False).fontName, size, width * mm):
            self.text(x, y, line, size)
            y += size * 1.32 / mm
        return y

    def lines(self, lines: Sequence[tuple[Point, Point]], width: float, colour: str = BLACK) -> None:
        self._pen(None, colour, width)
        self._canvas.setLineCap(2)
        self._canvas.lines([(*self._at(*start), *self._at(*end)) for start, end in lines])

    def rule(self, box: Rect, rows: int, columns: int, width: float, colour: str, beyond: float = 0) -> None:
        """Draw the lines that divide a box into rows and columns. They stick out by `beyond`."""
        ys = [box.y + box.height * line / rows for line in range(rows + 1)]
        xs = [box.x + box.width * line / columns for line in range(columns + 1)]
        across = [((box.x - beyond, y), (box.right + beyond, y)) for y in ys]
        down = [((x, box.y - beyond), (x, box.bottom + beyond)) for x in xs]
        self.lines(across + down, width, colour)

    def box(self, box: Rect, line: str) -> None:
        self._pen(None, line, 0.25)
        self._canvas.rect(*self._at(box.x, box.bottom), box.width * mm, box.height * mm)

    def boxes(self, boxes: Sequence[Rect]) -> None:
        """Fill rectangles in black, as one shape, so that no seams show between them."""
        path = self._canvas.beginPath()
        for box in boxes:
            path.rect(*self._at(box.x, box.bottom), box.width * mm, box.height * mm)
        self._pen("#000000", None, 0)
        self._canvas.drawPath(path, stroke=0, fill=1)

    def disc(self, x: float, y: float, radius: float, fill: str | None, line: str | None = None) -> None:
        self._pen(fill, line, radius / 25)
        self._canvas.circle(*self._at(x, y), radius * mm, stroke=bool(line), fill=bool(fill))

    def shape(
        self,
        outline: str,
        x: float,
        y: float,
        radius: float,
        fill: str,
        line: str | None = None,
        turn: float = 0,
        line_width: float = 0.06,
    ) -> None:
        """Draw an SVG path of absolute M, L, C and Z commands. Its coordinates and `line_width` count in radii."""
        canvas = self._canvas
        path = canvas.beginPath()
        steps: dict[str, Callable[..., None]] = {
            "M": path.moveTo,
            "L": path.lineTo,
            "C": path.curveTo,
            "Z": path.close,
        }
        for command, numbers in re.findall(r"([MLCZ])([^MLCZ]*)", outline):
            steps[command](*map(float, numbers.split()))
        canvas.saveState()
        canvas.translate(*self._at(x, y))
        canvas.rotate(-turn)
        canvas.scale(radius * mm, -radius * mm)
        self._pen(fill, line, line_width / mm)
        canvas.drawPath(path, stroke=bool(line), fill=1)
        canvas.restoreState()

    def stamp(
        self, name: str, x: float, y: float, radius: float, draw: Callable[[float, float, float], None]
    ) -> None:
        """Draw what `draw(x, y, radius)` makes. The PDF stores it once under `name`, however often it is used."""
        canvas, unit, reach = self._canvas, 10, round(11 * mm)
        if not canvas.hasForm(name):
            canvas.beginForm(name, -reach, -reach, reach, reach)
            draw(0, self.height, unit)
            canvas.endForm()
        canvas.saveState()
        canvas.transform(radius / unit, 0, 0, radius / unit, *self._at(x, y))
        canvas.doForm(name)
        canvas.restoreState()

    def shapes(self, shapes: Group, x: float, y: float, unit: float) -> None:
        """Draw ReportLab's shapes, whose coordinates count in `unit` from (x, y), rightward and downward."""
        drawing = Drawing(0, 0, shapes, initialFontName=_font(False).fontName)
        drawing.scale(unit * mm, -unit * mm)
        renderPDF.draw(drawing, self._canvas, *self._at(x, y))

    def ink(self, colour: str) -> Color:
        """Without colour, even the warm black and greys are neutral."""
        return HexColor(colour if self.in_colour else "#000000" if colour == BLACK else "#" + colour[3:5] * 3)

    def _at(self, x: float, y: float) -> Point:
        return x * mm, (self.height - y) * mm

    def _pen(self, fill: str | None, line: str | None, width: float) -> None:
        if fill:
            self._canvas.setFillColor(self.ink(fill))
        if line:
            self._canvas.setStrokeColor(self.ink(line))
            self._canvas.setLineWidth(width * mm)
