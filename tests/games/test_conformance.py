"""Whole games played out by a second implementation of the rules."""

import json
from pathlib import Path

import pytest

from speeltafel import Match

GAMES = [
    pytest.param(json.loads(line), id=f"{path.stem}-{number}")
    for path in sorted((Path(__file__).parent / "conformance").glob("*.jsonl"))
    for number, line in enumerate(path.read_text().splitlines(), 1)
]


@pytest.mark.parametrize("game", GAMES)
def test_a_conformance_game_has_the_same_turns_legal_moves_and_scores(game):
    record = game["record"]
    match = Match.from_record({**record, "moves": []})
    for entry, before in zip(record["moves"], game["before"], strict=True):
        legal = match.legal(entry["seat"])
        assert match.to_move == before["to_move"]
        assert (sorted(legal) if record["game"] == "trio" else len(legal)) == before["legal"]
        assert match.scores == before["scores"]
        match.play(entry["seat"], entry["move"])
    assert match.finished
    assert (match.scores, match.winners) == (game["scores"], game["winners"])
    assert match.record() == record
