"""One job of `web.jobs`: its request on standard input, JSON lines on standard output."""

import json
import os
import sys
from collections.abc import Callable
from typing import Any

from speeltafel.core.errors import Refusal
from speeltafel.core.record import parse_json


def _say(**line: Any) -> None:
    print(json.dumps(line, separators=(",", ":")), flush=True)


def _review(record: Any) -> None:
    from speeltafel.analysis import review

    _say(review=review(record, lambda share: _say(progress=round(share, 3))))


_JOBS: dict[str, Callable[[Any], None]] = {"review": _review}

if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(5)
    try:
        _JOBS[sys.argv[1]](parse_json(sys.stdin.buffer.read()))
    except Refusal as refusal:
        _say(error=refusal.code, message=str(refusal), details=refusal.details)
    except KeyboardInterrupt:
        sys.exit(1)
