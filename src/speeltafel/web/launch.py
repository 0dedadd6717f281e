"""The launch key, by which the server knows whoever started it. An address would not do: behind a tunnel
every visitor is on loopback."""

import secrets
from collections.abc import Callable
from dataclasses import dataclass

from speeltafel.live.errors import Forbidden


@dataclass
class Launch:
    key: str | None = None
    """Given only to the browser that the program opens. None if it opens none."""
    stop: Callable[[], None] = lambda: None

    def check_key(self, offered: str | None) -> None:
        if not (self.key and offered and secrets.compare_digest(self.key.encode(), offered.encode())):
            raise Forbidden(
                "launch_key_needed", "Only the browser that Speeltafel opened itself may do this."
            )
