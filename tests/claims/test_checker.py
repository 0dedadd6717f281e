"""A quick run of the checker, and proof that it can fail. `benchmarks/claims.py` is the full run."""

import ast
import json
from copy import deepcopy
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from speeltafel import sudoku
from speeltafel.analysis import review
from speeltafel.analysis.reviewing import positions
from speeltafel.games.sandokan import reasons as sandokan_reasons
from speeltafel.sudoku.teaching import hints as product_hints
from speeltafel.sudoku.teaching import misses
from speeltafel.sudoku.techniques.position import Position, candidates_in
from tests.claims import audit
from tests.claims.checker import grid, hints, sandokan
from tests.sudoku.reference import BEYOND_SINGLES, after_singles

GAMES = [("sandokan", 0), ("sandokan", 5), ("trio", 0), ("trio", 1), ("trio", 4), ("color", 0), ("color", 1)]


@cache
def reviewed(game, seed):
    record = audit.played(game, seed).record()
    return record, review(record)


def needing(technique):
    return next(sudoku.generate(technique=technique, seed=1))


def test_the_checker_imports_nothing_of_the_product():
    for file in Path(hints.__file__).parent.glob("*.py"):
        nodes = list(ast.walk(ast.parse(file.read_text("utf-8"))))
        modules = [node.module for node in nodes if isinstance(node, ast.ImportFrom)]
        modules += [alias.name for node in nodes if isinstance(node, ast.Import) for alias in node.names]
        ours = [module for module in modules if module.startswith(("speeltafel", "tests"))]
        assert all(module.startswith("tests.claims.checker") for module in ours), file


@pytest.mark.parametrize(("game", "seed"), GAMES)
def test_each_reason_of_a_review_holds(game, seed):
    record, result = reviewed(game, seed)
    told = sum(len(moment["reasons"]) for moment in result["moments"] + result["best_moves"])
    assert len(list(audit.CHECKERS[game].check_review(record, result))) == told > 0


@pytest.mark.parametrize("size", [4, 6, 9])
@pytest.mark.parametrize(
    ("game", "options"),
    [("sandokan", {}), ("color", {"layout": None}), ("color", {"layout": None, "together": True})],
    ids=str,
)
def test_what_is_said_holds_at_every_size_with_help_and_together(size, game, options):
    with grid.sized(size):
        for seed in range(1 if size == 9 else 6):
            match = audit.played(
                game, seed, size=size, helped=[0], **options, **{"level": 1} if size == 9 else {}
            )
            assert list(audit.of_review(match.record())) or match.abandoned
            if game == "sandokan":
                assert [*audit.of_table(match), *audit.of_sandokan_hints(match)]


@pytest.mark.parametrize("size", [4, 6])
def test_each_hint_on_a_small_card_holds(size):
    layouts = [layout for seed in range(4) for layout in sudoku.fresh_card(seed, size=size).layouts]
    layouts += [BEYOND_SINGLES] * (size == 6)
    with grid.sized(size):
        kinds = {kind for seed, layout in enumerate(layouts) for kind in audit.of_puzzle(layout, seed)}
    assert {"full-house", "only-place", "clash-3"} <= kinds


def test_each_notice_and_hint_at_a_sandokan_table_holds():
    matches = [audit.played("sandokan", seed) for seed in range(12)]
    notices = {kind for match in matches for kind in audit.of_table(match)}
    assert notices == {"apart", "clashes", "dead_end", "not_called", "miscalled"}
    assert {"only-place", "misleading"} <= {
        kind for match in matches for kind in audit.of_sandokan_hints(match)
    }


@pytest.mark.parametrize("technique", ["hidden-pair", "jellyfish", "xy-wing", "forcing-chain"])
def test_each_page_of_a_hint_holds_whatever_the_notes(technique):
    assert len(set(audit.of_puzzle(needing(technique), 12))) > 10


@pytest.mark.parametrize("technique", sudoku.TECHNIQUES)
def test_each_explanation_in_an_exercise_holds(technique):
    assert len(set(audit.of_exercise(technique, 1)) - {audit.UNCHECKED}) > 2


def bent_reasons(reason):
    """The reason with one figure of its fact off by one, or with one figure of one sentence changed."""
    for key, value in reason["fact"].items():
        if type(value) is int:
            yield {**reason, "fact": {**reason["fact"], key: value - 1}}
        elif type(value) is list:
            yield {**reason, "fact": {**reason["fact"], key: [value[0] - 1, *value[1:]]}}
    sentence = reason["text"]["nl"]["colours"]
    if figure := next((letter for letter in sentence if letter.isdigit()), None):
        bent = sentence.replace(figure, str(int(figure) + 1), 1)
        yield {**reason, "text": {**reason["text"], "nl": {"colours": bent}}}
    if reason["lines"]:
        lines = deepcopy(reason["lines"])
        lines[0][-1]["points"] += 1
        yield {**reason, "lines": lines}


@pytest.mark.parametrize(("game", "seed"), GAMES)
def test_every_reason_that_is_bent_is_caught(game, seed):
    record, result = reviewed(game, seed)
    result = deepcopy(result)
    one_of_each = {
        moment["reasons"][0]["fact"]["name"]: moment for moment in result["moments"] + result["best_moves"]
    }
    for moment in one_of_each.values():
        true = moment["reasons"][0]
        for bent in bent_reasons(true):
            moment["reasons"][0] = bent
            with pytest.raises(AssertionError):
                list(audit.CHECKERS[game].check_review(record, result))
        moment["reasons"][0] = true


def test_blaming_a_unit_that_the_move_is_not_in_is_caught(monkeypatch):
    monkeypatch.setattr(sandokan_reasons, "simple_reason", lambda *_: sandokan_reasons.LeavesGaps(18, 1, 2))
    record = json.loads(Path(__file__).with_name("cases").joinpath("last-piece.json").read_text("utf-8"))
    with pytest.raises(AssertionError):
        list(audit.of_review(record))


def test_a_notice_that_blames_another_piece_is_caught():
    match = audit.played("sandokan", 0)
    slips = [position.view(None)["state"]["slips"] for position in positions(match)][1:]
    assert list(sandokan.check_notices(match.record(), slips))
    for slip in (slip for shown in slips for slip in shown if slip["cause"]):
        slip["cause"] = slip["cell"]
    with pytest.raises(AssertionError):
        list(sandokan.check_notices(match.record(), slips))


def test_a_hint_that_goes_by_a_partial_note_is_caught(monkeypatch):
    layout = "620500700009070060070630004000200001006003000000800900362785419500306872007020030"
    plain, next_piece = sudoku.hint(layout, layout).pages(), product_hints._next_piece
    only_nine = Position.of(layout.replace("0", ".")).without(candidates_in(1 << 7, range(1, 9)))
    monkeypatch.setattr(product_hints, "_next_piece", lambda _, *rest: next_piece(only_nine, *rest))
    with pytest.raises(AssertionError):
        list(
            hints.check_hint(
                layout, layout, sudoku.hint(layout, layout).pages(), plain, [""] * 7 + ["9"] + [""] * 73
            )
        )


@pytest.mark.parametrize("technique", ["naked-pair", "x-wing", "xyz-wing", "simple-colouring", "chain"])
def test_a_page_that_crosses_out_or_marks_something_else_is_caught(technique):
    layout = needing(technique)
    board, solution = after_singles(layout), sudoku.solve(layout)
    pages = sudoku.hint(layout, board).pages()
    for index, page in enumerate(pages):
        if page.struck:
            cell = page.struck[0].cell
            bent = replace(page, struck=(sudoku.Piece(int(solution[cell]), cell),))
        elif page.place:
            cell = next(cell for cell in range(81) if board[cell] == "." and cell != page.place.cell)
            bent = replace(page, blue=(cell,), place=page.place._replace(cell=cell))
        else:
            continue
        told = [*pages[:index], bent, *pages[index + 1 :]]
        with pytest.raises(AssertionError, match="does not hold"):
            list(hints.check_hint(layout, board, told, told))


def test_calling_three_corners_of_an_x_wing_a_wrong_pattern_is_caught(monkeypatch):
    monkeypatch.setattr(misses, "_lacking", lambda *_: 0)
    with pytest.raises(AssertionError, match="does not hold"):
        list(audit.of_exercise("x-wing", 1))
