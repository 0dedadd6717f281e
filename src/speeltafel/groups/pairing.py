"""Who plays whom in a tournament, and what that earns. Pure functions."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from itertools import accumulate, combinations
from typing import NamedTuple

WIN = 6.0
"""For first place. Last place gets nothing, and the places between are spaced evenly."""
BYE = WIN / 2


class Outcome(NamedTuple):
    """A member's round. A bye has no table; a game that is still on has no points."""

    member: str
    table: str | None
    points: float | None


class Standing(NamedTuple):
    member: str
    place: int
    points: float
    rivals_points: float
    """The mean points of those whom they met. It breaks ties."""


class Round(NamedTuple):
    tables: list[list[str]]
    bye: str | None


def points_for(ranking: Sequence[int], seat: int) -> float:
    """A share of `WIN` for each rival left behind, and half of that for an equal. Undecided counts as a draw."""
    if len(ranking) < 2:
        return BYE
    beaten = sum(other > ranking[seat] for other in ranking) + (ranking.count(ranking[seat]) - 1) / 2
    return WIN * beaten / (len(ranking) - 1)


def standings(members: Sequence[str], outcomes: Collection[Outcome]) -> list[Standing]:
    """The best first. Equals share a place, and keep the order of `members`."""
    points = dict.fromkeys(members, 0.0)
    for outcome in outcomes:
        points[outcome.member] += outcome.points or 0
    met: dict[str, list[float]] = {member: [] for member in members}
    for one, other in _meetings(outcome for outcome in outcomes if outcome.points is not None):
        met[one].append(points[other])
        met[other].append(points[one])
    merit = {
        member: (points[member], round(sum(met[member]) / max(1, len(met[member])), 2)) for member in members
    }
    return [
        Standing(member, 1 + sum(other > merit[member] for other in merit.values()), *merit[member])
        for member in sorted(members, key=merit.__getitem__, reverse=True)
    ]


def pair(by_standing: Sequence[str], earlier: Collection[Outcome], table_size: int) -> Round:
    """Tables of 2 to `table_size`, of people who stand close together and have met as little as can be found."""
    players, bye = list(by_standing), None
    if len(players) == 1 or (table_size == 2 and len(players) % 2):
        byes = Counter(outcome.member for outcome in earlier if outcome.table is None)
        bye = min(reversed(players), key=byes.__getitem__)
        players.remove(bye)
    count = -(-len(players) // table_size)
    sizes = [len(range(first, len(players), count)) for first in range(count)]
    tables = [players[end - size : end] for size, end in zip(sizes, accumulate(sizes), strict=True)]
    rank = {member: number for number, member in enumerate(players)}
    _swap_until_best(tables, rank, Counter(map(frozenset, _meetings(earlier))))
    return Round([sorted(table, key=rank.__getitem__) for table in tables], bye)


def _meetings(outcomes: Iterable[Outcome]) -> list[tuple[str, str]]:
    tables = defaultdict(list)
    for outcome in outcomes:
        if outcome.table:
            tables[outcome.table].append(outcome.member)
    return [meeting for table in tables.values() for meeting in combinations(table, 2)]


def _swap_until_best(tables: list[list[str]], rank: dict[str, int], met: Counter[frozenset[str]]) -> None:
    """Swaps two players while that helps. One repeat weighs more than any distance in the standings."""
    cost = {
        (one, other): met[frozenset((one, other))] ** 2 * len(rank) ** 3 + (rank[one] - rank[other]) ** 2
        for one in rank
        for other in rank
    }

    def change(table: list[str], seat: int, newcomer: str) -> int:
        leaver = table[seat]
        return sum(cost[newcomer, other] - cost[leaver, other] for other in table if other != leaver)

    while True:
        swaps = (
            (change(one, i, other[j]) + change(other, j, one[i]), one, i, other, j)
            for one, other in combinations(tables, 2)
            for i in range(len(one))
            for j in range(len(other))
        )
        best = min(swaps, key=lambda swap: swap[0], default=None)
        if best is None or best[0] >= 0:
            return
        _, one, i, other, j = best
        one[i], other[j] = other[j], one[i]
