"""A match as text and as SVG: the players and their scores, around what its game draws."""

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any, NamedTuple

from speeltafel.core.names import printable, told_apart

_LINE, _MARGIN, _LEAST_WIDTH = 20, 10, 300


class Picture(NamedTuple):
    """SVG elements that lie within this width and height."""

    width: float
    height: float
    elements: str


def standings(players: Sequence[str], view: Mapping[str, Any]) -> list[str]:
    def remark(seat: int) -> str:
        return ", to move" * (seat in view["to_move"]) + ", wins" * (seat in view["winners"])

    names = told_apart(map(printable, players))
    return [f"{name}: {view['scores'][seat]}{remark(seat)}" for seat, name in enumerate(names)]


def as_svg(picture: Picture, lines: Sequence[str]) -> str:
    width = max(picture.width, _LEAST_WIDTH) + 2 * _MARGIN
    height = picture.height + _LINE * len(lines) + 2 * _MARGIN
    words = "".join(
        f'<text y="{picture.height + _LINE * number}" font-size="14">{escape(line)}</text>'
        for number, line in enumerate(lines, 1)
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width:.0f}" height="{height:.0f}" '
        f'viewBox="0 0 {width:.0f} {height:.0f}" font-family="sans-serif">'
        f'<rect width="100%" height="100%" fill="#fffaf0"/>'
        f'<g transform="translate({_MARGIN} {_MARGIN})">{picture.elements}{words}</g></svg>'
    )
