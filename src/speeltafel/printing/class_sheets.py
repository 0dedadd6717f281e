"""For a group: slips with a personal code to cut out, and a worksheet for each child."""

from collections.abc import Sequence

from speeltafel import sudoku
from speeltafel.core.errors import Refusal
from speeltafel.games.sudoku_common import solution_of
from speeltafel.printing.grid import centred_square, draw_grid, draw_legend, draw_level
from speeltafel.printing.order import Face, Style
from speeltafel.printing.puzzles import Puzzle, draw_solutions
from speeltafel.printing.qr import draw_qr
from speeltafel.printing.sheet import GREY, PALE, Rect, Sheet, printable

_SLIP_COLUMNS, _SLIP_ROWS = 2, 6
_PADDING = 5


def slips(style: Style, group: str, url: str, codes: Sequence[tuple[str, str]]) -> bytes:
    """`codes` has each name with its code, and `url` is the server's."""
    sheet, per_page = Sheet(style, _or_blank(group)), _SLIP_COLUMNS * _SLIP_ROWS
    for start in range(0, len(codes), per_page):
        boxes = sheet.page(_or_blank(group), sheet.words["cut_slips"]).split(_SLIP_COLUMNS, _SLIP_ROWS)
        for (name, code), box in zip(codes[start : start + per_page], boxes, strict=False):
            side = box.height - 2 * _PADDING
            left, width = box.x + side + 2 * _PADDING, box.width - side - 3 * _PADDING
            sheet.box(box, line=PALE)
            draw_qr(sheet, Rect(box.x + _PADDING, box.y + _PADDING, side, side), f"{url}/in#{code}")
            sheet.text(left, box.y + 8, _or_blank(name), 15, bold=True, fit=width)
            sheet.text(left, box.y + 17, sheet.words["scan_or_type"], 9, colour=GREY, fit=width)
            sheet.text(left, box.y + 22, url, 9, fit=width)
            sheet.text(left, box.y + 32, f"{code[:4]} {code[4:]}", 21, bold=True, fit=width)
    return sheet.finish()


def worksheets(style: Style, group: str, levels: Sequence[tuple[str, int]], face: Face) -> bytes:
    """A page for each name, with a fresh sudoku of its level; the solutions come last."""
    sheet, puzzles = Sheet(style, _or_blank(group)), []
    for name, level in levels:
        layout = next(sudoku.generate(level))
        puzzles.append(Puzzle(_or_blank(name), layout, solution_of(layout), level))
        room = sheet.page(_or_blank(name), _or_blank(group))
        room = draw_legend(sheet, room) if face == "colours" else room
        top = sheet.paragraph(room.x, room.y + 2, room.width, sheet.words[f"rule_line_{face}"], 13) + 14
        square = centred_square(Rect(room.x + 8, top, room.width - 16, room.width - 16))
        draw_grid(sheet, square, layout, face)
        draw_level(sheet, square.right, square.y - 4, level)
    for _ in draw_solutions(sheet, puzzles, face):
        pass
    return sheet.finish()


def _or_blank(name: str) -> str:
    """A name that the font lacks is left to be written in; it must not cost a whole class its sheets."""
    try:
        return printable(name)
    except Refusal:
        return "_" * 16
