"""What can be said of a step in a race, from the player's own board."""

from collections.abc import Iterable
from dataclasses import dataclass

from speeltafel.games.facts import Fact, Voice
from speeltafel.sudoku.grid import Shape
from speeltafel.sudoku.teaching.hints import Hint
from speeltafel.sudoku.techniques import BEYOND_TECHNIQUES


@dataclass(frozen=True)
class _AboutPiece(Fact):
    digit: int
    cell: int

    def marked(self, shape: Shape) -> Iterable[int]:
        return [self.cell]

    def compared_with(self, played: str) -> None:
        return None


class WrongPieceLay(_AboutPiece):
    """This piece lay on the board, and the solution has another there."""


class EasiestStep(_AboutPiece):
    """This piece is right, and it is a single if the board has any."""


class NoStep(_AboutPiece):
    """This piece is right, but no technique leads to any."""


@dataclass(frozen=True)
class Found(_AboutPiece):
    """The piece that was laid is right. It was one of this many singles, or the board had none."""

    singles: int

    def words(self, voice: Voice) -> str:
        return voice.say(
            "found" if self.singles else "found_without_singles", **vars(self), count=self.singles
        )


def step_in(hint: Hint) -> Fact:
    kind = WrongPieceLay if hint.wrong else NoStep if hint.technique == BEYOND_TECHNIQUES else EasiestStep
    return kind(hint.digit, hint.cell)
