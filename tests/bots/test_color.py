from statistics import mean, stdev

import pytest

from speeltafel import Match, make_bot, sudoku
from speeltafel.analysis.entrants import play_game
from speeltafel.core.bot import LEVELS
from tests.games.play import SOLUTION, index, name


def solo(level, card_level=2, seed=1):
    match = Match.new("color", 1, 1, {"card": 1, "level": card_level})
    play_game(match, [level], [seed])
    return match


def minutes(match):
    return list(match.history)[-1]["ms"] / 60_000


def test_each_level_is_quicker_than_the_last_and_slower_on_a_harder_card():
    times = [mean(minutes(solo(level, seed=seed)) for seed in range(4)) for level in LEVELS]
    assert times == sorted(times, reverse=True)
    assert (times[0], times[-1]) == pytest.approx((25, 2), rel=0.35)
    assert minutes(solo(4, card_level=4)) > 1.2 * minutes(solo(4))


def test_a_bots_time_varies_from_game_to_game_by_about_a_quarter():
    times = [minutes(solo(8, seed=seed)) for seed in range(30)]
    assert 0.17 < stdev(times) / mean(times) < 0.35


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_lays_only_what_a_person_could_find_next(level):
    finished = solo(level, card_level=4)
    board = list(finished.setup["layout"])
    for entry in finished.history:
        _, digit, cell = entry["move"].split()
        assert index(cell) in [offer.cell for offer in sudoku.on_offer("".join(board)).placements]
        board[index(cell)] = digit if digit == SOLUTION[index(cell)] else "."
    assert "".join(board) == SOLUTION


def test_the_easy_bot_slips_now_and_then_and_the_expert_never():
    def spare_moves(level):
        games = [solo(level, seed=seed) for seed in range(4)]
        return sum(len(match.history) - match.setup["layout"].count(".") for match in games)

    assert 0 == spare_moves("expert") < spare_moves("easy") < 20


@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_puts_a_full_and_wrong_board_right(level):
    match = Match.new("color", 1, 1, {"card": 1})
    cells = [cell for cell, piece in enumerate(match.setup["layout"]) if piece == "."]
    for cell, other in zip(cells, cells[1:] + cells[:1], strict=True):
        match.play(0, f"place {SOLUTION[other]} {name(cell)}")
    bot = make_bot("color", level, 1)
    for _ in range(3 * len(cells)):
        if not match.finished:
            match.play(0, bot.choose(match.view(0)))
    assert match.winners == [0]
