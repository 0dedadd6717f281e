"""Sudoku Sandokan's bots: two that complete what they see, and two that search."""

from abc import abstractmethod
from random import Random
from typing import NamedTuple

from speeltafel import sudoku
from speeltafel.core.bot import Bot, Level, SeatView
from speeltafel.games.bots_common import GameBot, luck
from speeltafel.games.sandokan.rules import completed_units
from speeltafel.games.sandokan.view import SandokanView
from speeltafel.games.sudoku_common import DIGITS, PLACE_MOVES, place_piece, solution_of
from speeltafel.sudoku.grid import CELL_INDEX, EMPTY, PEERS

HARD_PLAYOUTS = 30
EXPERT_PLAYOUTS = 3000
_SINGLES = sudoku.TECHNIQUES[:3]


class Piece(NamedTuple):
    digit: str
    cell: int


def call_due(state: SandokanView) -> int:
    if "call" not in state["actions"]:
        return 0
    return len(completed_units(state["board"], CELL_INDEX[state["laid"][-1]]))


class Player(GameBot[SandokanView]):
    game = "sandokan"
    _forgets_to_call = 0.0

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def _choose(self, view: SeatView[SandokanView]) -> str:
        state = view["state"]
        rng, hand = self._luck(state), state["hands"][view["seat"]]
        if (due := call_due(state)) and rng.random() >= self._forgets_to_call:
            return f"call {due}"
        if state["late"]:
            return _discard(hand)
        return self._pick(state, hand, rng) if "place" in state["actions"] else "done"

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

    @abstractmethod
    def _pick(self, state: SandokanView, hand: str, rng: Random) -> str:
        """A move for a seat that may place a piece."""


class Completer(Player):
    """Completes what it can, with one piece or two, among the pieces that singles show it."""

    _rounds_of_singles = 2
    _sees_a_piece = 1.0
    _plans_two = True
    _is_eager = False

    def _pick(self, state: SandokanView, hand: str, rng: Random) -> str:
        board = state["board"]
        found = [piece for piece in _findable(state, self._rounds_of_singles) if piece.digit in hand]
        rng.shuffle(found)
        seen = [piece for piece in found if rng.random() < self._sees_a_piece]
        if state["laid"]:
            beside = PEERS[CELL_INDEX[state["laid"][0]]]
            seconds = [p for p in seen if p.cell in beside and (self._is_eager or _streaks(board, p))]
            return _place(max(seconds, key=lambda piece: _streaks(board, piece))) if seconds else "done"
        if not found:
            return _guess(board, hand, rng)
        return _place(max(seen or found[:1], key=lambda piece: self._worth(board, hand, piece, seen)))

    def _worth(self, board: str, hand: str, first: Piece, seen: list[Piece]) -> int:
        after, rest = place_piece(board, first.cell, first.digit), hand.replace(first.digit, "", 1)
        seconds = [p for p in seen if self._plans_two and p.cell in PEERS[first.cell] and p.digit in rest]
        return _streaks(board, first) + max((_streaks(after, second) for second in seconds), default=0)


class Beginner(Completer):
    """Overlooks pieces, forgets to call, and is glad to be rid of a second piece."""

    _is_eager = True
    _rounds_of_singles = 1
    _sees_a_piece = 0.6
    _plans_two = False
    _forgets_to_call = 0.2


class Searcher(Player):
    def __init__(self, seed: int, playouts: int, exact: bool) -> None:
        super().__init__(seed)
        self._playouts = playouts
        self._exact = exact

    def _pick(self, state: SandokanView, hand: str, rng: Random) -> str:
        from speeltafel.games.sandokan.search.position import Position

        position = Position(state)
        if self._exact and (solved := position.solve()):
            return solved[0]
        # Whether to add a second piece is a choice among few.
        return position.search(1 + self._playouts // (3 if state["laid"] else 1), rng).move


def _findable(state: SandokanView, rounds: int) -> list[Piece]:
    board, solution = state["board"], solution_of(state["layout"])
    if any(piece not in (EMPTY, right) for piece, right in zip(board, solution, strict=True)):
        # The lenient judge has let the board go astray: anything that does not clash will do.
        return [Piece(digit, cell) for cell in range(81) for digit in _candidates(board, cell)]
    found = []
    for _ in range(rounds):
        for cell, digit, technique in sudoku.on_offer(board).placements:
            if technique in _SINGLES:
                found.append(Piece(str(digit), cell))
                board = place_piece(board, cell, str(digit))
    return found


def _candidates(board: str, cell: int) -> list[str]:
    taken = {board[peer] for peer in PEERS[cell]}
    return [digit for digit in DIGITS if digit not in taken] if board[cell] == EMPTY else []


def _guess(board: str, hand: str, rng: Random) -> str:
    """With nothing in sight: try a cell that has two candidates at most, or give up a piece."""
    options = [_candidates(board, cell) for cell in range(81)]
    tries = [
        Piece(digit, cell)
        for cell, digits in enumerate(options)
        for digit in digits
        if len(digits) <= 2 and digit in hand
    ]
    return _place(rng.choice(tries)) if tries else _discard(hand)


def _streaks(board: str, piece: Piece) -> int:
    return len(completed_units(place_piece(board, piece.cell, piece.digit), piece.cell))


def _place(piece: Piece) -> str:
    return PLACE_MOVES[piece.digit][piece.cell]


def _discard(hand: str) -> str:
    return f"discard {max(hand, key=hand.count)}"


def make_bot(level: Level, seed: int) -> Bot:
    if level in ("easy", "medium"):
        return Beginner(seed) if level == "easy" else Completer(seed)
    return Searcher(seed, HARD_PLAYOUTS, False) if level == "hard" else Searcher(seed, EXPERT_PLAYOUTS, True)
