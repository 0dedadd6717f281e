"""A game that the product has never heard of: take one or two sticks, and the last one wins. Up to six can play."""

from dataclasses import dataclass, replace
from random import Random
from typing import Annotated

from speeltafel.core.errors import unknown_move
from speeltafel.core.game import Game
from speeltafel.core.options import Options, whole
from speeltafel.core.state import TIMEOUT, State, Timer


@dataclass(frozen=True)
class NimState(State):
    players: int
    sticks: int
    seat: int = 0

    @property
    def to_move(self):
        return [self.seat] if self.sticks else []

    @property
    def scores(self):
        return [
            int(not self.sticks and (seat + 1) % self.players == self.seat) for seat in range(self.players)
        ]

    @property
    def timer(self):
        return Timer(self.sticks, 60_000)

    def legal(self, seat):
        return ["take 1", "take 2"][: self.sticks]

    def play(self, seat, move, ms):
        if move not in (*self.legal(seat), TIMEOUT):
            raise unknown_move(move)
        return replace(
            self, sticks=self.sticks - (2 if move == "take 2" else 1), seat=(seat + 1) % self.players
        )


@dataclass
class NimBot:
    perfect: bool
    rng: Random

    def choose(self, view):
        best = f"take {view['state']['sticks'] % 3}"
        return best if self.perfect and best in view["legal"] else self.rng.choice(view["legal"])

    def think_ms(self, view):
        return 500


@dataclass(frozen=True)
class NimOptions(Options):
    fewest: Annotated[int, whole(5, 50)] = 20


class Nim(Game):
    name = "nim"
    options_type = NimOptions

    def seats(self, options):
        return range(2, 7)

    def deal(self, players, options, rng, memories):
        return {"sticks": options.fewest + rng.randrange(3)}

    def check_setup(self, players, options, given):
        return given

    def start(self, players, options, setup):
        return NimState(players, setup["sticks"])

    def view(self, state, seat, reveal):
        return {"sticks": state.sticks}

    def make_bot(self, level, seed):
        return NimBot(level == 8, Random(seed))
