"""The yardstick: the most points or streaks now, ties at random, never a mistake, `stop` when ahead.

It shares no code with the project's bots, and reads only views.
"""

from functools import cache
from random import Random

from speeltafel import sudoku
from speeltafel.sudoku.grid import CELL_INDEX, CELL_NAMES, PEERS, UNITS, UNITS_OF

solve = cache(sudoku.solve)


class Greedy:
    def __init__(self, seed):
        self.rng = Random(seed)

    def choose(self, view):
        worths = trio_points(view) if view["game"] == "trio" else self.streaks(view)
        most = max(worths.values())
        return self.rng.choice([move for move, worth in worths.items() if worth == most])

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


def completes(board, cell):
    return sum(all(board[other] != "." or other == cell for other in UNITS[unit]) for unit in UNITS_OF[cell])


def trio_points(view):
    if "stop" in view["legal"]:
        rivals = [score for seat, score in enumerate(view["scores"]) if seat != view["seat"]]
        return {"stop" if view["scores"][view["seat"]] > max(rivals) else "draw": 0}
    return {lay["move"]: sum(lay["corners"]) for lay in view["state"]["lays"]} or {view["legal"][0]: 0}
