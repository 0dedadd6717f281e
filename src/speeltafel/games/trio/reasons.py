"""Why one move of Trio is better than another, in a sentence, from what the mover could see."""

from collections.abc import Sequence
from typing import NamedTuple

from speeltafel.core.review import Sentence
from speeltafel.games.trio.cards import DECK, MEAN_CARD_VALUE, RACK_NAME, card_value
from speeltafel.games.trio.rules import TrioState
from speeltafel.games.trio.tabletop import Tabletop


class Outlook(NamedTuple):
    """What a move scores and leaves behind."""

    points: int
    for_the_rival: int
    """The points that the next player may expect."""
    next_own: int
    """The most that a card of the mover's could score next, if the table stays as it is."""
    fitting: int
    """How many of the mover's cards still fit."""
    kept_value: int


def points_of(state: TrioState, move: str) -> int:
    return sum(state.tabletop.points(*state.lays[move], state.options.doubling)) if move in state.lays else 0


def why_better(state: TrioState, better: str, worse: str, names: Sequence[str]) -> Sentence:
    (seat,) = state.to_move
    if "stop" in (better, worse):
        return _stopping(state, seat, names[seat], stops=better == "stop")
    good, bad = _outlook(state, seat, better), _outlook(state, seat, worse)
    rival = names[(seat + 1) % len(names)]
    spared = bad.for_the_rival - good.for_the_rival if len(names) > 1 else 0
    reasons: list[tuple[float, Sentence]] = [
        (
            good.points - bad.points,
            {
                "en": f"{_points(good.points)} here, against {bad.points}.",
                "nl": f"Hier {_punten(good.points)}, tegen {bad.points}.",
            },
        ),
        (
            spared,
            {
                "en": f"This leaves {rival} about {_points(good.for_the_rival)}, against {bad.for_the_rival}.",
                "nl": f"Zo blijft er voor {rival} ongeveer {good.for_the_rival} over, tegen {bad.for_the_rival}.",
            },
        ),
        (
            (good.next_own - bad.next_own) / 2,
            {
                "en": f"This sets up {_points(good.next_own)} for the next card, against {bad.next_own}.",
                "nl": f"Zo kan de volgende kaart {_punten(good.next_own)} halen, tegen {bad.next_own}.",
            },
        ),
        (
            (good.fitting - bad.fitting) / 2,
            {
                "en": f"After this, more cards of the rack still fit: {good.fitting}, against {bad.fitting}.",
                "nl": f"Hierna passen er meer kaarten van het rekje: {good.fitting}, tegen {bad.fitting}.",
            },
        ),
    ]
    weight, reason = max(reasons, key=lambda pair: pair[0])
    if weight > 0:
        return reason
    if better == "draw":
        return _playing_on(state, seat, names[seat])
    if good.kept_value > bad.kept_value:
        return {
            "en": "This keeps the higher card, which can score more later.",
            "nl": "Zo blijft de hogere kaart bewaard, die later meer kan opleveren.",
        }
    if good.kept_value < bad.kept_value:
        return {
            "en": f"This leaves less in the rack to subtract: {good.kept_value}, against {bad.kept_value}.",
            "nl": f"Zo blijft er minder over om af te trekken: {good.kept_value}, tegen {bad.kept_value}.",
        }
    return {
        "en": "The corners that this leaves open suit the rest of the rack better.",
        "nl": "De hoeken die zo open blijven, passen beter bij de rest van het rekje.",
    }


def _lead(state: TrioState, seat: int) -> int:
    """If the game ended now, with an average card for each that a rival holds."""
    own = state.pad[seat] - sum(map(card_value, state.racks[seat]))
    rivals = [other for other in range(len(state.racks)) if other != seat]
    return own - max(state.pad[other] - MEAN_CARD_VALUE * len(state.racks[other]) for other in rivals)


def _stopping(state: TrioState, seat: int, name: str, stops: bool) -> Sentence:
    if len(state.racks) == 1:
        if stops:
            return {
                "en": "The cards that are left would cost more than they score.",
                "nl": "De kaarten die er nog zijn, kosten meer dan ze opleveren.",
            }
        return {
            "en": f"There were still {len(state.stock)} cards in the stock to score with.",
            "nl": f"Er lagen nog {len(state.stock)} kaarten in de pot om mee te scoren.",
        }
    lead = _lead(state, seat)
    if lead > 0:
        stood = {"en": f"about {lead} ahead", "nl": f"ongeveer {lead} voor"}
    elif lead < 0:
        stood = {"en": f"about {-lead} behind", "nl": f"ongeveer {-lead} achter"}
    else:
        stood = {"en": "about level", "nl": "ongeveer gelijk"}
    advice = ("stopping", "stoppen") if stops else ("playing on", "doorspelen")
    return {
        "en": f"Counting the racks, {name} was {stood['en']}: {advice[0]} wins more often.",
        "nl": f"Met de rekjes erbij stond {name} {stood['nl']}: {advice[1]} wint vaker.",
    }


def _playing_on(state: TrioState, seat: int, name: str) -> Sentence:
    if len(state.racks) > 1 and (lead := _lead(state, seat)) < 0:
        return {
            "en": f"{name} was about {-lead} behind, and one card more gives time to catch up.",
            "nl": f"{name} stond ongeveer {-lead} achter, en een kaart erbij geeft tijd om in te halen.",
        }
    return {
        "en": "The cards in the rack are worth more later, and one card more gives more choice.",
        "nl": "De kaarten op het rekje zijn later meer waard, en een kaart erbij geeft meer keus.",
    }


def _outlook(state: TrioState, seat: int, move: str) -> Outlook:
    top, rack = state.tabletop, state.racks[seat]
    seen = {*rack, *(RACK_NAME[card] for card, _ in top.cards)}
    if move in state.lays:
        turned, cell = state.lays[move]
        top, rack = top.lay(turned, cell), tuple(card for card in rack if card != RACK_NAME[turned])
    own = _best_points(state, top, rack)
    unseen = tuple(card for card in DECK if card not in seen)
    theirs = _best_points(state, top, unseen)
    rivals_cards = len(state.racks[(seat + 1) % len(state.racks)])
    # The mean of the best of that many unseen cards: the sum of the chances that it reaches 1, 2, and so on.
    shares = [
        sum(points >= least for points in theirs.values()) / max(1, len(unseen)) for least in range(1, 13)
    ]
    expected = sum(1 - (1 - share) ** rivals_cards for share in shares)
    return Outlook(
        points_of(state, move),
        round(expected),
        max(own.values(), default=0),
        len(own),
        sum(map(card_value, rack)),
    )


def _best_points(state: TrioState, top: Tabletop, cards: tuple[str, ...]) -> dict[str, int]:
    """For each of the cards that fits."""
    best: dict[str, int] = {}
    for turned, cell in top.fits(cards):
        points = sum(top.points(turned, cell, state.options.doubling))
        best[RACK_NAME[turned]] = max(points, best.get(RACK_NAME[turned], 0))
    return best


def _points(count: int) -> str:
    return f"{count} point{'' if count == 1 else 's'}"


def _punten(count: int) -> str:
    return f"{count} punt{'' if count == 1 else 'en'}"
