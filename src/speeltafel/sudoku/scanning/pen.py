"""Tells what someone has written in a grid from what was printed there.

The network judges each mark's shape. Besides, all print in a grid has one ink and one size, and handwriting differs
from that. Each kind of evidence adds to the log odds of pen.
"""

import numpy as np

from speeltafel.sudoku.scanning.network import Guesses
from speeltafel.sudoku.scanning.pixels import Colours, Floats, Indices, Mask
from speeltafel.sudoku.scanning.squares import INSIDE, MIDDLE, Squares


def chances_of_pen(guesses: Guesses, squares: Squares, colours: Colours, hidden: Mask) -> Floats:
    """For each square, the chance that its mark is not printed. `hidden` squares are too unclear to go by."""
    marked = np.flatnonzero((guesses.chances[:, 0] < 0.5) & ~hidden)
    if len(marked) < 4:
        return np.zeros(len(hidden))
    hues, line_hues = _hues(squares, colours)
    # Even in a finished puzzle a fifth of the digits are printed. Of equally neat ones, those in black are.
    untidiness = np.maximum(guesses.by_hand, -6) + 12 * np.linalg.norm(hues, axis=1)
    printed = marked[np.argsort(untidiness[marked])][: max(3, len(marked) // 4)]

    # An unusual typeface, or a blur, makes all the print look a little like handwriting.
    shape = guesses.by_hand - max(0, float(np.median(guesses.by_hand[printed])) + 5)
    # Coloured light and shade tint the lines around a digit as much as the digit.
    off_colour = np.minimum(_beyond(hues, printed, 0.1), _beyond(hues - line_hues, printed, 0.1))
    colour = np.minimum(60 * off_colour, 18) * ~hidden
    written = ((shape + colour)[marked] > 6).sum()
    if written < 2:
        log_odds = shape + colour / 2 - 6
    else:
        darkness, extent = _build(squares.ink)
        paler, larger = 25 * _beyond(darkness, printed, 0.1), 2 * _beyond(extent, printed, 1.5)
        log_odds = shape + colour + (np.minimum(paler, 4) + np.minimum(larger, 4)) * ~hidden + 1
    if written < 6:  # a few odd shapes may also be print on crumpled paper, so they stay in doubt
        log_odds = np.minimum(log_odds, 2 + colour)
    return _chance(log_odds)


def _chance(log_odds: Floats) -> Floats:
    return np.asarray(1 / (1 + np.exp(-log_odds)))


def _beyond(features: Floats, printed: Indices, leeway: float) -> Floats:
    """How much further each square is from the usual print than print itself may be."""
    distances = np.linalg.norm(features - np.median(features[printed], 0), axis=1)
    return np.asarray(np.maximum(distances - leeway - 2 * np.median(distances[printed]), 0))


def _build(ink: Floats) -> tuple[Floats, Floats]:
    """Of each mark, how dark it is; and its first and its last row."""
    rows = ink[:, 4:28, 9:23].max(2)
    darkest = np.maximum(ink[MIDDLE].max((1, 2)), 0.05)[:, None]
    is_inked = rows > darkest / 2
    return np.log(darkest), np.stack([is_inked.argmax(1), is_inked[:, ::-1].argmax(1)], 1).astype(float)


def _hues(squares: Squares, colours: Colours) -> tuple[Floats, Floats]:
    """How each square's mark differs from grey, in red, green and blue; and how the lines around it do."""
    height, width, _ = colours.shape
    rows = np.clip(np.rint(squares.y), 0, height - 1).astype(np.intp)
    columns = np.clip(np.rint(squares.x), 0, width - 1).astype(np.intp)
    pixels = colours[rows, columns].reshape(len(rows), -1, 3).astype(np.float32)
    middle, inside = np.zeros((2, *rows[:1].shape), np.float32)
    middle[MIDDLE] = inside[INSIDE] = 1

    def mean(weights: Floats) -> Floats:
        weights = weights.reshape(len(rows), 1, -1) + 1e-6
        return np.asarray((weights @ pixels)[:, 0] / weights.sum(2))

    paper, inked = mean(inside * (abs(squares.ink) < 0.08)), np.maximum(squares.ink, 0) ** 2

    def hue(mark: Floats) -> Floats:
        is_negative = (mark - paper).sum(1, keepdims=True) > 0
        absorbed = abs(paper - mark) / (np.where(is_negative, 255 - paper, paper) + 10)
        grey = absorbed.mean(1, keepdims=True)
        return np.asarray((absorbed - grey) / (grey + 0.05))

    return hue(mean(inked * middle)), hue(mean(inked * (1 - inside)))
