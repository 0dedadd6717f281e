"""A fourth game, as small as can be: take one or two, and whoever takes the last wins."""

from dataclasses import dataclass
from types import SimpleNamespace

from speeltafel.core.game import Game, State


@dataclass(frozen=True)
class Heap(State):
    left: int
    turn: int = 0

    @property
    def to_move(self):
        return [self.turn] if self.left else []

    @property
    def scores(self):
        return [int(not self.left and seat != self.turn) for seat in (0, 1)]

    def legal(self, seat):
        return ["1", "2"][: self.left]

    def play(self, seat, move, ms):
        return Heap(self.left - int(move), 1 - seat)


class Nim(Game):
    name = "nim"

    def seats(self, options):
        return range(2, 3)

    def deal(self, players, options, rng, memories):
        return {"left": rng.randint(9, 20)}

    def start(self, players, options, setup):
        return Heap(setup["left"])

    def view(self, state, seat, reveal):
        return {"left": state.left}

    def make_bot(self, level, seed):
        return SimpleNamespace(
            choose=lambda view: "2" if level == "expert" and view["state"]["left"] % 3 == 2 else "1"
        )
