"""Each level against the one below, and the experts against a plain greedy player.

python -m benchmarks.bots_strength [GAME...] [--games 1000] [--seed 1] [--workers 1]
"""

import argparse
import time
from itertools import pairwise

from speeltafel.analysis import arena
from speeltafel.core.bot import LEVELS

GREEDY = "benchmarks.bots_greedy:Greedy"
LADDER = [[upper, lower] for lower, upper in pairwise(LEVELS)]
TABLE_OF_FOUR = ["expert", "medium", "medium", "medium"]
PAIRINGS = {
    "trio": [["expert", GREEDY], *LADDER, TABLE_OF_FOUR],
    "sandokan": [["expert", GREEDY], *LADDER, TABLE_OF_FOUR],
    "color": [*LADDER, TABLE_OF_FOUR],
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
            started = time.monotonic()
            first = arena(game, bots, given.games, given.seed, OPTIONS.get(game), given.workers)[0]
            rivals = ", ".join(bot.rpartition(":")[2] for bot in bots[1:])
            print(
                f"{game:9} {first.bot:7} against {rivals:23} {first.share:6.1%} "
                f"({first.low:.1%} to {first.high:.1%}) of {first.games}, in {time.monotonic() - started:.0f} s",
                flush=True,
            )
