"""Why an answer to a drill is wrong, as a page."""

from collections.abc import Callable
from typing import Any

from speeltafel.sudoku.grid import EMPTY
from speeltafel.sudoku.teaching.easel import Easel
from speeltafel.sudoku.teaching.page import Page
from speeltafel.sudoku.techniques import FINDERS, SINGLES
from speeltafel.sudoku.techniques.position import DIGITS, members, set_of, union
from speeltafel.sudoku.techniques.step import Piece, Step

_Cells = tuple[int, ...]
_SIZES = {"pair": 2, "triple": 3, "quad": 4, "wing": 3, "single": 1, "house": 1}
_FISH = {"x-wing": 2, "swordfish": 3, "jellyfish": 4}


def why_no_pattern(technique: str, easel: Easel, cells: _Cells) -> Page:
    def say(phrase: str, words: dict[str, Any] | None = None, **drawing: Any) -> Page:
        return easel.page(phrase, words, blue=cells, **drawing)

    if filled := [cell for cell in cells if easel.board[cell] != EMPTY]:
        return easel.page("filled", orange=(filled[0],))
    if lacking := _lacking(technique, easel, cells):
        return say("incomplete", {"n": lacking})
    if technique in _FISH:
        return _no_fish(say, easel, cells, _FISH[technique])
    kind, _, family = technique.rpartition("-")
    size = _SIZES.get(family, len(cells))
    if len(cells) != size:
        return say("count", {"n": size, "of": len(cells)})
    if size == 1 and family in _SIZES:
        return _no_single(say, easel, cells[0], technique)
    if family == "wing":
        return _no_wing(say, easel, cells, len(kind))
    if family in _SIZES:
        return _no_subset(say, easel, cells, kind == "naked")
    if technique == "locked-candidates":
        return _not_locked(say, easel, cells)
    if technique == "simple-colouring":
        return _no_colouring(say, easel, cells)
    return say("not-chain")


def why_not_following(easel: Easel, steps: list[Step], cells: _Cells, piece: Piece) -> Page:
    words = {"d": piece.digit}
    if steps[0].place:
        if seen := easel.holding(piece.digit, cells[0]):
            return easel.page("taken", words, blue=cells, orange=(seen[0],))
        return easel.page(
            "elsewhere", words, blue=cells, area=easel.shape.cells_of(easel.shape.units_of[cells[0]])
        )
    if piece.digit not in easel.position.digits_at(piece.cell):
        phrase = "absent"
    elif all(piece.digit != digit for step in steps for digit, _ in step.remove):
        phrase = "other-digit"
    else:
        phrase = "own" if piece.cell in cells else "out-of-reach"
    return easel.page(phrase, words, blue=tuple(set(cells) - {piece.cell}), orange=(piece.cell,))


def _lacking(technique: str, easel: Easel, cells: _Cells) -> int:
    """How many cells short of a right answer these are; 0 if they are part of none."""
    steps = () if technique in SINGLES or not cells else FINDERS[technique](easel.position)
    return min((len(step.cells) - len(cells) for step in steps if set(cells) < set(step.cells)), default=0)


def _in_all(easel: Easel, cells: _Cells) -> list[int]:
    return [digit for digit, places in easel.position.places.items() if not set_of(cells) & ~places]


def _elsewhere(easel: Easel, digit: int, units: list[int], cells: _Cells) -> list[int]:
    """The digit's other places in these units."""
    return [
        *members(
            easel.position.places[digit]
            & union(easel.position.sets.in_unit[unit] for unit in units)
            & ~set_of(cells)
        )
    ]


def _no_single(say: Callable[..., Page], easel: Easel, cell: int, technique: str) -> Page:
    area, digits = easel.shape.cells_of(easel.shape.units_of[cell]), easel.position.digits_at(cell)
    if technique == "full-house":
        return say(
            "not-last", area=area, orange=tuple(p for p in easel.shape.peers[cell] if easel.board[p] == EMPTY)
        )
    if technique == "naked-single":
        return say("not-only-choice", {"either": digits}, area=area)
    return say("not-only-place", area=area, ringed=easel.candidates(area, digits))


def _no_subset(say: Callable[..., Page], easel: Easel, cells: _Cells, naked: bool) -> Page:
    units, held = easel.shape.shared_units(cells), {piece.digit for piece in easel.candidates(cells, DIGITS)}
    if not units:
        return say("no-unit")
    if naked and len(held) > len(cells):
        return say("not-naked", {"n": len(cells), "of": len(held)}, ringed=easel.candidates(cells, held))
    confined = max(sum(not _elsewhere(easel, digit, [unit], cells) for digit in held) for unit in units)
    if not naked and confined < len(cells):
        others = [cell for cell in easel.shape.units[units[0]] if cell not in cells]
        return say("not-hidden", {"n": len(cells), "unit": units[0]}, ringed=easel.candidates(others, held))
    return say("idle")


def _not_locked(say: Callable[..., Page], easel: Easel, cells: _Cells) -> Page:
    units = easel.shape.shared_units(cells)
    if len(units) != 2:
        return say("no-crossing")
    return _not_confined(say, easel, cells, [units[:1], units[1:]], "not-locked")


def _no_fish(say: Callable[..., Page], easel: Easel, cells: _Cells, size: int) -> Page:
    lines = [sorted({easel.shape.units_of[cell][way] for cell in cells}) for way in (0, 1)]
    if any(len(group) != size for group in lines):
        return say("no-grid", {"n": size})
    return _not_confined(say, easel, cells, lines, "not-fish")


def _not_confined(
    say: Callable[..., Page], easel: Easel, cells: _Cells, groups: list[list[int]], phrase: str
) -> Page:
    """The page for a wrong pattern in which one of two groups of units should have a digit only in these cells."""
    digits = _in_all(easel, cells)
    if not digits:
        return say("no-digit")
    if not all(_elsewhere(easel, digit, units, cells) for digit in digits for units in groups):
        return say("idle")
    both = groups[0] + groups[1]
    strays = easel.candidates(_elsewhere(easel, digits[0], both, cells), digits[:1])
    return say(phrase, {"d": digits[0]}, area=easel.shape.cells_of(both), ringed=strays)


def _no_colouring(say: Callable[..., Page], easel: Easel, cells: _Cells) -> Page:
    digits = _in_all(easel, cells)
    for digit in digits:
        pairs = [
            pair
            for unit in easel.position.sets.in_unit
            if (pair := unit & easel.position.places[digit]).bit_count() == 2
        ]
        joined = set_of(cells[:1])
        for _ in cells:
            joined |= union(pair for pair in pairs if pair & joined and not pair & ~set_of(cells))
        if len(cells) > 1 and joined == set_of(cells):
            return say("idle")
    return say("not-paired" if digits else "no-digit")


def _no_wing(say: Callable[..., Page], easel: Easel, cells: _Cells, pivot_size: int) -> Page:
    options, phrase = easel.position.options, "no-pivot"
    for pivot in cells:
        one, two = wings = [cell for cell in cells if cell != pivot]
        if len(options[pivot]) == pivot_size and all(
            len(options[c]) == 2 and c in easel.shape.peers[pivot] for c in wings
        ):
            shared = options[one] & options[two]
            if len(shared) == 1 and options[pivot] - shared == options[one] ^ options[two]:
                return say("idle")
            phrase = "not-wing"
    return say(phrase, {"n": pivot_size})
