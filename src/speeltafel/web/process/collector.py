"""Keeps the garbage collector's pauses short, and memory level.

A full collection walks every open socket's objects: half a second with 3,000 of them, while all tables wait.
So new objects are collected often, and the survivors are set aside. Tables and sockets hold reference cycles, so
those that end later are freed only by a full collection, which runs when the heap has grown.
"""

import asyncio
import gc
import sys
import time

_STEP_SECONDS = 0.25
_STEPS_TO_A_MEASURE = 20
"""Measuring the heap walks all of it."""
_GROWTH = 1.15
_SOONEST_SECONDS = 60
_LATEST_SECONDS = 3600


async def collect_in_small_steps() -> None:
    gc.disable()  # between the steps it would only walk the moves that are under way
    while True:
        gc.unfreeze()
        gc.collect()
        blocks, since = sys.getallocatedblocks(), time.monotonic()
        while not full_collection_is_due(sys.getallocatedblocks() / max(blocks, 1), time.monotonic() - since):
            for _ in range(_STEPS_TO_A_MEASURE):
                gc.freeze()
                await asyncio.sleep(_STEP_SECONDS)
                gc.collect()


def full_collection_is_due(growth: float, seconds: float) -> bool:
    """`growth` is how many times larger the heap is than after the last full collection, `seconds` ago."""
    return seconds >= (_SOONEST_SECONDS if growth >= _GROWTH else _LATEST_SECONDS)
