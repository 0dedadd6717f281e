"""A reason in a review is a typed fact about one position. Its words and its drawing are made from that fact."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from speeltafel.core.review import Ply, Reason
from speeltafel.sudoku.grid import Shape
from speeltafel.texts import for_every_reader, texts_in


class Voice(NamedTuple):
    """How a reader wants things named: in which language, and pieces by their digit or their colour."""

    language: str
    colours: bool
    names: Sequence[str]
    shape: Shape

    def say(self, key: str, **values: Any) -> str:
        """A text of `reasons`. Digits, cells, units, points and seats come as numbers, and are named here."""
        named = {name: self._named(name, value) for name, value in values.items()}
        return texts_in(self.language).say("reasons", key, **named)

    def _named(self, name: str, value: Any) -> Any:
        texts, size = texts_in(self.language), self.shape.size
        match name:
            case "digit" if self.colours:
                return texts["words"]["colour_names"][value - 1]
            case "digit":
                return texts.say("words", "the_digit", digit=value)
            case "cell":
                return texts.say("words", "cell", row=value // size + 1, column=value % size + 1)
            case "unit" | "row" | "column":
                return texts.say("words", ("row", "column", "block")[value // size], number=value % size + 1)
            case "units":
                return texts.listing(self._named("unit", unit) for unit in value)
            case "points" | "other_points":
                return texts.say("words", "points", count=value)
            case "rival":
                return self.names[value]
        return value


class Fact:
    """Each fact is a frozen dataclass, whose docstring is the claim that it makes."""

    @property
    def name(self) -> str:
        """The class's name in snake case, by which programs and the texts know the fact."""
        return re.sub(r"\B([A-Z])", r"_\1", type(self).__name__).lower()

    def words(self, voice: Voice) -> str:
        return voice.say(self.name, **vars(self))

    def marked(self, shape: Shape) -> Iterable[int]:
        """The cells of a sudoku that the words speak of."""
        return ()

    def compared_with(self, played: str) -> str | None:
        """The move that is the worse of the two."""
        return played

    def lines(self) -> list[list[Ply]]:
        return []


@dataclass(frozen=True)
class TwoLines(Fact):
    """No simple reason holds. Play could go like this with the better move, and like that with the played one."""

    better: Sequence[Ply]
    played: Sequence[Ply]

    def lines(self) -> list[list[Ply]]:
        return [list(self.better), list(self.played)]


def reasons_from(facts: Mapping[str, Fact], played: str, names: Sequence[str], shape: Shape) -> list[Reason]:
    """Moves that are good for the same fact share a reason."""
    distinct: list[Fact] = []
    for fact in facts.values():
        if fact not in distinct:
            distinct.append(fact)
    return [
        _reason(fact, [move for move in facts if facts[move] == fact], played, names, shape)
        for fact in distinct
    ]


def _reason(fact: Fact, moves: list[str], played: str, names: Sequence[str], shape: Shape) -> Reason:
    def said(language: str, colours: bool) -> str:
        words = fact.words(Voice(language, colours, names, shape))
        return words[0].upper() + words[1:]

    values = {} if fact.lines() else asdict(fact)  # type: ignore[call-overload]
    against = fact.compared_with(played)
    return {
        "moves": moves,
        "against": None if against in moves else against,
        "fact": {"name": fact.name}
        | {key: list(v) if isinstance(v, tuple) else v for key, v in values.items()},
        "text": for_every_reader(said),
        "cells": [shape.names[cell] for cell in sorted(set(fact.marked(shape)))],
        "lines": fact.lines(),
    }
