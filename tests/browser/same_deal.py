"""The `speeltafel` command, but every table gets the same deal, so that what a browser sees repeats."""

import sys
from random import Random
from unittest.mock import patch

COMMAND = (sys.executable, __file__)
SEED = 38

if __name__ == "__main__":
    from speeltafel.cli import main

    with patch("speeltafel.live.lobby.SystemRandom", lambda: Random(SEED)):
        main()
