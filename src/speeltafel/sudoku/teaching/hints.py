"""Help for a player, in three stages: where to look, which technique, the piece."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile

from speeltafel.core.errors import Refusal
from speeltafel.sudoku.explaining import after
from speeltafel.sudoku.grid import EMPTY, Shape, checked_layout, only_right, shape_of, wrong_cells
from speeltafel.sudoku.notebook import board_picture, captioned
from speeltafel.sudoku.solver.solving import solve
from speeltafel.sudoku.teaching.easel import Easel, notes_of, units_around
from speeltafel.sudoku.teaching.page import Page
from speeltafel.sudoku.techniques import BEYOND_TECHNIQUES, SINGLES, TECHNIQUES, available_steps
from speeltafel.sudoku.techniques.position import Position, candidates_in, members, other_digits, union
from speeltafel.sudoku.techniques.step import Piece, Step, piece_of
from speeltafel.sudoku.wording import Phrasebook

Digits = Iterable[int] | str
Notes = Mapping[int, Digits] | Mapping[str, Digits] | Sequence[Digits]


@dataclass(frozen=True)
class Hint:
    wrong: bool
    """Whether the hint points at a wrong piece, and not at a placement."""
    technique: str | None
    """The hardest technique that the hint takes: `beyond` if none is enough, and None for a wrong piece."""
    cell: int
    digit: int
    unit: int
    """The unit of the piece, as an index into `shape.units`."""
    steps: tuple[Step, ...] = ()
    """The eliminations that the placement needs and the notes do not show yet, then the placement."""
    clashes: bool = field(default=False, repr=False)
    """Whether the wrong piece's digit is in `unit` twice."""
    lacking: tuple[int, ...] = ()
    """The cells whose notes lack the right digit."""
    board: str = field(default=EMPTY * 81, repr=False)
    unnoted: int = field(default=0, repr=False)
    """The candidates that the player has crossed out, as bits; none unless `fully_noted`."""
    misleading: tuple[int, ...] = field(default=(), repr=False)
    """The cells of wrong pieces that must stay, and that `board` leaves out."""
    known: tuple[Step, ...] = field(default=(), repr=False)
    """The eliminations before `steps`, which the notes show already and which are not told again."""
    fully_noted: bool = field(default=False, repr=False)
    """Whether every empty cell has notes. Otherwise a note may be just a digit or two worth remembering."""

    @property
    def shape(self) -> Shape:
        return shape_of(self.board)

    @property
    def look(self) -> tuple[int, ...]:
        """Where to look: units that hold the piece's cell and every step's own cells."""
        return self.shape.cells_of(self._units)

    @property
    def _units(self) -> list[int]:
        outside = [step for step in self.steps if not set(step.cells) <= set(self.shape.units[self.unit])]
        return list(dict.fromkeys([*(unit for step in outside for unit in units_around(step)), self.unit]))

    def text(self, stage: int, language: str = "en", colours: bool = False) -> str:
        """Stage 1 says where to look, 2 which technique, 3 the piece and why."""
        if stage not in (1, 2, 3):
            raise ValueError(f"a hint has stages 1 to 3, not {stage!r}")
        phrases = Phrasebook(language, colours, self.shape)
        piece = {
            "unit": phrases.unit(self.unit),
            "digit": phrases.digit(self.digit),
            "spot": phrases.spot(self.cell),
        }
        if self.wrong:
            return phrases.say(f"{'clash' if self.clashes and stage > 1 else 'wrong'}-{stage}", **piece)
        if stage == 1:
            return phrases.say("look", unit=phrases.listing(map(phrases.unit, self._units)))
        if stage == 2:
            is_noted_single = self.known and len(self.steps) == 1 and self.technique != "full-house"
            if is_noted_single:
                return phrases.idea(f"{self.technique}-noted")
            return phrases.lesson(self.technique or BEYOND_TECHNIQUES)
        reasons = [step.text(language, colours) for step in self.steps] or [phrases.say("given-away")]
        return " ".join([phrases.say("put", **piece), *reasons])

    def svg(self, language: str = "en") -> str:
        """The whole hint in one picture."""
        struck = [piece for step in self.steps for piece in step.remove]
        notes = [*map(piece_of, members(Position.of(self.board).candidates))] if struck else []
        marked = {self.cell, *(cell for step in self.steps for cell in step.cells)}
        place = [] if self.wrong else [(self.digit, self.cell)]
        drawn = board_picture(self.board, self.board, self.look, sorted(marked), notes, struck, place)
        return captioned(drawn, self.text(3, language))

    _repr_svg_ = svg

    def pages(self, language: str = "en", colours: bool = False) -> tuple[Page, ...]:
        """The hint as drawings on the board, each with at most 160 characters and no coordinates."""
        proven = Position.of(self.board).without(union(step.struck for step in self.known))
        easel = Easel(self.board, proven, language, colours)
        return tuple(map(self._keeping_own_notes, self._pages(easel)))

    def _keeping_own_notes(self, page: Page) -> Page:
        """Updating the notes does not bring back what the player has crossed out."""
        if not page.notes_after:
            return page
        own = notes_of(Position.of(self.board).without(self.unnoted))
        kept = ("".join(d for d in after if d in own[cell]) for cell, after in enumerate(page.notes_after))
        return replace(page, notes_after=tuple(kept))

    def _pages(self, easel: Easel) -> tuple[Page, ...]:
        pages = []
        if self.lacking and self.fully_noted:
            phrase = "lacking" if len(self.lacking) > 1 else "lacking-one"
            pages.append(easel.page(phrase, orange=self.lacking, notes=(), notes_after=easel.notes, stage=1))
        if self.misleading:
            pages.append(easel.page("misleading", barred=self.misleading, notes=(), stage=1))
        if self.steps:
            return (*pages, *self._step_pages(easel))
        told = self._wrong_pages(easel) if self.wrong else self._gift_pages(easel)
        return (*pages, *(replace(page, notes=()) for page in told))

    def _step_pages(self, easel: Easel) -> Iterator[Page]:
        for step in self.steps:
            is_last = step is self.steps[-1]
            # Once the way to it is clear, a single needs no searching for.
            if step is self.steps[0] or not step.place:
                yield from easel.introduce(step)
            told = easel.tell(step)
            if step.place and not is_last:
                words = {"d": step.digits[0]}
                told[-1] = replace(told[-1], place=None, ringed=step.place, notes=easel.notes)
                told.append(
                    easel.page("in-mind", words, blue=step.cells, ringed=step.place, struck=step.remove)
                )
            yield from told
            easel = Easel(self.board, easel.position.without(step.struck), *easel.voice)

    def _wrong_pages(self, easel: Easel) -> Iterator[Page]:
        words, kind = {"unit": self.unit, "d": self.digit}, "clash" if self.clashes else "wrong"
        twins = [cell for cell in easel.holding(self.digit, self.cell) if cell in self.shape.units[self.unit]]
        yield easel.page("wrong-1", words, stage=1)
        yield easel.page(f"{kind}-2", words, stage=2)
        yield easel.page(f"{kind}-3", words, orange=(self.cell,), blue=tuple(twins[:1]))

    def _gift_pages(self, easel: Easel) -> Iterator[Page]:
        yield easel.page("look", {"unit": self.unit}, stage=1)
        yield easel.idea(BEYOND_TECHNIQUES, area=self.shape.units[self.unit])
        yield easel.page(
            "given-away", {"d": self.digit}, blue=(self.cell,), place=Piece(self.digit, self.cell)
        )


def hint(layout: str, board: str, prefer: str = "", notes: Notes | None = None) -> Hint:
    """A wrong piece if there is one, else the easiest placement: one of the digits in `prefer` if possible.

    `board` is the layout with the player's pieces. `notes` has the digits noted in each cell, by its number or
    name; they decide only which steps need no telling. Raises ValueError if the board is solved or lacks a given piece.
    """
    solution, board = _solution_and_board(layout, board)
    if board == solution:
        raise ValueError("the board is solved, so there is nothing to hint")
    if wrong := wrong_cells(board, solution):
        return replace(_wrong_piece(board, wrong), board=board)
    found = _next_piece(Position.of(board), solution, prefer)
    return _beside_notes(replace(found, board=board), _read_notes(notes, shape_of(board)), solution)


def hint_among(
    layout: str, board: str, allowed: Collection[Piece], notes: Notes | None = None
) -> Hint | None:
    """A hint for a player who can lay only the `allowed` pieces and take none back. None if none of them is right."""
    solution, board = _solution_and_board(layout, board)
    wanted = {piece for piece in allowed if solution[piece.cell] == str(piece.digit)}
    if not wanted:
        return None
    wrong = wrong_cells(board, solution)
    board = only_right(board, solution)
    found = replace(_way_to(wanted, Position.of(board)), board=board, misleading=tuple(wrong))
    return _beside_notes(found, _read_notes(notes, shape_of(board)), solution)


def _solution_and_board(layout: str, board: str) -> tuple[str, str]:
    solution = solve(layout)
    layout, board = checked_layout(layout), checked_layout(board, "board")
    if len(board) != len(layout):
        raise ValueError(f"the board has {len(board)} characters, and the layout {len(layout)}")
    for cell, given in enumerate(layout):
        if given not in (EMPTY, board[cell]):
            raise ValueError(f"the board lacks the layout's {given} at {shape_of(board).names[cell]}")
    return solution, board


def _read_notes(notes: Notes | None, shape: Shape) -> dict[int, set[int]]:
    """The digits of each cell that has any."""
    read = {}
    for key, noted in notes.items() if isinstance(notes, Mapping) else enumerate(notes or ()):
        cell = shape.index.get(key, -1) if isinstance(key, str) else key
        digits = {str(digit) for digit in noted}
        if cell not in shape.cells or not digits <= set(shape.digits):
            raise Refusal(
                "bad_board",
                "notes are digits 1 to {size} for cells 0 to {last} or r1c1 to r{size}c{size}, not {given}",
                size=shape.size,
                last=shape.cells[-1],
                given=f"{key!r}: {noted!r}",
            )
        if digits:
            read[cell] = set(map(int, digits))
    return read


def _beside_notes(found: Hint, notes: dict[int, set[int]], solution: str) -> Hint:
    """The hint without its first steps, as far as the notes show that the player has taken them."""
    empty = [cell for cell, piece in enumerate(found.board) if piece == EMPTY]
    lacking = tuple(cell for cell in empty if cell in notes and int(solution[cell]) not in notes[cell])
    if not notes.keys() >= set(empty) - set(found.misleading):
        return replace(found, lacking=lacking)
    sound = [cell for cell in empty if cell in notes and cell not in lacking]
    unnoted = union(candidates_in(1 << cell, other_digits(notes[cell])) for cell in sound)
    known = tuple(takewhile(lambda step: not step.struck & ~unnoted, found.steps[:-1]))
    steps = found.steps[len(known) :]
    technique = _hardest(steps) if steps else found.technique
    return replace(
        found,
        technique=technique,
        steps=steps,
        known=known,
        lacking=lacking,
        unnoted=unnoted,
        fully_noted=True,
    )


def _hardest(steps: Iterable[Step]) -> str:
    return max((step.technique for step in steps), key=TECHNIQUES.index)


def _wrong_piece(board: str, wrong: list[int]) -> Hint:
    shape = shape_of(board)
    # A clash is one that the player can see for themselves.
    for cell in wrong:
        for unit in reversed(shape.units_of[cell]):
            if sum(board[other] == board[cell] for other in shape.units[unit]) > 1:
                return Hint(True, None, cell, int(board[cell]), unit, clashes=True)
    return Hint(True, None, wrong[0], int(board[wrong[0]]), shape.units_of[wrong[0]][2])


def _next_piece(position: Position, solution: str, prefer: str) -> Hint:
    eliminations: list[Step] = []
    while not (singles := list(available_steps(position, SINGLES))):
        step = next(available_steps(position), None)
        if step is None:
            options = position.options
            cell = min(options, key=lambda cell: (solution[cell] not in prefer, len(options[cell])))
            return _gift(Piece(int(solution[cell]), cell), position.shape)
        eliminations.append(step)
        position = after(position, step)
    return _shortest(
        [single for single in singles if str(single.digits[0]) in prefer] or singles, eliminations
    )


def _way_to(wanted: set[Piece], position: Position) -> Hint:
    """Solves on in the mind until a wanted piece comes up. A single on the way counts for what it rules out."""
    taken: list[Step] = []
    techniques = SINGLES
    while True:
        singles = list(available_steps(position, techniques))
        if found := [single for single in singles if single.place[0] in wanted]:
            return _shortest(found, taken)
        # A last cell can be told only among pieces that really lie there.
        techniques = SINGLES[1:]
        steps = singles or [step for step in [next(available_steps(position), None)] if step]
        if not steps:
            return _gift(
                min(wanted, key=lambda piece: (len(position.options[piece.cell]), piece)), position.shape
            )
        for step in steps:
            if step.place and position.empty >> step.cells[0] & 1:
                ((digit, cell),) = step.place
                ruled_out = union(candidates_in(1 << peer, [digit]) for peer in position.shape.peers[cell])
                ruled_out |= candidates_in(1 << cell, other_digits([digit]))
                taken.append(replace(step, struck=ruled_out & position.candidates))
            elif not step.place:
                taken.append(step)
            position = after(position, step)


def _gift(piece: Piece, shape: Shape) -> Hint:
    return Hint(False, BEYOND_TECHNIQUES, piece.cell, piece.digit, shape.units_of[piece.cell][2])


def _shortest(singles: list[Step], eliminations: list[Step]) -> Hint:
    steps = min((_leading_to(single, eliminations) for single in singles), key=len)
    ((digit, cell),), units = steps[-1].place, steps[-1].units
    return Hint(
        False, _hardest(steps), cell, digit, units[0] if units else steps[-1].shape.units_of[cell][2], steps
    )


def _leading_to(single: Step, eliminations: list[Step]) -> tuple[Step, ...]:
    """The single, after only those eliminations that it needs."""
    needed, rests_on = [single], single.rests_on
    for step in reversed(eliminations):
        if step.struck & rests_on:
            needed.insert(0, step)
            rests_on |= step.rests_on
    return tuple(needed)
