"""Sudoku Sandokan's bots. A weaker one thinks ahead in fewer turns, and overlooks, forgets and slips as people do."""

from random import Random
from typing import NamedTuple

from speeltafel import sudoku
from speeltafel.core.bot import SeatView
from speeltafel.games.bots_common import GameBot, luck
from speeltafel.games.sandokan.rules import completed_units
from speeltafel.games.sandokan.view import SandokanView
from speeltafel.games.sudoku_common import moves_on, place_piece, solution_of
from speeltafel.sudoku.grid import EMPTY, shape_of, wrong_cells
from speeltafel.sudoku.techniques import SINGLES


class Piece(NamedTuple):
    digit: str
    cell: int


def call_due(state: SandokanView) -> int:
    if "call" not in state["actions"]:
        return 0
    board = state["board"]
    return len(completed_units(board, shape_of(board).index[state["laid"][-1]]))


class Manner(NamedTuple):
    """How a bot of one level plays. Every field but `playouts` is a chance."""

    overlooks: float = 0.0
    """The chance that the bot overlooks a piece that singles would show."""
    forgets: float = 0.0
    """The chance that the bot forgets to call."""
    slips: float = 0.0
    """The chance that the bot lays a piece without checking the row and the column."""
    is_hasty: float = 0.0
    """The chance that the bot plans no second piece, and then lays one for nothing, glad to be rid of it."""
    thinks_ahead: float = 0.0
    """The chance that the bot searches. Otherwise it completes what it sees."""
    playouts: float = 30


MANNERS = {
    1: Manner(overlooks=0.3, forgets=0.2, slips=0.05, is_hasty=1),
    2: Manner(overlooks=0.2, forgets=0.1, slips=0.03, is_hasty=0.5),
    3: Manner(overlooks=0.1, forgets=0.04, slips=0.01, is_hasty=0.12),
    4: Manner(overlooks=0.05, forgets=0.02, thinks_ahead=0.33),
    5: Manner(thinks_ahead=0.68),
    6: Manner(thinks_ahead=0.9, playouts=35),
    7: Manner(thinks_ahead=1, playouts=80),
    8: Manner(thinks_ahead=1, playouts=1000),
}
_FORM = 0.65
"""By how many levels a bot's play differs from one game to the next, as a person's does. Not so the top level's."""
_EXACT_FROM_PLAYOUTS = 100


class Player(GameBot[SandokanView]):
    game = "sandokan"

    def __init__(self, level: int, seed: int) -> None:
        self._level = level
        self._seed = seed

    def _choose(self, view: SeatView[SandokanView]) -> str:
        state, manner = view["state"], self._manner(view["state"])
        rng, hand = self._luck(state), state["hands"][view["seat"]]
        if (due := call_due(state)) and luck(self._seed, state["board"]).random() >= manner.forgets:
            return f"call {due}"
        if state["late"]:
            return _discard(hand)
        if "place" not in state["actions"]:
            return "done"
        # Decided on the board as the turn began, so that it holds for both pieces.
        mood = luck(self._seed, state["board"].count(EMPTY) + len(state["laid"]), state["box"]).random()
        if mood < manner.thinks_ahead:
            return _search(state, round(manner.playouts), rng)
        if not state["laid"] and rng.random() < manner.slips and (slip := _slip(state["board"], hand, rng)):
            return slip
        return _complete(state, hand, manner.overlooks, 1 - mood < manner.is_hasty, rng)

    def _think_ms(self, view: SeatView[SandokanView]) -> int:
        state = view["state"]
        whim = self._luck(state).random()
        if call_due(state) or "place" not in state["actions"]:
            return round(500 + 400 * whim)
        if state["laid"]:
            return round(1000 + 300 * whim)
        return round(1200 + 25 * state["board"].count(EMPTY) + 1200 * whim)

    def _luck(self, state: SandokanView) -> Random:
        return luck(self._seed, state["board"], state["hands"])

    def _manner(self, state: SandokanView) -> Manner:
        """The bot's manner in this game, which lies between those of two levels near its own."""
        top = max(MANNERS)
        if self._level == top:
            return MANNERS[top]
        level = min(max(luck(self._seed, state["layout"]).gauss(self._level, _FORM), 1), top - 0.8)
        below, above, share = MANNERS[int(level)], MANNERS[int(level) + 1], level % 1
        return Manner(*(low + share * (high - low) for low, high in zip(below, above, strict=True)))


def _search(state: SandokanView, playouts: int, rng: Random) -> str:
    from speeltafel.games.sandokan.search.position import Position

    position = Position(state)
    if playouts >= _EXACT_FROM_PLAYOUTS and (solved := position.solve()):
        return solved[0]
    # Whether to add a second piece is a choice among few.
    return position.search(1 + playouts // (3 if state["laid"] else 1), rng).move


def _complete(state: SandokanView, hand: str, overlooks: float, hasty: bool, rng: Random) -> str:
    """The move that earns most streaks now, among the pieces that singles show the bot."""
    board, shape = state["board"], shape_of(state["board"])
    found = [piece for piece in _findable(state, 1 if hasty else 2) if piece.digit in hand]
    rng.shuffle(found)
    seen = [piece for piece in found if rng.random() >= overlooks]
    if state["laid"]:
        beside = shape.peers[shape.index[state["laid"][0]]]
        seconds = [p for p in seen if p.cell in beside and (hasty or _streaks(board, p))]
        return _place(board, max(seconds, key=lambda piece: _streaks(board, piece))) if seconds else "done"
    if not found:
        return _guess(board, hand, rng)
    return _place(
        board, max(seen or found[:1], key=lambda piece: _worth(board, hand, piece, [] if hasty else seen))
    )


def _worth(board: str, hand: str, first: Piece, others: list[Piece]) -> int:
    """The streaks of a piece, with those of the best second one among `others`."""
    after, rest = place_piece(board, first.cell, first.digit), hand.replace(first.digit, "", 1)
    beside = shape_of(board).peers[first.cell]
    seconds = [piece for piece in others if piece.cell in beside and piece.digit in rest]
    return _streaks(board, first) + max((_streaks(after, second) for second in seconds), default=0)


def _slip(board: str, hand: str, rng: Random) -> str | None:
    """A piece that its block still lacks, on any empty cell of that block."""
    shape = shape_of(board)
    cell = rng.choice([cell for cell in shape.cells if board[cell] == EMPTY])
    lacking = sorted(set(hand) - {board[other] for other in shape.units[shape.units_of[cell][2]]})
    return _place(board, Piece(rng.choice(lacking), cell)) if lacking else None


def _findable(state: SandokanView, rounds: int) -> list[Piece]:
    board, solution = state["board"], solution_of(state["layout"])
    if wrong_cells(board, solution):
        # The lenient judge has let the board go astray: anything that does not clash will do.
        return [Piece(digit, cell) for cell in range(len(board)) for digit in _candidates(board, cell)]
    found = []
    for _ in range(rounds):
        for cell, digit, technique in sudoku.on_offer(board).placements:
            if technique in SINGLES:
                found.append(Piece(str(digit), cell))
                board = place_piece(board, cell, str(digit))
    return found


def _candidates(board: str, cell: int) -> list[str]:
    shape = shape_of(board)
    taken = {board[peer] for peer in shape.peers[cell]}
    return [digit for digit in shape.digits if digit not in taken] if board[cell] == EMPTY else []


def _guess(board: str, hand: str, rng: Random) -> str:
    """With nothing in sight: try a cell that has two candidates at most, or give up a piece."""
    options = [_candidates(board, cell) for cell in range(len(board))]
    tries = [
        Piece(digit, cell)
        for cell, digits in enumerate(options)
        for digit in digits
        if len(digits) <= 2 and digit in hand
    ]
    return _place(board, rng.choice(tries)) if tries else _discard(hand)


def _streaks(board: str, piece: Piece) -> int:
    return len(completed_units(place_piece(board, piece.cell, piece.digit), piece.cell))


def _place(board: str, piece: Piece) -> str:
    return moves_on(board).place[piece.digit][piece.cell]


def _discard(hand: str) -> str:
    return f"discard {max(hand, key=hand.count)}"
