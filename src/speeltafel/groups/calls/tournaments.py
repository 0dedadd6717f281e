"""Tournaments."""

from typing import Annotated, Any

from pydantic import Field

from speeltafel.calls import bodies, rates
from speeltafel.calls.at_table.callers import AsSpectator
from speeltafel.calls.bodies import Body
from speeltafel.calls.catalogue import Given, call
from speeltafel.calls.visit import Visit
from speeltafel.core.errors import Refusal
from speeltafel.core.match import check_player_count
from speeltafel.core.registry import find_game
from speeltafel.groups import tournaments
from speeltafel.groups.calls.visitors import AllGroups, HostsKey, Visitor, groups_of, visitor_of
from speeltafel.groups.tournaments import Tournament, TournamentView
from speeltafel.live import tokens
from speeltafel.live.access.rights import Right


class NewTournament(Body):
    game: str
    options: dict[str, Any] | None = None
    pace: bodies.Pace | None = None
    rounds: Annotated[int, Field(ge=1, le=tournaments.MOST_ROUNDS)]
    members: list[str]
    table_size: Annotated[int, Field(ge=2, le=4)] = 4
    round_minutes: Annotated[int, Field(ge=5, le=240)] = tournaments.ROUND_MINUTES


async def _visitor(visit: Visit) -> Visitor:
    tournament = await (await groups_of(visit)).store.query(tournaments.find, visit.path["id"])
    return await visitor_of(visit, tournament.group_id)


TournamentVisitor = Annotated[Visitor, Given(_visitor)]


@call("POST /groups/{id}/tournaments", 201, rate=rates.NEW_TABLES)
async def create_tournament(key: HostsKey, body: NewTournament, groups: AllGroups) -> bodies.TableId:
    """Makes a tournament, and starts its first round."""
    game, given = find_game(body.game), body.options or {}
    options = game.check_options(given)
    check_player_count(game, options, 2)
    if game.plays_together(options):
        raise Refusal("no_ranking", "A game together ranks nobody, so it makes no tournament.")
    for name, value in given.items():
        if value not in (None, []) and game.options[name].is_seat:
            raise Refusal(
                "seat_option", "In a tournament the option {option} is left to chance.", option=name
            )
    pace, size = 1 if body.pace is None else body.pace, min(body.table_size, game.seats(options)[-1])
    tournament = Tournament(
        tokens.new_table_id(),
        key.group,
        game.name,
        given,
        pace,
        size,
        body.rounds,
        round=0,
        playing=True,
        made=groups.now,
        round_minutes=body.round_minutes,
    )
    await groups.store.transact(tournaments.create, tournament, body.members)
    await groups.director.rooms(tournament)
    return {"id": tournament.id}


@call("GET /tournaments/{id}")
async def view_tournament(
    id: str, visitor: TournamentVisitor, groups: AllGroups, spectator: AsSpectator = False
) -> TournamentView:
    groups.director.saw(visitor.key.member)
    await groups.director.advance(id)
    tournament, view = await groups.store.query(
        tournaments.view, id, visitor.key.member, visitor.compares(spectator)
    )
    await groups.director.rooms(tournament)  # the tables that it names must exist
    return view


@call("PUT /tournaments/{id}/members/{member}", 204)
async def enter_late(id: str, member: str, visitor: TournamentVisitor, groups: AllGroups) -> None:
    """Enters a member, who plays from the next round on."""
    visitor.require(Right.MANAGE_GROUP)
    await groups.store.transact(tournaments.set_present, id, member, True)


@call("DELETE /tournaments/{id}/members/{member}", 204)
async def withdraw(id: str, member: str, visitor: TournamentVisitor, groups: AllGroups) -> None:
    """Leaves a member out of later rounds. They keep their points."""
    visitor.require(Right.MANAGE_GROUP)
    await groups.store.transact(tournaments.set_present, id, member, False)


@call("POST /tournaments/{id}/end", 204)
async def end_tournament(id: str, visitor: TournamentVisitor, groups: AllGroups) -> None:
    """Makes the standings final, and deletes the tables that are still playing."""
    visitor.require(Right.MANAGE_GROUP)
    await groups.director.end(id)
