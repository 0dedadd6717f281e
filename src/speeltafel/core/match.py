"""A game in progress, with its record."""

from collections.abc import Mapping, Sequence
from copy import deepcopy
from itertools import zip_longest
from numbers import Integral
from random import Random, SystemRandom
from typing import Any, Self, cast

from speeltafel.core.bot import level_number
from speeltafel.core.errors import IllegalMove, Refusal, bad_record, quote, unknown_move
from speeltafel.core.events import Event, Move, MoveOrEvent
from speeltafel.core.game import SomeGame
from speeltafel.core.history import History
from speeltafel.core.options import GivenOptions, Options, helped_seats, is_whole
from speeltafel.core.picture import as_svg, standings
from speeltafel.core.record import FORMAT, Json, check_ms, checked_entry, checked_names, read_record
from speeltafel.core.registry import find_game
from speeltafel.core.state import State

_EVENTS_OUTSIDE_THE_RULES = ("stand_in", "returned")


class Match:
    """One game from the deal on. Make one with `Match.new` or `Match.from_record`.

    Of a setup, a move or an event it keeps only what was checked, so its record can always be stored.
    """

    def __init__(
        self, game: SomeGame, players: Sequence[str], options: GivenOptions, setup: Mapping[str, object]
    ) -> None:
        self.game = game
        self.players = tuple(players)
        checked = game.check_options(options)
        count = check_player_count(game, checked, len(players))
        for seat in helped_seats(checked):
            self._check_seat(seat)
        checked_setup = game.check_setup(count, checked, setup)
        self.state: State = game.start(count, checked, checked_setup)
        self.setup = {key: deepcopy(value) for key, value in setup.items() if key in checked_setup}
        self.given_options = deepcopy(dict(options))
        self.history: History[MoveOrEvent] = History()
        self.abandoned = False
        self._winners_when_abandoned: tuple[int, ...] = ()

    @classmethod
    def new(
        cls,
        game: str,
        players: int | Sequence[str] = 2,
        seed: int | None = None,
        options: GivenOptions | None = None,
    ) -> Self:
        """Deal a game for a number of players, or for a list of names."""
        rules = find_game(game)
        options = {} if options is None else options
        checked = rules.check_options(options)
        if isinstance(players, list | tuple):
            count, names = check_player_count(rules, checked, len(players)), checked_names(list(players))
        else:
            count = check_player_count(rules, checked, _plain(players))
            names = [f"Player {seat + 1}" for seat in range(count)]
        rng = SystemRandom() if seed is None else Random(_plain(seed))
        return cls(rules, names, options, rules.deal(count, checked, rng, [None] * count))

    @classmethod
    def from_record(cls, record: Mapping[str, Any]) -> Self:
        """Replay a record. A `ValueError` names what is wrong with it, and a move by its number from 1."""
        parts = read_record(record)
        match = cls(find_game(parts.game), parts.players, parts.options, parts.setup)
        for number, entry in enumerate(parts.moves, 1):
            try:
                match.apply(entry)
            except Refusal as refusal:
                raise IllegalMove(
                    "illegal_recorded_move",
                    "Illegal move {number}, {move}: {cause}",
                    number=number,
                    move=quote(entry.get("event", entry.get("move"))),
                    cause=str(refusal),
                ) from refusal
        match._deal_if_due()
        return match

    @property
    def to_move(self) -> list[int]:
        """The seats that may move now: several in a race."""
        return [] if self.abandoned else self.state.to_move

    @property
    def finished(self) -> bool:
        return self.abandoned or self.state.finished

    @property
    def scores(self) -> list[int]:
        return self.state.scores

    @property
    def winners(self) -> list[int]:
        """The seats that won. A game that was broken off has only those who had won already."""
        return list(self._winners_when_abandoned) if self.abandoned else self.state.winners

    @property
    def ranking(self) -> list[int]:
        """Each seat's place from 1; equals share one. Empty until the end, and if it was broken off undecided."""
        decided = self.winners if self.abandoned else self.finished
        return self.state.ranking if decided else []

    def legal(self, seat: int | None) -> list[str]:
        """The seat's moves; none if it may not move. Never lists `timeout`."""
        return self.state.legal(seat) if seat is not None and seat in self.to_move else []

    def play(self, seat: int, move: str, ms: int | None = None) -> None:
        """Make a move at `ms` of playing time. `IllegalMove` says why not, and then nothing changes."""
        entry: Move = {"seat": _plain(seat), "move": move}
        self.apply(entry if ms is None else {**entry, "ms": _plain(ms)})
        self._deal_if_due()

    def apply(self, entry: Mapping[str, object]) -> None:
        """Add one entry of a record's `moves`, a move or an event, and nothing else."""
        if self.finished:
            raise IllegalMove("game_over", "The game is over.")
        entry = checked_entry(entry, "an entry")
        check_ms(entry.get("ms"))
        if "event" in entry:
            self._note(entry)
        else:
            self._move(entry)
        self.history = self.history.add(self._checked_part(entry))

    def view(self, seat: int | None) -> Json:
        """All that a seat may know, or a spectator with `None`. `state` is the game's own part."""
        if seat is not None:
            seat = self._check_seat(_plain(seat))
        return {
            "game": self.game.name,
            "seat": seat,
            "finished": self.finished,
            "to_move": self.to_move,
            "scores": self.scores,
            "winners": self.winners,
            "legal": self.legal(seat),
            "state": self.game.view(self.state, seat, self.finished),
        }

    def copy(self) -> Self:
        """An independent match. Cheap, as all that the two share is immutable."""
        twin = object.__new__(type(self))
        twin.__dict__.update(self.__dict__)
        return twin

    def record(self) -> Json:
        return {
            "format": FORMAT,
            "game": self.game.name,
            "options": deepcopy(self.given_options),
            "players": list(self.players),
            "setup": deepcopy(self.setup),
            "moves": [_copy_entry(entry) for entry in self.history],
        }

    def svg(self, seat: int | None = None) -> str:
        """A picture of what a seat may know, or a spectator."""
        view = self.view(seat)
        return as_svg(self.game.picture(view["state"]), self._standings(view))

    _repr_svg_ = svg

    def __str__(self) -> str:
        view = self.view(None)
        return "\n".join([self.game.as_text(view["state"]), *self._standings(view)])

    def _standings(self, view: Json) -> list[str]:
        lines = zip_longest(standings(self.players, view), self.game.holdings(view["state"]))
        return [f"{line} ({held})" if held else line for line, held in lines]

    def __repr__(self) -> str:
        stage = "finished" if self.finished else f"to_move={self.to_move}"
        return f"<Match {self.game.name} after {len(self.history)} moves, scores={self.scores}, {stage}>"

    def _move(self, entry: Move) -> None:
        seat, move = self._check_seat(entry["seat"]), entry["move"]
        if seat not in self.state.to_move:
            raise IllegalMove("not_your_turn", "It is not your turn.")
        if not isinstance(move, str):
            raise unknown_move(move)
        self.state = self.state.play(seat, move, entry.get("ms"))

    def _note(self, event: Event) -> None:
        if "seat" in event:
            self._check_seat(event["seat"])
        if event["event"] == "abandon":
            self._winners_when_abandoned = tuple(self.state.winners)
            self.abandoned, self.state = True, self.state.abandon()
        elif event["event"] not in _EVENTS_OUTSIDE_THE_RULES:
            self.state = self.state.note(event)
        elif "seat" not in event:
            raise bad_record("this event needs a seat")

    def _checked_part(self, entry: MoveOrEvent) -> MoveOrEvent:
        keys: tuple[str, ...] = ("seat", "move", "ms")
        if "event" in entry:
            keys = ("event", "seat", "ms", *self.game.own_events.get(entry["event"], ()))
            if entry["event"] == "stand_in" and level_number(entry.get("bot")):
                keys += ("bot",)
        return _copy_entry(cast(MoveOrEvent, {key: value for key, value in entry.items() if key in keys}))

    def _check_seat(self, seat: object) -> int:
        if not is_whole(seat, 0, len(self.players) - 1):
            raise IllegalMove("no_such_seat", "There is no seat {seat}.", seat=quote(seat))
        return seat

    def _deal_if_due(self) -> None:
        if self.state.awaits_deal and not self.abandoned:
            self.apply(self.game.deal_more(self.state, list(self.history)))


def _plain(number: Any) -> Any:
    """NumPy's whole numbers as Python's, which a record can hold."""
    return number if isinstance(number, int) or not isinstance(number, Integral) else int(number)


def _copy_entry(entry: MoveOrEvent) -> MoveOrEvent:
    return deepcopy(entry) if "event" in entry else {**entry}


def check_player_count(game: SomeGame, options: Options, count: object) -> int:
    seats = game.seats(options)
    if not is_whole(count, seats[0], seats[-1]):
        raise Refusal(
            "player_count",
            "This game takes {least} to {most} players, not {count}.",
            least=seats[0],
            most=seats[-1],
            count=quote(count),
        )
    return count
