"""Trio Domino as a game: its options, its deal, and which setups the box can produce."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import ClassVar

from typing_extensions import TypedDict

from speeltafel.core.bot import Bot, View
from speeltafel.core.errors import bad_setup, quote
from speeltafel.core.game import Game, Highlight, Performance
from speeltafel.core.review import Moment, Replay
from speeltafel.core.seats import first_seat
from speeltafel.games.review_common import COSTLY
from speeltafel.games.staged_hint import StagedHint
from speeltafel.games.trio import picture as pictures
from speeltafel.games.trio.cards import DECK, RACK_NAME, TURNS, card_value
from speeltafel.games.trio.hints import good_move
from speeltafel.games.trio.options import TrioOptions
from speeltafel.games.trio.rules import TrioState
from speeltafel.games.trio.tabletop import Tabletop
from speeltafel.games.trio.view import TrioView, build_view

RACK_SIZE = 8


class TrioSetup(TypedDict):
    first: int
    start: str
    racks: list[list[str]]
    stock: list[str]


class Trio(Game[TrioOptions, TrioSetup, TrioState, TrioView]):
    name = "trio"
    options_type = TrioOptions
    view_type = TrioView
    moment_kinds: ClassVar = {**COSTLY, "lost_points": "the points lost in a game alone"}
    level_win_share = 0.6
    holdings = staticmethod(pictures.holdings)
    as_text = staticmethod(pictures.as_text)
    picture = staticmethod(pictures.picture)

    def seats(self, options: TrioOptions) -> range:
        return range(1, 5)

    def deal(self, players: int, options: TrioOptions, rng: Random, memories: Sequence[object]) -> TrioSetup:
        cards = rng.sample(DECK, len(DECK))
        racks = [cards[seat * RACK_SIZE : (seat + 1) * RACK_SIZE] for seat in range(players)]
        stock = cards[players * RACK_SIZE :]
        first, start = _draw_for_start(players, stock, rng)
        stock.remove(start)
        rng.shuffle(stock)
        return {"first": first, "start": rng.choice(TURNS[start]), "racks": racks, "stock": stock}

    def check_setup(self, players: int, options: TrioOptions, given: Mapping[str, object]) -> TrioSetup:
        start, racks = given.get("start"), given.get("racks")
        if not isinstance(start, str) or start not in RACK_NAME:
            raise bad_setup(f"the start {quote(start)} is not a card")
        if not isinstance(racks, list) or len(racks) != players:
            raise bad_setup(f"racks must be a list of {players}, one for each player")
        held = [_checked_cards(rack, "a rack") for rack in racks]
        stock = _checked_cards(given.get("stock"), "the stock")
        counts = Counter([RACK_NAME[start], *stock, *(card for rack in held for card in rack)])
        if twice := [card for card in DECK if counts[card] > 1]:
            raise bad_setup(f"the card {twice[0]} is there twice")
        if any(len(rack) != RACK_SIZE for rack in held):
            raise bad_setup(f"each rack must hold {RACK_SIZE} cards")
        if missing := [card for card in DECK if not counts[card]]:
            raise bad_setup(f"the card {missing[0]} is missing")
        return {"first": first_seat(given, players), "start": start, "racks": held, "stock": stock}

    def start(self, players: int, options: TrioOptions, setup: TrioSetup) -> TrioState:
        return TrioState(
            options=options,
            tabletop=Tabletop.starting_with(setup["start"]),
            racks=tuple(tuple(rack) for rack in setup["racks"]),
            stock=tuple(setup["stock"]),
            pad=(0,) * players,
            turn=setup["first"],
        )

    def view(self, state: TrioState, seat: int | None, reveal: bool) -> TrioView:
        return build_view(state, seat, reveal)

    def has_taken_hint(self, view: TrioView) -> bool:
        return view["hint_taken"]

    def hint(self, view: TrioView, seat: int, whole: bool, notes: Sequence[str] | None) -> StagedHint:
        return good_move(view, seat)

    def performance(self, state: TrioState, seat: int) -> Performance:
        taken = sum(asker == seat for asker, _ in state.hints)
        return Performance(hints=taken if seat in state.options.helped else None)

    def highlight(
        self, end: TrioState, seat: int, own_moves: Iterable[tuple[TrioState, TrioState]]
    ) -> Highlight:
        best = max((after.pad[seat] - before.pad[seat] for before, after in own_moves), default=0)
        return Highlight("best_card", best) if best else Highlight("played")

    def review(self, replay: Replay[TrioState]) -> list[Moment]:
        from speeltafel.games.trio.review import review

        return review(replay)

    def evaluate(self, view: View, rng: Random) -> dict[str, float]:
        from speeltafel.games.trio.review import evaluate

        return evaluate(view["state"], view["seat"], view["legal"], rng)

    def warm_up(self, announce: Callable[[], None]) -> None:
        from speeltafel.games.trio.search.position import warm_up

        warm_up(announce)

    def make_bot(self, level: int, seed: int) -> Bot:
        from speeltafel.games.trio.bots import Player

        return Player(level, seed)


def _draw_for_start(players: int, stock: list[str], rng: Random) -> tuple[int, str]:
    """The seat that draws the highest total, and that card. Those who tie draw again.

    So the stock must hold a card for each player, and not only cards of one value.
    """
    drawing = list(range(players))
    while True:
        drawn = dict(zip(drawing, rng.sample(stock, len(drawing)), strict=True))
        highest = max(map(card_value, drawn.values()))
        drawing = [seat for seat, card in drawn.items() if card_value(card) == highest]
        if len(drawing) == 1:
            return drawing[0], drawn[drawing[0]]


def _checked_cards(cards: object, what: str) -> list[str]:
    if not isinstance(cards, list):
        raise bad_setup(f"{what} must be a list of cards")
    for card in cards:
        if not isinstance(card, str) or card not in TURNS:
            raise bad_setup(f"{quote(card)} in {what} is not a card written from its red corner")
    return cards
