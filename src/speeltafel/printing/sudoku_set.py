"""A set for the two sudoku games: pieces, a board, the rules and score pads."""

from speeltafel.printing.grid import draw_colour, draw_grid
from speeltafel.printing.leaflet import RULE_SIZE, draw_pad, draw_rules
from speeltafel.printing.order import Style
from speeltafel.printing.sheet import BLACK, GREY, PALE, Rect, Sheet
from speeltafel.sudoku.grid import EMPTY

_PIECE, _CELL = 18, 20.5
# A row that lacks only its 7.
_EXAMPLE = "5381.6429"


def sudoku_set(style: Style) -> bytes:
    sheet = Sheet(style, "Sudoku Color, Sudoku Sandokan")
    words = sheet.words
    sheet.page(words["pieces_front"], words["print_both_sides"])
    _draw_pieces(sheet, back=False)
    sheet.page(words["pieces_back"])
    _draw_pieces(sheet, back=True)
    sheet.page(words["board"], words["set_each"])
    draw_grid(sheet, _in_the_middle(sheet, _CELL), EMPTY * 81, "digits")
    room = sheet.page(words["rules"], words["unofficial"])
    _draw_example(sheet, room._replace(y=draw_rules(sheet, room, words["sudoku_rules"]) + 3))
    rows = [(words["name"], 1), (words["streaks"], 3.5), (words["minus"], 1.5), (words["total"], 1)]
    for box in sheet.page(words["score_pads"]).split(2, 3, gap=8):
        draw_pad(sheet, box, "Sudoku Sandokan", rows)
    return sheet.finish()


def _in_the_middle(sheet: Sheet, cell: float) -> Rect:
    """A square of nine cells, centred on the paper so that it covers itself when the sheet is turned over."""
    return Rect(sheet.width / 2 - 4.5 * cell, sheet.height / 2 - 4.5 * cell, 9 * cell, 9 * cell)


def _draw_pieces(sheet: Sheet, back: bool) -> None:
    square = _in_the_middle(sheet, _PIECE)
    for index, box in enumerate(square.split(9, 9)):
        # A row of one kind reads the same from behind.
        digit, (x, y) = str(index // 9 + 1), box.middle
        if back:
            draw_colour(sheet, digit, x, y, _PIECE * 0.4)
            continue
        sheet.disc(x, y, _PIECE * 0.4, None, GREY)
        sheet.text(x, y, digit, 27, bold=True, align="centre")
        if digit in "69":
            sheet.lines([((x - 2, y + 4.6), (x + 2, y + 4.6))], 0.5, BLACK)
    # Only in front: a printer's slight shift would leave the back's lines on the pieces.
    if not back:
        sheet.rule(square, 9, 9, 0.15, PALE, beyond=3)


def _draw_example(sheet: Sheet, room: Rect) -> None:
    cells = Rect(room.x + 4, room.y, 81, 9).split(9, 1)
    for box, piece in zip(cells, _EXAMPLE, strict=True):
        sheet.box(box, line=GREY)
        if piece == EMPTY:
            sheet.disc(*box.middle, 3.7, None, BLACK)
        sheet.text(*box.middle, piece.replace(EMPTY, "7"), 15, bold=piece == EMPTY, align="centre")
    sheet.paragraph(room.x + 91, room.y + 2, room.width - 91, sheet.words["suku_example"], RULE_SIZE)
