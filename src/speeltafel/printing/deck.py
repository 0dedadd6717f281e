"""The cards: a page for each, with its four levels to cut apart, and the solutions at the back."""

from random import Random

from speeltafel import sudoku
from speeltafel.printing.grid import centred_square, draw_grid, draw_legend, draw_level, level_colour
from speeltafel.printing.order import Face, Progress, Style
from speeltafel.printing.puzzles import Puzzle, draw_solutions
from speeltafel.printing.qr import draw_qr
from speeltafel.printing.sheet import GREY, MARGIN, PALE, WHITE, Rect, Sheet
from speeltafel.sudoku.grid import EMPTY, SHAPES
from speeltafel.sudoku.making.cards import DECK_SIZE, only_for_nine

_PADDING = 6
_QR_SIDE = 22


def deck(
    style: Style, fresh: int, face: Face, seed: int | None, url: str | None, progress: Progress, size: int = 9
) -> bytes:
    """The numbered cards, or `fresh` new ones. Their QR codes hold the layout, after `url` if there is one."""
    if size != 9 and not fresh:
        raise only_for_nine("A numbered card")
    sheet, chance, count = Sheet(style, "Sudoku Color"), Random(seed), fresh or DECK_SIZE
    solutions = []
    for number in range(1, count + 1):
        card = sudoku.fresh_card(chance.getrandbits(63), size=size) if fresh else sudoku.card(number)
        # A letter in front, so that nobody types it in as a card of the deck.
        label = f"N{number}" if fresh else str(number)
        room = sheet.page(f"{sheet.words['card']} {label}", sheet.words["cut_cards"])
        if not fresh:
            sheet.text(room.right, MARGIN + 4, sheet.words["own_card"], 10, colour=GREY, align="right")
        room = draw_legend(sheet, room, SHAPES[size]) if face == "colours" else room
        for level, (box, layout) in enumerate(zip(room.split(2, 2), card.layouts, strict=True), 1):
            _draw_card(sheet, box, label, level, layout, face)
            if fresh:
                digits = layout.replace(EMPTY, "0")
                _draw_qr(sheet, box, f"{url.rstrip('/')}/card/{digits}" if url else digits)
        solutions.append(Puzzle(f"{sheet.words['card']} {label}", card.solution, card.solution, None))
        progress(number / (count + 1))
    draw_solutions(sheet, solutions, face)
    return sheet.finish()


def _draw_card(sheet: Sheet, box: Rect, label: str, level: int, layout: str, face: Face) -> None:
    sheet.box(box, line=PALE)
    foot = _QR_SIDE + 4
    inner = Rect(
        box.x + _PADDING, box.y + _PADDING, box.width - 2 * _PADDING, box.height - 2 * _PADDING - foot
    )
    square = centred_square(inner)
    draw_grid(sheet, square, layout, face)
    x, y = box.x + _PADDING, box.bottom - _PADDING - _QR_SIDE / 2
    sheet.disc(x + 9, y, 9, level_colour(sheet, level))
    sheet.text(x + 9, y, label, 24, bold=True, colour=WHITE, align="centre", fit=14)
    draw_level(sheet, x + 60, y - 2.8, level)
    pieces = sheet.words["pieces"].format(count=len(layout) - layout.count(EMPTY))
    sheet.text(x + 60, y + 2.8, pieces, 10, colour=GREY, align="right")


def _draw_qr(sheet: Sheet, card: Rect, content: str) -> None:
    corner = card.right - _PADDING - _QR_SIDE, card.bottom - _PADDING - _QR_SIDE
    draw_qr(sheet, Rect(*corner, _QR_SIDE, _QR_SIDE), content)
