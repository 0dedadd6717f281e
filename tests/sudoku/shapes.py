"""Ways in which people and programs save puzzles. Each takes layouts and a `Random`, and varies by chance."""

import io
import json
from xml.sax.saxutils import quoteattr

from openpyxl import Workbook

from speeltafel import sudoku
from tests.sudoku.reference import candidates


def in_groups(items, size):
    return [items[start : start + size] for start in range(0, len(items), size)]


def framed(cells, space, bar, frame):
    """Nine rows with lines between the blocks, and around them if `frame` is the corner to draw."""
    lines = [bar.join(map(space.join, in_groups(row, 3))) for row in in_groups(list(cells), 9)]
    if frame:
        lines = [f"{bar}{line}{bar}".strip() for line in lines]
    rule = "".join("+" if mark == "|" else "-" for mark in lines[0])
    edge = [frame + "-" * (len(rule) - 2) + frame] if frame else []
    return "\n".join([*edge, *lines[:3], rule, *lines[3:6], rule, *lines[6:], *edge])


def in_progress(layout, chance):
    """The layout with some of its solution filled in."""
    return "".join(
        right if chance.random() < 0.2 else given
        for given, right in zip(layout, sudoku.solve(layout), strict=True)
    )


def with_candidates(board):
    """An empty cell with one candidate would look like a given, so it gets another."""
    options = {
        cell: digits if len(digits) > 1 else digits | {"1", "2"} for cell, digits in candidates(board).items()
    }
    return ["".join(sorted(options.get(cell, piece))) for cell, piece in enumerate(board)]


def text(layouts, chance):
    mark = chance.choice(".0_-xXoO?e ")
    space, bar = chance.choice([("", "|"), (" ", " | "), (" ", "|")])
    frame = chance.choice(["", "+", "*"])
    write = chance.choice(
        [
            lambda cells: cells,
            lambda cells: "\n".join(in_groups(cells, 9)),
            lambda cells: "\n".join(map(" ".join, in_groups(cells, 9))),
            lambda cells: framed(cells, space, bar, frame),
            lambda cells: "\n".join(f"| {' | '.join(row)} |" for row in in_groups(cells, 9)),
        ]
    )
    parts = []
    for number, layout in enumerate(layouts, 1):
        parts += [f"Puzzle {number}"] * chance.randrange(2) + [write(layout.replace(".", mark))]
        if chance.random() < 0.3:
            parts += ["Solution:"] * chance.randrange(2) + [write(sudoku.solve(layout))]
    return chance.choice(["\n", "\n\n"]).join(parts) + chance.choice(["", "\n"])


def sheet_rows(layouts, chance):
    left, right = chance.choice([0, 0, 1, 3]), chance.choice([0, 0, 2])
    empty, blank = chance.choice([None, None, 0, "x"]), [None] * (left + 9 + right)
    rows = []
    for number, layout in enumerate(layouts, 1):
        rows += [[f"Puzzle {number}", *blank[1:]]] * (chance.random() < 0.3) + [blank] * chance.randrange(4)
        for row in in_groups(layout, 9):
            rows.append(
                [None] * left + [empty if mark == "." else int(mark) for mark in row] + [None] * right
            )
    return rows + [blank] * chance.choice([0, 1, 12])


def csv(layouts, chance):
    separator, number = chance.choice(
        [(",", "{}"), (";", "{}"), ("\t", "{}"), (",", "{}.0"), (";", '"{},0"')]
    )
    fields = {None: "", **{digit: number.format(digit) for digit in range(10)}}
    rows = sheet_rows(layouts, chance)
    return "".join(separator.join(fields.get(value, value) for value in row) + "\n" for row in rows)


def xlsx(layouts, chance):
    workbook, split = Workbook(), chance.randint(0, len(layouts))
    kind = chance.choice([int, float, str])
    for part in layouts[:split], layouts[split:]:
        sheet = workbook.create_sheet()
        rows = sheet_rows(part, chance) if chance.random() < 0.8 else [["name", layout] for layout in part]
        for row in rows:
            sheet.append([kind(value) if isinstance(value, int) else value for value in row])
    workbook.save(file := io.BytesIO())
    return file.getvalue()


def json_text(layouts, chance):
    empty, kind = chance.choice([None, 0, "", "."]), chance.choice([int, str, float])

    def cells(layout):
        return [empty if mark == "." else kind(mark) for mark in layout]

    grid = chance.choice(
        [
            str,
            cells,
            lambda layout: in_groups(cells(layout), 9),
            lambda layout: in_groups(layout, 9),
            lambda layout: in_groups([{"value": cell} for cell in cells(layout)], 9),
        ]
    )
    entry = chance.choice(
        [
            lambda layout: {"grid": grid(layout), "made": "2024-01-15T10:00:00Z", "times": [310, 12]},
            lambda layout: {"id": 7, "puzzle": grid(layout), "solution": grid(sudoku.solve(layout))},
            lambda layout: {"solution": grid(sudoku.solve(layout)), "value": grid(layout)},
            lambda layout: [grid(layout)],
        ]
    )
    entries, indent = [entry(layout) for layout in layouts], chance.choice([None, 0, 2])
    values = chance.choice([entries, [entries], [{"data": {"all": entries}}], [dict(enumerate(entries))]])
    return "\n".join(json.dumps(value, indent=indent) for value in values)


def opensudoku(layouts, chance):
    version, notes = chance.choice([(1, "-"), (1, "1,2,"), (2, "5|"), (3, "260"), (4, "0|12"), (5, "0|12|3")])
    games = []
    for layout in layouts:
        cells = zip(layout, in_progress(layout, chance).replace(".", "0"), strict=True)
        data = f"version: {version}\n" + "".join(
            f"{value}|{notes}|{int(given == '.')}|" for given, value in cells
        )
        games.append(f'<game state="0" data={quoteattr(data)} />')
    return f'<opensudoku version="2"><folder name="Trein">{"".join(games)}</folder></opensudoku>'


def simple_sudoku(layouts, chance):
    parts = []
    for layout in layouts:
        parts.append(framed(layout.replace(".", chance.choice(".X")), "", "|", "*"))
        if chance.random() < 0.5:
            parts.append("I014\nE2305")
            continue
        board = chance.choice([layout, in_progress(layout, chance)])
        parts += [framed(board, "", "|", "*")] * (board != layout)
        parts.append(framed([cell.ljust(9) for cell in with_candidates(board)], " ", " | ", "*"))
    return "\n\n".join(parts)


def hodoku(layouts, chance):
    def marked(layout):
        cells = zip(layout, in_progress(layout, chance), strict=True)
        return "".join(given if given == piece else f"+{piece}" for given, piece in cells)

    return "\n".join(f":0300-1:25:{marked(layout)}:214 531:225::" for layout in layouts)


def sdx(layouts, chance):
    lines = []
    for layout in layouts:
        board = in_progress(layout, chance)
        cells = [
            cell if layout[at] == board[at] else f"u{cell}" for at, cell in enumerate(with_candidates(board))
        ]
        lines += map(" ".join, in_groups(cells, 9))
    return "\n".join(lines)


SHAPES = (text, csv, xlsx, json_text, opensudoku, simple_sudoku, hodoku, sdx)
