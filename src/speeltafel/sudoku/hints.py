"""Help for a player, in three stages: where to look, which technique, the piece."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from .drawing import Easel, cells_of, units_around
from .explaining import after
from .grid import CELL_INDEX, CELL_NAMES, EMPTY, PEERS, UNITS, UNITS_OF, checked_layout, wrong_cells
from .page import Page
from .picture import board_elements, captioned
from .solving import solve
from .techniques import BEYOND_TECHNIQUES, SINGLES, TECHNIQUES, available_steps
from .techniques.position import Position, candidates_in, members, other_digits, union
from .techniques.step import Piece, Step, piece_of
from .wording import Phrasebook

Digits = Iterable[int] | str
Notes = Mapping[int, Digits] | Mapping[str, Digits] | Sequence[Digits]


@dataclass(frozen=True)
class Hint:
    wrong: bool
    """Whether it points at a wrong piece, and not at a placement."""
    technique: str | None
    """The hardest one that it takes; `beyond` if none is enough; None for a wrong piece."""
    cell: int
    digit: int
    unit: int
    """The unit of the piece, as an index into `grid.UNITS`."""
    steps: tuple[Step, ...] = ()
    """The eliminations that the placement needs, then the placement."""
    clashes: bool = field(default=False, repr=False)
    """Whether the wrong piece's digit is in `unit` twice."""
    lacking: tuple[int, ...] = ()
    """The cells whose notes lack the right digit."""
    board: str = field(default=EMPTY * 81, repr=False)
    unnoted: int = field(default=0, repr=False)
    """The candidates that the player's notes leave out, as bits."""
    misleading: tuple[int, ...] = field(default=(), repr=False)
    """The cells of wrong pieces that must stay, and that `board` leaves out."""

    @property
    def look(self) -> tuple[int, ...]:
        """Where to look: units that hold the piece's cell and every step's own cells."""
        return cells_of(self._units)

    @property
    def _units(self) -> list[int]:
        outside = [step for step in self.steps if not set(step.cells) <= set(UNITS[self.unit])]
        return list(dict.fromkeys([*(unit for step in outside for unit in units_around(step)), self.unit]))

    def text(self, stage: int, language: str = "en", colours: bool = False) -> str:
        """Stage 1 says where to look, 2 which technique, 3 the piece and why."""
        if stage not in (1, 2, 3):
            raise ValueError(f"a hint has stages 1 to 3, not {stage!r}")
        phrases = Phrasebook(language, colours)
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
            return phrases.lesson(self.technique or BEYOND_TECHNIQUES)
        reasons = [step.text(language, colours) for step in self.steps] or [phrases.say("given-away")]
        return " ".join([phrases.say("put", **piece), *reasons])

    def svg(self, language: str = "en") -> str:
        """The whole hint in one picture."""
        struck = [piece for step in self.steps for piece in step.remove]
        notes = [*map(piece_of, members(Position.of(self.board).candidates))] if struck else []
        marked = {self.cell, *(cell for step in self.steps for cell in step.cells)}
        place = [] if self.wrong else [(self.digit, self.cell)]
        drawn = board_elements(self.board, self.board, self.look, sorted(marked), notes, struck, place)
        return captioned(drawn, self.text(3, language))

    _repr_svg_ = svg

    def pages(self, language: str = "en", colours: bool = False) -> tuple[Page, ...]:
        """The hint as drawings on the board, each with at most 160 characters and no coordinates."""
        easel = Easel(
            self.board, Position.of(self.board).without(self.unnoted), Phrasebook(language, colours)
        )
        pages = []
        if self.lacking:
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
            easel = Easel(self.board, easel.position.without(step.struck), easel.phrases)

    def _wrong_pages(self, easel: Easel) -> Iterator[Page]:
        words, kind = {"unit": self.unit, "d": self.digit}, "clash" if self.clashes else "wrong"
        twins = [cell for cell in easel.holding(self.digit, self.cell) if cell in UNITS[self.unit]]
        yield easel.page("wrong-1", words, stage=1)
        yield easel.page(f"{kind}-2", words, stage=2)
        yield easel.page(f"{kind}-3", words, orange=(self.cell,), blue=tuple(twins[:1]))

    def _gift_pages(self, easel: Easel) -> Iterator[Page]:
        yield easel.page("look", {"unit": self.unit}, stage=1)
        yield Page(easel.phrases.idea(BEYOND_TECHNIQUES), UNITS[self.unit], stage=2)
        yield easel.page(
            "given-away", {"d": self.digit}, blue=(self.cell,), place=Piece(self.digit, self.cell)
        )


def hint(layout: str, board: str, prefer: str = "", notes: Notes | None = None) -> Hint:
    """A wrong piece if there is one, else the easiest placement: one of the digits in `prefer` if possible.

    `board` is the layout with the player's pieces. `notes` has the digits noted in each cell, by its number or
    name; a cell without notes may hold anything. Raises ValueError if the board is solved or lacks a given piece.
    """
    solution, board = _solution_and_board(layout, board)
    if board == solution:
        raise ValueError("the board is solved, so there is nothing to hint")
    if wrong := wrong_cells(board, solution):
        return replace(_wrong_piece(board, wrong), board=board)
    unnoted, lacking = _read_notes(notes, board, solution)
    found = _next_piece(Position.of(board).without(unnoted), solution, prefer)
    return replace(found, board=board, unnoted=unnoted, lacking=lacking)


def hint_among(
    layout: str, board: str, allowed: Collection[Piece], notes: Notes | None = None
) -> Hint | None:
    """For a player who can lay only some pieces and take none back. None if no allowed piece is right."""
    solution, board = _solution_and_board(layout, board)
    wanted = {piece for piece in allowed if solution[piece.cell] == str(piece.digit)}
    if not wanted:
        return None
    wrong = wrong_cells(board, solution)
    board = "".join(EMPTY if cell in wrong else piece for cell, piece in enumerate(board))
    unnoted, lacking = _read_notes(notes, board, solution)
    found = _way_to(wanted, Position.of(board).without(unnoted))
    return replace(found, board=board, unnoted=unnoted, lacking=lacking, misleading=tuple(wrong))


def _solution_and_board(layout: str, board: str) -> tuple[str, str]:
    solution = solve(layout)
    layout, board = checked_layout(layout), checked_layout(board, "board")
    for cell, given in enumerate(layout):
        if given not in (EMPTY, board[cell]):
            raise ValueError(f"the board lacks the layout's {given} at {CELL_NAMES[cell]}")
    return solution, board


def _read_notes(notes: Notes | None, board: str, solution: str) -> tuple[int, tuple[int, ...]]:
    """The candidates that sound notes leave out, and the cells whose notes are not sound."""
    unnoted, lacking = 0, []
    for key, noted in notes.items() if isinstance(notes, Mapping) else enumerate(notes or ()):
        cell = CELL_INDEX.get(key, -1) if isinstance(key, str) else key
        digits = {str(digit) for digit in noted}
        if cell not in range(81) or not digits <= set("123456789"):
            raise ValueError(
                f"notes are digits 1 to 9 for cells 0 to 80 or r1c1 to r9c9, not {key!r}: {noted!r}"
            )
        if not digits or board[cell] != EMPTY:
            continue
        if solution[cell] in digits:
            unnoted |= candidates_in(1 << cell, other_digits(map(int, digits)))
        else:
            lacking.append(cell)
    return unnoted, tuple(sorted(lacking))


def _wrong_piece(board: str, wrong: list[int]) -> Hint:
    # A clash is one that the player can see for themselves.
    for cell in wrong:
        for unit in reversed(UNITS_OF[cell]):
            if sum(board[other] == board[cell] for other in UNITS[unit]) > 1:
                return Hint(True, None, cell, int(board[cell]), unit, clashes=True)
    return Hint(True, None, wrong[0], int(board[wrong[0]]), UNITS_OF[wrong[0]][2])


def _next_piece(position: Position, solution: str, prefer: str) -> Hint:
    eliminations: list[Step] = []
    while not (singles := list(available_steps(position, SINGLES))):
        step = next(available_steps(position), None)
        if step is None:
            options = position.options
            cell = min(options, key=lambda cell: (solution[cell] not in prefer, len(options[cell])))
            return _gift(Piece(int(solution[cell]), cell))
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
            return _gift(min(wanted, key=lambda piece: (len(position.options[piece.cell]), piece)))
        for step in steps:
            if step.place and position.empty >> step.cells[0] & 1:
                ((digit, cell),) = step.place
                ruled_out = union(candidates_in(1 << peer, [digit]) for peer in PEERS[cell])
                ruled_out |= candidates_in(1 << cell, other_digits([digit]))
                taken.append(replace(step, struck=ruled_out & position.candidates))
            elif not step.place:
                taken.append(step)
            position = after(position, step)


def _gift(piece: Piece) -> Hint:
    return Hint(False, BEYOND_TECHNIQUES, piece.cell, piece.digit, UNITS_OF[piece.cell][2])


def _shortest(singles: list[Step], eliminations: list[Step]) -> Hint:
    steps = min((_leading_to(single, eliminations) for single in singles), key=len)
    ((digit, cell),), units = steps[-1].place, steps[-1].units
    technique = max((step.technique for step in steps), key=TECHNIQUES.index)
    return Hint(False, technique, cell, digit, units[0] if units else UNITS_OF[cell][2], steps)


def _leading_to(single: Step, eliminations: list[Step]) -> tuple[Step, ...]:
    """The single, after only those eliminations that it needs."""
    needed, rests_on = [single], single.rests_on
    for step in reversed(eliminations):
        if step.struck & rests_on:
            needed.insert(0, step)
            rests_on |= step.rests_on
    return tuple(needed)
