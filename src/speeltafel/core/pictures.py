"""The pictures that stand for people. The PDFs and the browser both draw them from `pictures.json`."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from speeltafel.core.errors import Refusal, quote


@cache
def drawings() -> dict[str, Any]:
    """The `colours` by name, and the `pictures` by id, each as parts in a square of 40 by 40."""
    read: dict[str, Any] = json.loads(Path(__file__).with_name("pictures.json").read_bytes())
    return read


def picture_ids() -> list[str]:
    return list(drawings()["pictures"])


def checked_picture(picture: str | None) -> str | None:
    if picture is not None and picture not in drawings()["pictures"]:
        raise Refusal("no_such_picture", "There is no picture {picture}.", picture=quote(picture))
    return picture
