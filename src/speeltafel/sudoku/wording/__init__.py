"""Steps and hints in words."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from ..grid import CELL_NAMES, COLOUR_NAMES
from . import en, nl

if TYPE_CHECKING:
    from ..techniques.step import Piece, Step

LANGUAGES = {"en": en, "nl": nl}


class Voice:
    """One language, with digits or with colour names."""

    def __init__(self, language: str, colours: bool) -> None:
        if language not in LANGUAGES:
            raise ValueError(f"the language is {' or '.join(LANGUAGES)}, not {language!r}")
        self._phrases: dict[str, str] = LANGUAGES[language].PHRASES
        self._techniques: dict[str, tuple[str, str]] = LANGUAGES[language].TECHNIQUES
        self._pieces = COLOUR_NAMES[language] if colours else tuple("123456789")
        self._kind = "colour" if colours else "digit"

    def _fill(self, template: str, slots: dict[str, object]) -> str:
        return template.format(kind=self._phrases[self._kind], kinds=self._phrases[f"{self._kind}s"], **slots)

    def say(self, phrase: str, **slots: object) -> str:
        return self._fill(self._phrases[phrase], slots)

    def lesson(self, technique: str) -> str:
        """The technique's name, and how it works."""
        name, how = self._techniques[technique]
        return f"{name}: {self._fill(how, {})}"

    def digit(self, digit: int) -> str:
        return self._pieces[digit - 1]

    def spot(self, cell: int) -> str:
        return self.say("spot", row=cell // 9 + 1, column=cell % 9 + 1, name=CELL_NAMES[cell])

    def unit(self, unit: int) -> str:
        if unit >= 18:
            return self._phrases["boxes"].split("|")[unit - 18]
        return self.say("row" if unit < 9 else "column", number=unit % 9 + 1)

    def _list(self, words: Iterable[str], joint: str = "and") -> str:
        *first, last = words
        return f"{', '.join(first)} {self._phrases[joint]} {last}" if first else last

    def _cells(self, cells: Iterable[int], joint: str = "and") -> str:
        return self._list((CELL_NAMES[cell] for cell in cells), joint)

    def _piece(self, phrase: str, piece: "Piece") -> str:
        return self.say(phrase, digit=self.digit(piece.digit), cell=CELL_NAMES[piece.cell])

    def _chain(self, pieces: Sequence["Piece"], first_is_true: bool) -> str:
        start = self._piece("if-true" if first_is_true else "if-false", pieces[0])
        links = [
            self._piece("then-true" if index % 2 == first_is_true else "then-false", piece)
            for index, piece in enumerate(pieces[1:])
        ]
        return self.say("if-then", start=start, links=self.say("so").join(links))

    def _removals(self, pieces: Iterable["Piece"]) -> str:
        cells = defaultdict(list)
        for digit, cell in pieces:
            cells[digit].append(cell)
        return "; ".join(
            self.say("not-in", digit=self.digit(digit), cells=self._cells(cells[digit], "or"))
            for digit in cells
        )

    def step(self, step: "Step") -> str:
        digits, units = [*map(self.digit, step.digits)], [*map(self.unit, step.units)]
        slots: dict[str, object] = {
            "cell": [CELL_NAMES[cell] for cell in step.cells],
            "digit": digits,
            "unit": units,
            "cells": self._cells(step.cells),
            "any_cell": self._cells(step.cells, "or"),
            "digits": self._list(digits),
            "removals": self._removals(step.remove),
        }
        if step.variant == "fish":
            size = len(units) // 2
            slots |= {"base": self._list(units[:size]), "cover": self._list(units[size:])}
        elif step.technique == "simple-colouring":
            slots["group"] = [self._cells(piece.cell for piece in group) for group in step.lines]
        elif step.technique == "chain":
            slots["chains"] = self._chain(step.lines[0], first_is_true=False)
        elif step.technique == "forcing-chain":
            slots["starts"] = self._list((self._piece("in", line[0]) for line in step.lines), "or")
            slots["chains"] = " ".join(self._chain(line, True) for line in step.lines if len(line) > 1)
        return self.say(step.variant or step.technique, **slots)
