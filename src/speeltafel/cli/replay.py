"""`speeltafel replay`."""

import json

from speeltafel.cli.console import WRONG, AsJson, RecordFile, column_of_names, fail, read_json
from speeltafel.core.errors import Refusal
from speeltafel.core.match import Match
from speeltafel.core.names import printable, told_apart


def replay(file: RecordFile, as_json: AsJson = False) -> None:
    """Check a record against the rules, and print the game."""
    try:
        match = Match.from_record(read_json(file))
    except Refusal as refusal:
        fail(str(refusal), WRONG)
    if as_json:
        facts = {name: getattr(match, name) for name in ("finished", "scores", "winners", "to_move")}
        print(json.dumps(facts))
    else:
        print(*map(printable, _story(match)), sep="\n")


def _story(match: Match) -> list[str]:
    players, column = told_apart(match.players), column_of_names(match.players)

    def names(seats: list[int]) -> str:
        return ", ".join(players[seat] for seat in seats) or "nobody"

    lines = [f"{match.game.name}: {', '.join(players)}"]
    for number, entry in enumerate(match.history, 1):
        who = column[entry["seat"]] if "seat" in entry else " " * len(column[0])
        lines.append(f"{number:4}  {who}  " + (f"({entry['event']})" if "event" in entry else entry["move"]))
    lines += ["", *match.game.as_text(match.view(None)["state"]).splitlines(), ""]
    lines.append("Scores: " + ", ".join(f"{name} {n}" for name, n in zip(players, match.scores, strict=True)))
    lines.append(
        f"Won by {names(match.winners)}." if match.finished else f"Not over; to move: {names(match.to_move)}."
    )
    return lines
