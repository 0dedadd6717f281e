"""What a command shows while it makes someone wait."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache


@cache
def announce_compiling() -> None:
    print("Compiling the fast parts. This happens once; give it half a minute.", file=sys.stderr, flush=True)


@contextmanager
def progress_bar(title: str, wanted: bool = True) -> Iterator[Callable[..., None]]:
    """Gives a function that takes the share done, if that is known, and perhaps a new title. It needs a terminal."""
    if not (wanted and sys.stderr.isatty()):
        yield lambda *_: None
        return
    from rich.console import Console
    from rich.progress import Progress

    with Progress(console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(title, total=None)
        yield lambda share, title=None: bar.update(
            task, total=1 if share else None, completed=share, description=title
        )
