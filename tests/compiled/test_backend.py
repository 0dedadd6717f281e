"""Another back end can stand in for Numba."""

import subprocess
import sys
from random import Random

from speeltafel import Match
from speeltafel.compiled import count_bits, kernel, lowest_bit
from speeltafel.games.sandokan.search.position import Position

# Sandokan's search runs as the plain Python that it is written in. The other kernels are only named.
_WITHOUT_NUMBA = """
import contextlib, random, sys, warnings
sys.modules["numba"] = sys.modules["llvmlite"] = None
warnings.simplefilter("ignore")

from speeltafel import Match, compiled, make_bot, sudoku
from speeltafel.games.sandokan.search.position import Position

def solve_lines(text, limit, answers, counts):
    answers[:81], counts[0] = list(sudoku.card(1).solution.encode()), 1

class StandIn:
    asked = set()

    def compiled(self, source):
        self.asked.add(source.__name__)
        return {"search": source, "solve_lines": solve_lines}.get(source.__name__, lambda *_: 0)

    def announcing(self, announce):
        return contextlib.nullcontext()

compiled.use_backend(StandIn())
match = Match.new("sandokan", 2, 1, {"card": 1, "level": 1})
print(Position(match.view(0)["state"]).search(3, random.Random(1)))
match = Match.new("trio", 2, 1)
make_bot("trio", "hard", 1).choose(match.view(match.to_move[0]))
print(*sorted(StandIn.asked))
"""


def test_without_numba_the_kernels_of_all_three_engines_go_to_a_stand_in():
    verdict, asked = subprocess.check_output([sys.executable, "-c", _WITHOUT_NUMBA], text=True).splitlines()
    match = Match.new("sandokan", 2, 1, {"card": 1, "level": 1})
    assert verdict == str(Position(match.view(0)["state"]).search(3, Random(1)))
    assert {"solve_lines", "search", "put_card", "glance"} <= set(asked.split())


@kernel
def count_and_lowest(bits):
    return count_bits(bits), lowest_bit(bits)


def test_the_bit_instructions_mean_the_same_compiled_and_in_python():
    for bits, expected in {1: (1, 0), 0b101000: (2, 3), -4: (62, 2)}.items():
        assert count_and_lowest(bits) == (count_bits(bits), lowest_bit(bits)) == expected
