"""A sudoku and its pieces on paper."""

from speeltafel.games.pieces import LOOKS
from speeltafel.printing.order import Face
from speeltafel.printing.sheet import BLACK, GREY, PALE, WHITE, Rect, Sheet
from speeltafel.sudoku.grid import EMPTY, Shape, shape_of

_LEVEL_COLOURS = {1: "#1e7d45", 2: "#1f5fbf", 3: "#7339b3", 4: "#ba2418"}


def level_colour(sheet: Sheet, level: int) -> str:
    return _LEVEL_COLOURS.get(level, BLACK) if sheet.in_colour else BLACK


def draw_colour(sheet: Sheet, digit: str, x: float, y: float, radius: float) -> None:
    """A piece's colour side. Its shape tells it apart for those who cannot see the colour, and in black."""
    look = LOOKS["sudoku"][int(digit) - 1]

    def draw(x: float, y: float, radius: float) -> None:
        if sheet.in_colour:
            sheet.disc(x, y, radius, look["hex"])
            sheet.shape(look["path"], x, y, radius * 0.52, look["ink"])
        else:
            sheet.shape(look["path"], x, y, radius * 0.82, BLACK)

    sheet.stamp(f"piece{digit}", x, y, radius, draw)


def draw_grid(sheet: Sheet, square: Rect, pieces: str, face: Face, given: str | None = None) -> None:
    """Draw a board. For a solution, pass its layout as `given`, and those pieces stand out."""
    shape = shape_of(pieces)
    cell = square.width / shape.size
    for index, (box, piece) in enumerate(zip(square.split(shape.size, shape.size), pieces, strict=True)):
        found = given is not None and given[index] == EMPTY
        if piece != EMPTY and face == "colours":
            draw_colour(sheet, piece, *box.middle, cell * 0.41)
        elif piece != EMPTY:
            sheet.text(
                *box.middle,
                piece,
                cell * 1.9,
                bold=not found,
                colour=GREY if found else BLACK,
                align="centre",
            )
    sheet.rule(square, shape.size, shape.size, 0.18, PALE)
    # There are as many bands of blocks as a block has columns.
    sheet.rule(square, shape.block_columns, shape.block_rows, max(0.35, square.width / 162), BLACK)


def draw_level(sheet: Sheet, right: float, y: float, level: int) -> None:
    """The level in words and as dots, ending at `right`."""
    dots = max(4, level)
    for dot in range(dots):
        colour = level_colour(sheet, level)
        sheet.disc(right - 1.3 - (dots - 1 - dot) * 3.2, y, 1.2, colour if dot < level else WHITE, colour)
    sheet.text(right - dots * 3.2 - 1, y, sheet.words[f"level_{level}"], 10, colour=GREY, align="right")


def draw_legend(sheet: Sheet, room: Rect, shape: Shape) -> Rect:
    """The colours with their digits, along the bottom. Gives the room that is left."""
    strip = Rect(room.middle[0] - 8 * shape.size, room.bottom - 6, 16 * shape.size, 6)
    for digit, box in zip(shape.digits, strip.split(shape.size, 1), strict=True):
        x, y = box.middle
        draw_colour(sheet, digit, x - 2.4, y, 2.8)
        sheet.text(x + 1.6, y, digit, 11, bold=True)
    return room._replace(height=room.height - 9)


def centred_square(box: Rect) -> Rect:
    side = min(box.width, box.height)
    return Rect(box.middle[0] - side / 2, box.y, side, side)
