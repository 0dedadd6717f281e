"""The shape of a review, which each game fills in for itself."""

from typing import Any

from typing_extensions import TypedDict

BEST = "best"
"""The kind of a moment that praises. A game lists it among the others; a review keeps it apart."""


class Sentence(TypedDict):
    en: str
    nl: str


class Frame(TypedDict):
    """The game after move `number` (0: the start), as the game's view for a spectator with all hands open.

    A game fills in `chances`, each seat's chance to win by what that seat could see, or `progress`, how far each
    is from 0 to 1. `wrong` has for each seat the places where it has gone wrong.
    """

    number: int
    seat: int | None
    move: str | None
    ms: int | None
    scores: list[int]
    chances: list[float] | None
    progress: list[float] | None
    wrong: list[list[str]] | None
    state: dict[str, Any]


class Moment(TypedDict):
    """Move `number` deserves a look; draw `better` and mark `cells` on the frame before it.

    Each game has its own `kind`s, and the kind says what `cost` counts. `why` gives the reason, and `good` the
    moves that would have done as well as the better one. `text` explains it at length, by language and wording.
    """

    number: int
    seat: int
    kind: str
    move: str
    better: list[str]
    cost: float
    cells: list[str]
    text: dict[str, dict[str, str]] | None
    why: Sentence
    good: list[str]


class Review(TypedDict):
    """`best_moves` has at most one for each seat, and `bots` the level of each seat that a bot owned."""

    game: str
    players: list[str]
    scores: list[int]
    winners: list[int]
    frames: list[Frame]
    moments: list[Moment]
    best_moves: list[Moment]
    bots: list[int | None]
