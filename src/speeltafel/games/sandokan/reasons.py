"""Why a move of Sandokan was worse than another, in a sentence, from the board and the open hands."""

from collections.abc import Callable, Sequence

from speeltafel.core.review import Sentence
from speeltafel.games.review_common import cell_words, unit_words
from speeltafel.games.sandokan.rules import SandokanState

Line = Callable[[SandokanState], list[SandokanState]]
"""The states that good play leads through, from this one to the end."""


def completes(units: Sequence[int]) -> Sentence:
    full = unit_words(units)
    return {"en": f"This completes {full['en']}.", "nl": f"Dit maakt {full['nl']} vol."}


def not_called(units: Sequence[int]) -> Sentence:
    full, (was, waren) = unit_words(units), ("was", "was") if len(units) == 1 else ("were", "waren")
    return {
        "en": f"{full['en'].capitalize()} {was} full, and a streak counts only when it is called.",
        "nl": f"{full['nl'].capitalize()} {waren} vol, en een streepje telt alleen als je roept.",
    }


def why_worse(played: SandokanState, ideal: SandokanState, names: Sequence[str], line: Line) -> Sentence:
    """The states are those straight after the two moves, with streaks awarded unasked."""
    move = played.recent[-1]
    if move.kind == "apart":
        return {
            "en": "A second piece must share a row, a column or a block with the first.",
            "nl": "Een tweede steen moet in dezelfde rij, kolom of hetzelfde blok als de eerste.",
        }
    if move.kind == "wrong" and move.cell is not None:
        where = cell_words(move.cell)
        return {
            "en": f"A {move.digit} does not belong on {where['en']}, and that costs a point.",
            "nl": f"Een {move.digit} hoort niet op {where['nl']}, en dat kost een punt.",
        }
    if move.kind in ("discard", "late"):
        return {
            "en": "There was a right piece to lay, and a piece in the box completes nothing.",
            "nl": "Er was een goede steen om te leggen, en een steen in de doos maakt niets vol.",
        }
    after_played, after_ideal = _takers(played, line), _takers(ideal, line)
    own = move.seat
    for unit, (seat, turns_on) in after_played.items():
        if seat != own and after_ideal.get(unit, (own, 0))[0] == own:
            return _gives_away(unit, names[seat], soon=turns_on <= 1)
    if missed := [
        unit for unit, (seat, _) in after_ideal.items() if seat == own and unit not in after_played
    ]:
        full = unit_words(missed[:1])
        return {
            "en": f"With good play {names[own]} could still have completed {full['en']}.",
            "nl": f"Met goed spel had {names[own]} {full['nl']} nog vol kunnen maken.",
        }
    return {
        "en": f"After this, fewer of the pieces that {names[own]} holds can be laid without giving a unit away.",
        "nl": f"Hierna kan {names[own]} minder stenen leggen zonder iets weg te geven.",
    }


def _takers(state: SandokanState, line: Line) -> dict[int, tuple[int, int]]:
    """For each unit that good play completes, in order: by whom, and how many turns from now."""
    now = state.recent[-1].turn_number
    moves = [later.recent[-1] for later in line(state)]
    return {unit: (move.seat, move.turn_number - now) for move in moves for unit in move.units}


def _gives_away(unit: int, rival: str, soon: bool) -> Sentence:
    lost = unit_words([unit])
    if soon:
        return {
            "en": f"This leaves {rival} the last piece of {lost['en']}.",
            "nl": f"Zo blijft de laatste steen van {lost['nl']} over voor {rival}.",
        }
    return {
        "en": f"With good play, this lets {rival} complete {lost['en']} later on.",
        "nl": f"Met goed spel kan {rival} hierdoor later {lost['nl']} vol maken.",
    }
