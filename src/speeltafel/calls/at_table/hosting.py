"""What the host does to a table as a whole."""

from speeltafel.calls import bodies
from speeltafel.calls.at_table.callers import Calling, Legal, View, view_for
from speeltafel.calls.catalogue import ThisVisit, Token, call
from speeltafel.live.access.rights import Right
from speeltafel.live.actions import lobby, play, rematch


@call("PATCH /tables/{id}")
async def set_options(caller: Calling, body: bodies.NewOptions, legal: Legal = False) -> View:
    await lobby.set_options(caller, body.options)
    return view_for(caller, legal)


@call("PUT /tables/{id}/no-hurry")
async def set_no_hurry(caller: Calling, body: bodies.Switch, legal: Legal = False) -> View:
    await lobby.set_no_hurry(caller, body.on)
    return view_for(caller, legal)


@call("POST /tables/{id}/start")
async def start(caller: Calling, legal: Legal = False) -> View:
    await lobby.start(caller)
    return view_for(caller, legal)


@call("POST /tables/{id}/start-from", body_limit=2**16)
async def start_from(caller: Calling, body: bodies.Position, legal: Legal = False) -> View:
    """Starts where a record ends, in place of a new deal."""
    await lobby.start_from(caller, body.record)
    return view_for(caller, legal)


@call("POST /tables/{id}/pause")
async def pause(caller: Calling, legal: Legal = False) -> View:
    await play.pause(caller)
    return view_for(caller, legal)


@call("POST /tables/{id}/resume")
async def resume(caller: Calling, legal: Legal = False) -> View:
    await play.resume(caller)
    return view_for(caller, legal)


@call("POST /tables/{id}/timeout")
async def time_out(caller: Calling, body: bodies.TimeOut, legal: Legal = False) -> View:
    await play.time_out(caller, body.seat, body.version)
    return view_for(caller, legal)


@call("POST /tables/{id}/abandon")
async def abandon(caller: Calling, legal: Legal = False) -> View:
    await play.abandon(caller)
    return view_for(caller, legal)


@call("DELETE /tables/{id}", 204)
async def delete_table(id: str, visit: ThisVisit, token: Token) -> None:
    """Deletes a table, also one that cannot be read and was set aside."""
    server = visit.server
    caller = await server.caller(await server.hall.room_or_remains(id), token)
    caller.require(Right.WATCH)
    await play.delete(caller)
    await rematch.note_deleted(server.hall, caller.room.table)


@call("PUT /tables/{id}/reactions")
async def allow_reactions(caller: Calling, body: bodies.ReactionsAllowed, legal: Legal = False) -> View:
    await play.allow_reactions(caller, body.allowed)
    return view_for(caller, legal)
