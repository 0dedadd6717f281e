"""Help for a player, in three stages: where to look, which technique, the piece."""

from dataclasses import dataclass, field

from .explaining import after
from .grid import CELL_NAMES, EMPTY, UNITS, UNITS_OF, checked_layout
from .solving import solve
from .techniques import BEYOND_TECHNIQUES, SINGLES, TECHNIQUES, available_steps
from .techniques.position import Position
from .techniques.step import Step
from .wording import Phrasebook


@dataclass(frozen=True)
class Hint:
    wrong: bool
    """Whether it points at a wrong piece, and not at a placement."""
    technique: str | None
    """The hardest one that it takes; `beyond` if none is enough; None for a wrong piece."""
    cell: int
    digit: int
    unit: int
    """Where to look, as an index into `grid.UNITS`."""
    steps: tuple[Step, ...] = ()
    """The eliminations that the placement needs, then the placement."""
    clashes: bool = field(default=False, repr=False)
    """Whether the wrong piece's digit is in `unit` twice."""

    @property
    def look(self) -> tuple[int, ...]:
        return UNITS[self.unit]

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
            return phrases.say("look", **piece)
        if stage == 2:
            return phrases.lesson(self.technique or BEYOND_TECHNIQUES)
        reasons = [step.text(language, colours) for step in self.steps] or [phrases.say("given-away")]
        return " ".join([phrases.say("put", **piece), *reasons])


def hint(layout: str, board: str, prefer: str = "") -> Hint:
    """A wrong piece if there is one, else the easiest placement: one of the digits in `prefer` if possible.

    `board` is the layout with the player's pieces. Raises ValueError if it is solved or lacks a given piece.
    """
    solution = solve(layout)
    layout, board = checked_layout(layout), checked_layout(board, "board")
    for cell, given in enumerate(layout):
        if given not in (EMPTY, board[cell]):
            raise ValueError(f"the board lacks the layout's {given} at {CELL_NAMES[cell]}")
    if board == solution:
        raise ValueError("the board is solved, so there is nothing to hint")
    if wrong := [cell for cell in range(81) if board[cell] not in (EMPTY, solution[cell])]:
        return _wrong_piece(board, wrong)
    return _next_piece(board, solution, prefer)


def _wrong_piece(board: str, wrong: list[int]) -> Hint:
    # A clash is one that the player can see for themselves.
    for cell in wrong:
        for unit in reversed(UNITS_OF[cell]):
            if sum(board[other] == board[cell] for other in UNITS[unit]) > 1:
                return Hint(True, None, cell, int(board[cell]), unit, clashes=True)
    return Hint(True, None, wrong[0], int(board[wrong[0]]), UNITS_OF[wrong[0]][2])


def _next_piece(board: str, solution: str, prefer: str) -> Hint:
    position = Position.of(board)
    eliminations: list[Step] = []
    while not (singles := list(available_steps(position, SINGLES))):
        step = next(available_steps(position), None)
        if step is None:
            options = position.options
            cell = min(options, key=lambda cell: (solution[cell] not in prefer, len(options[cell])))
            return Hint(False, BEYOND_TECHNIQUES, cell, int(solution[cell]), UNITS_OF[cell][2])
        eliminations.append(step)
        position = after(position, step)
    wanted = [single for single in singles if str(single.digits[0]) in prefer] or singles
    steps = min((_leading_to(single, eliminations) for single in wanted), key=len)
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
