"""Random numbers for kernels, which are the same for a seed on every back end."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from .parts import helper

Dice = NDArray[np.uint64]
"""The state of a random generator, which each search has for itself."""


def new_dice(rng: Random) -> Dice:
    return np.array([rng.getrandbits(64)], np.uint64)


@helper
def roll(dice: Dice, sides: int) -> int:
    """A number below `sides`, from the high bits of a 64-bit linear congruential generator."""
    dice[0] = dice[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return np.int64(dice[0] >> np.uint64(33)) * sides >> 31  # type: ignore[return-value]
