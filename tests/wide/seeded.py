"""What follows from seeds. It is run both here and inside the browser."""

import json

from speeltafel import Match, make_bot, sudoku


def _game(game, level, seed, **options):
    match = Match.new(game, players=2, seed=seed, options=options)
    bots = [make_bot(game, level, seed=seed + seat) for seat in range(2)]
    while match.to_move:
        seat = match.to_move[0]
        match.play(seat, bots[seat].choose(match.view(seat)))
    return match.record()


def all_that_follows():
    cards = [sudoku.fresh_card(seed=seed).layouts for seed in range(5)]
    return json.dumps(
        {
            "cards": cards,
            "small": [_game(game, 8, 1, size=size) for game in ("color", "sandokan") for size in (4, 6)],
            "ratings": [(rating.level, round(rating.effort, 3)) for rating in map(sudoku.rate, cards[0])],
            "solutions": [sudoku.solve(layouts[-1]) for layouts in cards],
            **{
                f"{game} {level}": _game(game, level, seed=level)
                for game in ("color", "sandokan", "trio")
                for level in (2, 5, 8)
            },
        }
    )
