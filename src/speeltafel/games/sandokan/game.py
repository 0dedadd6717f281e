"""Sudoku Sandokan as a game: its options, its deal, and which setups the box can produce."""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from speeltafel import sudoku
from speeltafel.core.bot import Bot, Level, View
from speeltafel.core.errors import Refusal, bad_setup
from speeltafel.core.game import Game, Json
from speeltafel.core.match import Match
from speeltafel.core.options import Option, Options, one_of, whole
from speeltafel.core.seats import first_seat
from speeltafel.games import sudoku_common as common
from speeltafel.games.sandokan.rules import SandokanState, Terms, Turn
from speeltafel.games.sandokan.view import SandokanView, build_view

if TYPE_CHECKING:
    from speeltafel.core.review import Frame, Moment


class Sandokan(Game[SandokanState]):
    name = "sandokan"
    view_type = SandokanView
    options: ClassVar[dict[str, Option]] = {
        **common.LAYOUT_OPTIONS,
        "judge": one_of("solution", "clash"),
        "calls": one_of("manual", "auto"),
        "first": whole(0, 3, once=True),
        "turn_seconds": whole(0, 600, default=30),
    }

    def seats(self, options: Options) -> range:
        return range(2, 5)

    def check_options(self, given: object) -> Options:
        options = super().check_options(given)
        common.check_layout_options(options)
        return options

    def deal(self, players: int, options: Options, rng: Random, memories: Sequence[Any]) -> Json:
        if options["first"] is not None and options["first"] >= players:
            raise Refusal("no_such_seat", "There is no seat {seat}.", seat=options["first"])
        layout = common.deal_layout(options, rng)
        pieces = list(_left_over(layout).elements())
        rng.shuffle(pieces)
        size = len(pieces) // players
        return {
            "first": rng.randrange(players) if options["first"] is None else options["first"],
            "layout": layout,
            "hands": ["".join(sorted(pieces[seat * size : (seat + 1) * size])) for seat in range(players)],
        }

    def start(self, players: int, options: Options, setup: Json) -> SandokanState:
        layout, solution = common.checked_layout(setup.get("layout"), "the layout")
        left_over = _left_over(layout)
        hands = _checked_hands(setup.get("hands"), players, left_over)
        turn_ms = options["turn_seconds"] * 1000 or None
        zeros = (0,) * players
        return SandokanState(
            terms=Terms(layout, options["judge"], options["calls"], turn_ms, options["hints"]),
            solution=solution,
            board=layout,
            hands=hands,
            box="".join((left_over - Counter("".join(hands))).elements()),
            turn=Turn(first_seat(setup, players)),
            streaks=zeros,
            minus=zeros,
            hints=zeros,
        )

    def view(self, state: SandokanState, seat: int | None, reveal: bool) -> SandokanView:
        return build_view(state, seat)

    def hint(self, view: View) -> Json:
        state: SandokanView = view["state"]
        return common.staged_hint(
            state["layout"], state["board"], state["hint_stage"], state["hands"][view["seat"]]
        )

    def results(self, state: SandokanState) -> list[Json]:
        columns = zip(state.streaks, state.minus, state.hints, strict=True)
        return [{"streaks": streaks, "minus": minus, "hints": hints} for streaks, minus, hints in columns]

    def warm_up(self, announce: Callable[[], None]) -> None:
        from speeltafel.games.sandokan.search.position import warm_up

        sudoku.warm_up(announce)
        warm_up(announce)

    def review(
        self, match: Match, frames: "list[Frame]", progress: Callable[[float], None]
    ) -> "list[Moment]":
        from speeltafel.games.sandokan.review import review

        return review(match, frames, progress)

    def make_bot(self, level: Level, seed: int) -> Bot:
        from speeltafel.games.sandokan.bots import make_bot

        return make_bot(level, seed)


def _left_over(layout: str) -> Counter[str]:
    return Counter({digit: 9 - layout.count(digit) for digit in common.DIGITS})


def _checked_hands(hands: object, players: int, left_over: Counter[str]) -> tuple[str, ...]:
    if not isinstance(hands, list) or len(hands) != players:
        raise bad_setup(f"hands must be a list of {players}, one for each player")
    if not all(isinstance(hand, str) and not hand.strip(common.DIGITS) for hand in hands):
        raise bad_setup("a hand must be a string of the digits 1 to 9")
    size = left_over.total() // players
    if not size:
        raise Refusal("too_few_pieces", "This layout leaves too few pieces to deal.")
    if len({len(hand) for hand in hands}) > 1:
        raise bad_setup("the hands are unequal")
    if too_many := Counter("".join(hands)) - left_over:
        raise bad_setup(f"the layout and the hands hold a tenth {min(too_many)}")
    if len(hands[0]) != size:
        raise bad_setup(f"each hand must hold {size} pieces, not {len(hands[0])}")
    return tuple("".join(sorted(hand)) for hand in hands)
