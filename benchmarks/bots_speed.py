"""CPU time of Trio's playouts, of the experts' moves and of reviews.

python -m benchmarks.bots_speed
"""

import statistics
from random import Random
from time import process_time

from benchmarks.bots_yardsticks import Greedy
from speeltafel import Match, make_bot
from speeltafel.analysis import review
from speeltafel.analysis.entrants import play_game
from speeltafel.core.registry import all_games
from speeltafel.games.trio.search.position import Position

TABLES = [
    ("trio", 1, {}),
    ("trio", 2, {}),
    ("trio", 2, {"ending": "play-out"}),
    ("trio", 4, {"ending": "play-out"}),
    ("sandokan", 2, {"level": 4}),
    ("sandokan", 4, {"judge": "clash"}),
]
DEALS, PLAYOUTS, GAMES = 20, 5000, 4


def seconds(work, *arguments):
    started = process_time()
    work(*arguments)
    return process_time() - started


def greedy_game(match):
    bot = Greedy(0)
    while not match.finished:
        match.play(match.to_move[0], bot.choose(match.view(match.to_move[0])))


def playouts(options):
    """Whole two-player games, each with its deal, beside the same through `Match`."""
    fast = slow = 0.0
    for seed in range(DEALS):
        match = Match.new("trio", 2, seed, options)
        (seat,) = match.to_move
        fast += seconds(Position(match.view(seat)["state"], seat, Random(seed)).chances, PLAYOUTS) / PLAYOUTS
        slow += seconds(greedy_game, match)
    print(f"playouts {options}: {DEALS / fast:,.0f} a second, {slow / fast:.0f} times Match")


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


if __name__ == "__main__":
    for game in all_games():
        game.warm_up(lambda: print("compiling"))
    playouts({})
    playouts({"ending": "play-out"})
    for table in TABLES:
        thinking(*table)
    race = Match.new("color", 35, 1, {"handicap": "fair"})
    play_game(race, ["medium"] * 35, range(35))
    print(f"color 35: a review of {len(race.history)} moves {seconds(review, race.record()):.1f} s")
