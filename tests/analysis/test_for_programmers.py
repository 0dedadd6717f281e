"""Pictures, `evaluate`, `moves`, bots that are not in a module, and the example notebook."""

import random
import re
from itertools import islice
from pathlib import Path
from xml.etree import ElementTree

import nbformat
import pytest
from nbclient import NotebookClient

from speeltafel import Match, sudoku
from speeltafel.analysis import BotFailed, arena, evaluate, moves
from speeltafel.games.trio.cards import RACK_NAME
from tests.games.play import SOLUTION, finished_game, index, random_game, record, right, without
from tests.games.test_every_game import reshuffled

GAMES = ["color", "sandokan", "trio"]


def texts_in(svg):
    return [text.text for text in ElementTree.fromstring(svg).findall(".//{*}text")]


@pytest.mark.parametrize("game", GAMES)
def test_a_picture_shows_nothing_that_its_seat_may_not_know(game):
    *_, match = islice(random_game(game, 3, 1), 9)
    for seat in (0, 1, None):
        assert reshuffled(match, seat, random.Random(1)).svg(seat) == match.svg(seat)
    assert str(reshuffled(match, None, random.Random(1))) == str(match)
    assert match._repr_svg_() == match.svg(None)


def test_trio_draws_the_table_and_the_seats_own_rack():
    *_, match = islice(random_game("trio", 2, 1), 9)
    state = match.view(1)["state"]
    laid = [card["card"] for card in state["cards"]]
    assert re.findall('data-card="(.*?)"', match.svg()) == laid
    assert re.findall('data-card="(.*?)"', match.svg(1)) == laid + state["rack"]
    assert sorted(RACK_NAME[card] for card in re.findall(r"[\^v](\w{6})", str(match))) == sorted(
        map(RACK_NAME.get, laid)
    )


@pytest.mark.parametrize("game", GAMES)
def test_a_name_stays_text_in_a_picture_and_a_terminal(game):
    match = Match.new(game, ["<script>&", "\x1b[2J\x00"], 1)
    assert any(text.startswith("<script>&: 0") for text in texts_in(match.svg()))
    assert "\x1b" not in str(match)


def test_a_layout_a_step_and_a_hint_draw_themselves():
    layout = sudoku.card(1).layouts[3]
    assert texts_in(layout._repr_svg_()) == list(layout.replace(".", ""))
    assert re.sub(r"[^\d.]", "", layout.text()) == layout
    steps = sudoku.explain(layout).steps
    assert sum(map(str.isdigit, texts_in(steps[-1]._repr_svg_()))) == 81
    striking = next(step for step in steps if step.remove)
    assert striking.svg().count("line-through") == len(striking.remove)
    hint = sudoku.hint(layout, layout)
    assert " ".join(text for text in texts_in(hint.svg("nl")) if len(text) > 1) == hint.text(3, "nl")


@pytest.mark.parametrize("game", ["trio", "sandokan"])
def test_every_legal_move_gets_a_chance_best_first(game):
    *_, match = islice(random_game(game, 2, 1), {"trio": 3, "sandokan": 30}[game])
    view = match.view(match.to_move[0])
    judged = evaluate(view, seed=1)
    chances = [chance for _, chance in judged]
    assert sorted(move for move, _ in judged) == sorted(view["legal"])
    assert chances == sorted(chances, reverse=True)
    assert 0 <= chances[-1] < chances[0] <= 1
    assert evaluate(view, seed=1) == judged


def test_an_ending_is_evaluated_exactly():
    setup = {"first": 0, "layout": without("r1c1 r5c5"), "hands": [SOLUTION[0], SOLUTION[index("r5c5")]]}
    best, *others = evaluate(Match.from_record(record("sandokan", 2, setup)).view(0))
    assert (best, {chance for _, chance in others}) == ((right("r1c1"), 0.5), {0})


@pytest.mark.parametrize(
    ("view", "cause"),
    [
        (Match.new("color", 2, 1, {"card": 1, "final_card": 2}).view(0), "no chance to win"),
        (Match.new("trio", 1, 1).view(0), "nobody to beat"),
        (Match.new("trio", 2, 1).view(None), "no move"),
        (Match.new("trio", 2, 1), "match.view"),
    ],
    ids=range(4),
)
def test_what_cannot_be_evaluated_says_why(view, cause):
    with pytest.raises(ValueError, match=cause):
        evaluate(view)


def test_the_points_of_the_moves_add_up_to_the_score_pad():
    trio, sandokan = finished_game("trio", 2, 1), finished_game("sandokan", 2, 1)
    rows = moves([trio.record(), sandokan.record()])
    assert [row["move"] for row in rows] == [
        entry["move"] for match in (trio, sandokan) for entry in match.history
    ]
    for game, totals in enumerate([trio.view(0)["state"]["pad"], sandokan.scores]):
        own = [row for row in rows if row["game"] == game]
        assert [sum(row["points"] for row in own if row["seat"] == seat) for seat in (0, 1)] == totals
        assert (own[0]["number"], own[0]["player"]) == (1, f"Player {own[0]['seat'] + 1}")


def test_the_arena_takes_classes_and_functions_and_hands_over_the_records():
    class Last:
        def choose(self, view):
            return (
                view["legal"][-1]
                if "stop" in view["legal"]
                else min(view["legal"], key=lambda move: move == "draw")
            )

    def seeded(seed):
        return Last()

    records = []
    standings = arena("trio", [Last, seeded, 2], games=6, seed=1, on_game=records.append)
    assert [standing.bot for standing in standings] == ["Last", "seeded", 2]
    assert [Match.from_record(record).winners for record in records] == [
        record["winners"] for record in records
    ]
    wins = [(r["players"].index("Last") in r["winners"]) / len(r["winners"]) for r in records]
    assert sum(wins) / 6 == pytest.approx(standings[0].share)
    with pytest.raises(BotFailed, match="The bot object raised AttributeError"):
        arena("trio", [object, 1], games=2)


def test_the_example_notebook_runs_and_shows_a_gain():
    notebook = nbformat.read(Path(__file__).parents[2] / "examples/better_bot.ipynb", as_version=4)
    NotebookClient(notebook, timeout=280, extra_arguments=["--HistoryManager.enabled=False"]).execute()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert sum("image/svg+xml" in output.get("data", {}) for output in outputs) == 2
    before, _, low, _ = map(int, re.findall(r"(\d+)%", outputs[-1].text))
    assert low > before
