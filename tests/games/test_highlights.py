"""What is said to a player at the end is true of their game."""

import pytest

from speeltafel import Match, make_bot
from speeltafel.analysis.highlights import highlight_of


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("game", ["sandokan", "trio", "color"])
def test_a_highlight_is_what_the_scores_and_boards_showed_during_the_game(game, seed):
    options = {"sandokan": {"size": 6}, "trio": {}, "color": {"size": 4, "rounds": 1}}[game]
    match, bots = (
        Match.new(game, players=2, options=options, seed=seed),
        [make_bot(game, 1 + n, seed) for n in (0, 1)],
    )
    gains, laid = [[0], [0]], [[], []]
    while not match.finished:
        seat = match.to_move[0]
        before, move = match.view(seat)["state"], bots[seat].choose(match.view(seat))
        match.play(seat, move)
        after = match.view(seat)["state"]
        if points := {"sandokan": "streaks", "trio": "pad"}.get(game):
            gains[seat].append(after[points][seat] - before[points][seat])
        if move.startswith("place") and before["board"] != after["board"]:
            laid[seat].append(move)
    for seat in (0, 1):
        end = match.view(seat)["state"]
        kind, amount = highlight_of(match, seat)
        best, gaps = max(gains[seat]), end.get("layout", "").count(".")
        is_true = {
            "triple": best == 3,
            "double": best == 2,
            "no_minus": amount == len(laid[seat]) and not end.get("minus", [0, 0])[seat],
            "streaks": amount == sum(gains[seat]),
            "laid": amount == len(laid[seat]),
            "best_card": amount == best,
            "flawless": len(laid[seat]) == gaps,
            "solved": len(laid[seat]) > gaps,
        }
        assert is_true[kind], (kind, amount)
