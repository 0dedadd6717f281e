import random
from dataclasses import replace

import numpy as np
import pytest

from speeltafel import Match, make_bot
from speeltafel.compiled import kernel
from speeltafel.compiled.dice import new_dice
from speeltafel.games.trio.cards import DECK
from speeltafel.games.trio.search import fast_rules as fast
from speeltafel.games.trio.search.playouts import deal
from speeltafel.games.trio.search.position import Position, encode
from speeltafel.games.trio.search.tables import CARD_NUMBER, cell_number


@kernel
def step(table, game, move):
    """Gives what the playouts would play next."""
    fast.play(table, game, move)
    return fast.PASS if game[fast.TURN] == fast.OVER else fast.greedy_move(table, game, 0)


@kernel
def final_score(game, seat):
    return fast.final_score(game, seat)


def position_of(match, seat):
    return Position(match.view(seat)["state"], seat, random.Random(0))


def as_set(cards):
    return sum(1 << CARD_NUMBER[card] for card in cards)


def points_of_lays(match):
    return {lay["move"]: sum(lay["corners"]) for lay in match.view(match.to_move[0])["state"]["lays"]}


@pytest.mark.parametrize("players", [1, 2, 3, 4])
@pytest.mark.parametrize("ending", ["choice", "play-out"])
@pytest.mark.parametrize("doubling", ["any", "all"])
def test_the_fast_code_follows_the_rules_move_for_move(players, ending, doubling):
    for seed in range(12):
        match, rng = (
            Match.new("trio", players, seed, {"ending": ending, "doubling": doubling}),
            random.Random(seed),
        )
        position, greedy = position_of(match, match.to_move[0]), None
        table, game = position.table, position.game
        stock = [CARD_NUMBER[card] for card in reversed(match.state.stock)]
        game[fast.STOCK : fast.STOCK + len(stock)], game[fast.STOCK_SIZE] = stock, len(stock)
        game[fast.RACKS :][:players] = list(map(as_set, match.state.racks))
        while not match.finished:
            (seat,), state = match.to_move, match.state
            assert game[fast.TURN] == seat
            assert game[fast.PAD :][:players].tolist() == list(state.pad)
            assert game[fast.RACKS :][:players].tolist() == list(map(as_set, state.racks))
            places = game[fast.PLACES :][: game[fast.PLACE_COUNT]]
            assert sorted(places) == sorted(map(cell_number, state.tabletop.places))
            points = points_of_lays(match)
            best = [move for move in points if points[move] == max(points.values())] or match.legal(seat)
            assert greedy is None or greedy in map(encode, best)
            move = rng.choice(match.legal(seat))
            match.play(seat, move)
            greedy = step(table, game, encode(move))
        while game[fast.TURN] != fast.OVER:
            assert greedy == fast.PASS
            greedy = step(table, game, greedy)
        assert [final_score(game, seat) for seat in range(players)] == match.scores


def ending(players, seed, cards):
    """A game whose stock is empty, with no more than `cards` in the racks."""
    match, bot = Match.new("trio", players, seed, {"ending": "play-out"}), make_bot("trio", "medium", seed)
    while match.state.stock or sum(map(len, match.state.racks)) > cards:
        (seat,) = match.to_move
        hoard = match.state.stock and len(match.state.stock) <= cards
        match.play(seat, "draw" if hoard else bot.choose(match.view(seat)))
    return match


def minimax(state, seat):
    if state.finished:
        return state.scores[seat] - state.scores[1 - seat]
    leads = [minimax(state.play(state.turn, move, None), seat) for move in state.legal(state.turn)]
    return max(leads) if state.turn == seat else min(leads)


@pytest.mark.parametrize("seed", range(5))
def test_the_ending_is_exact_and_the_expert_plays_it(seed):
    match = ending(2, seed, 5)
    (seat,) = match.to_move
    legal = match.legal(seat)
    leads = {move: minimax(match.state.play(seat, move, None), seat) for move in legal}
    assert position_of(match, seat).exact_leads(legal, 10**6).tolist() == [list(leads.values())]
    assert leads[make_bot("trio", "expert", 1).choose(match.view(seat))] == max(leads.values())


def test_an_ending_too_large_is_given_up():
    match = ending(2, 1, 7)
    position, legal = position_of(match, match.to_move[0]), match.legal(match.to_move[0])
    assert [position.exact_leads(legal, nodes) is None for nodes in (5, 10**7)] == [True, False]


def test_a_deal_uses_each_unseen_card_once_and_doubts_those_that_a_drawing_rival_could_have_laid():
    match = Match.new("trio", 2, 4)
    match.play(match.to_move[0], "draw")
    (seat,) = match.to_move
    position, dice, held = position_of(match, seat), new_dice(random.Random(1)), np.zeros(len(DECK))
    unseen = {*match.state.stock, *match.state.racks[1 - seat]}
    for _ in range(300):
        game = position.game.copy()
        with np.errstate(over="ignore"):
            deal(game, position._hidden_cards, dice)
        rack = [number for number in range(len(DECK)) if game[fast.RACKS + 1 - seat] >> number & 1]
        stock = game[fast.STOCK :][: game[fast.STOCK_SIZE]].tolist()
        assert (len(rack), sorted(DECK[number] for number in rack + stock)) == (9, sorted(unseen))
        held[rack] += 1
    fitting = {card for card in unseen if match.state.tabletop.fits((card,))}
    often, rarely = (held[[CARD_NUMBER[c] for c in cards]].mean() for cards in (unseen - fitting, fitting))
    assert often > 2 * rarely


@pytest.mark.parametrize(
    ("level", "pad", "rivals_cards", "move"),
    [
        ("medium", (30, 29), 5, "stop"),
        ("medium", (30, 33), 5, "draw"),
        ("expert", (30, 29), 1, "stop"),
        ("expert", (30, 33), 5, "stop"),
        ("expert", (30, 40), 1, "draw"),
    ],
)
def test_the_expert_counts_on_a_rivals_rack_when_it_stops(level, pad, rivals_cards, move):
    match = Match.new("trio", 2, 1)
    own, rivals = match.state.racks
    stock = (*match.state.stock, *own, *rivals[rivals_cards:])
    match.state = replace(match.state, racks=((), rivals[:rivals_cards]), stock=stock, pad=pad, turn=0)
    assert make_bot("trio", level, 1).choose(match.view(0)) == move


def test_a_bot_counts_the_points_itself_when_they_are_not_shown():
    shown, hidden = (Match.new("trio", 2, 5, {"show_points": show}) for show in (True, False))
    real_choices = 0
    while not shown.finished:
        (seat,), points = shown.to_move, points_of_lays(shown)
        move = make_bot("trio", "medium", 1).choose(hidden.view(seat))
        assert move == make_bot("trio", "medium", 1).choose(shown.view(seat))
        real_choices += len(set(points.values())) > 1
        shown.play(seat, move)
        hidden.play(seat, move)
    assert real_choices >= 5
