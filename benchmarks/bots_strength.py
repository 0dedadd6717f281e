"""Each level against the one below, the top against greedy players, and the first against a beginner.

python -m benchmarks.bots_strength [GAME...] [--games 1000] [--seed 1] [--workers 1]
"""

import argparse
import time
from itertools import pairwise

from speeltafel.analysis import arena
from speeltafel.core.bot import LEVELS

GREEDY, COUNTING, BEGINNER = (
    f"benchmarks.bots_yardsticks:{name}" for name in ("Greedy", "CountingGreedy", "Beginner")
)
STEPS = [[upper, lower] for lower, upper in pairwise(LEVELS)]
PAIRINGS = {
    "trio": [[8, COUNTING], [8, GREEDY], [1, BEGINNER], *STEPS],
    "sandokan": [[8, GREEDY], [1, BEGINNER], *STEPS],
    "color": STEPS,
}
# One round is a race on equal layouts; the final's handicap is there to undo a difference in strength.
OPTIONS = {"color": {"rounds": 1}}

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=list(PAIRINGS))
    for option, default in (("--games", 1000), ("--seed", 1), ("--workers", 1)):
        parser.add_argument(option, type=int, default=default)
    given = parser.parse_args()
    for game in given.names:
        for bots in PAIRINGS[game]:
            started = time.process_time()
            first = arena(game, bots, given.games, given.seed, OPTIONS.get(game), given.workers)[0]
            rivals = ", ".join(str(bot).rpartition(":")[2] for bot in bots[1:])
            print(
                f"{game:9} {first.bot} against {rivals:14} {first.share:6.1%} "
                f"({first.low:.1%} to {first.high:.1%}) of {first.games}, in {time.process_time() - started:.0f} s",
                flush=True,
            )
