"""The turns of Trio Domino, and its two endings."""

import re
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any, Literal, NamedTuple, Self

from speeltafel.core.errors import IllegalMove, unknown_move
from speeltafel.core.events import Event
from speeltafel.core.game import no_hints
from speeltafel.core.seats import with_seat
from speeltafel.core.state import State
from speeltafel.games.trio.cards import RACK_NAME, card_value
from speeltafel.games.trio.options import TrioOptions
from speeltafel.games.trio.tabletop import Cell, Tabletop, cell_name, neighbours

Action = Literal["lay", "draw", "stop", "pass"]

_RECENT = 4
_LAY = re.compile(r"lay (\w{6}) (0|-?[1-9][0-9]{0,3}),(0|-?[1-9][0-9]{0,3})")


class RecentMove(NamedTuple):
    """A move as the others see it, numbered from 1."""

    number: int
    seat: int
    kind: Action
    card: str | None = None
    cell: str | None = None
    corners: tuple[int, ...] = ()


@dataclass(frozen=True)
class TrioState(State):
    options: TrioOptions
    tabletop: Tabletop
    racks: tuple[tuple[str, ...], ...] = field(repr=False)
    stock: tuple[str, ...] = field(repr=False)
    pad: tuple[int, ...]
    turn: int | None
    recent: tuple[RecentMove, ...] = ()
    hints: tuple[tuple[int, int], ...] = ()
    """Each hint that was taken: its seat, and how many moves had been made."""

    @property
    def to_move(self) -> list[int]:
        return [] if self.turn is None else [self.turn]

    @property
    def points(self) -> list[int]:
        return list(self.pad)

    @property
    def scores(self) -> list[int]:
        if self.turn is not None:
            return list(self.pad)
        return [
            points - sum(map(card_value, rack)) for points, rack in zip(self.pad, self.racks, strict=True)
        ]

    @cached_property
    def lays(self) -> dict[str, tuple[str, Cell]]:
        """The `lay` moves of the seat whose turn it is, each with its turned card and cell."""
        fits = [] if self.turn is None else self.tabletop.fits(self.racks[self.turn])
        return {f"lay {turned} {cell_name(cell)}": (turned, cell) for turned, cell in fits}

    @property
    def moves_made(self) -> int:
        return self.recent[-1].number if self.recent else 0

    def has_hint(self, seat: int | None) -> bool:
        return (seat, self.moves_made) in self.hints[-1:]

    def may_ask(self, seat: int | None) -> bool:
        """Whether this seat may ask for a good move."""
        return seat == self.turn and seat in self.options.helped and not self.has_hint(seat)

    def note(self, event: Event) -> Self:
        if event["event"] != "hint":
            return super().note(event)
        if self.turn is None or not self.may_ask(event.get("seat")):
            raise no_hints()
        return replace(self, hints=(*self.hints, (self.turn, self.moves_made)))

    def actions(self, seat: int) -> list[Action]:
        if seat != self.turn:
            return []
        if not self.stock:
            return ["lay"] if self.lays else ["pass"]
        if not self.racks[seat]:
            return ["draw", "stop"]
        return ["draw", "lay"] if self.lays else ["draw"]

    def legal(self, seat: int) -> list[str]:
        return sorted([*self.lays, *(action for action in self.actions(seat) if action != "lay")])

    def play(self, seat: int, move: str, ms: int | None) -> Self:
        if move in self.lays:
            return self._lay(seat, *self.lays[move])
        if move == "lay" or move not in self.actions(seat):
            raise self._why_not(seat, move)
        if move == "draw":
            return self._draw(seat)._next_turn(seat)
        if move == "stop":
            return replace(self, turn=None, recent=self._recent_with(seat, "stop"))
        return replace(self, recent=self._recent_with(seat, "pass"))._next_turn(seat)

    def abandon(self) -> Self:
        return replace(self, turn=None)

    def _lay(self, seat: int, turned: str, cell: Cell) -> Self:
        points = self.tabletop.points(turned, cell, self.options.doubling)
        rack = tuple(card for card in self.racks[seat] if card != RACK_NAME[turned])
        state = replace(
            self,
            recent=self._recent_with(seat, "lay", card=turned, cell=cell_name(cell), corners=points),
            tabletop=self.tabletop.lay(turned, cell),
            racks=with_seat(self.racks, seat, rack),
            pad=with_seat(self.pad, seat, self.pad[seat] + sum(points)),
        )
        if rack:
            return state._next_turn(seat)
        if self.options.ending == "choice":
            # The seat keeps the turn, to choose between `stop` and `draw`.
            return state if self.stock else replace(state, turn=None)
        return (state._draw(seat) if self.stock else state)._next_turn(seat)

    def _draw(self, seat: int) -> Self:
        racks = with_seat(self.racks, seat, (*self.racks[seat], self.stock[0]))
        return replace(self, racks=racks, stock=self.stock[1:], recent=self._recent_with(seat, "draw"))

    def _next_turn(self, seat: int) -> Self:
        goes_on = self.stock or any(self.tabletop.fits(rack) for rack in self.racks)
        return replace(self, turn=(seat + 1) % len(self.racks) if goes_on else None)

    def _recent_with(self, seat: int, kind: Action, **laid: Any) -> tuple[RecentMove, ...]:
        return (*self.recent, RecentMove(self.moves_made + 1, seat, kind, **laid))[-_RECENT:]

    def _why_not(self, seat: int, move: str) -> IllegalMove:
        if move == "draw":
            return IllegalMove("stock_empty", "The stock is empty.")
        if move == "stop":
            return IllegalMove("cannot_stop", "You can stop only straight after laying your last card.")
        if move == "pass":
            return IllegalMove(
                "cannot_pass", "You can pass only when the stock is empty and no card of yours fits."
            )
        parts = _LAY.fullmatch(move)
        if parts is None or parts[1] not in RACK_NAME:
            return unknown_move(move)
        top, cell = self.tabletop, (int(parts[2]), int(parts[3]))
        if RACK_NAME[parts[1]] not in self.racks[seat]:
            return IllegalMove("not_in_rack", "That card is not in your rack.")
        if cell in top.taken:
            return IllegalMove("place_taken", "There is a card there already.")
        if top.taken.isdisjoint(neighbours(cell)):
            return IllegalMove("not_adjacent", "A card must go side to side with another.")
        if cell not in top.places:
            return IllegalMove("outside_band", "All cards must fit in a band two rows wide.")
        return IllegalMove("values_differ", "Where corners meet, their values must be equal.")
