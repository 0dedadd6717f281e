"""Who wins Sudoku Color's final between simulated players of unequal pace, by handicap.

python -m benchmarks.fair [--matches 2000] [--level 2] [--seed 1]
"""

import argparse
import time
from collections import Counter
from collections.abc import Sequence
from functools import cache
from random import Random

from benchmarks.simulated_player import Player
from speeltafel import Match, sudoku

TABLES = [(1, 1), (1, 1.5), (1, 2), (1, 3), (1, 4), (1, 1.5, 2.5, 4)]
NOISES = (0.15, 0.30)
HANDICAPS = ("fair", "rank", "none")
_YARDSTICKS = [sudoku.card(number) for number in (1, 2, 3)]
_YARDSTICK_SECONDS = 200
# A player four times as slow is only twice as slow with their hand: the rest is in the looking.
_HAND_EXPONENT = 0.5


class Racer:
    """A simulated player, who can be set to any pace on the yardstick layouts."""

    def __init__(self, seed: str) -> None:
        self._seed, self._player = seed, Player(Random(seed))
        self._solve = cache(self._solve_once)
        moves = [move for card in _YARDSTICKS for move in self._solve(card.layouts[1])]
        self._eye, self._hand = (sum(move[part] for move in moves) / len(_YARDSTICKS) for part in (1, 2))

    def _solve_once(self, layout: str) -> list[tuple[str, float, float]]:
        return self._player.solve(layout, sudoku.solve(layout), Random(self._seed + layout))

    def race(self, layout: str, pace: float, luck: float) -> list[tuple[float, str]]:
        """Each move, with the second at which it is made."""
        hand = _YARDSTICK_SECONDS / (self._eye + self._hand) * pace**_HAND_EXPONENT
        eye = (_YARDSTICK_SECONDS * pace - hand * self._hand) / self._eye
        clock, timed = 0.0, []
        for move, looking, laying in self._solve(layout):
            clock += (looking * eye + laying * hand) * luck
            timed.append((clock, move))
        return timed


def first_round(
    match: Match, racers: Sequence[Racer], paces: Sequence[float], lucks: Sequence[float]
) -> None:
    races = [
        racer.race(match.setup["layout"], *how) for racer, *how in zip(racers, paces, lucks, strict=False)
    ]
    for second, seat, move in sorted(
        (at, seat, move) for seat, race in enumerate(races) for at, move in race
    ):
        match.play(seat, move, round(second * 1000))


def winners(
    setup: dict, racers: Sequence[Racer], paces: Sequence[float], noise: float, rng: Random
) -> list[int]:
    """The winning seat under each handicap, after one and the same first round."""
    seats = range(len(paces))
    names, options = list(map(str, seats)), {"handicap": "fair"}
    match = Match.from_record(
        {"format": "speeltafel/1", "game": "color", "options": options, "players": names, "setup": setup}
    )
    first_round(match, racers, paces, [rng.lognormvariate(0, noise) for _ in seats])
    places = [result["place"] for result in match.view(None)["state"]["first_round"]]
    finals = {
        "fair": [final.layout for final in match.state.finals],
        "rank": [setup["final"][4 - place] for place in places],
        "none": [setup["final"][1] for _ in seats],
    }
    lucks = [rng.lognormvariate(0, noise) for _ in seats]
    return [
        min(
            seats, key=lambda seat: racers[seat].race(finals[handicap][seat], paces[seat], lucks[seat])[-1][0]
        )
        for handicap in HANDICAPS
    ]


def cutting_seconds(level: int) -> float:
    match = Match.new("color", 35, seed=1, options={"handicap": "fair", "level": level})
    races = [Racer(f"class {seat}").race(match.setup["layout"], 1 + seat / 11, 1) for seat in range(35)]
    for second, seat, move in sorted(
        (at, seat, move) for seat, race in enumerate(races) for at, move in race
    ):
        match.apply({"seat": seat, "move": move, "ms": round(second * 1000)})
    started = time.perf_counter()
    match.game.deal_more(match.state, list(match.history))
    return time.perf_counter() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name, default in (("matches", 2000), ("level", 2), ("seed", 1)):
        parser.add_argument(f"--{name}", type=int, default=default)
    arguments, wins = parser.parse_args(), Counter()
    rng = Random(arguments.seed)
    for _ in range(arguments.matches):
        setup = Match.new("color", 2, rng.getrandbits(60), {"level": arguments.level}).setup
        racers = [Racer(str(rng.random())) for _ in range(4)]
        for paces in TABLES:
            for noise in NOISES:
                for handicap, seat in zip(HANDICAPS, winners(setup, racers, paces, noise, rng), strict=True):
                    wins[paces, noise, handicap, seat] += 1
    print("paces | noise |", " | ".join(HANDICAPS), "(% won by the slower of two, or by each of four)")
    for noise in NOISES:
        for paces in TABLES:
            shown = [1] if len(paces) == 2 else range(4)
            shares = [
                ", ".join(f"{100 * wins[paces, noise, h, s] / arguments.matches:.1f}" for s in shown)
                for h in HANDICAPS
            ]
            print(" : ".join(map(str, paces)), f"| {noise:.0%} |", " | ".join(shares))
    print(f"Cutting the finals for 35 players: {cutting_seconds(arguments.level):.2f} s")


if __name__ == "__main__":
    main()
