"""The 54 triangles. `R2G1B0` names a card's corners clockwise from its tip."""

from itertools import product

DECK = tuple(
    f"R{a}{second}{b}{third}{c}" for second, third in ("GB", "BG") for a, b, c in product("012", repeat=3)
)
"""Each card as a rack holds it: from its red corner."""

TURNS = {card: (card, card[2:] + card[:2], card[4:] + card[:4]) for card in DECK}
RACK_NAME = {turned: card for card, turns in TURNS.items() for turned in turns}
MEAN_CARD_VALUE = 3


def card_value(card: str) -> int:
    return sum(map(int, card[1::2]))
