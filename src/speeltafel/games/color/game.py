"""Sudoku Color as a game: its options, its deal, and which setups the box can produce."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar

from speeltafel import sudoku
from speeltafel.core.bot import Bot, Level, View
from speeltafel.core.errors import Refusal, bad_setup
from speeltafel.core.game import Game, Json
from speeltafel.core.match import Match
from speeltafel.core.options import Option, Options, is_whole, one_of, whole
from speeltafel.games import sudoku_common as common
from speeltafel.games.color import fair
from speeltafel.games.color.board import Board
from speeltafel.games.color.rules import ColorState, Secrets, Terms, is_pace
from speeltafel.games.color.view import ColorView, build_view
from speeltafel.sudoku.grid import EMPTY

if TYPE_CHECKING:
    from speeltafel.core.review import Frame, Moment

CLASS_SIZE = 35


class Color(Game[ColorState]):
    name = "color"
    view_type = ColorView
    is_race = True
    closing_moves = frozenset({"resign", "ready"})
    options: ClassVar[dict[str, Option]] = {
        **common.LAYOUT_OPTIONS,
        "final_card": whole(1, 25, shown="nothing", once=True),
        "handicap": one_of("rank", "fair"),
        "rounds": whole(1, 2, default=2),
        "round_seconds": whole(0, 7200, default=0),
    }

    def seats(self, options: Options) -> range:
        # A final by rank has only four levels to hand out.
        by_rank = options["rounds"] == 2 and options["handicap"] == "rank"
        return range(1, (4 if by_rank else CLASS_SIZE) + 1)

    def check_options(self, given: object) -> Options:
        options = super().check_options(given)
        common.check_layout_options(options)
        if options["final_card"]:
            layout = (
                sudoku.card(options["card"]).layouts[0] if options["card"] else common.own_layout(options)
            )
            if layout and common.solution_of(layout) == sudoku.card(options["final_card"]).solution:
                raise Refusal("same_card", "The final needs another card than the first round.")
        return options

    def deal(self, players: int, options: Options, rng: Random, memories: Sequence[Any]) -> Json:
        setup: Json = {"layout": common.deal_layout(options, rng)}
        if _rounds(players, options) == 2:
            setup["final"] = list(common.deal_card(options["final_card"], rng).layouts)
        if options["handicap"] == "fair" and any(memories):
            setup["earlier"] = list(memories)
        return setup

    def start(self, players: int, options: Options, setup: Json) -> ColorState:
        layout, solution = common.checked_layout(setup.get("layout"), "the layout")
        rounds = _rounds(players, options)
        secrets = Secrets(solution) if rounds == 1 else _with_final(solution, setup.get("final"))
        _check_earlier(setup.get("earlier"), players)
        terms = Terms(
            fair=options["handicap"] == "fair",
            hints=options["hints"] or players == 1,
            round_ms=options["round_seconds"] * 1000 or None,
        )
        return ColorState(terms, secrets, rounds, (Board.fresh(layout),) * players)

    def view(self, state: ColorState, seat: int | None, reveal: bool) -> ColorView:
        return build_view(state, seat, reveal)

    def deal_more(self, match: Match) -> Json:
        return fair.deal_finals(match)

    def remember(self, match: Match, seat: int) -> list[float] | None:
        known = fair.remember(match, seat) if match.options["handicap"] == "fair" else None
        return list(known) if known else None

    def review(
        self, match: Match, frames: "list[Frame]", progress: Callable[[float], None]
    ) -> "list[Moment]":
        from speeltafel.games.color.review import review

        return review(match, frames, progress)

    def hint(self, view: View) -> Json:
        state: ColorView = view["state"]
        stage = state["hint_stage"] if "place" in state["actions"] else 0
        return common.staged_hint(state["layout"], state["board"], stage)

    def results(self, state: ColorState) -> list[Json]:
        view = build_view(state, None, reveal=True)
        rows: list[Json] = [
            {
                "place": racer["place"],
                "solved": racer["status"] == "solved",
                "seconds": _seconds(racer["ms"]),
                "pieces_given": racer["given"],
                "hints": racer["hints"],
            }
            for racer in view["racers"]
        ]
        for row, first in zip(rows, view["first_round"] or [], strict=False):
            row.update(
                first_place=first["place"], first_solved=first["solved"], first_seconds=_seconds(first["ms"])
            )
        return rows

    def warm_up(self, announce: Callable[[], None]) -> None:
        sudoku.warm_up(announce)

    def make_bot(self, level: Level, seed: int) -> Bot:
        from speeltafel.games.color.bots import make_bot

        return make_bot(level, seed)


def _rounds(players: int, options: Options) -> int:
    return 1 if players == 1 else int(options["rounds"])


def _seconds(ms: int | None) -> int | None:
    return None if ms is None else round(ms / 1000)


def _check_earlier(earlier: object, players: int) -> None:
    def is_measure(known: object) -> bool:
        return (
            isinstance(known, list)
            and len(known) == 3
            and all(map(is_pace, known[:2]))
            and is_whole(known[2], 1, 10_000)
        )

    if earlier is None:
        return
    if (
        not isinstance(earlier, list)
        or len(earlier) != players
        or not all(k is None or is_measure(k) for k in earlier)
    ):
        raise bad_setup("earlier must hold for each player null, or two paces and a number of steps")


def _with_final(first_solution: str, final: object) -> Secrets:
    if not isinstance(final, list) or len(final) != 4:
        raise bad_setup("final must be a list of four layouts, from level 1 to level 4")
    solutions = {
        common.checked_layout(layout, f"level {n} of the final")[1] for n, layout in enumerate(final, 1)
    }
    if len(solutions) > 1:
        raise bad_setup("the final's four layouts must share one solution")
    if first_solution in solutions:
        raise bad_setup("the two rounds have the same solution")
    for easier, harder in pairwise(final):
        if any(piece not in (EMPTY, below) for below, piece in zip(easier, harder, strict=True)):
            raise bad_setup("each level of the final must be a subset of the level below")
    return Secrets(first_solution, tuple(final), solutions.pop())
