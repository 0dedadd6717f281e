"""The shape of a review, which each game fills in for itself."""

from collections.abc import Iterator
from typing import Any, Literal

from typing_extensions import TypedDict

from speeltafel.core.match import Match


class Frame(TypedDict):
    """The game after move `number` (0: the start), as the game's view for a spectator with all hands open.

    `chances` is each seat's chance to win; in a race `progress` is each seat's share of right pieces.
    """

    number: int
    seat: int | None
    move: str | None
    ms: int | None
    scores: list[int]
    chances: list[float] | None
    progress: list[float] | None
    state: dict[str, Any]


class Moment(TypedDict):
    """Move `number` deserves a look; draw `better` on the frame before it.

    `cost` is the winning chance given away (`costly`), the points in a game alone (`lost_points`), the streaks
    (`missed_call`) or the seconds spent (`stuck`). When stuck, `cells` is where to look and `text` the step that
    was there: language, then `digits` or `colours`.
    """

    number: int
    seat: int
    kind: Literal["costly", "lost_points", "missed_call", "stuck"]
    move: str
    better: list[str]
    cost: float
    cells: list[str]
    text: dict[str, dict[str, str]] | None


class Review(TypedDict):
    game: str
    players: list[str]
    scores: list[int]
    winners: list[int]
    frames: list[Frame]
    moments: list[Moment]


def positions(match: Match) -> Iterator[Match]:
    """The match at its start, and after each move or event."""
    position = Match(match.game, match.players, match.options, match.setup)
    yield position.copy()
    for entry in match.history:
        position.apply(entry)
        yield position.copy()
