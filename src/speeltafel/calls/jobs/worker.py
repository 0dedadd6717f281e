"""One slow job: its request on standard input, JSON lines on standard output."""

import base64
import json
import os
import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from speeltafel.core.errors import Refusal
from speeltafel.core.record import parse_json
from speeltafel.printing.order import Style


def _say(**line: Any) -> None:
    print(json.dumps(line, separators=(",", ":")), flush=True)


def _review(record: Any) -> None:
    from speeltafel.analysis import review

    def progress(share: float) -> None:
        # Not before the record is read: until the first line, a refusal can still get its own status.
        if share:
            _say(progress=round(share, 3))

    _say(review=review(record, progress))


def _own_reviews(record: Any) -> None:
    from speeltafel.analysis.own_reviews import own_reviews

    reviews = own_reviews(record, lambda share: _say(progress=round(share, 3)))
    # As texts, so that the server can pick one out without building them all.
    _say(reviews=[json.dumps({"review": one}, separators=(",", ":")) for one in reviews])


def _print(request: Any) -> None:
    from speeltafel.calls.jobs.print_orders import PrintOrder

    _say_pdf(PrintOrder(**request["order"]).pdf(request["kind"], request["url"]))


def _class_sheets(kind: str, job: Any) -> None:
    """The job has the arguments of `slips`, `worksheets` or `reports` by name."""
    from speeltafel.printing import class_sheets

    _say_pdf(getattr(class_sheets, kind)(Style(*job.pop("style")), **job))


def _say_pdf(pdf: bytes) -> None:
    _say(pdf=base64.b64encode(pdf).decode())


_JOBS: dict[str, Callable[[Any], None]] = {
    "review": _review,
    "own_reviews": _own_reviews,
    "print": _print,
    "slips": partial(_class_sheets, "slips"),
    "reports": partial(_class_sheets, "reports"),
    "worksheets": partial(_class_sheets, "worksheets"),
}


def run(kind: str, request: bytes) -> None:
    try:
        _JOBS[kind](parse_json(request))
    except Refusal as refusal:
        _say(error=refusal.code, message=str(refusal), details=refusal.details)


if __name__ == "__main__":
    if hasattr(os, "nice"):
        os.nice(5)
    try:
        run(sys.argv[1], sys.stdin.buffer.read())
    except KeyboardInterrupt:
        sys.exit(1)
