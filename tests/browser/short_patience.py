"""The `speeltafel` command, but a host counts as gone after a second instead of a minute."""

import sys
from unittest.mock import patch

COMMAND = (sys.executable, __file__)

if __name__ == "__main__":
    from speeltafel.cli import main

    with patch("speeltafel.live.presence.PATIENCE_MS", 1000):
        main()
