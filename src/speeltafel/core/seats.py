"""Helpers for values that every seat has one of."""

from collections.abc import Mapping
from typing import TypeVar

from speeltafel.core.errors import bad_setup, quote
from speeltafel.core.options import is_whole

T = TypeVar("T")


def with_seat(values: tuple[T, ...], seat: int, value: T) -> tuple[T, ...]:
    return (*values[:seat], value, *values[seat + 1 :])


def first_seat(setup: Mapping[str, object], players: int) -> int:
    first = setup.get("first")
    if not is_whole(first, 0, players - 1):
        raise bad_setup(f"first must be a seat from 0 to {players - 1}, not {quote(first)}")
    return first
