"""What holds for every level in every game."""

import json
import random
from concurrent.futures import ThreadPoolExecutor
from itertools import islice

import pytest

from speeltafel import Match, make_bot, sudoku
from speeltafel.analysis.entrants import play_game
from tests.games.play import random_game
from tests.games.test_every_game import reshuffled

SEVENTEEN = ".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6..."
BEYOND_THE_BOX = next(iter(sudoku.generate(5, seed=1)))
TABLES = [
    ("color", 1, {"layout": BEYOND_THE_BOX}),
    ("color", 3, {"level": 1}),
    ("color", 2, {"handicap": "fair", "level": 1}),
    ("sandokan", 2, {"layout": SEVENTEEN}),
    ("sandokan", 3, {"judge": "clash", "level": 1}),
    ("sandokan", 4, {"calls": "auto", "layout": BEYOND_THE_BOX}),
    ("color", 2, {"size": 6, "level": 4}),
    ("color", 3, {"size": 6, "level": 4, "together": True}),
    ("sandokan", 2, {"size": 6, "helped": [0]}),
    ("sandokan", 3, {"size": 4, "level": 4, "judge": "clash"}),
    ("trio", 1, {}),
    ("trio", 2, {"show_points": False, "helped": [0]}),
    ("trio", 3, {"ending": "play-out", "doubling": "all"}),
    ("trio", 4, {}),
]
every_table = pytest.mark.parametrize(("game", "players", "options"), TABLES, ids=lambda v: str(v)[:30])
# Between them, these four go every way that a bot can.
every_level = pytest.mark.parametrize("level", [1, 4, 6, 8])


@every_table
@every_level
def test_bots_take_over_a_muddled_game_and_finish_it(game, players, options, level):
    *_, match = islice(random_game(game, players, 1, options), 12)
    # One seat of this level will do, and level 8 takes its time.
    play_game(match, [level, *[1] * (players - 1)], range(players))
    assert match.finished
    assert match.winners


@every_table
@every_level
def test_a_move_is_legal_and_depends_on_nothing_but_the_seed_and_the_view(game, players, options, level):
    rng, veteran = random.Random(2), make_bot(game, level, 5)
    for match in islice(random_game(game, players, 2, options), 0, 120, 3 if level < 5 else 13):
        for seat in match.to_move[:1]:
            view = match.view(seat)
            assert veteran.think_ms(view) > 0
            move = veteran.choose(view)
            assert move in view["legal"]
            other = json.loads(json.dumps(reshuffled(match, seat, rng).view(seat)))
            from_server = {key: other[key] for key in ("seat", "legal", "scores", "to_move", "state")}
            assert make_bot(game, level, 5).choose(from_server) == move


@pytest.mark.parametrize(
    ("word", "number"), [("easy", 2), ("medium", 4), ("hard", 6), ("expert", 8), ("3", 3)]
)
def test_a_level_has_a_number_and_may_have_a_word(word, number):
    first, second = (Match.new("trio", 2, 1) for _ in range(2))
    play_game(first, [word, 1], [1, 2])
    play_game(second, [number, 1], [1, 2])
    assert first.record()["moves"] == second.record()["moves"]


@pytest.mark.parametrize("level", [0, 9, "9", True, 2.5, "Easy", None])
def test_anything_else_is_no_level(level):
    with pytest.raises(ValueError, match="1-8, easy"):
        make_bot("trio", level)


@pytest.mark.parametrize("game", ["color", "sandokan", "trio"])
def test_a_bot_says_so_when_it_has_no_move(game):
    match = Match.new(game, 2, 1)
    if game == "color":
        match.play(0, "resign")
    views = [match.view(None), match.view(1 - match.to_move[0])]
    match.apply({"event": "abandon"})
    for view in [*views, match.view(0), match.view(1)]:
        with pytest.raises(ValueError, match="no move to choose"):
            make_bot(game, "expert").choose(view)


@pytest.mark.parametrize("game", ["trio", "sandokan"])
@every_level
def test_a_move_in_turn_takes_a_bot_four_seconds_at_most(game, level):
    bot = make_bot(game, level, 1)
    games = random_game(game, 2, 3, {})
    pauses = [bot.think_ms(match.view(seat)) for match in games for seat in match.to_move]
    assert 500 <= min(pauses) < max(pauses) <= 4000


@pytest.mark.parametrize("game", ["trio", "sandokan"])
def test_searches_in_threads_do_not_disturb_each_other(game):
    def first_move(seed):
        match = Match.new(game, 2, seed)
        return make_bot(game, "expert", seed).choose(match.view(match.to_move[0]))

    with ThreadPoolExecutor(2) as pool:
        assert list(pool.map(first_move, range(6))) == list(map(first_move, range(6)))
