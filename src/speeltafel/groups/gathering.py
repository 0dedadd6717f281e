"""A group's own page: who is in it, and what is going on."""

import sqlalchemy as sa
from typing_extensions import TypedDict

from speeltafel.groups import codes, keys, lessons, people, solo, tournaments
from speeltafel.groups.keys import Asking
from speeltafel.groups.people import Member
from speeltafel.groups.service import Groups
from speeltafel.live.access.identity import GroupKind, Key, Role
from speeltafel.live.errors import Missing
from speeltafel.live.log.loading import SetAside
from speeltafel.live.state.table import Status, Table
from speeltafel.storage.schema import group_tables, tables

MOST_TABLES_LISTED = 60
_LOBBY_SECONDS = 86_400
_TODAY_SECONDS = 12 * 3600
_TOURNAMENTS_LISTED = 10


class OpenTable(TypedDict):
    id: str
    game: str
    status: Status
    players: list[str]
    seated: bool
    your_turn: bool
    has_room: bool
    called: bool
    """Whether the host calls everyone to this table, or it is the member's table in a tournament."""
    arranged: bool


class TournamentLine(TypedDict):
    id: str
    game: str
    playing: bool
    round: int
    rounds: int
    of_today: bool
    """Whether the tournament began in the last twelve hours."""


class TaskLine(TypedDict):
    page: str
    members: list[str]
    done: list[str]


class LessonView(lessons.Lesson):
    seconds_gone: int
    found_by_all: int
    work: lessons.Work | None
    """A member's own, from which another device or a reload goes on."""


class ForTheHost(TypedDict):
    requests: list[Asking]
    signed_in: list[str]
    task_done: list[str]
    tasks: list[TaskLine]
    set_aside: list[str]
    """The unfinished tables that cannot be read."""
    host_devices: int
    has_recovery_code: bool


class GroupView(TypedDict):
    """A group's page. `task` is the path of a page, such as `learn/x-wing`. The television gets no `members`."""

    id: str
    name: str
    kind: GroupKind
    role: Role
    member: str | None
    members: list[Member]
    tables: list[OpenTable]
    tournaments: list[TournamentLine]
    task: str | None
    lesson: LessonView | None
    revision: int | None
    """For a member, the revision of what they did alone."""
    host: ForTheHost | None


async def group_view(groups: Groups, key: Key) -> GroupView:
    view, called, table_ids = await groups.store.query(_stored, key, groups.now)
    if any(tournament["playing"] for tournament in view["tournaments"]):
        groups.director.saw(key.member)
    for table_id in table_ids:
        try:
            table = (groups.hall.rooms.get(table_id) or await groups.hall.room(table_id)).table
        except Missing as reason:
            if isinstance(reason, SetAside) and view["host"]:
                view["host"]["set_aside"].append(table_id)
            continue
        line = _open_table(table, key, called)
        forgotten = table.status == "waiting" and groups.now - table.unix_time > _LOBBY_SECONDS
        for_them = key.role != "member" or key.kind == "family" or line["seated"] or line["has_room"]
        if for_them and table.status != "finished" and (table.terms.no_hurry or not forgotten):
            view["tables"].append(line)
    return view


def open_table_ids(db: sa.Connection, group_id: str) -> list[str]:
    """The ids of the group's unfinished tables, the newest first."""
    own = group_tables.c
    query = sa.select(own.table_id).join(tables, tables.c.id == own.table_id)
    return list(
        db.scalars(
            query.where(own.group_id == group_id, own.finished == sa.false()).order_by(own.made.desc())
        )
    )


def _stored(db: sa.Connection, key: Key, now: int) -> tuple[GroupView, str | None, list[str]]:
    group = people.group(db, key.group)
    members = [] if key.role == "screen" else people.listed(db, key.group)
    view: GroupView = {
        "id": group.id,
        "name": group.name,
        "kind": group.kind,
        "role": key.role,
        "member": key.member,
        "members": members,
        "tables": [],
        "tournaments": [
            {
                "id": one.id,
                "game": one.game,
                "playing": one.playing,
                "round": one.round,
                "rounds": one.rounds,
                "of_today": abs(now - one.made) < _TODAY_SECONDS,
            }
            for one in tournaments.of_group(db, key.group)[:_TOURNAMENTS_LISTED]
        ],
        "task": people.tasks(db, key.group).get(key.member) if key.member else group.task,
        "lesson": _lesson(db, group, key.member, now),
        "revision": solo.revision_of(db, key.member) if key.member else None,
        "host": None,
    }
    if key.role == "host":
        view["host"] = {
            "requests": keys.requests(db, group.id, now),
            "signed_in": keys.signed_in(db, group.id),
            "task_done": solo.who_did(db, [one["id"] for one in members], group.task) if group.task else [],
            "tasks": _task_lines(db, group.id),
            "set_aside": [],
            "host_devices": keys.host_devices(db, group.id),
            "has_recovery_code": codes.has_recovery(db, group.id),
        }
    return view, group.called, open_table_ids(db, group.id)[:MOST_TABLES_LISTED]


def _task_lines(db: sa.Connection, group_id: str) -> list[TaskLine]:
    tasks = people.tasks(db, group_id)
    whose = {
        page: [member for member, own in tasks.items() if own == page] for page in sorted(set(tasks.values()))
    }
    return [
        {"page": page, "members": some, "done": solo.who_did(db, some, page)} for page, some in whose.items()
    ]


def _lesson(db: sa.Connection, group: people.Group, member: str | None, now: int) -> LessonView | None:
    lesson = lessons.current(group, now)
    if not lesson:
        return None
    return {
        **lesson,
        "seconds_gone": now - lesson["began"],
        "found_by_all": lessons.found_by_all(db, group.id),
        "work": lessons.work_of(db, member) if member else None,
    }


def _open_table(table: Table, key: Key, called: str | None) -> OpenTable:
    own = [
        number for number, seat in enumerate(table.seats) if key.member and seat.person.member == key.member
    ]
    waiting, arranged = table.status == "waiting", table.terms.arranged
    return {
        "id": table.id,
        "game": table.game.name,
        "status": table.status,
        "players": table.names,
        "seated": bool(own),
        "your_turn": bool(own and table.match and own[0] in table.match.to_move),
        "has_room": waiting and not arranged and len(table.seats) < table.game.seats(table.options)[-1],
        "called": bool(own) if arranged else table.id == called and waiting,
        "arranged": arranged,
    }
