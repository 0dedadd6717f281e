"""Rows as CSV that a spreadsheet opens as it is, and in which no text becomes a formula."""

import csv
import io
import unicodedata
from collections.abc import Mapping, Sequence

_FORMULA_STARTS = ("=", "+", "-", "@")


def as_csv(rows: Sequence[Mapping[str, object]]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(rows[0])
    writer.writerows([_cell(value) for value in row.values()] for row in rows)
    # Without the byte-order mark, Excel garbles accents.
    return text.getvalue().encode("utf-8-sig")


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return int(value)
    if not isinstance(value, str):
        return value
    # A Dutch spreadsheet splits at semicolons, whatever the quotes, so a cell may start after each.
    return ";".join(f"'{part}" if _starts_a_formula(part) else part for part in value.split(";"))


def _starts_a_formula(text: str) -> bool:
    return unicodedata.normalize("NFKC", text).lstrip(' "').startswith(_FORMULA_STARTS)
