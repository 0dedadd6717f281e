"""A list that is shared between copies, so that a late move costs what an early one does."""

from collections.abc import Iterator
from typing import Generic, TypeVar

T = TypeVar("T")


class History(Generic[T]):
    """A sequence that never changes: `add` gives a longer one. `History()` is empty."""

    __slots__ = ("_entries", "_length")

    def __init__(self, entries: list[T] | None = None) -> None:
        self._entries = [] if entries is None else entries
        self._length = len(self._entries)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[T]:
        return iter(self._entries[: self._length])

    def __getitem__(self, index: int) -> T:
        return self._entries[range(self._length)[index]]

    def add(self, entry: T) -> "History[T]":
        """A history with one entry more. The first to add extends the shared list; later ones fork it."""
        entries = self._entries
        if len(entries) == self._length:
            entries.append(entry)
        # Checked after appending, as another thread may have got in between.
        if entries[self._length] is not entry:
            entries = [*entries[: self._length], entry]
        longer = History(entries)
        longer._length = self._length + 1
        return longer
