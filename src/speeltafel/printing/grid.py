"""A sudoku and its pieces on paper."""

from speeltafel.games.pieces import LOOKS
from speeltafel.printing.order import Face
from speeltafel.printing.sheet import BLACK, GREY, PALE, WHITE, Rect, Sheet
from speeltafel.sudoku.grid import EMPTY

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
    cell = square.width / 9
    for index, (box, piece) in enumerate(zip(square.split(9, 9), pieces, strict=True)):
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
    for thick in (False, True):
        offsets = [line * cell for line in range(10) if (line % 3 == 0) == thick]
        sheet.rule(square, offsets, max(0.35, cell / 18) if thick else 0.18, BLACK if thick else PALE)


def draw_level(sheet: Sheet, right: float, y: float, level: int) -> None:
    """The level in words and as dots, ending at `right`."""
    dots = max(4, level)
    for dot in range(dots):
        colour = level_colour(sheet, level)
        sheet.disc(right - 1.3 - (dots - 1 - dot) * 3.2, y, 1.2, colour if dot < level else WHITE, colour)
    sheet.text(right - dots * 3.2 - 1, y, sheet.words[f"level_{level}"], 10, colour=GREY, align="right")


def draw_legend(sheet: Sheet, room: Rect) -> Rect:
    """The nine colours with their digits, along the bottom. Gives the room that is left."""
    for digit, box in zip(
        "123456789", Rect(room.middle[0] - 72, room.bottom - 6, 144, 6).split(9, 1), strict=True
    ):
        x, y = box.middle
        draw_colour(sheet, digit, x - 2.4, y, 2.8)
        sheet.text(x + 1.6, y, digit, 11, bold=True)
    return room._replace(height=room.height - 9)


def centred_square(box: Rect) -> Rect:
    side = min(box.width, box.height)
    return Rect(box.middle[0] - side / 2, box.y, side, side)
