"""Holds a review's sentence to its fact: it has the figures that the board gave, in their order, and no others."""

import re

from tests.claims.checker.grid import ROWS

COLOURS = {
    "en": ["red", "orange", "yellow", "green", "light blue", "dark blue", "purple", "pink", "black"],
    "nl": ["rood", "oranje", "geel", "groen", "lichtblauw", "donkerblauw", "paars", "roze", "zwart"],
}
UNIT_KINDS = {"en": ("row", "column", "block"), "nl": ("rij", "kolom", "blok")}


def piece(digit):
    return ("piece", digit)


def unit(number):
    return ("unit", number)


def square(cell):
    return [unit(cell // len(ROWS)), unit(len(ROWS) + cell % len(ROWS))]


def check_words(text, expected):
    """`expected` has numbers, players' names, and what `piece` and `unit` give."""
    names = [part for part in expected if isinstance(part, str)]
    for language, wordings in text.items():
        named = [
            *map(re.escape, names),
            *COLOURS[language],
            rf"(?:(?:{'|'.join(UNIT_KINDS[language])}) )?\d+",
        ]
        for wording, sentence in wordings.items():
            found = re.findall(rf"\b(?:{'|'.join(named)})\b", sentence, re.IGNORECASE)
            wanted = [_word(part, language, wording) for part in expected]
            assert [word.lower() for word in found] == wanted, f"{sentence!r} should name {wanted}"


def _word(part, language, wording):
    match part:
        case ("piece", digit):
            return COLOURS[language][digit - 1] if wording == "colours" else str(digit)
        case ("unit", number):
            return f"{UNIT_KINDS[language][number // len(ROWS)]} {number % len(ROWS) + 1}"
    return str(part).lower()
