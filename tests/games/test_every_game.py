"""What holds for every game: the random-play contract, and secrecy by reshuffling."""

import json
import random
from collections import Counter
from dataclasses import replace
from math import isqrt

import pytest
from pydantic import TypeAdapter

from speeltafel import IllegalMove, Match
from speeltafel.games.color.rules import Secrets
from speeltafel.games.trio.cards import DECK, RACK_NAME
from tests.games.play import name, random_game

TABLES = [
    *[("color", players, {"level": 1}) for players in (1, 2, 4)],
    ("color", 3, {"rounds": 1, "card": 3}),
    ("color", 5, {"handicap": "fair", "level": 1}),
    *[("sandokan", players, {}) for players in (2, 3, 4)],
    ("sandokan", 2, {"calls": "auto"}),
    ("sandokan", 3, {"judge": "clash"}),
    *[("color", 3, {"size": size, "helped": [1]}) for size in (4, 6)],
    *[("color", 5, {"size": size, "handicap": "fair"}) for size in (4, 6)],
    *[("color", 3, {"size": size, "level": 1, "together": True, "helped": [0]}) for size in (4, 6, 9)],
    *[("sandokan", 3, {"size": size, "helped": [0, 2]}) for size in (4, 6, 9)],
    ("sandokan", 4, {"size": 4, "level": 1, "judge": "clash"}),
    ("trio", 2, {"show_points": False, "helped": [1]}),
    *[("trio", players, {}) for players in (1, 2, 3, 4)],
    ("trio", 2, {"ending": "play-out", "doubling": "all"}),
    ("trio", 4, {"ending": "play-out", "show_points": False}),
]
every_table = pytest.mark.parametrize(("game", "players", "options"), TABLES, ids=str)

WORDS = [
    "draw",
    "stop",
    "pass",
    "lay",
    "done",
    "ready",
    "resign",
    "call 0",
    "call 1",
    "call 3",
    "call 4",
    "",
    "hint",
]


def candidates(match, rng):
    """Moves that sound plausible, legal or not."""
    moves = [*WORDS, *(f"discard {digit}" for digit in range(10))]
    moves += [f"place {rng.randint(0, 9)} {name(rng.randrange(81))}" for _ in range(25)]
    moves += [f"clear {name(rng.randrange(81))}" for _ in range(5)]
    if match.game.name != "trio":
        size = match.state.options.shape.size
        cells = [name(rng.randrange(size * size), size) for _ in range(10)]
        moves += [
            f"{verb} {cell}" for cell in cells for verb in ("clear", f"place {rng.randint(1, size + 1)}")
        ]
    else:
        held = [
            turned for turned, card in RACK_NAME.items() if any(card in rack for rack in match.state.racks)
        ]
        for row, col in rng.choices(sorted(match.state.tabletop.taken), k=60 if held else 0):
            moves.append(f"lay {rng.choice(held)} {row + rng.randint(-1, 1)},{col + rng.randint(-1, 1)}")
    return moves


def accepts(match, seat, move):
    try:
        match.copy().play(seat, move)
    except IllegalMove:
        return False
    return True


def assert_pieces_are_conserved(match):
    state = match.state
    if match.game.name == "trio":
        laid = [RACK_NAME[card] for card, _ in state.tabletop.cards]
        assert sorted([*laid, *state.stock, *(card for rack in state.racks for card in rack)]) == sorted(DECK)
    elif match.game.name == "sandokan":
        pieces = state.board.replace(".", "") + state.box + "".join(state.hands)
        size = isqrt(len(state.board))
        assert Counter(pieces) == dict.fromkeys("123456789"[:size], size)
    else:
        for seat in range(len(match.players)):
            view = match.view(seat)["state"]
            assert min(view["tray"]) >= 0
            assert sum(view["tray"]) == view["board"].count(".")


@every_table
@pytest.mark.parametrize("seed", [1, 2])
def test_a_move_is_accepted_exactly_when_it_is_listed(game, players, options, seed):
    rng = random.Random(seed)
    for match in random_game(game, players, seed, options):
        seat = rng.choice([*match.to_move, rng.randrange(players)])
        legal = match.legal(seat)
        assert bool(legal) == (seat in match.to_move)
        assert len(set(legal)) == len(legal)
        assert "timeout" not in legal
        for move in candidates(match, rng) + rng.sample(legal, min(len(legal), 5)):
            assert accepts(match, seat, move) == (move in legal), move
        actions = set(match.view(seat)["state"]["actions"]) - {"hint"}
        assert {move.split()[0] for move in legal} <= actions
        assert_pieces_are_conserved(match)
    assert match.to_move == []
    again = Match.from_record(json.loads(json.dumps(match.record())))
    assert [again.view(seat) for seat in range(players)] == [match.view(seat) for seat in range(players)]
    assert again.record() == match.record()


def reshuffled(match, seat, rng):
    """The match with all that `seat` cannot know dealt anew, and the solutions torn up."""
    state, twin = match.state, match.copy()
    if match.game.name == "trio":
        hidden = [
            *state.stock,
            *(card for other, rack in enumerate(state.racks) if other != seat for card in rack),
        ]
        rng.shuffle(hidden)
        racks = [
            rack if other == seat else tuple(hidden.pop() for _ in rack)
            for other, rack in enumerate(state.racks)
        ]
        twin.state = replace(state, racks=tuple(racks), stock=tuple(hidden))
    elif match.game.name == "sandokan":
        twin.state = replace(state, solution=None)
    elif state.options.together:
        twin.state = replace(state, secrets=Secrets(None, None, None))
    else:

        def other_pieces(layout):
            return "".join(
                piece if piece == "." else rng.choice(state.options.shape.digits) for piece in layout
            )

        def hide(board):
            layout = other_pieces(board.layout) if state.in_final else board.layout
            return board._replace(pieces=other_pieces(board.pieces), layout=layout)

        twin.state = replace(
            state,
            secrets=Secrets(None, None, None),
            boards=tuple(board if other == seat else hide(board) for other, board in enumerate(state.boards)),
            first_boards=tuple(map(hide, state.first_boards)),
            finals=tuple(final._replace(layout=other_pieces(final.layout)) for final in state.finals),
        )
    twin.setup = twin.history = None
    return twin


@every_table
def test_reshuffling_what_a_seat_cannot_know_leaves_its_view_the_same(game, players, options):
    rng = random.Random(3)
    for match in random_game(game, players, 3, options):
        for seat in [] if match.finished else [None, *range(players)]:
            assert json.dumps(reshuffled(match, seat, rng).view(seat)) == json.dumps(match.view(seat))


@every_table
def test_a_view_has_the_type_that_openapi_gives_it(game, players, options):
    adapter = TypeAdapter(Match.new(game, players, 4, options).game.view_type)
    for match in random_game(game, players, 4, options):
        for seat in (None, 0):
            state = match.view(seat)["state"]
            assert adapter.validate_python(state, strict=True) == state


@every_table
def test_a_seed_repeats_the_deal_and_the_systems_randomness_does_not(game, players, options):
    assert Match.new(game, players, 5, options).record() == Match.new(game, players, 5, options).record()
    assert Match.new(game, min(players, 4)).setup != Match.new(game, min(players, 4)).setup
