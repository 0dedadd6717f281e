"""What a seat may know of a game of Trio Domino."""

from typing import Literal, cast

from typing_extensions import TypedDict

from speeltafel.games.trio.cards import RACK_NAME, card_value
from speeltafel.games.trio.rules import Action, TrioState
from speeltafel.games.trio.tabletop import cell_name

_HINT: tuple[Literal["hint"]] = ("hint",)
_DIRECTIONS: tuple[Literal["level", "rising", "falling"], ...] = ("level", "rising", "falling")


class TrioCard(TypedDict):
    """A card as it lies, clockwise from its tip."""

    card: str
    cell: str


class TrioLay(TypedDict):
    """A way to lay the rack's `card`. `corners` holds each corner's points, from the tip; null without help."""

    move: str
    card: str
    turned: str
    cell: str
    corners: list[int] | None


class TrioBand(TypedDict):
    """A direction that is still open: cards may lie between the lines `low` and `high`.

    A point (x, y) is on the `level` line y, the `rising` line (x + y) / 2 and the `falling` line (x - y) / 2.
    """

    direction: Literal["level", "rising", "falling"]
    low: int
    high: int


class TrioHappening(TypedDict):
    """A recent move, numbered from 1. A drawn card is never named."""

    number: int
    seat: int
    kind: Action
    card: str | None
    cell: str | None
    corners: list[int]


class TrioView(TypedDict):
    """`cards` is in the order of laying, and `places` holds the cells where some card could go.

    `pad` is the score pad. `racks`, and the `penalties` that they cost, open at the end.
    """

    cards: list[TrioCard]
    places: list[str]
    band: list[TrioBand]
    rack: list[str]
    rack_sizes: list[int]
    stock: int
    pad: list[int]
    ending: Literal["choice", "play-out"]
    doubling: Literal["any", "all"]
    helped: list[int]
    actions: list[Action | Literal["hint"]]
    hint_taken: bool
    lays: list[TrioLay]
    recent: list[TrioHappening]
    racks: list[list[str]] | None
    penalties: list[int] | None


def build_view(state: TrioState, seat: int | None, reveal: bool) -> TrioView:
    top = state.tabletop
    return {
        "cards": [{"card": card, "cell": name} for card, name in top.cards],
        "places": [cell_name(cell) for cell in top.places],
        "band": [
            {"direction": direction, "low": last - 1, "high": first + 2}
            for direction, (first, last) in zip(_DIRECTIONS, top.spans, strict=True)
            if last - first <= 1
        ],
        "rack": [] if seat is None else list(state.racks[seat]),
        "rack_sizes": [len(rack) for rack in state.racks],
        "stock": len(state.stock),
        "pad": list(state.pad),
        "ending": state.options.ending,
        "doubling": state.options.doubling,
        "helped": list(state.options.helped),
        "actions": [] if seat is None else [*state.actions(seat), *_HINT[: state.may_ask(seat)]],
        "hint_taken": state.has_hint(seat),
        "lays": _lays(state) if seat is not None and seat == state.turn else [],
        "recent": [
            cast(TrioHappening, move._asdict() | {"corners": [*move.corners]}) for move in state.recent
        ],
        "racks": [list(rack) for rack in state.racks] if reveal else None,
        "penalties": [sum(map(card_value, rack)) for rack in state.racks] if reveal else None,
    }


def _lays(state: TrioState) -> list[TrioLay]:
    options = state.options
    return [
        {
            "move": move,
            "card": RACK_NAME[turned],
            "turned": turned,
            "cell": cell_name(cell),
            "corners": list(state.tabletop.points(turned, cell, options.doubling))
            if options.show_points or state.turn in options.helped
            else None,
        }
        for move, (turned, cell) in state.lays.items()
    ]
