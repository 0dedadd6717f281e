"""A whole solve, step by step, as a person would do it."""

from typing import NamedTuple

from .grid import checked_layout
from .solving import solve
from .techniques import available_steps
from .techniques.position import Position
from .techniques.step import Step


class Explanation(NamedTuple):
    solved: bool
    """False if the techniques run out; the steps then go as far as they reach. Nothing is ever guessed."""
    steps: tuple[Step, ...]


def after(position: Position, step: Step) -> Position:
    """The position once the step is taken."""
    for digit, cell in step.place:
        position = position.with_piece(cell, digit)
    return position.without(step.struck)


def explain(layout: str) -> Explanation:
    """Take the easiest step there is, until the board is full. Raises as `solve` does."""
    solve(layout)
    position = Position.of(checked_layout(layout))
    steps = []
    while position.candidates and (step := next(available_steps(position), None)):
        steps.append(step)
        position = after(position, step)
    return Explanation(not position.candidates, tuple(steps))
