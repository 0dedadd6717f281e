"""Reads a hint's pages as a proof: each must follow from the board and from the pages before it.

A page has its sentence as a `claim`, which is a phrase and its values, and a drawing that the phrase speaks of.
"""

from tests.claims.checker import grid
from tests.claims.checker.grid import DIGITS, SEES, UNITS, gaps, places, units_with

_OPENING = ("look", "look-wide", "idea", "lacking", "lacking-one", "misleading")


def clash(one, other):
    """Whether two (digit, cell) cannot both be true."""
    return one[0] != other[0] if one[1] == other[1] else one[0] == other[0] and one[1] in SEES[other[1]]


class Proof:
    """What has been shown so far. `hand` has the digits that may be laid, and `notes` the player's own."""

    def __init__(self, board, solution, hand=DIGITS, notes=()):
        self.shown, self.solution, self.hand, self.notes = board, solution, hand, notes
        self.board = [own if own == right else 0 for own, right in zip(board, solution, strict=True)]
        self.options = grid.candidates(self.board)
        self.step = []
        """The earlier pages of the step that is being told."""
        self.supposed, self.refuted = None, []

    def read(self, pages):
        """Yields the phrase of each page that holds."""
        for page, following in zip(pages, [*pages[1:], None], strict=True):
            phrase, values = page.claim
            if page.notes:
                assert list(page.notes) == self.as_notes(), f"{page.text!r} draws notes that were not proved"
            assert self._holds(phrase, values, page, following), f"{page.text!r} does not hold"
            for digit, cell in page.struck:
                self.options[cell].remove(digit)
            self.step = [] if page.struck or phrase in _OPENING else [*self.step, page]
            yield phrase

    def as_notes(self):
        return ["".join(map(str, sorted(self.options.get(cell, ())))) for cell in grid.CELLS]

    def _holds(self, phrase, values, page, following):
        if "unit" in values and set(page.area) != UNITS[values["unit"]]:
            return False
        if page.place and (page.place != (values["d"], *page.blue) or values["d"] not in self.hand):
            return False
        for family in (self._opening, self._single, self._pattern, self._chain, self._no_step):
            if (holds := family(phrase, values, page, following)) is not None:
                return holds
        raise AssertionError(f"no check for {phrase}")

    def _after(self, phrase, page):
        """Whether the page before said this, of the same squares and digits."""
        before = self.step[-1]
        same = all(before.claim.values.get(key) == page.claim.values.get(key) for key in ("d", "digits", "n"))
        return before.claim.phrase == phrase and before.blue == page.blue and same

    def _opening(self, phrase, values, page, following):
        area, name = set(page.area), values.get("name", "")
        options = self.options if name.endswith("-noted") else grid.candidates(self.board)
        match phrase, name.removesuffix("-noted"):
            case ("look" | "look-wide", _):
                return following.area == page.area
            case ("idea", "full-house"):
                return len(area & set(options)) == 1
            case ("idea", "hidden-single"):
                return area in UNITS and any(len(places(options, digit, area)) == 1 for digit in DIGITS)
            case ("idea", "naked-single"):
                return any(len(options.get(cell, ())) == 1 for cell in area)
            case ("idea", "beyond"):
                return not [step for step in grid.singles(options) if self._may_lay(*step)]
            case ("idea", _):
                return (
                    following.technique == name
                    and {*following.blue, *(c for _, c in following.ringed)} <= area
                )
            case ("lacking" | "lacking-one", _):
                lacking = [
                    cell
                    for cell in options
                    if str(self.solution[cell]) not in (self.notes[cell] or "123456789")
                ]
                return list(page.orange) == lacking and (len(lacking) == 1) == (phrase == "lacking-one")
            case ("misleading", _):
                return list(page.barred) == [
                    cell for cell in grid.CELLS if self.shown[cell] != self.board[cell]
                ]
        return None

    def _may_lay(self, digit, cell):
        return (
            digit in self.hand and not self.shown[cell] and digit not in (self.shown[c] for c in SEES[cell])
        )

    def _single(self, phrase, values, page, _):
        board, digit, area, blue = self.board, values.get("d"), set(page.area), set(page.blue)
        empty = {cell for cell in area if not board[cell]}
        match phrase:
            case "full-house":
                return empty == blue and DIGITS - {board[cell] for cell in area} == {digit}
            case "blocked" | "blocked-by-one":
                return (
                    all(board[cell] == digit for cell in page.orange)
                    and all(SEES[cell] & set(page.orange) for cell in page.barred)
                    and (len(page.orange) == 1) == (phrase == "blocked-by-one")
                )
            case "only-place":
                only_place = places(grid.candidates(board), digit, area) == blue
                return only_place and empty - set(self.step[-1].barred) == blue and len(blue) == 1
            case "only-place-noted":
                return places(self.options, digit, area) == blue and len(blue) == 1
            case "sees-the-rest":
                return (
                    set(page.orange) <= SEES[min(blue)]
                    and len({board[cell] for cell in page.orange} - {0}) == len(DIGITS) - 1
                )
            case "only-choice":
                return grid.candidates(board)[min(blue)] == {digit}
            case "only-choice-noted":
                return self.options[min(blue)] == {digit}
            case "in-mind":
                piece = digit, min(blue)
                proved = (
                    self.step[-1].ringed
                    == (piece,)
                    == ((self.step[-1].claim.values["d"], *self.step[-1].blue),)
                )
                return (
                    proved and not self._may_lay(*piece) and all(clash(piece, gone) for gone in page.struck)
                )
        return None

    def _pattern(self, phrase, values, page, _):
        options, area, blue, orange = self.options, set(page.area), set(page.blue), set(page.orange)
        digit, digits, size = values.get("d"), set(values.get("digits", ())), values.get("n")

        def strikes(digits, cells):
            return bool(page.struck) and all(gone in digits and cell in cells for gone, cell in page.struck)

        def lines_of(kind):
            lines = [
                unit for unit in UNITS[kind // len(DIGITS) * len(DIGITS) :][: len(DIGITS)] if unit <= area
            ]
            return lines if len(lines) == size and len(area) == len(DIGITS) * size else []

        def sees_all(cells):
            return set.intersection(*(SEES[cell] for cell in cells))

        match phrase:
            case "locked":
                return places(options, digit, area) == blue != set()
            case "locked-so":
                return self._after("locked", page) and blue <= area and strikes({digit}, area - blue)
            case "naked":
                return len(blue) == size == len(digits) and set().union(*map(options.get, blue)) == digits
            case "naked-so":
                return self._after("naked", page) and blue <= area and strikes(digits, area - blue)
            case "hidden":
                spots = [places(options, own, area) for own in digits]
                return len(blue) == size == len(digits) and all(spots) and set().union(*spots) == blue
            case "hidden-so":
                return self._after("hidden", page) and strikes(DIGITS - digits, blue)
            case "fish":
                lines = lines_of(values["base"])
                return (
                    places(options, digit, area) == blue
                    and bool(lines)
                    and all(line & blue for line in lines)
                )
            case "fish-across":
                return self._after("fish", page) and blue <= area and bool(lines_of(values["cover"]))
            case "fish-so":
                return self._after("fish-across", page) and strikes({digit}, set(self.step[-1].area) - blue)
            case "pivot":
                return options[min(blue)] == set(values["either"])
            case "wing":
                return orange <= SEES[min(blue)] and options[min(orange)] == {digit, values["e"]}
            case "xy-wing-so" | "xyz-wing-so":
                pivot, *wings = self.step
                choices = {wing.claim.values["d"] for wing in wings} | ({digit} if "xyz" in phrase else set())
                return (
                    all(wing.blue == pivot.blue and wing.claim.values["e"] == digit for wing in wings)
                    and options[min(pivot.blue)] == choices
                    and {wing.orange[0] for wing in wings} == orange
                    and strikes({digit}, sees_all(orange | set(pivot.blue) if "xyz" in phrase else orange))
                )
            case "pairs":
                return all(self._only_two(digit, start.cell, end.cell) for start, end, _ in page.links)
            case "two-groups":
                pairs = [{start.cell, end.cell} for start, end, _ in self.step[-1].links]
                return is_joined(blue | orange, pairs) and all(
                    pair & blue and pair & orange for pair in pairs
                )
            case "colour-trap":
                seeing = {
                    cell
                    for cell in grid.CELLS
                    if SEES[cell] & blue and SEES[cell] & set(self.step[-1].orange)
                }
                return self._after("two-groups", page) and strikes({digit}, seeing)
            case "colour-clash":
                return self._after("two-groups", page) and len(blue & area) > 1 and strikes({digit}, blue)
        return None

    def _only_two(self, digit, *cells):
        return any(places(self.options, digit, UNITS[unit]) == set(cells) for unit in units_with(*cells))

    def _chain(self, phrase, values, page, _):
        """`supposed` is the last link: a piece, and whether it is true."""
        options, area = self.options, set(page.area)
        start = values.get("d"), min(page.blue, default=None)
        end = values.get("e", start[0]), min(page.orange, default=start[1])
        match phrase:
            case "suppose-not" | "case":
                self.refuted += [self.supposed] if phrase == "case" and values["n"] > 1 else []
                self.supposed = start, phrase == "case"
                return start[0] in options[start[1]]
            case "strong-in-cell" | "strong-in-unit" | "weak-in-cell" | "weak-in-unit":
                strong = phrase.startswith("strong")
                follows, self.supposed = self.supposed == (start, not strong), (end, strong)
                if phrase.endswith("unit"):
                    cells = {start[1], end[1]}
                    return (
                        follows
                        and clash(start, end)
                        and cells <= area
                        and (not strong or places(options, start[0], area) == cells)
                    )
                return (
                    follows and clash(start, end) and (not strong or options[start[1]] == {start[0], end[0]})
                )
            case "chain-so" | "chain-so-in-cell" | "chain-so-itself":
                first = self.step[0].claim.values["d"], self.step[0].blue[0]
                ends_hold = (first, self.supposed) == (start, (end, True))
                return ends_hold and all(clash(gone, start) and clash(gone, end) for gone in page.struck)
            case "forcing-cell":
                self.refuted = []
                return options[start[1]] == set(values["either"]) == {digit for digit, _ in page.ringed}
            case "forcing-unit":
                self.refuted = []
                return places(options, start[0], area) == set(page.blue) == {cell for _, cell in page.ringed}
            case "forcing-so":
                cases = [(p.claim.values["d"], p.blue[0]) for p in self.step if p.claim.phrase == "case"]
                all_refute = {*self.refuted, self.supposed} == {(end, False)}
                return cases == list(self.step[0].ringed) and all_refute and page.struck == (end,)
        return None

    def _no_step(self, phrase, values, page, _):
        shown, digit, area = self.shown, values.get("d"), set(page.area)
        wrong = {cell for cell in grid.CELLS if shown[cell] != self.board[cell]}
        clashing = {cell for cell in wrong if shown[cell] in (shown[other] for other in SEES[cell])}
        may_lay = [(own, cell) for own in self.hand for cell in grid.CELLS if self._may_lay(own, cell)]
        match phrase:
            case "wrong-1":
                return bool(wrong & area)
            case "wrong-2":
                return bool(wrong & area) and not clashing
            case "wrong-3":
                return page.orange[0] in wrong and shown[page.orange[0]] == digit
            case "clash-2":
                return len({shown[cell] for cell in area} - {0}) < len(DIGITS) - len(
                    gaps(shown, values["unit"])
                )
            case "clash-3":
                twins = [shown[cell] for cell in (*page.orange, *page.blue)]
                return page.orange[0] in wrong & SEES[page.blue[0]] and twins == [digit, digit]
            case "given-away":
                return self.solution[page.blue[0]] == digit and page.place not in grid.singles(self.options)
            case "no-clash":
                return page.place in may_lay and all(self.solution[cell] != own for own, cell in may_lay)
            case "discard":
                return digit in self.hand and not may_lay
        return None


def is_joined(cells, pairs):
    """Whether the pairs lead from one of the cells to all of them."""
    reached = {min(cells)}
    for _ in cells:
        reached = reached.union(*(pair for pair in pairs if pair & reached))
    return reached == cells


def check_hint(layout, board, pages, pages_without_notes, notes=(), hand=None):
    """Yields the phrase of each page that holds.

    A hint may skip its first steps for someone who has them in their notes. So those are proved from the hint
    without notes, as far as what they cross out is missing from a note in each of those squares.
    """
    proof = Proof(grid.read(board), grid.solution_of(layout), set(map(int, hand or DIGITS)), notes)
    ends = [index for index, page in enumerate(pages_without_notes, 1) if page.struck]
    skipped = len(ends) - sum(bool(page.struck) for page in pages)
    untold = pages_without_notes[: ends[skipped - 1]] if skipped else ()
    if untold:
        list(proof.read(untold))
        assert all(notes[cell] for cell in grid.CELLS if board[cell] == "."), "a partial note is no list"
        assert all(str(digit) not in notes[cell] for page in untold for digit, cell in page.struck)
    yield from proof.read(pages)
