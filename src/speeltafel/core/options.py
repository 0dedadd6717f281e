"""A game's options. Each game lists its own as the fields of a frozen dataclass:

    ending: Literal["choice", "play-out"] = "choice"
    show_points: bool = True
    level: Annotated[int, whole(1, 4)] = 2

A `Literal` or a `bool` says by itself what it accepts; any other field is annotated with an `Option`.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, fields, replace
from typing import Annotated, Literal, TypeGuard, TypeVar, get_args, get_origin, get_type_hints

from speeltafel.core.errors import Refusal, quote

OptionValue = str | int | bool | list[int] | None
GivenOptions = Mapping[str, object]
"""Options as someone gave them: unchecked, and without the defaults."""
Shown = Literal["value", "whether set", "nothing"]
MOST_SEATS = 35


@dataclass(frozen=True)
class Option:
    """What one option accepts, and how a table treats it."""

    accepts: Callable[[object], bool]
    allowed: str
    """Words for the values that the option accepts, for an error message."""
    shown: Shown = "value"
    """What a table's view says of the option until the game is over."""
    once: bool = False
    """Whether the option fixes this one deal, so that a rematch drops it."""
    is_seat: bool = False
    """Whether the option names a seat or a list of them, so that it follows those players when the seats move up."""
    default: OptionValue = None


@dataclass(frozen=True)
class Options:
    """The base of each game's options. A subclass may refuse a combination in `__post_init__`."""

    def as_json(self) -> dict[str, OptionValue]:
        values = ((field.name, getattr(self, field.name)) for field in fields(self))
        return {name: list(value) if isinstance(value, tuple) else value for name, value in values}


OptionsT = TypeVar("OptionsT", bound=Options)

_described: dict[type[Options], dict[str, Option]] = {}


def is_whole(value: object, low: int, high: int) -> TypeGuard[int]:
    return type(value) is int and low <= value <= high


def whole(
    low: int, high: int, *, shown: Shown = "value", once: bool = False, is_seat: bool = False
) -> Option:
    return Option(lambda value: is_whole(value, low, high), f"{low}..{high}", shown, once, is_seat)


def _are_seats(value: object) -> bool:
    if not isinstance(value, list | tuple):
        return False
    return all(is_whole(seat, 0, MOST_SEATS - 1) for seat in value) and len(set(value)) == len(value)


@dataclass(frozen=True)
class WithHelp(Options):
    """The options of a game in which some seats can get a little help. Each game says what that help is."""

    helped: Annotated[tuple[int, ...], Option(_are_seats, "a list of different seats", is_seat=True)] = ()


def helped_seats(options: Options) -> tuple[int, ...]:
    return options.helped if isinstance(options, WithHelp) else ()


def describe_options(kind: type[Options]) -> dict[str, Option]:
    """Each field's `Option`, with its default filled in."""
    if kind not in _described:
        hints, defaults = get_type_hints(kind, include_extras=True), kind().as_json()
        _described[kind] = {
            name: replace(_option_for(hints[name]), default=defaults[name]) for name in defaults
        }
    return _described[kind]


def read_options(kind: type[OptionsT], given: object) -> OptionsT:
    """Check `given` and fill in what it leaves out; null counts as left out."""
    if not isinstance(given, Mapping):
        raise Refusal("bad_options", "The options must be an object of names and values.")
    known = describe_options(kind)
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
    chosen = {name: value for name, value in given.items() if value is not None}
    return kind(
        **{name: tuple(sorted(one)) if isinstance(one, list | tuple) else one for name, one in chosen.items()}
    )


def _option_for(hint: object) -> Option:
    if hint is bool:
        return Option(lambda value: isinstance(value, bool), "true | false")
    if get_origin(hint) is Literal:
        return Option(lambda value: value in get_args(hint), " | ".join(get_args(hint)))
    if get_origin(hint) is Annotated and isinstance(option := get_args(hint)[-1], Option):
        return option
    raise TypeError(f"An option is a bool, a Literal, or annotated with an Option; not {hint}.")
