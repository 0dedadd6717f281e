"""Whole random games through `Match`, beside python-chess where that is installed.

python -m benchmarks.rules
"""

import random
import statistics
import time
from collections import defaultdict
from importlib.util import find_spec

from speeltafel import Match

GAMES = 200


def measure(game: str) -> float:
    """Prints its figures, and returns the seconds a move."""
    dealt = [Match.new(game, 4, seed) for seed in range(GAMES)]
    rng, by_number = random.Random(1), defaultdict(list)
    for match in dealt:
        while not match.finished:
            number, started = len(match.history), time.thread_time()
            seat = rng.choice(match.to_move)
            match.play(seat, rng.choice(match.legal(seat)))
            by_number[number // 10].append(time.thread_time() - started)
    seconds, moves = sum(map(sum, by_number.values())), sum(map(len, by_number.values()))
    slowest = max(map(statistics.mean, by_number.values()))
    print(
        f"{game:9} {GAMES / seconds:6.0f} games/s of {moves / GAMES:4.0f} moves; "
        f"legal + play {seconds / moves * 1e6:3.0f} µs, {slowest * 1e6:3.0f} µs in the slowest ten moves of a game"
    )
    return seconds / moves


def chess_move_seconds() -> float:
    import chess

    rng, moves, started = random.Random(1), 0, time.thread_time()
    for _ in range(GAMES):
        board = chess.Board()
        while board.ply() < 100 and (legal := list(board.legal_moves)):
            board.push(rng.choice(legal))
            moves += 1
    return (time.thread_time() - started) / moves


def main() -> None:
    ours = {game: measure(game) for game in ("color", "sandokan", "trio")}
    if not find_spec("chess"):
        print("For the peer: uv pip install chess")
        return
    peer = chess_move_seconds()
    print(
        f"python-chess: {peer * 1e6:.0f} µs;",
        *(f"{game} {ours[game] / peer:.1f} times that" for game in ours),
    )


if __name__ == "__main__":
    main()
