"""The typed log is stored as the JSON that was released."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import get_args

import pytest

from speeltafel.live.log import entries, loading
from speeltafel.live.log.entry_json import created_from_json, from_json, stamp_from_json, to_json
from speeltafel.storage.interface import StorageError

SAMPLE = Path(__file__).parents[1] / "promises/samples/schema-0001.db"
STAMP = {"at": 1, "ms": 2, "unix_time": 3}
ADDED_SINCE = [
    {"kind": "rematch_deleted", **STAMP},
    {"kind": "came_late", "player": {"name": "Oma", "token": "a hash", "host": False}, **STAMP},
    {"kind": "picture", "seat": 0, "picture": "rocket", "member": "an id", **STAMP},
    {"kind": "rematched", "table": "an id", "game": "trio", **STAMP},
    {"kind": "no_hurry", "on": True, **STAMP},
    {"kind": "renamed", "seat": 0, "name": "An", "member": "an id", **STAMP},
    {"kind": "started", "setup": {}, "moves": [], **STAMP},
    {"kind": "reactions", "allowed": False, **STAMP},
    {"kind": "started", "setup": {}, "moves": [{"seat": 0, "move": "draw"}], **STAMP},
    {"kind": "token_replaced", "seat": 1, "token": "a hash", **STAMP},
    {"kind": "left", "seat": 0, "options": {"first": 1}, **STAMP},
]


def released_logs():
    logs = {}
    with closing(sqlite3.connect(f"file:{SAMPLE}?immutable=1", uri=True)) as sample:
        for table, body, time in sample.execute(
            "SELECT table_id, body, unix_time FROM entries ORDER BY version"
        ):
            logs.setdefault(table, []).append({**json.loads(body), "unix_time": time})
    return logs


def test_every_kind_of_entry_is_written_back_as_it_was_stored():
    kinds = set()
    for stored in [*(entry for log in released_logs().values() for entry in log), *ADDED_SINCE]:
        entry = created_from_json(stored) if stored["kind"] == "created" else from_json(stored)
        assert to_json(entry, stamp_from_json(stored)) == stored
        kinds.add(type(entry))
    assert kinds == {entries.Created, *get_args(entries.Entry)}


@pytest.mark.parametrize(
    "damaged",
    [
        {"kind": "earthquake"},
        {"kind": "moved", "seat": "0", "move": "draw"},
        {"kind": "moved", "seat": 0, "move": "draw"},
        {"kind": "renamed", "seat": 7, "name": "Anna"},
    ],
)
def test_a_damaged_entry_is_a_fault_of_the_storage(damaged):
    first, *_ = next(iter(released_logs().values()))
    with pytest.raises(StorageError, match="damaged"):
        loading.load("id", [first, {**damaged, **STAMP}])
