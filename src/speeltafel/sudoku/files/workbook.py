"""Excel's `.xlsx`. Each sheet is read as if it were saved with tabs, so an error's line is the sheet's row."""

import io
import warnings
import zipfile
from collections.abc import Iterator
from contextlib import closing

from .errors import PuzzleFileError, fault
from .plain import read_plain

# A small file can unpack to a huge one, or name a far-away row.
LARGEST_WORKBOOK = 8 << 20
MOST_CELLS = 1_000_000


def read_workbook(file: bytes) -> Iterator[list[str]]:
    try:
        sheets = _sheets(file)
    except PuzzleFileError:
        raise
    except Exception:  # openpyxl passes on whatever its parsers raise
        raise fault(1, "workbook") from None
    for rows in sheets:
        # A workbook does not store a grid's last row or column if that is empty, so one of each is added.
        width = max([9, *map(len, rows)]) + 1
        yield from read_plain(
            "\t".join(row) + "\t" * (width - max(len(row), 1)) + "\n" for row in [*rows, []]
        )


def _sheets(file: bytes) -> list[list[list[str]]]:
    with zipfile.ZipFile(io.BytesIO(file)) as archive:
        if sum(member.file_size for member in archive.infolist()) > LARGEST_WORKBOOK:
            raise fault(1, "large_workbook")

    from openpyxl import load_workbook

    sheets, cells = [], 0
    # It warns of styles and extensions that it does not know, which do not matter here.
    with (
        warnings.catch_warnings(action="ignore"),
        closing(load_workbook(io.BytesIO(file), read_only=True, data_only=True)) as workbook,
    ):
        for sheet in workbook.worksheets:
            sheet.reset_dimensions()  # some programs state a wrong size
            rows, width = [], 10
            for values in sheet.iter_rows(values_only=True):
                rows.append(["" if value is None else " ".join(str(value).split()) for value in values])
                width = max(width, len(values))
                if cells + len(rows) * width > MOST_CELLS:
                    raise fault(1, "large_workbook")
            sheets.append(rows)
            cells += len(rows) * width
    return sheets
