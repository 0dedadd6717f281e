"""What a command shows while it makes someone wait."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache


@cache
def announce_compiling() -> None:
    print("Compiling the fast parts. This happens once; give it half a minute.", file=sys.stderr, flush=True)


@contextmanager
def progress_bar(title: str) -> Iterator[Callable[[float], None]]:
    """Gives a function that takes the share done. The bar is drawn only on a terminal."""
    from rich.console import Console
    from rich.progress import Progress

    hidden = not sys.stderr.isatty()
    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False, disable=hidden) as bar:
        task = bar.add_task(title, total=1)
        yield lambda share: bar.update(task, completed=share)
