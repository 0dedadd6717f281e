"""Trio Domino's bots: two that look at the points, and two that search."""

from abc import abstractmethod
from random import Random

from speeltafel.core.bot import Bot, Level, SeatView
from speeltafel.games.bots_common import GameBot, luck
from speeltafel.games.trio.cards import card_value
from speeltafel.games.trio.tabletop import Cell, Tabletop
from speeltafel.games.trio.view import TrioView

_SEES_A_PLACE = 0.6
HARD_PLAYOUTS = 170
EXPERT_PLAYOUTS = 10_000
ENDING_NODES = 1_500_000


class Player(GameBot[TrioView]):
    game = "trio"

    def __init__(self, seed: int) -> None:
        self._seed = seed

    def _choose(self, view: SeatView[TrioView]) -> str:
        if "legal" not in view:
            raise ValueError("This view lacks its legal moves: ask the server for it with ?legal=true.")
        legal = view["legal"]
        return legal[0] if len(legal) == 1 else self._pick(view, self._luck(view["state"]))

    def _think_ms(self, view: SeatView[TrioView]) -> int:
        state = view["state"]
        return 1000 + 150 * min(len(state["lays"]), 12) + self._luck(state).randrange(900)

    def _luck(self, state: TrioView) -> Random:
        return luck(self._seed, len(state["cards"]), state["stock"], state["rack"])

    @abstractmethod
    def _pick(self, view: SeatView[TrioView], rng: Random) -> str: ...


class Greedy(Player):
    """The most points now, and `stop` when ahead."""

    def _pick(self, view: SeatView[TrioView], rng: Random) -> str:
        if "stop" in view["legal"]:
            return "stop" if _is_ahead(view) else "draw"
        points = _points(view["state"])
        return max(points, key=lambda move: (points[move], rng.random()))


class Beginner(Player):
    """Overlooks places, and likes a card for its numbers alone, whatever they meet."""

    def _pick(self, view: SeatView[TrioView], rng: Random) -> str:
        state = view["state"]
        if "stop" in view["legal"]:
            return "stop"
        seen = [place for place in state["places"] if rng.random() < _SEES_A_PLACE]
        lays = [lay for lay in state["lays"] if lay["cell"] in seen]
        if not lays and state["stock"] and len(state["lays"]) <= 2:
            return "draw"
        return max(lays or state["lays"], key=lambda lay: (card_value(lay["card"]), rng.random()))["move"]


class Searcher(Player):
    def __init__(self, seed: int, playouts: int, ending_nodes: int) -> None:
        super().__init__(seed)
        self._playouts = playouts
        self._ending_nodes = ending_nodes

    def _pick(self, view: SeatView[TrioView], rng: Random) -> str:
        from speeltafel.games.trio.search.position import Position, best_of

        legal = view["legal"]
        if "stop" in legal and _is_ahead(view):
            return "stop"
        position = Position(view["state"], view["seat"], rng)
        leads = position.exact_leads(legal, self._ending_nodes) if self._ending_nodes else None
        return position.best_by_playouts(legal, self._playouts) if leads is None else best_of(legal, leads)


def _is_ahead(view: SeatView[TrioView]) -> bool:
    """Alone, nobody is: every card still to come is worth points."""
    rivals = list(view["scores"])
    own = rivals.pop(view["seat"])
    return bool(rivals and own > max(rivals))


def _points(state: TrioView) -> dict[str, int]:
    if all(lay["corners"] for lay in state["lays"]):
        return {lay["move"]: sum(lay["corners"] or ()) for lay in state["lays"]}
    top = Tabletop.starting_with(state["cards"][0]["card"])
    for laid in state["cards"][1:]:
        top = top.lay(laid["card"], cell_named(laid["cell"]))
    return {
        lay["move"]: sum(top.points(lay["turned"], cell_named(lay["cell"]), state["doubling"]))
        for lay in state["lays"]
    }


def cell_named(name: str) -> Cell:
    row, col = name.split(",")
    return int(row), int(col)


def make_bot(level: Level, seed: int) -> Bot:
    if level in ("easy", "medium"):
        return Beginner(seed) if level == "easy" else Greedy(seed)
    return (
        Searcher(seed, HARD_PLAYOUTS, 0) if level == "hard" else Searcher(seed, EXPERT_PLAYOUTS, ENDING_NODES)
    )
