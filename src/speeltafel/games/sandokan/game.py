"""Sudoku Sandokan as a game: its options, its deal, and which setups the box can produce."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from random import Random
from typing import ClassVar

from typing_extensions import TypedDict

from speeltafel import sudoku
from speeltafel.core.bot import Bot, View
from speeltafel.core.errors import Refusal, bad_setup
from speeltafel.core.game import Column, Game, Highlight, MarkedBoard, Performance
from speeltafel.core.picture import Picture
from speeltafel.core.review import Moment, Replay
from speeltafel.core.seats import first_seat
from speeltafel.games import sudoku_common as common
from speeltafel.games.review_common import COSTLY
from speeltafel.games.sandokan.hints import staged_hint
from speeltafel.games.sandokan.options import SandokanOptions
from speeltafel.games.sandokan.rules import SandokanState, Turn
from speeltafel.games.sandokan.view import SandokanView, build_view
from speeltafel.games.staged_hint import StagedHint
from speeltafel.sudoku.grid import NINE, shape_of, wrong_cells
from speeltafel.sudoku.notebook import board_picture, board_text

_ONE_TOO_MANY = {4: "fifth", 6: "seventh", 9: "tenth"}


class SandokanSetup(TypedDict):
    first: int
    layout: str
    hands: list[str]


class Sandokan(Game[SandokanOptions, SandokanSetup, SandokanState, SandokanView]):
    name = "sandokan"
    options_type = SandokanOptions
    view_type = SandokanView
    moment_kinds: ClassVar = {
        **COSTLY,
        "missed_call": "the streaks that were not called",
        "minus_point": "the point that the move cost",
        "boxed": "the pieces that this player boxed in the game while one of theirs fitted",
    }
    level_win_share = 0.78

    def seats(self, options: SandokanOptions) -> range:
        return range(2, 5)

    def deal(
        self, players: int, options: SandokanOptions, rng: Random, memories: Sequence[object]
    ) -> SandokanSetup:
        if options.first is not None and options.first >= players:
            raise Refusal("no_such_seat", "There is no seat {seat}.", seat=options.first)
        layout = common.deal_layout(options, rng)
        pieces = list(_left_over(layout).elements())
        rng.shuffle(pieces)
        size = len(pieces) // players
        return {
            "first": rng.randrange(players) if options.first is None else options.first,
            "layout": layout,
            "hands": ["".join(sorted(pieces[seat * size : (seat + 1) * size])) for seat in range(players)],
        }

    def check_setup(
        self, players: int, options: SandokanOptions, given: Mapping[str, object]
    ) -> SandokanSetup:
        layout = common.first_layout(given, options)
        hands = _checked_hands(given.get("hands"), players, _left_over(layout))
        return {"first": first_seat(given, players), "layout": layout, "hands": hands}

    def start(self, players: int, options: SandokanOptions, setup: SandokanSetup) -> SandokanState:
        layout, hands, zeros = setup["layout"], setup["hands"], (0,) * players
        undealt = _left_over(layout) - Counter("".join(hands))
        return SandokanState(
            options=options,
            layout=layout,
            solution=common.solution_of(layout),
            board=layout,
            hands=tuple(hands),
            box="".join(undealt.elements()),
            turn=Turn(setup["first"]),
            streaks=zeros,
            minus=zeros,
            hints=zeros,
        )

    def view(self, state: SandokanState, seat: int | None, reveal: bool) -> SandokanView:
        return build_view(state, seat)

    def is_small(self, state: SandokanState) -> bool:
        return state.shape is not NINE

    def has_taken_hint(self, view: SandokanView) -> bool:
        return view["hint_stage"] > 0

    def hint(self, view: SandokanView, seat: int, whole: bool, notes: Sequence[str] | None) -> StagedHint:
        return staged_hint(view, seat, whole, notes)

    def results(self, state: SandokanState) -> list[Column]:
        return [
            Column("streaks", state.streaks),
            Column("minus", state.minus),
            Column("hints", state.hints),
        ]

    def performance(self, state: SandokanState, seat: int) -> Performance:
        return Performance(mistakes=state.minus[seat], hints=state.hints[seat])

    def highlight(
        self, end: SandokanState, seat: int, own_moves: Iterable[tuple[SandokanState, SandokanState]]
    ) -> Highlight:
        moves = list(own_moves)
        won = [after.streaks[seat] - before.streaks[seat] for before, after in moves]
        laid = sum(before.board != after.board for before, after in moves)
        best_first = (
            Highlight("triple", won.count(3)),
            Highlight("double", won.count(2)),
            Highlight("no_minus", 0 if end.minus[seat] else laid),
            Highlight("streaks", end.streaks[seat]),
            Highlight("laid", laid),
        )
        return next((one for one in best_first if one.amount), Highlight("played"))

    def marked_board(self, state: SandokanState, seat: int) -> MarkedBoard:
        return MarkedBoard(state.layout, state.board, wrong_cells(state.board, state.solution))

    def evaluate(self, view: View, rng: Random) -> dict[str, float]:
        from speeltafel.games.sandokan.review import evaluate

        return evaluate(view["state"], view["legal"])

    def holdings(self, view: SandokanView) -> list[str]:
        return [hand or "no pieces" for hand in view["hands"]]

    def as_text(self, view: SandokanView) -> str:
        return board_text(view["board"])

    def picture(self, view: SandokanView) -> Picture:
        return board_picture(view["board"], view["layout"])

    def warm_up(self, announce: Callable[[], None]) -> None:
        from speeltafel.games.sandokan.search.position import warm_up

        sudoku.warm_up(announce)
        warm_up(announce)

    def review(self, replay: Replay[SandokanState]) -> list[Moment]:
        from speeltafel.games.sandokan.review import review

        return review(replay)

    def make_bot(self, level: int, seed: int) -> Bot:
        from speeltafel.games.sandokan.bots import Player

        return Player(level, seed)


def _left_over(layout: str) -> Counter[str]:
    shape = shape_of(layout)
    return Counter({digit: shape.size - layout.count(digit) for digit in shape.digits})


def _checked_hands(hands: object, players: int, left_over: Counter[str]) -> list[str]:
    if not isinstance(hands, list) or len(hands) != players:
        raise bad_setup(f"hands must be a list of {players}, one for each player")
    if not all(isinstance(hand, str) and not hand.strip(NINE.digits) for hand in hands):
        raise bad_setup("a hand must be a string of the digits 1 to 9")
    size = left_over.total() // players
    if not size:
        raise Refusal("too_few_pieces", "This layout leaves too few pieces to deal.")
    if len({len(hand) for hand in hands}) > 1:
        raise bad_setup("the hands are unequal")
    if too_many := Counter("".join(hands)) - left_over:
        raise bad_setup(f"the layout and the hands hold a {_ONE_TOO_MANY[len(left_over)]} {min(too_many)}")
    if len(hands[0]) != size:
        raise bad_setup(f"each hand must hold {size} pieces, not {len(hands[0])}")
    return ["".join(sorted(hand)) for hand in hands]
