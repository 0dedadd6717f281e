"""OpenSudoku's XML: a `game` element for each puzzle, with its 81 cells in `data`."""

from collections.abc import Iterable, Iterator
from xml.parsers import expat

from ..grid import checked_layout
from .errors import PuzzleFileError


def read_opensudoku(chunks: Iterable[str]) -> Iterator[list[str]]:
    parser = expat.ParserCreate()
    found: list[str] = []
    # XML allows nothing before its declaration, so blank lines there are left out, and counted.
    skipped, started = 0, False

    def element(name: str, attributes: dict[str, str]) -> None:
        if name == "game":
            try:
                found.append(checked_layout(attributes.get("data", "").strip(), "game's data"))
            except ValueError as error:
                raise PuzzleFileError(parser.CurrentLineNumber + skipped, str(error)) from None

    def entity(*_details: object) -> None:
        raise PuzzleFileError(parser.CurrentLineNumber + skipped, "XML entities are not allowed")

    parser.StartElementHandler = element
    parser.EntityDeclHandler = entity
    try:
        for chunk in chunks:
            text = chunk if started else chunk.lstrip()
            skipped += chunk.count("\n", 0, len(chunk) - len(text))
            started = True
            parser.Parse(text)
            yield found
            found = []
        parser.Parse("", True)
    except expat.ExpatError as error:
        yield found
        reason = f"the XML is broken or cut short ({expat.ErrorString(error.code)})"
        raise PuzzleFileError(error.lineno + skipped, reason) from None
    except PuzzleFileError:
        yield found
        raise
    yield found
