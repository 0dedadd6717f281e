"""Every format that is lines of text: a puzzle a line, nine lines a puzzle, CSV, and mixtures."""

import re
from collections.abc import Iterable, Iterator

from .errors import PuzzleFileError
from .grids import Grids
from .lines import AS_LAYOUT, CELL_MARKS, Kind, classify

LONGEST_LINE = 10_000

# SudoCue and its kin save a player's progress after the puzzle, under these headings.
_SAVED_PROGRESS = {"[state]", "[solution]", "[pencilmarks]", "[colours]", "[colors]"}
_SEPARATORS = ",;\t|"
# A line that is plainly one puzzle: perhaps a short name before it, its solution and a few words after it.
_ORDINARY_LINE = re.compile(
    r"""^(?:\w[\w .-]{0,60}+[,;\t|:] *+|\w[\w.-]{0,60}+ ++)??"?([0-9._*-]{81})"""
    r"""(?:[ \t,;|"]{1,3}+[1-9]{81})?(?:[ \t,;|"#].{0,80})?$""",
    re.MULTILINE | re.ASCII,
)
_BARE = f"{CELL_MARKS}\n".encode()
_BYTES_AS_LAYOUT = bytes.maketrans(b"0_*-", b"....")


def read_plain(chunks: Iterable[str]) -> Iterator[list[str]]:
    reader = _Reader()
    unfinished = ""
    try:
        for chunk in chunks:
            lines, newline, unfinished = (unfinished + chunk).rpartition("\n")
            if newline:
                reader.read(lines)
            if len(unfinished) > LONGEST_LINE:
                reader.read(unfinished)
            yield reader.take()
        reader.read(unfinished)
        reader.grids.end_run()
    except PuzzleFileError:
        yield reader.take()
        raise
    yield reader.take()


def _only_puzzles(text: str, lines: list[str]) -> list[str]:
    """A short cut for big files: the layouts, if every line is blank or ordinary; else none."""
    bare = set(map(len, lines)) == {81} and not text.encode("ascii", "replace").translate(None, _BARE)
    if not bare:
        puzzles = _ORDINARY_LINE.findall(text)
        if not puzzles or len(puzzles) + lines.count("") != len(lines):
            return []
        text = "\n".join(puzzles)
    return text.encode().translate(_BYTES_AS_LAYOUT).decode().split("\n")


class _Reader:
    def __init__(self) -> None:
        self._found: list[str] = []
        self.grids = Grids(self._found)
        self._number = 0
        self._begun = False
        self._in_progress_section = False
        self._previous_puzzle_line = ""
        self._header = ""
        self._next_heading = 0

    def take(self) -> list[str]:
        taken = self._found.copy()
        self._found.clear()
        return taken

    def read(self, text: str) -> None:
        lines = text.split("\n")
        if not self.grids and not self._in_progress_section and (layouts := _only_puzzles(text, lines)):
            self._found += layouts
            self._number += len(lines)
            self._begun, self._previous_puzzle_line = True, text.rstrip("\n").rpartition("\n")[2]
            return
        for line in lines:
            self._number += 1
            try:
                self._read_line(line)
            except PuzzleFileError:
                raise
            except ValueError as error:
                raise PuzzleFileError(self._number, str(error)) from None

    def _read_line(self, line: str) -> None:
        if len(line) > LONGEST_LINE:
            raise ValueError(f"this line is longer than {LONGEST_LINE:,} characters")
        if re.fullmatch(r"\s*\[[A-Za-z ]+\]\s*", line):
            self._in_progress_section = line.strip().lower() in _SAVED_PROGRESS
        elif self._in_progress_section:
            return
        kind, cells = classify(line)
        if kind is Kind.ROW:
            self.grids.add_row(self._number, cells)
        elif kind is Kind.GAP:
            self.grids.add_gap()
        else:
            if self.grids:
                self.grids.end_run()
            if kind is Kind.PUZZLE:
                self._found.append(cells.translate(AS_LAYOUT))
                self._previous_puzzle_line = line
            elif kind is Kind.NUMBER:
                if self._begun and int(cells) != self._next_heading:
                    raise ValueError(f"found {len(cells)} cells, but a puzzle has 81 and a row 9")
                self._next_heading = int(cells) + 1
            elif not self._begun:
                self._header = line
            elif self._is_row_of_the_table(line):
                raise ValueError("this row of the table has no puzzle of 81 cells")
        self._begun |= kind is Kind.PUZZLE or (kind is Kind.ROW and any(map(str.isdigit, cells)))

    def _is_row_of_the_table(self, line: str) -> bool:
        counts = ((line.count(mark), self._previous_puzzle_line.count(mark)) for mark in _SEPARATORS)
        return line != self._header and any(0 < here == before for here, before in counts)
