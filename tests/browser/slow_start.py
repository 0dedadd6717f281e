"""The `speeltafel` command, but its games are ready only after SIGUSR1."""

import asyncio
import signal
import sys
from unittest.mock import patch

COMMAND = (sys.executable, __file__)


async def _warm_up(report):
    asyncio.get_running_loop().add_signal_handler(signal.SIGUSR1, (ready := asyncio.Event()).set)
    report(0.25)
    await ready.wait()


if __name__ == "__main__":
    from speeltafel.cli import main

    with patch("speeltafel.cli.compiling.warm_up", _warm_up):
        main()
