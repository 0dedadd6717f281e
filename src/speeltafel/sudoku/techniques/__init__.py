"""The techniques of a person who solves without guessing, one file a family."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import TYPE_CHECKING, Literal

from . import chains, colouring, fish, locked, singles, subsets, wings
from .position import Position
from .step import Step

# Each finder yields steps that change something. Easiest first.
FINDERS: dict[str, Callable[[Position], Iterator[Step]]] = {
    "full-house": singles.full_houses,
    "hidden-single": singles.hidden_singles,
    "naked-single": singles.naked_singles,
    "locked-candidates": locked.locked_candidates,
    "naked-pair": partial(subsets.naked_subsets, size=2),
    "hidden-pair": partial(subsets.hidden_subsets, size=2),
    "naked-triple": partial(subsets.naked_subsets, size=3),
    "hidden-triple": partial(subsets.hidden_subsets, size=3),
    "naked-quad": partial(subsets.naked_subsets, size=4),
    "hidden-quad": partial(subsets.hidden_subsets, size=4),
    "x-wing": partial(fish.fish, size=2),
    "swordfish": partial(fish.fish, size=3),
    "jellyfish": partial(fish.fish, size=4),
    "xy-wing": partial(wings.wings, technique="xy-wing", pivot_size=2),
    "xyz-wing": partial(wings.wings, technique="xyz-wing", pivot_size=3),
    "simple-colouring": colouring.simple_colouring,
    "chain": chains.shortest_chain,
    "forcing-chain": chains.shortest_forcing_chain,
}

TECHNIQUES = tuple(FINDERS)
if TYPE_CHECKING:
    TechniqueName = str
else:
    TechniqueName = Literal[TECHNIQUES]
SINGLES = TECHNIQUES[:3]
BEYOND_TECHNIQUES = "beyond"


def available_steps(position: Position, techniques: tuple[str, ...] = TECHNIQUES) -> Iterator[Step]:
    """Every step that these techniques find in the position, lazily and easiest first."""
    for technique in techniques:
        yield from FINDERS[technique](position)
