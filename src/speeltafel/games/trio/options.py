"""Trio Domino's options."""

from dataclasses import dataclass
from typing import Literal

from speeltafel.core.options import WithHelp


@dataclass(frozen=True)
class TrioOptions(WithHelp):
    ending: Literal["choice", "play-out"] = "choice"
    doubling: Literal["any", "all"] = "any"
    show_points: bool = True
