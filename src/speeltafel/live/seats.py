"""Keeping a game going when someone is gone, without opening a way to look at their rack."""

from speeltafel.core.errors import Refusal
from speeltafel.core.game import Json
from speeltafel.live import presence, tokens
from speeltafel.live.errors import Forbidden, NotNow
from speeltafel.live.table import Table
from speeltafel.live.visit import Visit, player_at, require_playing


async def stand_in(visit: Visit, seat: int, level: str) -> None:
    def decide(table: Table) -> Json:
        _require_persons_seat(visit, table, seat)
        away = not presence.is_connected(visit.room, seat)
        if not away and not presence.is_idle(visit.room, seat):
            raise NotNow("seat_active", "That player is still here and playing.")
        return {"kind": "stood_in", "seat": seat, "bot": level, "away": away}

    await visit.arrange(decide)


async def offer(visit: Visit, seat: int) -> str:
    """A ticket with which another device can claim the seat."""
    ticket = tokens.new_token()

    def decide(table: Table) -> Json:
        _require_persons_seat(visit, table, seat)
        _require_disconnected(visit, seat)
        return {"kind": "offered", "seat": seat, "ticket": tokens.digest(ticket)}

    await visit.arrange(decide)
    return ticket


async def claim(visit: Visit, ticket: str, seated_as: set[int]) -> tuple[int, str]:
    """The offered seat and its new token. `seated_as` holds the keys that this browser has played under."""
    token = tokens.new_token()

    def decide(table: Table) -> Json:
        offers = [player.ticket for player in table.players]
        if tokens.digest(ticket) not in offers:
            raise Forbidden("bad_ticket", "This link to a seat is no longer valid.")
        seat = offers.index(tokens.digest(ticket))
        others = [player for other, player in enumerate(table.players) if other != seat]
        if any(
            p.key in seated_as or (visit.token and visit.token in (p.token, p.first_token)) for p in others
        ):
            raise Forbidden("already_seated", "This browser has another seat at this table.")
        _require_disconnected(visit, seat)
        return {"kind": "claimed", "seat": seat, "token": tokens.digest(token)}

    await visit.arrange(decide)
    owner = Visit(visit.room, token)
    await owner.greet()
    return owner.own_seat(), token


async def reclaim(visit: Visit) -> None:
    def from_claimant(table: Table) -> Json | None:
        first_tokens = [player.first_token for player in table.players]
        displaced = visit.token is not None and visit.token in first_tokens
        return {"kind": "reclaimed", "seat": first_tokens.index(visit.token)} if displaced else None

    await visit.room.change(from_claimant)
    await dismiss_stand_in(visit)
    await visit.greet()


async def dismiss_stand_in(visit: Visit) -> None:
    def decide(table: Table) -> Json | None:
        seat = visit.own_seat()
        return {"kind": "returned", "seat": seat} if table.players[seat].stand_in else None

    if decide(visit.room.table):
        await visit.room.change(decide)


def _require_persons_seat(visit: Visit, table: Table, seat: int) -> None:
    visit.require_host()
    require_playing(table)
    if player_at(table, seat).bot:
        raise Refusal("bots_seat", "That seat is a bot's.")


def _require_disconnected(visit: Visit, seat: int) -> None:
    if presence.is_connected(visit.room, seat):
        raise NotNow("seat_connected", "That player is still connected.")
