"""What a server plays at a running table by itself: timeouts, the bots' moves, and deals in mid-game."""

import math
from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from functools import partial

from speeltafel.core.bot import Bot, Level
from speeltafel.core.errors import IllegalMove
from speeltafel.core.match import Match
from speeltafel.core.registry import make_bot
from speeltafel.core.state import TIMEOUT
from speeltafel.live.errors import Missing
from speeltafel.live.log.entries import Entry, Moved, Noted
from speeltafel.live.rooms.clock import Cancel
from speeltafel.live.rooms.room import Room
from speeltafel.live.rooms.services import log
from speeltafel.live.state.table import Table

LAG_ALLOWANCE_MS = 750
"""A move sent in time may arrive this late. It is the same for every turn, and cannot be saved up."""
_RETRY_MS = 1000
_MOVES_PER_CLOCK = 5
"""A bot pauses for no more than this share of a clock, so that a turn of several moves fits."""

Job = Callable[[Hashable], Awaitable[None]]


def _leaves_it_to_people(table: Table, match: Match, seat: int) -> bool:
    return match.state.has_done_its_share(seat) and not all(
        table.seats[one].bot_level for one in match.to_move
    )


class Autoplay:
    """Keeps a timer for each job that is due. A change cancels the jobs whose key is gone, and adds the new."""

    def __init__(self, room: Room) -> None:
        self._room = room
        self._services = room.services
        self._planned: dict[Hashable, Cancel] = {}
        self._bots: dict[tuple[int, Level], Bot] = {}
        room.on_change = self.plan
        self.plan()

    def plan(self) -> None:
        due = {} if self._room.deleted or self._services.closing else self._due(self._room.table)
        for key in self._planned.keys() - due.keys():
            self._planned.pop(key)()
        for key, (at_ms, job) in due.items():
            if key not in self._planned:
                self._schedule(key, at_ms, job)

    def _due(self, table: Table) -> dict[Hashable, tuple[int, Job]]:
        """Each job under a key that lasts as long as the job is needed, with its playing time."""
        match, timing = table.match, table.timing
        if match is None or not table.running:
            return {}
        due: dict[Hashable, tuple[int, Job]] = {}
        to_move = match.to_move
        if timing.deadline_ms is not None and to_move:
            due["clock", timing.timer, to_move[0]] = timing.deadline_ms + LAG_ALLOWANCE_MS, self._send_timeout
        if match.state.awaits_deal:
            due["deal"] = 0, self._deal
        for seat in to_move:
            if (level := table.seats[seat].bot_level) and not _leaves_it_to_people(table, match, seat):
                key = "bot", seat, table.prompt(seat), level, timing.speed
                due[key] = 0, partial(self._move_after_a_pause, seat, level)
        return due

    def _schedule(self, key: Hashable, at_ms: int, job: Job, not_before: int = 0) -> None:
        """Run the job when the playing time reaches `at_ms`."""

        def wake() -> None:
            if self._wait_for(at_ms) > 0:  # the uptime clock stood still meanwhile
                self._schedule(key, at_ms, job, not_before=20)
            elif not self._services.closing:
                self._services.spawn(self._run(key, job))

        self._planned[key] = self._services.clock.call_later(max(not_before, self._wait_for(at_ms)), wake)

    def _wait_for(self, at_ms: int) -> int:
        timing, now = self._room.table.timing, self._room.now
        return timing.countdown(now) + math.ceil(max(0, at_ms - timing.played(now)) / timing.speed)

    async def _run(self, key: Hashable, job: Job) -> None:
        if (plan := self._planned.get(key)) is None:
            return
        try:
            with suppress(Missing):
                await job(key)
        finally:
            # Still due: storage failed, or another server is at it and may yet die.
            if self._planned.get(key) is plan:
                self._schedule(key, 0, job, not_before=_RETRY_MS)

    async def _add(self, key: Hashable, entry: Entry) -> None:
        await self._room.change(lambda table: entry if key in self._due(table) else None)

    async def _send_timeout(self, key: Hashable) -> None:
        # Checked again, since a retry may come after an outage that the clock has given back.
        run_out = self._room.table.timing.ms_left(self._room.now) == 0 and not self._services.uptime.stale
        if run_out and (to_move := self._match.to_move):
            await self._add(key, Moved(to_move[0], TIMEOUT))

    async def _deal(self, key: Hashable) -> None:
        table, match = self._room.table, self._match
        async with self._services.store.exclusively(f"{table.id} {key}") as ours:
            if ours:
                event = await self._services.workers.work(
                    partial(table.game.deal_more, match.state, list(match.history))
                )
                await self._add(key, Noted(event))

    async def _move_after_a_pause(self, seat: int, level: Level, key: Hashable) -> None:
        table, plan = self._room.table, self._planned.get(key)
        nobody_watches = table.terms.arranged and all(one.bot_level for one in table.seats)
        if not table.delay_scale or nobody_watches:
            return await self._move(seat, level, key)
        think_ms = await self._services.workers.think(partial(self._think_ms, self._match, seat, level))
        pause = table.delay_scale * think_ms
        if table.timing.timer and table.timing.timer.limit_ms:
            pause = min(pause, table.timing.timer.limit_ms / _MOVES_PER_CLOCK)
        if plan and self._planned.get(key) is plan:
            self._schedule(
                key, table.timing.waiting_since_ms[seat] + round(pause), partial(self._move, seat, level)
            )

    async def _move(self, seat: int, level: Level, key: Hashable) -> None:
        async with self._services.store.exclusively(f"{self._room.table.id} {key}") as ours:
            if ours and key in self._planned:
                move = await self._services.workers.think(partial(self._choose, self._match, seat, level))
                with suppress(IllegalMove):  # a partner has moved meanwhile, so the bot thinks again
                    await self._add(key, Moved(seat, move))

    @property
    def _match(self) -> Match:
        assert self._room.table.match is not None
        return self._room.table.match

    def _bot(self, seat: int, level: Level) -> Bot:
        if (seat, level) not in self._bots:
            self._bots[seat, level] = make_bot(self._room.table.game.name, level)
        return self._bots[seat, level]

    def _think_ms(self, match: Match, seat: int, level: Level) -> int:
        try:
            return self._bot(seat, level).think_ms(match.view(seat))
        except Exception:
            log.exception("bot_failed", game=match.game.name, level=level)
            return _RETRY_MS

    def _choose(self, match: Match, seat: int, level: Level) -> str:
        try:
            move = self._bot(seat, level).choose(match.view(seat))
            match.copy().apply({"seat": seat, "move": move})
        except Exception:
            # A broken bot must not stall the people at its table.
            log.exception("bot_failed", game=match.game.name, level=level)
            return match.legal(seat)[-1]
        return move
