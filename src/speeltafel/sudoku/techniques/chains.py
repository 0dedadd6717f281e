"""Chains of "if this is true, that is false, so the next is true".

Each link is read from the pencil marks as they stand; no piece is tried out on the board.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import reduce
from itertools import pairwise
from operator import and_

from .position import DIGITS, Position, candidates_in, members, union
from .step import Step, piece_of


class _Links:
    """The pairs of candidates in a position of which one must be true."""

    def __init__(self, position: Position, within: int = -1) -> None:
        self.candidates, self._conflicts = position.candidates, position.sets.conflicts
        # If the key is false, each of these is true.
        self.partners: dict[int, int] = defaultdict(int)
        self._reasons: dict[int, int] = {}
        for choice in position.sets.choices:
            pair = choice & self.candidates
            if pair.bit_count() == 2 and not pair & ~within:
                self._reasons.setdefault(pair, choice & ~pair)
                for candidate in members(pair):
                    self.partners[candidate] |= pair ^ 1 << candidate
        self.linked = union(self._reasons)

    def consequences(self, true: int) -> Iterator[dict[int, tuple[int, ...]]]:
        """What else is true if `true` is, nearest first, each with its path: true, false, true and so on."""
        paths: dict[int, tuple[int, ...]] = {true: (true,)}
        seen_true, seen_false = 1 << true, 0
        while paths:
            yield paths
            further = {}
            for end, path in paths.items():
                newly_false = self._conflicts[end] & self.linked & ~seen_false
                seen_false |= newly_false
                for false in members(newly_false):
                    for partner in members(self.partners[false] & ~seen_true):
                        seen_true |= 1 << partner
                        further[partner] = (*path, false, partner)
            paths = further

    def rests_on(self, path: tuple[int, ...]) -> int:
        """The candidates that must be gone for a path to hold. The path starts with a false candidate."""
        return union(self._reasons[1 << false | 1 << true] for false, true in list(pairwise(path))[::2])


def _step(
    position: Position, variant: str, paths: list[tuple[int, ...]], struck: int, rests_on: int, *units: int
) -> Step:
    lines = tuple(tuple(map(piece_of, path)) for path in paths)
    return Step(
        "chain" if variant == "chain" else "forcing-chain",
        tuple(dict.fromkeys(piece.cell for line in lines for piece in line)),
        tuple(dict.fromkeys(piece.digit for line in lines for piece in line)),
        units,
        lines=lines,
        struck=struck,
        rests_on=rests_on,
        variant=variant,
        shape=position.shape,
    )


def shortest_chain(position: Position) -> Iterator[Step]:
    """The shortest chain in which one of the two ends must be true, so that whatever clashes with both is false."""
    links, conflicts = _Links(position), position.sets.conflicts
    searches = [
        (start, links.consequences(partner))
        for start, partners in links.partners.items()
        for partner in members(partners)
    ]
    while searches:
        unfinished = []
        for start, search in searches:
            paths = next(search, {})
            for end, path in paths.items():
                if struck := conflicts[start] & conflicts[end] & position.candidates:
                    yield _step(position, "chain", [(start, *path)], struck, links.rests_on((start, *path)))
                    return
            if paths:
                unfinished.append((start, search))
        searches = unfinished


def shortest_forcing_chain(position: Position) -> Iterator[Step]:
    """Every digit of a cell, or every place of a digit in a unit, has a chain to the same conclusion."""
    links, conflicts = _Links(position), position.sets.conflicts
    reached = {
        start: [path for paths in links.consequences(start) for path in paths.values()]
        for start in members(position.candidates)
    }
    refuted = {start: union(conflicts[path[-1]] for path in paths) for start, paths in reached.items()}
    proofs = []
    for choice in position.sets.choices:
        starts = list(members(choice & position.candidates))
        if len(starts) < 2:
            continue
        for victim in members(reduce(and_, (refuted[start] for start in starts), position.candidates)):
            paths = [next(p for p in reached[start] if conflicts[p[-1]] >> victim & 1) for start in starts]
            proofs.append((sum(map(len, paths)), victim, choice, paths))
    if proofs:
        _, victim, choice, paths = min(proofs)
        rests_on = choice & ~position.candidates | union(links.rests_on(path[1:]) for path in paths)
        if choice in position.sets.unit_choices:
            yield _step(
                position, "forcing-unit", paths, 1 << victim, rests_on, position.sets.unit_choices[choice]
            )
        else:
            yield _step(position, "forcing-cell", paths, 1 << victim, rests_on)


def chains_through(position: Position, cells: int, forcing: bool) -> Iterator[Step]:
    """A step for each candidate that chains over just these cells rule out; each cell must be on such a chain."""
    inside = candidates_in(cells, DIGITS) & position.candidates
    links, conflicts = _Links(position, inside), position.sets.conflicts
    reached = {
        start: [path for paths in links.consequences(start) for path in paths.values()]
        for start in members(inside)
    }
    refuted = {start: union(conflicts[path[-1]] for path in paths) for start, paths in reached.items()}

    def cells_on_the_way(starts: list[int], victim: int) -> int:
        true = {path[-1] for start in starts for path in reached[start] if refuted[path[-1]] >> victim & 1}
        false = union(conflicts[one] for one in true) & union(links.partners[one] for one in true)
        return union(1 << candidate % 81 for candidate in (*true, *members(false)))

    for choice in position.sets.choices:
        starts = list(members(choice & position.candidates))
        if len(starts) < 2 or choice & position.candidates & ~inside:
            continue
        for victim in members(reduce(and_, (refuted[start] for start in starts), position.candidates)):
            if cells_on_the_way(starts, victim) != cells:
                continue
            paths = [next(p for p in reached[start] if conflicts[p[-1]] >> victim & 1) for start in starts]
            if forcing:
                units = [position.sets.unit_choices[choice]] if choice in position.sets.unit_choices else []
                yield _step(
                    position, "forcing-unit" if units else "forcing-cell", paths, 1 << victim, 0, *units
                )
            elif len(paths) == 2:
                # Two cases are one chain, read from the end of the first back and on through the second.
                line = (*reversed(paths[0]), *paths[1])
                yield _step(
                    position,
                    "chain",
                    [line],
                    conflicts[line[0]] & conflicts[line[-1]] & position.candidates,
                    0,
                )
