"""Simple players to measure the bots against. They share no code with the bots, and read only views."""

from functools import cache
from random import Random

from speeltafel import sudoku
from speeltafel.sudoku.grid import CELL_INDEX, CELL_NAMES, PEERS, UNITS, UNITS_OF

solve = cache(sudoku.solve)


class Greedy:
    """The most points or streaks now, ties at random, never a mistake; `stop` when ahead on the score pad."""

    card_in_a_rack = 0

    def __init__(self, seed):
        self.rng = Random(seed)

    def choose(self, view):
        worths = self.points(view) if view["game"] == "trio" else self.streaks(view)
        most = max(worths.values())
        return self.rng.choice([move for move, worth in worths.items() if worth == most])

    def points(self, view):
        if "stop" in view["legal"]:
            sizes = view["state"]["rack_sizes"]
            totals = [
                score - self.card_in_a_rack * size for score, size in zip(view["scores"], sizes, strict=True)
            ]
            own = totals.pop(view["seat"])
            return {"stop" if own > max(totals) else "draw": 0}
        return {lay["move"]: sum(lay["corners"]) for lay in view["state"]["lays"]} or {view["legal"][0]: 0}

    def streaks(self, view):
        state = view["state"]
        board, solution, hand = state["board"], solve(state["layout"]), state["hands"][view["seat"]]
        laid = [CELL_INDEX[name] for name in state["laid"]]
        if "call" in state["actions"] and (due := completes(board, laid[-1])):
            return {f"call {due}": due}
        cells = PEERS[laid[0]] if laid else range(81)
        worths = {
            f"place {solution[cell]} {CELL_NAMES[cell]}": completes(board, cell)
            for cell in cells
            if "place" in state["actions"] and board[cell] == "." and solution[cell] in hand
        }
        if laid:
            worths["done"] = 0
        return worths or {f"discard {digit}": 0 for digit in hand}


class CountingGreedy(Greedy):
    """In Trio it also counts 3 against a rival for each card in their rack, as anyone does after one game."""

    card_in_a_rack = 3


class Beginner:
    """Someone in a first game.

    In Trio they lay any card that fits, anywhere, and stop as soon as they may. In Sandokan they look at eight
    empty cells, and lay a piece on the one with the fewest candidates, guessing if need be. They lay a second
    piece if one of those eight in line takes only that, and they call two times in three.
    """

    def __init__(self, seed):
        self.rng = Random(seed)

    def choose(self, view):
        state, legal = view["state"], view["legal"]
        if view["game"] == "trio":
            return self.rng.choice(state["lays"])["move"] if state["lays"] else legal[-1]
        board, hand = state["board"], set(state["hands"][view["seat"]])
        laid = [CELL_INDEX[name] for name in state["laid"]]
        due = completes(board, laid[-1]) if "call" in state["actions"] else 0
        if due and self.rng.random() < 2 / 3:
            return f"call {due}"
        empty = [cell for cell in range(81) if board[cell] == "."]
        tries = []
        for cell in self.rng.sample(empty, min(8, len(empty))) if "place" in state["actions"] else ():
            digits = set("123456789") - {board[peer] for peer in PEERS[cell]}
            if not laid or (len(digits) == 1 and cell in PEERS[laid[0]]):
                tries += [(len(digits), self.rng.random(), digit, cell) for digit in sorted(digits & hand)]
        if not tries:
            return legal[-1]  # end the turn, or box a piece
        *_, digit, cell = min(tries)
        return f"place {digit} {CELL_NAMES[cell]}"


def completes(board, cell):
    return sum(all(board[other] != "." or other == cell for other in UNITS[unit]) for unit in UNITS_OF[cell])
