"""The shape of a review, which each game fills in for itself."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from typing_extensions import TypedDict

from speeltafel.texts import LANGUAGES

S = TypeVar("S")

BEST = "best"
"""The kind of a moment that praises. A game lists it among the others; a review keeps it apart."""

if TYPE_CHECKING:
    Sentence = dict[str, str]
else:
    Sentence = TypedDict("Sentence", dict.fromkeys(LANGUAGES, str))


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


class Replay(NamedTuple, Generic[S]):
    """What a game is given to review: a state for each frame. `progress` takes the share of the work that is done."""

    states: Sequence[S]
    frames: list[Frame]
    names: Sequence[str]
    progress: Callable[[float], None] = lambda _share: None


class Ply(TypedDict):
    """A move in a line of play, and the points that it wins or loses."""

    seat: int
    move: str
    points: int


class Reason(TypedDict):
    """Why each of `moves` is good, on the position before the moment's move.

    `fact` has the `name` and the values of what is claimed, and `text` says that by language, then `digits` or
    `colours`. `cells` are the places that it speaks of, and `against` is the move that it compares with, if any.
    Where no simple fact holds, `lines` has how play could go with the good move, and then with the other.
    """

    moves: list[str]
    against: str | None
    fact: dict[str, Any]
    text: dict[str, dict[str, str]]
    cells: list[str]
    lines: list[list[Ply]]


class Moment(TypedDict):
    """Move `number` deserves a look; draw `better` and mark `cells` on the frame before it.

    Each game has its own `kind`s, and the kind says what `cost` counts. `good` has the moves that would have done
    as well as the better one. The first of the `reasons` is the better move's, and `why` is its sentence; any
    others are for other good moves. `text` explains a sudoku step at length, by language and wording.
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
    reasons: list[Reason]


class Review(TypedDict):
    """A look back on a game. `best_moves` has at most one for each seat, and `bots` the level of each bot's seat."""

    game: str
    players: list[str]
    scores: list[int]
    winners: list[int]
    frames: list[Frame]
    moments: list[Moment]
    best_moves: list[Moment]
    bots: list[int | None]
