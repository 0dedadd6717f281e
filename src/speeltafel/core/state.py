"""The rules of a game: one moment of it, and what each move makes of that."""

from abc import ABC, abstractmethod
from collections.abc import Hashable
from typing import NamedTuple, Self

from speeltafel.core.errors import bad_record, quote
from speeltafel.core.events import Event

TIMEOUT = "timeout"


class Timer(NamedTuple):
    """A clock that a table runs for the rules. It starts afresh when `key` changes.

    After `limit_ms` every seat that may move gets `timeout`. `lead_in_ms` is a countdown before it starts.
    """

    key: Hashable
    limit_ms: int | None
    lead_in_ms: int = 0


class State(ABC):
    """One moment of a game. Immutable, and blind to clocks and chance."""

    @property
    @abstractmethod
    def to_move(self) -> list[int]: ...

    @property
    @abstractmethod
    def scores(self) -> list[int]: ...

    @abstractmethod
    def legal(self, seat: int) -> list[str]:
        """The moves of a seat in `to_move`, without `timeout`."""

    @abstractmethod
    def play(self, seat: int, move: str, ms: int | None) -> Self:
        """The state after a move by a seat in `to_move`, or `IllegalMove`. `ms` is only ever noted down."""

    @property
    def finished(self) -> bool:
        return not self.to_move and not self.awaits_deal

    @property
    def points(self) -> list[int]:
        """What each seat's own moves have scored, before anything is settled at the end."""
        return self.scores

    @property
    def winners(self) -> list[int]:
        if not self.finished:
            return []
        best = max(self.scores)
        return [seat for seat, score in enumerate(self.scores) if score == best]

    @property
    def ranking(self) -> list[int]:
        """Each seat's place, from 1, if the game ended now. Equals share the better place."""
        scores = self.scores
        return [1 + sum(other > own for other in scores) for own in scores]

    @property
    def period(self) -> int:
        """Counts the rounds, or the turns that take several moves. A move made in one is void in the next."""
        return 0

    @property
    def timer(self) -> Timer | None:
        return None

    @property
    def awaits_deal(self) -> bool:
        """Whether `Game.deal_more` must supply an event before the game can go on."""
        return False

    def was_done_for(self, seat: int, move: str) -> bool:
        """Whether a partner has just made this very move. The rules refuse it, but a table takes it as a repeat."""
        return False

    def has_done_its_share(self, seat: int) -> bool:
        """Whether a bot in this seat should leave the rest to the people with whom it plays together."""
        return False

    def abandon(self) -> Self:
        """The state to show and score when the game is broken off."""
        return self

    def note(self, event: Event) -> Self:
        """The state after an event of this game's own, or a hint."""
        raise bad_record(f"this game has no event {quote(event['event'])}")
