"""A good move for a helped seat. It is one that a child can check: the card that scores most now."""

from speeltafel.games.staged_hint import LAST_HINT_STAGE, StagedHint
from speeltafel.games.trio.cards import card_value
from speeltafel.games.trio.view import TrioView
from speeltafel.texts import for_every_reader, texts_in


def good_move(view: TrioView, seat: int) -> StagedHint:
    cells, points = [], 0
    if view["lays"]:
        # Of two that score as much, the card with the higher values would cost more at the end.
        best = max(view["lays"], key=lambda lay: (sum(lay["corners"] or ()), card_value(lay["card"])))
        move, phrase, cells, points = best["move"], "lay", [best["cell"]], sum(best["corners"] or ())
    elif "stop" in view["actions"]:
        rivals = [*view["pad"][:seat], *view["pad"][seat + 1 :]]
        move, phrase = ("stop", "stop") if rivals and view["pad"][seat] > max(rivals) else ("draw", "play_on")
    else:
        move = phrase = "draw" if "draw" in view["actions"] else "pass"
    return {
        "stage": LAST_HINT_STAGE,
        "wrong": False,
        "cells": cells,
        "technique": None,
        "digit": None,
        "move": move,
        "text": for_every_reader(
            lambda language, _: texts_in(language).say("good_moves", phrase, count=points)
        ),
        "pages": [],
    }
