"""Trio Domino as a game: its options, its deal, and which setups the box can produce."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from speeltafel.core.bot import Bot, Level
from speeltafel.core.errors import bad_setup, quote
from speeltafel.core.game import Game, Json
from speeltafel.core.match import Match
from speeltafel.core.options import Option, Options, flag, one_of
from speeltafel.core.seats import first_seat
from speeltafel.games.trio.cards import DECK, RACK_NAME, TURNS, card_value
from speeltafel.games.trio.rules import Terms, TrioState
from speeltafel.games.trio.tabletop import Tabletop
from speeltafel.games.trio.view import TrioView, build_view

if TYPE_CHECKING:
    from speeltafel.core.review import Frame, Moment

RACK_SIZE = 8


class Trio(Game[TrioState]):
    name = "trio"
    view_type = TrioView
    options: ClassVar[dict[str, Option]] = {
        "ending": one_of("choice", "play-out"),
        "doubling": one_of("any", "all"),
        "show_points": flag(True),
    }

    def seats(self, options: Options) -> range:
        return range(1, 5)

    def deal(self, players: int, options: Options, rng: Random, memories: Sequence[Any]) -> Json:
        cards = rng.sample(DECK, len(DECK))
        racks = [cards[seat * RACK_SIZE : (seat + 1) * RACK_SIZE] for seat in range(players)]
        stock = cards[players * RACK_SIZE :]
        first, start = _draw_for_start(players, stock, rng)
        stock.remove(start)
        rng.shuffle(stock)
        return {"first": first, "start": rng.choice(TURNS[start]), "racks": racks, "stock": stock}

    def start(self, players: int, options: Options, setup: Json) -> TrioState:
        start, racks = setup.get("start"), setup.get("racks")
        if not isinstance(start, str) or start not in RACK_NAME:
            raise bad_setup(f"the start {quote(start)} is not a card")
        if not isinstance(racks, list) or len(racks) != players:
            raise bad_setup(f"racks must be a list of {players}, one for each player")
        held = tuple(_checked_cards(rack, "a rack") for rack in racks)
        stock = _checked_cards(setup.get("stock"), "the stock")
        counts = Counter([RACK_NAME[start], *stock, *(card for rack in held for card in rack)])
        if twice := [card for card in DECK if counts[card] > 1]:
            raise bad_setup(f"the card {twice[0]} is there twice")
        if any(len(rack) != RACK_SIZE for rack in held):
            raise bad_setup(f"each rack must hold {RACK_SIZE} cards")
        if missing := [card for card in DECK if not counts[card]]:
            raise bad_setup(f"the card {missing[0]} is missing")
        terms = Terms(options["ending"], options["doubling"], options["show_points"])
        return TrioState(
            terms, Tabletop.starting_with(start), held, stock, (0,) * players, first_seat(setup, players)
        )

    def view(self, state: TrioState, seat: int | None, reveal: bool) -> TrioView:
        return build_view(state, seat, reveal)

    def review(
        self, match: Match, frames: "list[Frame]", progress: Callable[[float], None]
    ) -> "list[Moment]":
        from speeltafel.games.trio.review import review

        return review(match, frames, progress)

    def warm_up(self, announce: Callable[[], None]) -> None:
        from speeltafel.games.trio.search.position import warm_up

        warm_up(announce)

    def make_bot(self, level: Level, seed: int) -> Bot:
        from speeltafel.games.trio.bots import make_bot

        return make_bot(level, seed)


def _draw_for_start(players: int, stock: list[str], rng: Random) -> tuple[int, str]:
    """The seat that draws the highest total, and that card. Those who tie draw again."""
    drawing = list(range(players))
    while True:
        drawn = dict(zip(drawing, rng.sample(stock, len(drawing)), strict=True))
        highest = max(map(card_value, drawn.values()))
        drawing = [seat for seat, card in drawn.items() if card_value(card) == highest]
        if len(drawing) == 1:
            return drawing[0], drawn[drawing[0]]


def _checked_cards(cards: object, what: str) -> tuple[str, ...]:
    if not isinstance(cards, list):
        raise bad_setup(f"{what} must be a list of cards")
    for card in cards:
        if not isinstance(card, str) or card not in TURNS:
            raise bad_setup(f"{quote(card)} in {what} is not a card written from its red corner")
    return tuple(cards)
