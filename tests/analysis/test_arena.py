import json
import os
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest

from speeltafel.analysis import BotFailed, arena
from speeltafel.analysis.contest import wilson_interval
from tests.cli.test_commands import one_line, run

HERE = "tests.analysis.test_arena"


def first_legal():
    return SimpleNamespace(choose=lambda view: print("thinking") or view["legal"][-1])


def cheat(seed):
    return SimpleNamespace(choose=lambda view: "win")


def broken(any_name):
    return SimpleNamespace(choose=lambda view: view["no such key"])


def dawdler():
    return SimpleNamespace(choose=lambda view: view["legal"][0])


def speeltafel(folder, *arguments, **environment):
    """As the installed command, which does not have the current folder on its path."""
    command = [sys.executable, "-P", "-m", "speeltafel", *arguments]
    done = subprocess.run(
        command, cwd=folder, env={**os.environ, **environment}, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_twins_without_chance_share_evenly_as_each_deal_is_played_from_every_seat(players):
    standings = arena("trio", [f"{HERE}:first_legal"] * players, games=11, seed=1)
    (alike,) = {(s.games, round(s.share, 9), s.score) for s in standings}
    assert alike[:2] == (12, round(1 / players, 9))


@pytest.mark.parametrize(
    ("game", "upper", "lower", "games"),
    [
        ("trio", "medium", "easy", 40),
        ("trio", "expert", "medium", 40),
        ("sandokan", "medium", "easy", 10),
        ("sandokan", "hard", "medium", 10),
        ("sandokan", "expert", "hard", 4),
        ("color", "medium", "easy", 6),
        ("color", "expert", "hard", 6),
    ],
)
def test_the_stronger_bot_wins_more(game, upper, lower, games):
    weak, strong = arena(game, [lower, upper], games, 1, {"rounds": 1} if game == "color" else {})
    assert strong.share > 0.6
    assert weak.share + strong.share == pytest.approx(1)


def test_the_interval_is_wilsons():
    assert wilson_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert wilson_interval(1.0, 10) == pytest.approx((0.7225, 1), abs=1e-4)


def test_the_bot_in_the_manual_plays_from_the_current_folder_alike_on_any_number_of_cores(tmp_path):
    manual = (Path(__file__).parents[2] / "docs" / "bots.md").read_text(encoding="utf-8")
    source = re.search(r"```python\n(# mybot.py\n.*?)```", manual, re.DOTALL)[1]
    assert source.count("\n") <= 15
    (tmp_path / "mybot.py").write_text(source, encoding="utf-8")
    arguments = [
        "arena",
        "trio",
        "mybot:Thrifty",
        "easy",
        "--games",
        "40",
        "--seed",
        "1",
        "--json",
        "--workers",
    ]
    alone, together = (speeltafel(tmp_path, *arguments, workers) for workers in "12")
    assert alone == together
    assert alone["bots"][0]["low"] > 0.5


def test_the_command_takes_options_and_keeps_a_bots_chatter_out_of_the_result():
    options = ["--option", "ending=play-out", "--option", "show_points=false"]
    result = run(
        "arena", "trio", f"{HERE}:first_legal", "medium", "--games", 2, "--workers", 1, "--json", *options
    )
    assert json.loads(result.stdout)["options"] == {"ending": "play-out", "show_points": False}
    assert "thinking" in result.stderr


@pytest.mark.parametrize(
    ("arguments", "status", "cause"),
    [
        ("chess easy easy", 2, "no game 'chess'"),
        ("trio easy genius", 2, "no bot 'genius'"),
        ("trio easy nowhere:Bot", 2, "No module named 'nowhere'"),
        ("sandokan easy", 2, "2 to 4 players"),
        ("trio easy easy --games 0", 2, "1 to 1,000,000 games"),
        ("trio easy easy --option ending", 2, "NAME=VALUE"),
        ("trio easy easy --option ending=never", 2, "ending takes"),
        (f"trio easy {HERE}:cheat --seed 3", 1, "played 'win': 'win' is not a move in this game. (--seed 3)"),
        (f"trio easy {HERE}:broken", 1, "KeyError: 'no such key' (test_arena.py, line"),
    ],
)
def test_the_command_names_what_is_wrong(arguments, status, cause):
    run("arena", arguments.split()[0], "easy", "easy", "--games", 1)  # any compiling is announced here
    assert cause in one_line(run("arena", *arguments.split(), "--workers", 1), status)


@pytest.mark.parametrize("bots", ["easy", [object(), "easy"]], ids=["a string", "an instance"])
def test_bots_are_given_by_name_or_as_factories(bots):
    with pytest.raises(ValueError, match="are a list"):
        arena("trio", bots)


def test_a_bot_that_never_finishes_is_stopped():
    with pytest.raises(BotFailed, match="10,000 moves"):
        arena("color", [f"{HERE}:dawdler"], 1, 1)
