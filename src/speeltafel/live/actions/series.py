"""A table and its rematches take the same tokens, so what happens to a token at one must happen at all."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from speeltafel.live import tokens
from speeltafel.live.errors import Missing, no_such_code
from speeltafel.live.log.entries import Entry
from speeltafel.live.log.loading import SetAside
from speeltafel.live.rooms.hall import Hall
from speeltafel.live.rooms.room import Room
from speeltafel.live.state.table import Table

_LOOKED_AHEAD = 16
"""A deleted rematch leaves a gap in the row of ids, so this many are tried beyond the last that exists."""
_EVENING_SECONDS = 12 * 3600
_BETWEEN_GAMES_MS = 1_800_000


async def find(hall: Hall, code: str) -> Room:
    """The table that a join code leads to. For an evening, a finished game's code leads to the latest rematch."""
    code, store = tokens.plain_code(code), hall.services.store
    if not tokens.CODE.fullmatch(code):
        raise no_such_code()
    if table_id := await store.find(code):
        return await hall.room(table_id)
    if table_id := await store.find_finished(code):
        first = (await hall.room(table_id)).table
        latest = await hall.room([first.id, *await _later_ids(hall, first)][-1])
        table = latest.table
        # Old codes lapse, so that guessing finds only tables at which people still sit.
        goes_on = table.status != "finished" or latest.now - table.changed_at < _BETWEEN_GAMES_MS
        is_recent = hall.services.clock.unix_time() - first.unix_time < _EVENING_SECONDS
        if goes_on and is_recent and table.host_token_hash == first.host_token_hash:
            return latest
    raise no_such_code()


async def change_the_others(hall: Hall, table: Table, decide: Callable[[Table], Entry | None]) -> None:
    for table_id in [*table.earlier_tables, *await _later_ids(hall, table)]:
        with suppress(Missing, SetAside):
            await (await hall.room(table_id)).change(partial(_in_series, table, decide))


def _in_series(origin: Table, decide: Callable[[Table], Entry | None], table: Table) -> Entry | None:
    """An imported log can name any table as an earlier one, so the host must be the same too."""
    return decide(table) if table.host_token_hash == origin.host_token_hash else None


async def _later_ids(hall: Hall, table: Table) -> list[str]:
    found: list[str] = []
    last = table.id
    while True:
        ahead = [last := tokens.next_table_id(last, table.host_token_hash) for _ in range(_LOOKED_AHEAD)]
        if not (existing := await hall.services.store.versions(ahead)):
            return found
        found += [table_id for table_id in ahead if table_id in existing]
