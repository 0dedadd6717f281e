"""For a group: slips with a personal code to cut out, and for each child a worksheet and a page for their parents."""

from collections.abc import Mapping, Sequence

from speeltafel import sudoku
from speeltafel.games.sudoku_common import solution_of
from speeltafel.printing.grid import centred_square, draw_grid, draw_legend, draw_level
from speeltafel.printing.order import Face, Style
from speeltafel.printing.portrait import draw_portrait
from speeltafel.printing.puzzles import Puzzle, draw_solutions
from speeltafel.printing.qr import draw_qr
from speeltafel.printing.sheet import GREY, PALE, Rect, Sheet
from speeltafel.sudoku.grid import SHAPES

_SLIP_COLUMNS, _SLIP_ROWS = 2, 6
_PADDING = 5
_PORTRAIT = 14


def slips(
    style: Style, group: str, url: str, codes: Sequence[tuple[str, str, str]], pictures: Mapping[str, str]
) -> bytes:
    """A slip for each name, portrait and code in `codes`, with a QR code that leads to the server at `url`."""
    sheet, per_page = Sheet(style, group), _SLIP_COLUMNS * _SLIP_ROWS
    sheet.allow_names([group, *(name for name, *_ in codes)], pictures)
    for start in range(0, len(codes), per_page):
        boxes = sheet.page(group, sheet.words["cut_slips"]).split(_SLIP_COLUMNS, _SLIP_ROWS)
        for (name, portrait, code), box in zip(codes[start : start + per_page], boxes, strict=False):
            side = box.height - 2 * _PADDING
            left, width = box.x + side + 2 * _PADDING, box.width - side - 3 * _PADDING
            sheet.box(box, line=PALE)
            draw_qr(sheet, Rect(box.x + _PADDING, box.y + _PADDING, side, side), f"{url}/in#{code}")
            draw_portrait(sheet, Rect(left, box.y + 4, _PORTRAIT, _PORTRAIT), portrait)
            sheet.text(left + _PORTRAIT + 2, box.y + 11, name, 15, bold=True, fit=width - _PORTRAIT - 2)
            sheet.text(left, box.y + 22, sheet.words["scan_or_type"], 9, colour=GREY, fit=width)
            sheet.text(left, box.y + 26.5, url, 9, fit=width)
            sheet.text(left, box.y + 34.5, f"{code[:4]} {code[4:]}", 21, bold=True, fit=width)
    return sheet.finish()


def worksheets(
    style: Style,
    group: str,
    levels: Sequence[tuple[str, str, int]],
    face: Face,
    pictures: Mapping[str, str],
    size: int = 9,
) -> bytes:
    """A page for each name and portrait, with a fresh sudoku of its level; the solutions come last."""
    sheet, puzzles = Sheet(style, group), []
    sheet.allow_names([group, *(name for name, *_ in levels)], pictures)
    for name, portrait, level in levels:
        layout = next(sudoku.generate(level, size=size))
        puzzles.append(Puzzle(name, layout, solution_of(layout), level))
        room = sheet.page(name, group)
        draw_portrait(
            sheet, Rect(room.right - _PORTRAIT, room.y - _PORTRAIT - 1, _PORTRAIT, _PORTRAIT), portrait
        )
        room = draw_legend(sheet, room, SHAPES[size]) if face == "colours" else room
        top = (
            sheet.paragraph(
                room.x, room.y + 2, room.width, sheet.words[f"rule_line_{face}"].format(size=size), 13
            )
            + 14
        )
        square = centred_square(Rect(room.x + 8, top, room.width - 16, room.width - 16))
        draw_grid(sheet, square, layout, face)
        draw_level(sheet, square.right, square.y - 4, level)
    draw_solutions(sheet, puzzles, face)
    return sheet.finish()


def reports(
    style: Style,
    group: str,
    children: Sequence[tuple[str, str, Sequence[tuple[str, Sequence[str]]]]],
    pictures: Mapping[str, str],
) -> bytes:
    """A page for each name and portrait, with its headings and their sentences."""
    sheet = Sheet(style, group)
    sheet.allow_names([group, *(name for name, *_ in children)], pictures)
    for name, portrait, sections in children:
        room = sheet.page(name, group)
        draw_portrait(sheet, Rect(room.middle[0] - 20, room.y + 6, 40, 40), portrait)
        y = room.y + 52
        for heading, sentences in sections:
            sheet.text(room.x, y + 8, heading, 17, bold=True)
            y += 16
            for sentence in sentences:
                y = sheet.paragraph(room.x, y, room.width, sentence, 13) + 3
    return sheet.finish()
