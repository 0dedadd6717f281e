"""A QR code, as sharp rectangles."""

import segno
from segno.utils import matrix_to_lines  # type: ignore[attr-defined]  # its stubs lack it

from speeltafel.printing.sheet import Rect, Sheet


def draw_qr(sheet: Sheet, square: Rect, content: str) -> None:
    rows = segno.make(content, error="m", micro=False).matrix
    module = square.width / len(rows)
    bars = [(start, y, end - start) for (start, y), (end, _) in matrix_to_lines(rows, 0, 0)]
    sheet.boxes([Rect(square.x + x * module, square.y + y * module, n * module, module) for x, y, n in bars])
