"""CPU time of the top level's moves and of reviews.

python -m benchmarks.bots_speed
"""

import statistics
from time import process_time

from speeltafel import Match, make_bot
from speeltafel.analysis import review
from speeltafel.analysis.entrants import play_game
from speeltafel.core.registry import all_games

TABLES = [
    ("trio", 1, {}),
    ("trio", 2, {}),
    ("trio", 2, {"ending": "play-out"}),
    ("trio", 4, {"ending": "play-out"}),
    ("sandokan", 2, {"level": 4}),
    ("sandokan", 4, {"judge": "clash"}),
]
GAMES = 3


def seconds(work, *arguments):
    started = process_time()
    work(*arguments)
    return process_time() - started


def thinking(game, players, options):
    moves, reviews = [], []
    for seed in range(GAMES):
        match, bot = Match.new(game, players, seed, options), make_bot(game, "expert", seed)
        while not match.finished:
            view = match.view(match.to_move[0])
            started = process_time()
            move = bot.choose(view)
            moves.append(process_time() - started)
            match.play(view["seat"], move)
        reviews.append(seconds(review, match.record()))
    print(
        f"{game} {players} {options}: a move {1000 * statistics.mean(moves):.0f} ms, "
        f"at worst {1000 * max(moves):.0f} ms of {len(moves)}; a review at worst {max(reviews):.1f} s"
    )


def race_alone(level, seed):
    match = Match.new("color", 1, seed)
    play_game(match, [level], [seed])
    return list(match.history)[-1]["ms"] / 60_000


if __name__ == "__main__":
    for game in all_games():
        game.warm_up(lambda: print("compiling"))
    for table in TABLES:
        thinking(*table)
    for level in (1, 8):
        minutes = [race_alone(level, seed) for seed in range(100)]
        mean, spread = statistics.mean(minutes), statistics.stdev(minutes)
        print(f"color level {level} on a level 2 card: {mean:.1f} minutes, give or take {spread / mean:.0%}")
    race = Match.new("color", 35, 1, {"handicap": "fair"})
    play_game(race, ["medium"] * 35, range(35))
    print(f"color 35: a review of {len(race.history)} moves {seconds(review, race.record()):.1f} s")
