"""Who is at a table. Not part of its log: coming and going changes no version."""

from collections import Counter
from collections.abc import Iterable

LINGER_MS = 8000
"""How long a single request counts as being connected."""


class Attendance:
    def __init__(self, since: int) -> None:
        # Nobody counts as silent for longer than this server has been listening.
        self._since = since
        self._links: Counter[int] = Counter()
        self._heard: dict[int, int] = {}
        self._until: dict[int, int] = {}
        self._published: dict[int, int] = {}

    def hear(self, people: Iterable[int], now: int) -> None:
        for person in people:
            self._heard[person], self._until[person] = now, now + LINGER_MS

    def link(self, people: Iterable[int]) -> None:
        """They hold a connection open."""
        self._links.update(people)

    def unlink(self, people: Iterable[int], now: int) -> None:
        for person in people:
            self._links[person] -= 1
            self._heard[person] = self._until[person] = now

    def connected(self, person: int, now: int) -> bool:
        return self._links[person] > 0 or self._until.get(person, 0) > now

    def silence(self, person: int, now: int) -> int:
        """How long they have not been heard from."""
        return 0 if self._links[person] else now - self._heard.get(person, self._since)

    def news(self, now: int) -> list[tuple[int, int, int]]:
        """What other servers should learn: a person, when heard, and until when connected."""
        self.hear([person for person, links in self._links.items() if links], now)
        fresh = [
            (person, self._heard[person], until)
            for person, until in self._until.items()
            if not 0 <= until - self._published.get(person, -LINGER_MS) <= LINGER_MS // 2
        ]
        self._published.update({person: until for person, _, until in fresh})
        return fresh

    def learn(self, person: int, heard: int, until: int) -> None:
        if heard > self._heard.get(person, -1):
            self._heard[person] = heard
            self._until[person] = self._published[person] = until
