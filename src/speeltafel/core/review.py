"""The shape of a review, which each game fills in for itself."""

from typing import Any

from typing_extensions import TypedDict


class Frame(TypedDict):
    """The game after move `number` (0: the start), as the game's view for a spectator with all hands open.

    A game fills in `chances`, each seat's chance to win, or `progress`, how far each is from 0 to 1.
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
    """Move `number` deserves a look; draw `better` and mark `cells` on the frame before it.

    Each game has its own `kind`s, and the kind says what `cost` counts. `text` explains the better move, by
    language and then by wording.
    """

    number: int
    seat: int
    kind: str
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
