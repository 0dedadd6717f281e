"""Sudoku Color as a game: its deal, which setups the box can produce, and its results."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise, starmap
from random import Random
from typing import ClassVar, NotRequired

from typing_extensions import TypedDict

from speeltafel import sudoku
from speeltafel.core.bot import Bot
from speeltafel.core.errors import bad_setup
from speeltafel.core.events import MoveOrEvent
from speeltafel.core.game import Column, Game, Highlight, MarkedBoard, Performance
from speeltafel.core.options import MOST_SEATS, is_whole
from speeltafel.core.picture import Picture
from speeltafel.core.review import Moment, Replay
from speeltafel.games import sudoku_common as common
from speeltafel.games.color import fair
from speeltafel.games.color.board import Board
from speeltafel.games.color.options import ColorOptions
from speeltafel.games.color.rules import ColorState, FinalsEvent, Secrets, is_slowness
from speeltafel.games.color.slowness import Slowness
from speeltafel.games.color.view import ColorView, build_own_view, build_view, podium
from speeltafel.games.staged_hint import StagedHint
from speeltafel.sudoku.grid import NINE, extends, shape_of, wrong_cells
from speeltafel.sudoku.notebook import board_picture, board_text


class ColorSetup(TypedDict):
    """`final` is a card's four layouts. `earlier` has for each seat null, or its `Slowness` as a list."""

    layout: str
    final: NotRequired[list[str]]
    earlier: NotRequired[list[list[float] | None]]


class Color(Game[ColorOptions, ColorSetup, ColorState, ColorView]):
    name = "color"
    options_type = ColorOptions
    view_type = ColorView
    moment_kinds: ClassVar = {
        "stuck": "the seconds spent on one step",
        "unfinished": "the squares that were still to be got right",
        "wrong_piece": "the moves for which it lay there",
    }
    own_events: ClassVar = {"finals": ("layouts", "paces")}
    host_can_time_out = True
    bots_hurry = True
    is_race = True
    level_win_share = 0.84
    closing_moves = frozenset({"resign", "ready"})

    def seats(self, options: ColorOptions) -> range:
        if options.together:
            return range(2, 5)
        # A final by rank has only four levels to hand out.
        by_rank = options.rounds == 2 and options.handicap == "rank"
        return range(1, (4 if by_rank else MOST_SEATS) + 1)

    def deal(
        self, players: int, options: ColorOptions, rng: Random, memories: Sequence[object]
    ) -> ColorSetup:
        setup: ColorSetup = {"layout": common.deal_layout(options, rng)}
        if _rounds(players, options) == 2:
            setup["final"] = _deal_final(options, setup["layout"], rng)
        if _is_fair(options) and any(memories):
            setup["earlier"] = _checked_earlier(list(memories), players)
        return setup

    def check_setup(self, players: int, options: ColorOptions, given: Mapping[str, object]) -> ColorSetup:
        setup: ColorSetup = {"layout": common.first_layout(given, options)}
        if _rounds(players, options) == 2:
            setup["final"] = _checked_final(given.get("final"), setup["layout"])
        if given.get("earlier") is not None:
            setup["earlier"] = _checked_earlier(given["earlier"], players)
        return setup

    def start(self, players: int, options: ColorOptions, setup: ColorSetup) -> ColorState:
        layout, final = setup["layout"], tuple(setup.get("final", ()))
        earlier = setup.get("earlier", [None] * players)
        return ColorState(
            options=options,
            secrets=Secrets(common.solution_of(layout), final, common.solution_of(final[0]) if final else ""),
            rounds=_rounds(players, options),
            boards=(Board.fresh(layout),) * players,
            earlier=tuple(
                Slowness(known[0], known[1], int(known[2])) if known else None for known in earlier
            ),
            changed_by=(None,) * len(layout) if options.together else (),
        )

    def view(self, state: ColorState, seat: int | None, reveal: bool) -> ColorView:
        return build_view(state, seat, reveal)

    def plays_together(self, options: ColorOptions) -> bool:
        return options.together

    def is_small(self, state: ColorState) -> bool:
        return shape_of(state.boards[0].layout) is not NINE

    def own_view(self, state: ColorState, seat: int | None, reveal: bool) -> ColorView:
        return build_own_view(state, seat, reveal)

    def podium(self, state: ColorState) -> list[int]:
        return podium(state)

    def own_state(self, state: ColorState, seat: int) -> ColorState:
        own = slice(seat, seat + 1)
        return replace(
            state,
            options=replace(state.options, helped=(0,) * (seat in state.options.helped)),
            boards=state.boards[own],
            order=(),
            first_boards=state.first_boards[own],
            first_order=(0,) if state.first_order else (),
            ready=frozenset(),
            finals=(),
            earlier=(None,),
        )

    def deal_more(self, state: ColorState, history: Sequence[MoveOrEvent]) -> FinalsEvent:
        return fair.deal_finals(state, history)

    def remember(self, state: ColorState, history: Sequence[MoveOrEvent], seat: int) -> list[float] | None:
        known = fair.remember(state, history, seat) if _is_fair(state.options) else None
        return list(known) if known else None

    def review(self, replay: Replay[ColorState]) -> list[Moment]:
        from speeltafel.games.color.review import review

        return review(replay)

    def has_taken_hint(self, view: ColorView) -> bool:
        return view["hint_stage"] > 0 and "place" in view["actions"]

    def hint(self, view: ColorView, seat: int, whole: bool, notes: Sequence[str] | None) -> StagedHint:
        hint = sudoku.hint(view["layout"], view["board"], notes=notes)
        return common.up_to_stage(hint, view["hint_stage"], whole)

    def results(self, state: ColorState) -> list[Column]:
        boards, first_boards = state.boards, state.first_boards
        columns = [
            Column("place", [None] * len(boards) if state.options.together else _places(boards, state.order)),
            Column("solved", [board.status == "solved" for board in boards]),
            Column("seconds", list(map(_solving_seconds, boards))),
            Column("pieces_given", [board.given for board in boards]),
            Column("hints", [board.hints for board in boards]),
        ]
        if first_boards:
            columns += [
                Column("first_place", _places(first_boards, state.first_order)),
                Column("first_solved", [board.status == "solved" for board in first_boards]),
                Column("first_seconds", list(map(_solving_seconds, first_boards))),
            ]
        return [
            *columns,
            Column("pieces_found", _pieces_found(state)),
        ]

    def standing(self, state: ColorState) -> list[int]:
        return (
            state.ranking if state.options.together else _standing(state.boards, state.order, state.solution)
        )

    def placed(self, state: ColorState) -> list[int]:
        solved = [seat for seat, board in enumerate(state.boards) if board.status == "solved"]
        return [] if state.options.together else solved

    def rated_ranking(self, state: ColorState, ranking: list[int]) -> list[int]:
        """Ratings go by the first round, as the final has a handicap."""
        if state.options.together:
            return []
        return (
            _standing(state.first_boards, state.first_order, state.secrets.solution)
            if state.first_order
            else ranking
        )

    def performance(self, state: ColorState, seat: int) -> Performance:
        first, last = (state.first_boards or state.boards)[seat], state.boards[seat]
        seconds = _solving_seconds(first)
        effort = None if seconds is None else sudoku.rate(first.layout).effort
        return Performance(seconds, effort, first.mistakes + last.mistakes * state.in_final, last.hints)

    def highlight(
        self, end: ColorState, seat: int, own_moves: Iterable[tuple[ColorState, ColorState]]
    ) -> Highlight:
        """For a solved puzzle the amount is its seconds."""
        last = end.boards[seat]
        solved = [board for board in (*end.first_boards[seat : seat + 1], last) if board.status == "solved"]
        if solved:
            board = min(solved, key=lambda board: board.mistakes)
            return Highlight("solved" if board.mistakes else "flawless", (board.ms or 0) // 1000)
        found = last.found(end.solution)
        return Highlight("found", found) if found else Highlight("played")

    def marked_board(self, state: ColorState, seat: int) -> MarkedBoard:
        board = state.boards[seat]
        return MarkedBoard(board.layout, board.pieces, wrong_cells(board.pieces, state.solution))

    def holdings(self, view: ColorView) -> list[str]:
        return [
            f"{racer['filled'].count('.')} to go"
            if racer["filled"] and racer["status"] == "playing"
            else racer["status"]
            for racer in view["racers"]
        ]

    def as_text(self, view: ColorView) -> str:
        return board_text(view["board"])

    def picture(self, view: ColorView) -> Picture:
        return board_picture(view["board"], view["layout"])

    def warm_up(self, announce: Callable[[], None]) -> None:
        sudoku.warm_up(announce)

    def make_bot(self, level: int, seed: int) -> Bot:
        from speeltafel.games.color.bots import Racer

        return Racer(level, seed)


def _rounds(players: int, options: ColorOptions) -> int:
    return 1 if players == 1 or options.together else options.rounds


def _is_fair(options: ColorOptions) -> bool:
    return options.handicap == "fair" and not options.together


def _deal_final(options: ColorOptions, first_layout: str, rng: Random) -> list[str]:
    """A 4×4 has only 288 solutions, so a fresh card may well have that of the first round."""
    while True:
        card = common.deal_card(options.final_card, options.shape, rng)
        if options.final_card or card.solution != common.solution_of(first_layout):
            return list(card.layouts)


def _pieces_found(state: ColorState) -> list[int]:
    if not state.options.together:
        return [board.found(state.solution) for board in state.boards]
    cells = zip(state.laid_by, state.boards[0].pieces, state.solution, strict=True)
    finders = [seat for seat, piece, right in cells if piece == right]
    return [finders.count(seat) for seat in range(len(state.boards))]


def _places(boards: Sequence[Board], order: Sequence[int]) -> list[int | None]:
    return [order.index(seat) + 1 if board.status == "solved" else None for seat, board in enumerate(boards)]


def _standing(boards: Sequence[Board], order: Sequence[int], solution: str) -> list[int]:
    """The finishers in order, and then the others by the pieces that they found."""
    merits = [
        (0, order.index(seat)) if board.status == "solved" else (1, -board.found(solution))
        for seat, board in enumerate(boards)
    ]
    return [1 + sum(other < own for other in merits) for own in merits]


def _solving_seconds(board: Board) -> int | None:
    """The seconds that solving took, rounded down as a stopwatch and the screen do."""
    return board.ms // 1000 if board.status == "solved" and board.ms is not None else None


def _checked_earlier(earlier: object, players: int) -> list[list[float] | None]:
    def is_measure_or_none(known: object) -> bool:
        match known:
            case [hand, eye, steps]:
                return is_slowness(hand) and is_slowness(eye) and is_whole(steps, 1, 10_000)
        return known is None

    if not isinstance(earlier, list) or len(earlier) != players or not all(map(is_measure_or_none, earlier)):
        raise bad_setup("earlier must hold for each player null, or two paces and a number of steps")
    return earlier


def _checked_final(final: object, first_layout: str) -> list[str]:
    if not isinstance(final, list) or len(final) != 4:
        raise bad_setup("final must be a list of four layouts, from level 1 to level 4")
    layouts = [common.checked_layout(layout, f"level {n} of the final") for n, layout in enumerate(final, 1)]
    solutions = set(map(common.solution_of, layouts))
    if len(solutions) > 1:
        raise bad_setup("the final's four layouts must share one solution")
    if len(layouts[0]) != len(first_layout):
        raise bad_setup("the two rounds must be of one size")
    if common.solution_of(first_layout) in solutions:
        raise bad_setup("the two rounds have the same solution")
    if not all(starmap(extends, pairwise(layouts))):
        raise bad_setup("each level of the final must be a subset of the level below")
    return layouts
