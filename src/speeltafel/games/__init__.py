"""The games in the box. None imports another."""

from speeltafel.core.registry import register
from speeltafel.games.color.game import Color
from speeltafel.games.sandokan.game import Sandokan
from speeltafel.games.trio.game import Trio

register(Color())
register(Sandokan())
register(Trio())
