"""The deck, fresh cards and single layouts. Only making new ones loads Numba."""

import json
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from itertools import islice, repeat
from random import Random
from typing import NamedTuple

from speeltafel.core.errors import Refusal
from speeltafel.sudoku.grid import NINE, SHAPES, Shape
from speeltafel.sudoku.notebook import Layout
from speeltafel.sudoku.techniques import TECHNIQUES

DECK_SIZE = 25


class Card(NamedTuple):
    solution: str
    layouts: tuple[str, str, str, str]
    """The four layouts, level 1 first. Each one's pieces are among those of the one before."""


def _drawable(layouts: Iterable[str]) -> tuple[str, str, str, str]:
    one, two, three, four = map(Layout, layouts)
    return one, two, three, four


@cache
def _deck() -> tuple[Card, ...]:
    entries = json.loads((files(__package__) / "deck.json").read_text("ascii"))
    return tuple(Card(entry["solution"], _drawable(entry["layouts"])) for entry in entries)


def card(number: int) -> Card:
    """A card of the deck, which is the same in every release."""
    if type(number) is not int or not 1 <= number <= DECK_SIZE:
        raise ValueError(f"cards are numbered 1 to {DECK_SIZE}, not {number!r}")
    return _deck()[number - 1]


def _chance(seed: int | None) -> Random:
    # Seeded with text, since an integer seed loses its sign.
    return Random(None if seed is None else str(seed))


def only_for_nine(what: str) -> Refusal:
    return Refusal("only_for_nine", "{what} is only for the size 9.", what=what)


def _shape(size: int) -> Shape:
    if type(size) is not int or size not in SHAPES:
        raise ValueError(f"a size is 4, 6 or 9, not {size!r}")
    return SHAPES[size]


def fresh_card(seed: int | None = None, *, size: int = 9) -> Card:
    """A new card. The same seed gives the same card on every platform; no seed, the system's randomness."""
    from speeltafel.sudoku.making.generator import make_card
    from speeltafel.sudoku.making.small import make_small_card

    shape, chance = _shape(size), _chance(seed)
    solution, layouts = make_card(chance) if shape is NINE else make_small_card(shape, chance)
    return Card(solution, _drawable(layouts))


def generate(
    level: int | None = None,
    count: int | None = 1,
    seed: int | None = None,
    *,
    technique: str | None = None,
    size: int = 9,
) -> Iterator[str]:
    """New layouts of a level from 1 to 5, or whose hardest step is `technique`; endless if `count` is None.

    A small `size` has only the levels 1 to 4.
    """
    shape = _shape(size)
    if technique is not None:
        if level is not None:
            raise ValueError("give a level or a technique, not both")
        if technique not in TECHNIQUES:
            raise ValueError(f"a technique is one of {', '.join(TECHNIQUES)}; not {technique!r}")
    elif type(level) is not int or not 1 <= level <= 5:
        raise ValueError(f"a level is 1 to 5, not {level!r}")
    if count is not None and count < 0:
        raise ValueError(f"the count must be 0 or more, not {count}")
    if shape is not NINE and level in (None, 5):
        raise only_for_nine("Level 5" if level else "A choice of technique")
    from speeltafel.sudoku.making.by_technique import layout_needing
    from speeltafel.sudoku.making.generator import make_layout
    from speeltafel.sudoku.making.small import make_small_card

    def make(chance: Random) -> str:
        if level is None:
            return layout_needing(str(technique), chance)
        return make_layout(level, chance) if shape is NINE else make_small_card(shape, chance)[1][level - 1]

    return islice(map(Layout, map(make, repeat(_chance(seed)))), count)
