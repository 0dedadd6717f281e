"""Trio Domino's bot: the most points now, and `stop` when ahead."""

from random import Random

from speeltafel.core.bot import Bot, Level, View


class GreedyBot:
    def __init__(self, seed: int) -> None:
        self._rng = Random(seed)

    def choose(self, view: View) -> str:
        state = view["state"]
        if state["lays"]:
            best = max(state["lays"], key=lambda lay: (sum(lay["corners"] or ()), self._rng.random()))
            return str(best["move"])
        if "stop" in view["legal"] and view["scores"][view["seat"]] == max(view["scores"]):
            return "stop"
        return str(view["legal"][0])

    def think_ms(self, view: View) -> int:
        return 1500


def make_bot(level: Level, seed: int) -> Bot:
    return GreedyBot(seed)
