"""A simulated person solving a sudoku. It shares nothing with the estimator's model of effort.

It looks in one place after another, in an order of its own, and pays for each look, whether or not it finds a piece.
"""

from collections.abc import Iterator
from random import Random

from speeltafel.sudoku.grid import CELL_NAMES, PEERS, UNITS

DIGITS = "123456789"
# Seconds before a player's own variation: a look at a nearly full unit, at a digit in a box or a line, or at a
# cell's candidates; an elimination when stuck; laying a piece; noticing and mending a wrong one.
COSTS = {"full": 0.8, "box": 1.1, "line": 1.8, "cell": 3.0, "stuck": 40.0, "lay": 2.0, "mend": 12.0}
_COST_SPREAD = 0.4


class Player:
    def __init__(self, rng: Random) -> None:
        self.costs = {kind: cost * rng.lognormvariate(0, _COST_SPREAD) for kind, cost in COSTS.items()}
        self._order = rng.choice([("box", "line", "cell"), ("box", "cell", "line"), ("line", "box", "cell")])
        self._fullest_first = rng.random() < 0.5
        self._overlooks = rng.uniform(0.05, 0.25)
        self._errs = rng.uniform(0, 0.05)

    def solve(self, layout: str, solution: str, rng: Random) -> list[tuple[str, float, float]]:
        """Each move, with the seconds spent on it by the eye and by the hand."""
        candidates = {
            cell: set(DIGITS).difference(layout[peer] for peer in PEERS[cell])
            for cell in range(81)
            if layout[cell] == "."
        }
        moves = []
        while candidates:
            cell, looking = self._search(candidates, rng)
            lay = self.costs["lay"] * rng.lognormvariate(0, 0.25)
            others = sorted({solution[other] for other in candidates} - {solution[cell]})
            if others and rng.random() < self._errs:
                moves.append((f"place {rng.choice(others)} {CELL_NAMES[cell]}", looking, lay))
                looking = rng.expovariate(1 / self.costs["mend"])
            moves.append((f"place {solution[cell]} {CELL_NAMES[cell]}", looking, lay))
            del candidates[cell]
            for peer in PEERS[cell]:
                candidates.get(peer, set()).discard(solution[cell])
        return moves

    def _search(self, candidates: dict[int, set[str]], rng: Random) -> tuple[int, float]:
        seconds = 0.0
        while True:
            overlooked = False
            for kind, found in self._looks(candidates, rng):
                seconds += self.costs[kind]
                if found is not None:
                    if rng.random() >= self._overlooks:
                        return found, seconds
                    overlooked = True
            if not overlooked:
                cell = min(candidates, key=lambda cell: len(candidates[cell]))
                return cell, seconds + rng.expovariate(1 / self.costs["stuck"])

    def _looks(self, candidates: dict[int, set[str]], rng: Random) -> Iterator[tuple[str, int | None]]:
        holes = [[cell for cell in unit if cell in candidates] for unit in UNITS]
        yield from (("full", unit[0]) for unit in holes if len(unit) == 1)
        for kind in self._order:
            if kind == "cell":
                for cell in rng.sample(sorted(candidates), len(candidates)):
                    yield kind, cell if len(candidates[cell]) == 1 else None
                continue
            units = [unit for unit in (holes[18:] if kind == "box" else holes[:18]) if unit]
            rng.shuffle(units)
            for unit in sorted(units, key=len) if self._fullest_first else units:
                for digit in sorted(set().union(*(candidates[cell] for cell in unit))):
                    places = [cell for cell in unit if digit in candidates[cell]]
                    yield kind, places[0] if len(places) == 1 else None
