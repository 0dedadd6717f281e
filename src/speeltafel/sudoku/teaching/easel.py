"""Tells a step in pages: what each says, and what it draws."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import combinations, pairwise
from typing import Any

from speeltafel.sudoku.grid import EMPTY
from speeltafel.sudoku.teaching.page import Claim, Link, Page
from speeltafel.sudoku.techniques.position import Position, members
from speeltafel.sudoku.techniques.step import Piece, Step
from speeltafel.sudoku.wording import Phrasebook

_Drawing = dict[str, Any]
"""Fields of a `Page`."""


def units_around(step: Step) -> tuple[int, ...]:
    """Where to look for a step: units that hold all of its own cells."""
    if step.variant == "fish":
        return step.units[: len(step.units) // 2]
    shared = step.shape.shared_units(step.cells)
    if own := [unit for unit in step.units if unit in shared] or shared:
        return (own[0],)
    return tuple(sorted({step.shape.units_of[cell][2] for cell in step.cells}))


def notes_of(position: Position) -> tuple[str, ...]:
    return tuple("".join(map(str, position.digits_at(cell))) for cell in position.shape.cells)


class Easel:
    """Makes the pages of the steps that can be taken in one position."""

    def __init__(self, board: str, position: Position, language: str, colours: bool) -> None:
        self.board, self.position, self.voice = board, position, (language, colours)
        self.phrases = Phrasebook(language, colours, position.shape)
        self.shape, self.notes = position.shape, notes_of(position)

    def page(self, phrase: str, words: dict[str, Any] | None = None, **drawing: Any) -> Page:
        """A page with one sentence. A `unit` in `words` is drawn too; the rest goes to `Phrasebook.on_page`."""
        slots = dict(words or {})
        if "unit" in slots:
            drawing.setdefault("area", self.shape.units[slots["unit"]])
        return Page(
            self.phrases.on_page(phrase, slots),
            **{"notes": self.notes, **drawing},
            claim=Claim(phrase, slots),
        )

    def idea(self, name: str, **drawing: Any) -> Page:
        """The page that says what to look for. `name` is a key of `ideas` in the texts."""
        return Page(self.phrases.idea(name), stage=2, **drawing, claim=Claim("idea", {"name": name}))

    def candidates(self, cells: Iterable[int], digits: Iterable[int]) -> tuple[Piece, ...]:
        wanted = set(digits)
        return tuple(Piece(d, cell) for cell in cells for d in self.position.digits_at(cell) if d in wanted)

    def holding(self, digit: int, cell: int) -> list[int]:
        """The pieces of this digit that the cell sees."""
        return [peer for peer in self.shape.peers[cell] if self.board[peer] == str(digit)]

    def introduce(self, step: Step) -> Iterator[Page]:
        """The pages that say where to look and what for, without giving the step away."""
        units = units_around(step)
        drawing: _Drawing = {
            "area": self.shape.cells_of(units),
            "notes": () if self._is_plain(step) else self.notes,
        }
        words = {"unit": units[0]} if len(units) == 1 else {}
        yield self.page("look" if words else "look-wide", words, stage=1, **drawing)
        needs_notes = step.place and not self._is_plain(step)
        yield self.idea(
            step.technique + ("-noted" if needs_notes else ""), technique=step.technique, **drawing
        )

    def tell(self, step: Step) -> list[Page]:
        tellers = {
            "full-house": self._full_house,
            "hidden-single": self._hidden_single,
            "naked-single": self._naked_single,
            "locked-candidates": self._locked,
            "naked": self._subset,
            "hidden": self._subset,
            "fish": self._fish,
            "xy-wing": self._wing,
            "xyz-wing": self._wing,
            "colour-trap": self._colouring,
            "colour-clash": self._colouring,
            "chain": self._chain,
            "forcing-cell": self._forcing_chain,
            "forcing-unit": self._forcing_chain,
        }
        *reasons, last = tellers[step.variant or step.technique](step)
        if step.place:
            last = replace(last, place=step.place[0])
        else:
            last = replace(last, struck=step.remove, notes_after=notes_of(self.position.without(step.struck)))
        notes = () if self._is_plain(step) else self.notes
        return [replace(page, technique=step.technique, notes=notes) for page in (*reasons, last)]

    def _is_plain(self, step: Step) -> bool:
        """Whether the step is a single that can be seen from the pieces alone."""
        return bool(step.place) and not step.rests_on & Position.of(self.board).candidates

    def _full_house(self, step: Step) -> Iterator[Page]:
        yield self.page("full-house", {"unit": step.units[0], "d": step.digits[0]}, blue=step.cells)

    def _hidden_single(self, step: Step) -> Iterator[Page]:
        (unit,), (digit,) = step.units, step.digits
        words = {"unit": unit, "d": digit}
        others = tuple(
            cell for cell in self.shape.units[unit] if self.board[cell] == EMPTY and cell not in step.cells
        )
        if not self._is_plain(step) or not others:
            yield self.page("only-place-noted", words, blue=step.cells)
            return
        blockers = self._fewest_blockers(digit, others)
        drawing: _Drawing = {"orange": blockers, "barred": others}
        yield self.page("blocked-by-one" if len(blockers) == 1 else "blocked", words, **drawing)
        yield self.page("only-place", words, blue=step.cells, **drawing)

    def _fewest_blockers(self, digit: int, cells: tuple[int, ...]) -> tuple[int, ...]:
        pieces = sorted({piece for cell in cells for piece in self.holding(digit, cell)})
        groups = (group for size in range(1, 10) for group in combinations(pieces, size))
        return next(
            group for group in groups if all(set(group) & set(self.shape.peers[cell]) for cell in cells)
        )

    def _naked_single(self, step: Step) -> Iterator[Page]:
        (cell,), words = step.cells, {"d": step.digits[0]}
        if not self._is_plain(step):
            yield self.page("only-choice-noted", words, blue=step.cells)
            return
        seen = tuple(
            self.holding(digit, cell)[0] for digit in self.position.sets.digits if digit != step.digits[0]
        )
        drawing: _Drawing = {
            "area": self.shape.cells_of(self.shape.units_of[cell]),
            "blue": step.cells,
            "orange": seen,
        }
        yield self.page("sees-the-rest", **drawing)
        yield self.page("only-choice", words, **drawing)

    def _locked(self, step: Step) -> Iterator[Page]:
        drawing: _Drawing = {"blue": step.cells, "ringed": self.candidates(step.cells, step.digits)}
        for phrase, unit in zip(("locked", "locked-so"), step.units, strict=True):
            yield self.page(phrase, {"unit": unit, "d": step.digits[0]}, **drawing)

    def _subset(self, step: Step) -> Iterator[Page]:
        words = {"unit": step.units[0], "digits": step.digits, "n": len(step.cells)}
        for phrase in (step.variant, f"{step.variant}-so"):
            yield self.page(phrase, words, blue=step.cells, ringed=self.candidates(step.cells, step.digits))

    def _fish(self, step: Step) -> Iterator[Page]:
        size = len(step.units) // 2
        base, cover = step.units[:size], step.units[size:]
        words = {"d": step.digits[0], "n": size, "base": base[0], "cover": cover[0]}
        drawing: _Drawing = {"blue": step.cells, "ringed": self.candidates(step.cells, step.digits)}
        for phrase, lines in ("fish", base), ("fish-across", cover), ("fish-so", cover):
            yield self.page(phrase, words, area=self.shape.cells_of(lines), **drawing)

    def _wing(self, step: Step) -> Iterator[Page]:
        (pivot, *wings), (*choices, digit) = step.cells, step.digits
        own = self.candidates([pivot], step.digits)
        yield self.page("pivot", {"either": [piece.digit for piece in own]}, blue=(pivot,), ringed=own)
        links: list[Link] = []
        for choice, wing in zip(choices, wings, strict=True):
            start, middle, end = Piece(choice, pivot), Piece(choice, wing), Piece(digit, wing)
            links += [Link(start, middle, False), Link(middle, end, True)]
            drawing: _Drawing = {"ringed": (start, end), "denied": (middle,), "links": tuple(links[-2:])}
            yield self.page("wing", {"d": choice, "e": digit}, blue=(pivot,), orange=(wing,), **drawing)
        ends: _Drawing = {
            "blue": (pivot,),
            "orange": tuple(wings),
            "ringed": self.candidates(step.cells, [digit]),
        }
        yield self.page(f"{step.technique}-so", {"d": digit}, **ends)

    def _colouring(self, step: Step) -> Iterator[Page]:
        (digit,), (one, two) = step.digits, step.lines
        words = {"d": digit}
        links = tuple(Link(a, b, True) for a in one for b in two if self._only_places(a, b) is not None)
        yield self.page("pairs", words, ringed=one + two, links=links)
        blue, orange = (tuple(piece.cell for piece in group) for group in (one, two))
        drawing: _Drawing = {"blue": blue, "orange": orange, "ringed": one + two, "links": links}
        yield self.page("two-groups", words, **drawing)
        if step.variant == "colour-clash":
            words["unit"] = next(
                units[0] for pair in combinations(blue, 2) if (units := self.shape.shared_units(pair))
            )
        yield self.page(step.variant, words, **drawing)

    def _only_places(self, one: Piece, other: Piece) -> int | None:
        """A unit in which these two are all the places of their digit."""
        places = self.position.places[one.digit]
        units = self.shape.shared_units((one.cell, other.cell))
        return next(
            (unit for unit in units if len([*members(places & self.position.sets.in_unit[unit])]) == 2), None
        )

    def _follow(self, line: tuple[Piece, ...], first_is_true: bool) -> Iterator[Page]:
        """A page for each link, with the links before it still drawn."""
        links: list[Link] = []
        for index, (start, end) in enumerate(pairwise(line)):
            strong = index % 2 == first_is_true
            links.append(Link(start, end, strong))
            so_far = line[: index + 2]
            drawing: _Drawing = {
                "blue": (start.cell,),
                "ringed": so_far[not first_is_true :: 2],
                "denied": so_far[first_is_true::2],
                "links": tuple(links),
            }
            words: dict[str, Any] = {"d": start.digit, "e": end.digit}
            kind = "strong" if strong else "weak"
            if start.cell == end.cell:
                yield self.page(f"{kind}-in-cell", words, **drawing)
                continue
            shared = self.shape.shared_units((start.cell, end.cell))
            words["unit"] = self._only_places(start, end) if strong else shared[0]
            yield self.page(f"{kind}-in-unit", words, orange=(end.cell,), **drawing)

    def _chain(self, step: Step) -> Iterator[Page]:
        (line,) = step.lines
        first, last = line[0], line[-1]
        yield self.page("suppose-not", {"d": first.digit}, blue=(first.cell,), denied=(first,))
        yield from (pages := list(self._follow(line, False)))
        apart = first.cell != last.cell
        yield self.page(
            "chain-so" if apart else "chain-so-itself" if first == last else "chain-so-in-cell",
            {"d": first.digit, "e": last.digit},
            blue=(first.cell,),
            orange=(last.cell,) if apart else (),
            ringed=(first, last),
            links=pages[-1].links,
        )

    def _forcing_chain(self, step: Step) -> Iterator[Page]:
        starts, (victim,) = tuple(line[0] for line in step.lines), step.remove
        cells = tuple(dict.fromkeys(start.cell for start in starts))
        words: dict[str, Any] = {"either": [start.digit for start in starts], "d": starts[0].digit}
        words |= {"unit": step.units[0]} if step.units else {}
        yield self.page(step.variant, words, blue=cells, ringed=starts)
        links: tuple[Link, ...] = ()
        for number, line in enumerate(step.lines, 1):
            words = {"n": number, "of": len(starts), "d": line[0].digit}
            yield self.page("case", words, blue=(line[0].cell,), ringed=line[:1])
            yield from (pages := list(self._follow((*line, victim), True)))
            links += pages[-1].links
        yield self.page("forcing-so", {"d": victim.digit}, orange=(victim.cell,), ringed=starts, links=links)
