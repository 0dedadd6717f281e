"""A game's options: what each accepts, and its default."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Literal, TypeGuard

from speeltafel.core.errors import Refusal, quote

Options = Mapping[str, Any]
Shown = Literal["value", "whether set", "nothing"]


@dataclass(frozen=True)
class Option:
    default: Any
    accepts: Callable[[Any], bool]
    allowed: str
    shown: Shown = "value"
    """What a table's view says of it until the game is over."""
    once: bool = False
    """It fixes this one deal, so a rematch drops it."""


def is_whole(value: object, low: int, high: int) -> TypeGuard[int]:
    return type(value) is int and low <= value <= high


def one_of(*choices: str) -> Option:
    """The first choice is the default."""
    return Option(choices[0], lambda value: value in choices, " | ".join(choices))


def flag(default: bool) -> Option:
    return Option(default, lambda value: isinstance(value, bool), "true | false")


def whole(
    low: int, high: int, default: int | None = None, *, shown: Shown = "value", once: bool = False
) -> Option:
    return Option(default, lambda value: is_whole(value, low, high), f"{low}..{high}", shown, once)


def with_defaults(known: Mapping[str, Option], given: object) -> dict[str, Any]:
    """Check `given` and fill in what it leaves out; null counts as left out."""
    if not isinstance(given, Mapping):
        raise Refusal("bad_options", "The options must be an object of names and values.")
    for name, value in given.items():
        if name not in known:
            raise Refusal(
                "unknown_option",
                "There is no option {option}; this game has {known}.",
                option=quote(name),
                known=", ".join(known),
            )
        if value is not None and not known[name].accepts(value):
            raise Refusal(
                "bad_option",
                "The option {option} takes {allowed}, not {value}.",
                option=name,
                allowed=known[name].allowed,
                value=quote(value),
            )
    return {
        name: option.default if given.get(name) is None else given[name] for name, option in known.items()
    }
