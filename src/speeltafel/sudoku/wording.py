"""The phrases from which steps and hints are put in words."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from speeltafel.sudoku.grid import NINE, Shape
from speeltafel.texts import texts_in

_DigitAndCell = tuple[int, int]
_BLOCK_NAMES = {4: (0, 2, 6, 8), 6: (0, 2, 3, 5, 6, 8), 9: tuple(range(9))}
"""Which of the nine names of blocks, from "top left" on, each size uses."""


class Phrasebook:
    """The phrases of one language, which name the pieces by digit or by colour."""

    def __init__(self, language: str, colours: bool, shape: Shape = NINE) -> None:
        self._shape = shape
        self._texts = texts = texts_in(language)
        self.listing = texts.listing
        words, kind = texts["words"], "colour" if colours else "digit"
        self._pieces: Sequence[str] = words["colour_names"] if colours else "123456789"
        self._say = partial(texts.say, kind=words[kind], kinds=words[f"{kind}s"])
        self._tones = texts["pages"][f"{kind}-tones"]

    def say(self, phrase: str, **slots: object) -> str:
        return self._say("steps", phrase, **slots)

    def lesson(self, technique: str) -> str:
        """The technique's name, and how it works."""
        return f"{self._say('techniques', technique)}: {self._say('lessons', technique)}"

    def idea(self, name: str) -> str:
        """The technique's name and what to look for, short enough for a page."""
        return f"{self._say('techniques', name.removesuffix('-noted'))}: {self._say('ideas', name)}"

    def on_page(self, phrase: str, slots: Mapping[str, Any]) -> str:
        """A page's sentence, with its tones marked. Digits and units come as numbers, and are named here."""
        pages = self._texts["pages"]
        namers: dict[str, Any] = {
            **dict.fromkeys(("d", "e"), self.digit),
            **dict.fromkeys(("base", "cover"), lambda unit: pages["lines"][unit // self._shape.size]),
            "digits": lambda digits: self.listing(map(self.digit, digits)),
            "either": lambda digits: self.listing(map(self.digit, digits), "or"),
            "unit": lambda unit: pages["this-unit"][unit // self._shape.size],
        }
        blue, orange = self._tones
        tones = {"blue": f"[blue|{blue}]", "orange": f"[orange|{orange}]"}
        named = {name: namers.get(name, str)(value) for name, value in slots.items()}
        return self._say("pages", phrase, **named | tones, count=slots.get("n"))

    def digit(self, digit: int) -> str:
        return self._pieces[digit - 1]

    def spot(self, cell: int) -> str:
        row, column = divmod(cell, self._shape.size)
        return self.say("spot", row=row + 1, column=column + 1, name=self._shape.names[cell])

    def unit(self, unit: int) -> str:
        kind, number = divmod(unit, self._shape.size)
        if kind == 2:
            return str(self._texts["words"]["blocks"][_BLOCK_NAMES[self._shape.size][number]])
        return self._say("words", ("row", "column")[kind], number=number + 1)

    def cells(self, cells: Iterable[int], joint: str = "and") -> str:
        return self.listing((self._shape.names[cell] for cell in cells), joint)

    def piece(self, phrase: str, piece: _DigitAndCell) -> str:
        digit, cell = piece
        return self.say(phrase, digit=self.digit(digit), cell=self._shape.names[cell])

    def chain(self, pieces: Sequence[_DigitAndCell], first_is_true: bool) -> str:
        start = self.piece("if-true" if first_is_true else "if-false", pieces[0])
        links = [
            self.piece("then-true" if index % 2 == first_is_true else "then-false", piece)
            for index, piece in enumerate(pieces[1:])
        ]
        return self.say("if-then", start=start, links=self.say("so").join(links))

    def removals(self, pieces: Iterable[_DigitAndCell]) -> str:
        cells = defaultdict(list)
        for digit, cell in pieces:
            cells[digit].append(cell)
        return "; ".join(
            self.say("not-in", digit=self.digit(digit), cells=self.cells(cells[digit], "or"))
            for digit in cells
        )
