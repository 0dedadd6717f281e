"""The table with the calls that a server and the app both have. Importing a module enters its calls."""

from speeltafel.calls import coaching, puzzles, reviews_and_pdfs
from speeltafel.calls.at_table import hosting, playing, seats, transfer
from speeltafel.calls.catalogue import CALLS

__all__ = ["CALLS", "coaching", "hosting", "playing", "puzzles", "reviews_and_pdfs", "seats", "transfer"]
