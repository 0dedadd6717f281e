"""Getting the compiled code ready before a server starts."""

import signal
import subprocess
import sys
from collections.abc import Callable

from speeltafel.cli.waiting import announce_compiling
from speeltafel.core.registry import all_games


class _NotCached(BaseException):
    """Not an `Exception`, which Numba would take for a fault in the code."""


def warm_up() -> None:
    """Load it from the cache. Another process fills that, as a compiler never gives its memory back."""

    def give_up() -> None:
        raise _NotCached

    try:
        _warm_up_games(give_up)
    except _NotCached:
        announce_compiling()
        subprocess.run([sys.executable, "-P", "-m", __name__], check=False)
        _warm_up_games(announce_compiling)


def _warm_up_games(announce: Callable[[], None]) -> None:
    for game in all_games():
        game.warm_up(announce)


if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C reaches this process too, and needs no traceback
    _warm_up_games(lambda: None)
