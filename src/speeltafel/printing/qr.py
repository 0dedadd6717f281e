"""A QR code, as sharp rectangles."""

from itertools import groupby

import segno

from speeltafel.printing.sheet import Rect, Sheet


def draw_qr(sheet: Sheet, square: Rect, content: str) -> None:
    rows = segno.make(content, error="m", micro=False).matrix
    module = square.width / len(rows)
    bars = []
    for y, row in enumerate(rows):
        for dark, run in groupby(range(len(row)), row.__getitem__):
            columns = list(run)
            if dark:
                bars.append(
                    Rect(square.x + columns[0] * module, square.y + y * module, len(columns) * module, module)
                )
    sheet.boxes(bars)
