"""Making a group, its members, and its own page."""

from functools import partial
from typing import Annotated

import sqlalchemy as sa
from pydantic import Field
from typing_extensions import TypedDict

from speeltafel.calls import bodies, rates
from speeltafel.calls.bodies import Body
from speeltafel.calls.catalogue import ThisVisit, call
from speeltafel.core.names import checked_name
from speeltafel.groups import class_lists, erasing, gathering, keys, people
from speeltafel.groups.calls.visitors import AllGroups, AnyVisitor, HostOrMember, HostsKey
from speeltafel.groups.class_lists.columns import Choice
from speeltafel.groups.gathering import GroupView
from speeltafel.groups.people import Member
from speeltafel.groups.push import outbox
from speeltafel.live.access.identity import GroupKind
from speeltafel.live.errors import no_such_table

_LIST_BYTES = 2**21
ColumnNumber = Annotated[int | None, Field(ge=0)]


class NewGroup(Body):
    name: str
    kind: GroupKind = "family"


class NameList(Body):
    names: Annotated[list[str], Field(max_length=people.MOST_MEMBERS)]


class CalledTable(Body):
    table: str


class GroupCreated(TypedDict):
    id: str
    host_token: str
    url: str


class MemberAdded(TypedDict):
    id: str
    token: str


class MembersAdded(TypedDict):
    members: list[Member]


@call("POST /groups", 201, rate=rates.NEW_GROUPS)
async def create_group(body: NewGroup, groups: AllGroups, visit: ThisVisit) -> GroupCreated:
    def create(db: sa.Connection) -> tuple[str, str]:
        group_id = people.create(db, body.name, body.kind, groups.now)
        return group_id, keys.grant(db, group_id, "host", groups.now)

    group_id, token = await groups.store.transact(create)
    return {"id": group_id, "host_token": token, "url": f"{visit.link_base}/g/{group_id}"}


@call("GET /groups/{id}")
async def view_group(visitor: AnyVisitor, groups: AllGroups) -> GroupView:
    return await gathering.group_view(groups, visitor.key)


@call("PATCH /groups/{id}", 204)
async def rename_group(key: HostsKey, body: bodies.NewName, groups: AllGroups) -> None:
    await groups.store.transact(
        people.change, key.group, "name", checked_name(body.name, people.GROUP_NAME_LENGTH)
    )


@call("DELETE /groups/{id}", 204)
async def delete_group(key: HostsKey, groups: AllGroups) -> None:
    """Deletes the group with its members, results and tables."""
    await groups.eraser.delete_group(key.group)


@call("POST /groups/{id}/members", 201)
async def add_member(key: HostsKey, body: bodies.NewName, groups: AllGroups) -> MemberAdded:
    def add(db: sa.Connection) -> MemberAdded:
        member = people.add(db, key.group, body.name)
        return {"id": member, "token": keys.grant(db, key.group, "member", groups.now, member)}

    return await groups.store.transact(add)


@call("POST /class-lists", rate=rates.CLASS_LISTS, body_limit=_LIST_BYTES)
async def read_class_list(
    body: bytes,
    visit: ThisVisit,
    first: ColumnNumber = None,
    infix: ColumnNumber = None,
    last: ColumnNumber = None,
    first_names: bool = False,
) -> class_lists.ClassList:
    """The names in a text, a CSV file or a workbook. Nothing is stored. If no column is given, they are found."""
    choice = None if first is None and last is None else Choice(first, infix, last)
    return await visit.server.hall.services.workers.work(
        partial(class_lists.read_class_list, body, choice, first_names)
    )


@call("POST /groups/{id}/member-list", 201)
async def add_members(key: HostsKey, body: NameList, groups: AllGroups) -> MembersAdded:
    """Adds those who are not members yet, and numbers namesakes."""
    return {"members": await groups.store.transact(people.add_list, key.group, body.names)}


@call("PATCH /groups/{id}/members/{member}", 204)
async def rename_member(key: HostsKey, member: str, body: bodies.NewName, groups: AllGroups) -> None:
    name = await groups.store.transact(people.rename, key.group, member, body.name)
    groups.keys_revoked()  # a key is remembered with its name
    await erasing.rename_at_tables(groups.hall, groups.store, key.group, member, name)


@call("PUT /groups/{id}/members/{member}/picture", 204)
async def set_members_picture(
    visitor: HostOrMember, member: str, body: bodies.NewPicture, groups: AllGroups
) -> None:
    group = visitor.key.group
    await groups.store.transact(people.set_picture, group, member, body.picture)
    groups.keys_revoked()  # a key is remembered with its picture
    await erasing.redraw_at_tables(groups.hall, groups.store, group, member, body.picture)


@call("DELETE /groups/{id}/members/{member}", 204)
async def delete_member(key: HostsKey, member: str, groups: AllGroups) -> None:
    """Deletes a member with all their data. Their name goes from others' records too."""
    await groups.eraser.delete_member(key.group, member)


@call("POST /groups/{id}/call", 204)
async def call_everyone(key: HostsKey, body: CalledTable, groups: AllGroups) -> None:
    table = (await groups.hall.room(body.table)).table
    if table.terms.owner != key.group:
        raise no_such_table()
    table.require_free_seating()

    def call_them(db: sa.Connection) -> None:
        # Calling to the same table again sends no second message.
        if people.group(db, key.group).called != table.id:
            outbox.add(db, list(people.names(db, key.group)), table.id, "invitation", groups.now)
        people.change(db, key.group, "called", table.id)

    await groups.store.transact(call_them)
