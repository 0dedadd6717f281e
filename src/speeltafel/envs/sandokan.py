"""Sudoku Sandokan in numbers. The mask allows mistakes, as the rules do, and so gives no solution away."""

from typing import Any

from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from speeltafel.core.bot import View
from speeltafel.envs.adapter import MatchEnv, from_seat
from speeltafel.games.sandokan.view import SandokanView
from speeltafel.games.sudoku_common import moves_on
from speeltafel.sudoku.grid import EMPTY, NINE, shape_of

# The actions are those of a 9×9 board, of which a smaller one uses a part.
_MOVES = [
    *moves_on(EMPTY * 81).placements,
    *(f"discard {digit}" for digit in NINE.digits),
    "call 1",
    "call 2",
    "call 3",
    "done",
]
_NUMBERS = {move: number for number, move in enumerate(_MOVES)}


class SandokanEnv(MatchEnv):
    game = "sandokan"
    action_count = len(_MOVES)
    bounds = (-32, 27)

    def _actions(self, view: View) -> dict[int, str]:
        return {_NUMBERS[move]: move for move in view["legal"]}

    def _features(self, view: View) -> list[int]:
        state: SandokanView = view["state"]
        shape = shape_of(state["board"])
        heaps = [*from_seat(state["hands"], view["seat"]), state["box"]]
        laid = {cell: order for order, cell in enumerate(state["laid"], 1)}
        return [
            *map(int, state["board"].replace(EMPTY, "0")),
            *(laid.get(cell, 0) for cell in shape.names),
            *(heap.count(digit) for heap in heaps for digit in shape.digits),
            *from_seat(view["scores"], view["seat"]),
        ]


def sandokan_env(players: int = 2, render_mode: str | None = None, **options: Any) -> AECEnv:
    """Sudoku Sandokan for 2 to 4 agents, with the game's options."""
    return OrderEnforcingWrapper(SandokanEnv(players, render_mode, options))
