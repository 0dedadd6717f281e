"""Score pads and pages of rules, for the sudoku set and the Trio set."""

from collections.abc import Sequence

from speeltafel.printing.sheet import BLACK, GREY, PALE, Rect, Sheet

_LABELS = 22
RULE_SIZE = 12.5


def draw_pad(sheet: Sheet, box: Rect, title: str, rows: Sequence[tuple[str, float]]) -> None:
    """A score pad for four players. Each row has a label and a share of the height; the last is for the total."""
    sheet.text(box.x, box.y + 2, title, 11, bold=True)
    table = Rect(box.x, box.y + 6, box.width, box.height - 6)
    y, unit = table.y, table.height / sum(share for _, share in rows)
    for number, (label, share) in enumerate(rows):
        sheet.text(table.x + 2, y + share * unit / 2, label, 9, colour=GREY, fit=_LABELS - 4)
        strong = number in (0, 1, len(rows) - 1)
        sheet.lines([((table.x, y), (table.right, y))], 0.3 if strong else 0.18, BLACK if strong else PALE)
        y += share * unit
    columns = Rect(table.x + _LABELS, table.y, table.width - _LABELS, table.height).split(4, 1)
    sheet.lines([((column.x, table.y), (column.x, table.bottom)) for column in columns], 0.18, GREY)
    sheet.box(table, line=BLACK)


def draw_rules(sheet: Sheet, box: Rect, text: str) -> float:
    """Lines that start with `#` are headings, and the others bullet points. Returns the `y` below them."""
    y = box.y
    for line in text.strip().splitlines():
        if line.startswith("#"):
            sheet.text(box.x, y + 3, line.lstrip("# "), 14.5, bold=True)
            y += 10.5
        else:
            sheet.disc(box.x + 1, y + 0.3, 0.55, GREY)
            y = sheet.paragraph(box.x + 4, y, box.width - 4, line, RULE_SIZE) + 1.3
    return y
