"""A person's picture on paper."""

from typing import Any

from reportlab.graphics.shapes import Ellipse, Group
from reportlab.graphics.svgpath import SvgPath

from speeltafel.core.pictures import drawings
from speeltafel.printing.sheet import Rect, Sheet

_SIDE = 40
_EDGE_WIDTH = 0.8
_ROUND = 1


def draw_portrait(sheet: Sheet, square: Rect, picture: str) -> None:
    colours, shapes = drawings()["colours"], Group()
    for part in drawings()["pictures"][picture]["parts"]:
        fill, line = part.get("fill"), part.get("line") or part.get("edge")
        pen: dict[str, Any] = {
            "fillColor": fill and sheet.ink(colours[fill]),
            "strokeColor": line and sheet.ink(colours[line]),
            "strokeWidth": part.get("width", _EDGE_WIDTH),
            "strokeLineCap": _ROUND,
            "strokeLineJoin": _ROUND,
        }
        if "path" in part:
            shapes.add(SvgPath(part["path"], **pen))
        for x, y, *radii in part.get("ovals", []):
            shapes.add(Ellipse(x, y, radii[0], radii[-1], **pen))
    sheet.shapes(shapes, square.x, square.y, square.width / _SIDE)
