"""What servers share beside the logs: the uptime clock, which server runs which table, and who is connected."""

import secrets
import time
from collections.abc import Callable, Collection, Sequence

import sqlalchemy as sa

from speeltafel.storage.database import Database, upsert
from speeltafel.storage.interface import OUTAGE_MS, Attendee, Beat
from speeltafel.storage.schema import attendance, tables, uptime

_POSTGRES_NOW = sa.text("SELECT CAST(extract(epoch FROM clock_timestamp()) * 1000 AS bigint)")


class Roster:
    def __init__(self, database: Database, wall_ms: Callable[[], int] | None = None) -> None:
        self._database = database
        self._wall_ms = wall_ms
        self._server = secrets.token_hex(8)

    def beat(self) -> Beat:
        """Advance the uptime clock by the time since any server's last beat, unless that was an outage."""
        with self._database.write(heartbeat=True) as connection:
            last = connection.execute(uptime.select().with_for_update()).one()
            now = self._now(connection)
            gap = now - last.beat_at
            unbroken = 0 <= gap <= OUTAGE_MS
            up_ms = last.up_ms + (gap if unbroken else 0)
            connection.execute(uptime.update(), {"up_ms": up_ms, "beat_at": now, "server": self._server})
        return Beat(up_ms, unbroken and last.server != self._server)

    def any_running(self) -> bool:
        with self._database.read() as connection:
            return (
                connection.scalar(sa.select(tables.c.id).where(tables.c.running == sa.true()).limit(1))
                is not None
            )

    def keep(self, table_ids: Collection[str], now_ms: int, until_ms: int, adopt: int) -> list[str]:
        """Renew our hold on these tables, and take up to `adopt` running ones that nobody holds."""
        free = sa.select(tables.c.id).with_for_update(skip_locked=True, key_share=True)
        orphans = free.where(tables.c.running == sa.true(), tables.c.kept_until_ms < now_ms)
        renew = tables.update().values(kept_until_ms=until_ms)
        with self._database.write(heartbeat=True) as connection:
            connection.execute(renew.where(tables.c.id.in_(free.where(tables.c.id.in_(table_ids)))))
            adopted = list(connection.scalars(orphans.order_by(tables.c.kept_until_ms.desc()).limit(adopt)))
            connection.execute(renew.where(tables.c.id.in_(adopted)))
        return adopted

    def publish(self, attendees: Sequence[Attendee]) -> None:
        insert = upsert(self._database.engine, attendance)
        newer = insert.on_conflict_do_update(
            index_elements=["table_id", "person"],
            set_={"heard_ms": insert.excluded.heard_ms, "until_ms": insert.excluded.until_ms},
            where=insert.excluded.heard_ms >= attendance.c.heard_ms,
        )
        existing = sa.select(tables.c.id).where(
            tables.c.id.in_({attendee.table_id for attendee in attendees})
        )
        with self._database.write(heartbeat=True) as connection:
            alive = set(
                connection.scalars(existing.with_for_update(read=True, key_share=True, skip_locked=True))
            )
            if rows := [attendee._asdict() for attendee in sorted(attendees) if attendee.table_id in alive]:
                connection.execute(newer, rows)

    def attendees(self, table_ids: Collection[str]) -> list[Attendee]:
        with self._database.read() as connection:
            rows = connection.execute(attendance.select().where(attendance.c.table_id.in_(table_ids)))
            return [Attendee(*row) for row in rows]

    def _now(self, connection: sa.Connection) -> int:
        if self._wall_ms:
            return self._wall_ms()
        # The database's own clock, as the servers' clocks need not agree.
        return int(connection.scalar(_POSTGRES_NOW) if self._database.is_postgres else time.time() * 1000)
