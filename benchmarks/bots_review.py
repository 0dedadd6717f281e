"""Whether a review's chances come true, and whether its advice agrees with its chart.

python -m benchmarks.bots_review [GAME...] [--games 400] [--seed 2]
"""

import argparse
from collections import defaultdict
from statistics import mean

from speeltafel import Match
from speeltafel.analysis import review
from speeltafel.analysis.entrants import play_game
from speeltafel.analysis.reviewing import positions
from speeltafel.games.sandokan.review import chances_in

LEAST_GAMES = 200


def played(game, levels, games, seed):
    for number in range(games):
        deal = seed * 1_000_000 + number
        match = Match.new(game, 2, deal)
        play_game(match, levels, [2 * deal, 2 * deal + 1])
        yield match


def chances_before_the_end(match, number):
    """Sandokan has many positions, each much like the last, so there one in ten is looked at."""
    if match.game.name == "sandokan":
        return [chances_in(step.state) for step in list(positions(match))[number % 10 : -1 : 10]]
    return [frame["chances"] for frame in review(match.record())["frames"][:-1]]


def calibration(game, games, seed):
    """Level 8 against itself. A position counts for both seats, in the nearest tenth; a tie is half a win."""
    tenths = defaultdict(list)
    for number, match in enumerate(played(game, [8, 8], games, seed)):
        for chances in chances_before_the_end(match, number):
            for seat, chance in enumerate(chances):
                tenths[round(chance * 10)].append(
                    (number, chance, (seat in match.winners) / len(match.winners))
                )
    for tenth, cases in sorted(tenths.items()):
        numbers, chances, wins = zip(*cases, strict=True)
        reached = len(set(numbers))
        print(
            f"{game:9} {tenth * 10:3}%: given {mean(chances):5.1%}, won {mean(wins):5.1%}, in {reached} games"
            + ("" if reached >= LEAST_GAMES else " (too few)"),
            flush=True,
        )


def agreement(game, games, seed):
    """Level 2 against level 5: how far a costly move's stated cost is from the fall of its player's line."""
    gaps = []
    for match in played(game, [2, 5], games, seed):
        result = review(match.record())
        frames = result["frames"]
        for moment in result["moments"]:
            before, after = frames[moment["number"] - 1], frames[moment["number"]]
            if moment["kind"] == "costly" and moment["move"] != "draw" and after is not frames[-1]:
                fall = before["chances"][moment["seat"]] - after["chances"][moment["seat"]]
                gaps.append(abs(fall - moment["cost"]))
    print(
        f"{game:9} {len(gaps)} costly moves in {games} games: cost and fall differ by {max(gaps):.1%} at most"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=["trio", "sandokan"])
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--seed", type=int, default=2)
    given = parser.parse_args()
    for name in given.names:
        agreement(name, given.games // 25, given.seed)
        calibration(name, given.games, given.seed)
