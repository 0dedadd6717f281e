"""Taking, leaving and getting back a seat."""

from speeltafel.calls import bodies, refusals
from speeltafel.calls.at_table.callers import Calling, Legal, UncheckedCaller, View, view_for
from speeltafel.calls.catalogue import ThisVisit, Token, call
from speeltafel.live.access.caller import Caller
from speeltafel.live.access.rights import Right
from speeltafel.live.actions import absence, lobby, rematch


@call("POST /tables/{id}/seats", 201)
async def take_seat(
    caller: Calling, body: bodies.NewSeat, visit: ThisVisit, own_token: Token
) -> bodies.Seated | bodies.BotSeated:
    if body.bot:
        return {"seat": await lobby.add_bot(caller, body.bot, body.name)}
    # A member has their own name. If they host the table, a name is a guest's.
    key = caller.who.key
    if own_token and key and key.member and not (body.name and caller.who.hosts_table):
        seat = await lobby.join_as_member(caller, key, body.program, body.beside)
        await caller.mark_present()
        token = await visit.server.require_keeper().seat_token(caller, own_token)
        return {"seat": seat, "token": token}
    caller.require(Right.SIT_DOWN)
    if body.name is None:
        raise refusals.bad_request("", "give a name or a bot")
    seat, token = await lobby.join(
        caller, body.name, body.token, body.program, picture=body.picture, beside=body.beside
    )
    visit.note_seat(Caller.with_seat_token(caller.room, token))
    return {"seat": seat, "token": token}


@call("DELETE /tables/{id}/seats/{seat}")
async def remove_seat(caller: Calling, seat: int, legal: Legal = False) -> View:
    await lobby.remove(caller, seat)
    return view_for(caller, legal)


@call("PATCH /tables/{id}/seats/{seat}")
async def rename_seat(caller: Calling, seat: int, body: bodies.NewName, legal: Legal = False) -> View:
    await lobby.rename(caller, seat, body.name)
    return view_for(caller, legal)


@call("PUT /tables/{id}/seats/{seat}/help")
async def set_help(caller: Calling, seat: int, body: bodies.Switch, legal: Legal = False) -> View:
    """Adds the seat to the option `helped`, or takes it out."""
    await lobby.set_help(caller, seat, body.on)
    return view_for(caller, legal)


@call("POST /tables/{id}/seats/{seat}/stand-in")
async def stand_in(caller: Calling, seat: int, body: bodies.StandIn, legal: Legal = False) -> View:
    await absence.stand_in(caller, seat, body.bot)
    return view_for(caller, legal)


@call("POST /tables/{id}/seats/{seat}/handover")
async def offer_seat(caller: Calling, seat: int) -> bodies.Ticket:
    return bodies.Ticket(ticket=await absence.offer(caller, seat))


@call("POST /tables/{id}/claim")
async def claim_seat(caller: UncheckedCaller, body: bodies.Ticket, visit: ThisVisit) -> bodies.Seated:
    held = {seat.id for seat in caller.room.table.seats if visit.has_sat_at(seat.id)}
    seat, token = await absence.claim(visit.server.hall, caller, body.ticket, held)
    visit.note_seat(Caller.with_seat_token(caller.room, token))
    return {"seat": seat, "token": token}


@call("POST /tables/{id}/token")
async def replace_token(caller: UncheckedCaller, body: bodies.NewToken, visit: ThisVisit) -> bodies.Seated:
    """Moves the caller's seat to a new token; the old one stops working."""
    if caller.who.member:
        seat = caller.own_seat()
        await visit.server.require_keeper().replace_seat_token(caller, body.token)
        return {"seat": seat, "token": body.token}
    return {"seat": await absence.replace_token(visit.server.hall, caller, body.token), "token": body.token}


@call("POST /tables/{id}/latecomers")
async def come_late(caller: Calling, body: bodies.Latecomer, legal: Legal = False) -> View:
    """Once the game has begun: keeps a seat at its rematch, which then waits for the caller."""
    await rematch.come_late(caller, body.name, body.picture, body.token)
    return view_for(caller, legal)


@call("POST /tables/{id}/agree")
async def agree(caller: Calling, legal: Legal = False) -> View:
    """Asks for a rematch from its own lobby, which does the same as asking at the table before."""
    if not caller.room.table.seats[caller.own_seat()].agreed:
        await rematch.agree(caller.room, caller)
    return view_for(caller, legal)


@call("POST /tables/{id}/reclaim")
async def reclaim_seat(caller: UncheckedCaller, visit: ThisVisit, legal: Legal = False) -> View:
    await absence.reclaim(visit.server.hall, caller)
    return view_for(caller, legal)
