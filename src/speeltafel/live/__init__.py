"""Tables in play: seats, clocks, bot turns and listeners. Knows no HTTP and no particular game."""
