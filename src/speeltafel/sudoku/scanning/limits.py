"""How large a photo may be. These stand apart, as callers need them without loading NumPy."""

MOST_BYTES = 100_000_000
MOST_PIXELS = 80_000_000
LONGEST_SIDE = 1600
"""A larger photo is scaled down to this. The page does so itself, in `client/src/sudoku/photo/pictures.ts`."""
