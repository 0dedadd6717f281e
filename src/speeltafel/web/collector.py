"""Keeps the garbage collector's pauses short.

A full collection walks every open socket's objects: half a second with 3,000 of them, while all tables wait.
So new objects are collected often, and the survivors set aside until the heap has doubled or an hour has passed.
"""

import asyncio
import gc
import sys
import time

_EVERY_SECONDS = 0.25
_ALL_EVERY_SECONDS = 3600


async def collect_in_small_steps() -> None:
    while True:
        gc.unfreeze()
        gc.collect()
        limit, until = 2 * sys.getallocatedblocks(), time.monotonic() + _ALL_EVERY_SECONDS
        while sys.getallocatedblocks() <= limit and time.monotonic() < until:
            gc.freeze()
            await asyncio.sleep(_EVERY_SECONDS)
            gc.collect()
