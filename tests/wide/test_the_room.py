"""One screen for the whole room: a television that people watch, and a tablet that lies between them."""

import json
import os
import re
from random import Random

import pytest
from playwright.sync_api import expect

from speeltafel import make_bot, sudoku
from speeltafel.sudoku.grid import CELL_NAMES
from tests.browser.sudoku_play import gaps
from tests.browser.tables import pictured
from tests.browser.trio_play import HEIGHTS, play_alone

FULL_HD, TABLET = (1920, 1080), (1180, 820)
FAMILY = ["Anna", "Opa Kees", "Bram", "Sophie"]
CARD = sudoku.card(7)
EMPTY = gaps(CARD.layouts[1])


def run(table, seat, cells):
    for cell in cells:
        table.move(seat, f"place {CARD.solution[cell]} {CELL_NAMES[cell]}")


def play_on(table, game, moves):
    bot = make_bot(game, 5, 1)
    for _ in range(moves):
        if to_move := table.view()["to_move"]:
            table.move(to_move[0], bot.choose(table.view(to_move[0])))


def watch(arrive, table, **context):
    television = arrive("TV", size=FULL_HD, **context).open(f"t/{table.id}/screen")
    expect(television.page.locator(".play")).to_be_visible()
    return television


def front_of(television, seat):
    box = television.page.locator(f'[data-racer="{seat}"]').bounding_box()
    return box["x"] + box["width"]


@pytest.mark.parametrize("players", [2, 4])
def test_a_family_overtakes_finishes_and_reads_a_tip(arrive, set_table, players):
    table = set_table("color", pictured(FAMILY[:players]), card=7)
    television = watch(arrive, table)
    television.sees("The race is on.")
    run(table, 0, EMPTY[:12])
    run(table, 1, EMPTY[:5])
    television.sees(f"{len(EMPTY) - 5} to go")
    assert front_of(television, 0) > front_of(television, 1)
    run(table, 1, EMPTY[5:20])
    television.sees(f"{len(EMPTY) - 20} to go")
    assert front_of(television, 0) < front_of(television, 1)
    table.as_seat(0, "/reactions", {"reaction": "wow"})
    expect(television.page.locator(".cheers")).to_contain_text("Anna")
    assert television.page.locator(".cheers p").bounding_box()["height"] > 250
    expect(television.page.locator(".cheers")).to_have_count(0)
    run(table, 1, EMPTY[20:])
    expect(television.page.locator(".track .solved .medal")).to_have_text("1")
    television.sees(f"Waiting for {players - 1} player")
    television.inspect(f"tv-race-{players}")
    television.press("Turn the sound on")
    expect(television.control("Turn the sound on")).to_have_count(0)
    for seat in table.view()["to_move"]:
        table.as_host("/timeout", {"seat": seat})
    television.sees("A tip for the final")
    television.inspect(f"tv-between-{players}")


def test_of_a_class_only_three_run_apart(arrive, set_table):
    names = [f"{name} {letter}." for name in ("Noor", "Finn", "Mila", "Ravi", "Teun") for letter in "ABCDEFG"]
    table, chance = set_table("color", pictured(names), card=7, rounds=1), Random(1)
    laid = [chance.randint(2, 14) for _ in names]
    laid[4], laid[9], laid[30] = 30, 24, 19
    for seat, count in enumerate(laid):
        run(table, seat, EMPTY[:count])
    television = watch(arrive, table)
    television.sees(f"All together: {round(100 * sum(laid) / 35 / len(EMPTY))}%")
    expect(television.page.locator("[data-racer]")).to_have_count(35)
    pack = television.page.locator(".pack [data-racer]").evaluate_all("all => all.map(one => one.ariaLabel)")
    assert pack == sorted(set(names) - {names[4], names[9], names[30]})
    fronts = [front_of(television, seat) for seat in range(35)]
    assert sorted(range(35), key=lambda seat: -fronts[seat])[:3] == [4, 9, 30]
    television.inspect("tv-race-35")


def test_suku_fills_the_screen_after_the_piece_has_flown(arrive, set_table):
    table = set_table("sandokan", pictured(FAMILY), card=1, first=0, calls="auto", turn_seconds=0)
    television = watch(arrive, table, reduced_motion="no-preference")
    television.page.context.new_cdp_session(television.page).send(
        "Animation.setPlaybackRate", {"playbackRate": 0}
    )
    while not table.view()["state"]["recent"] or not table.view()["state"]["recent"][-1]["streaks"]:
        play_on(table, "sandokan", 1)
    shout = television.page.locator(".shout")
    expect(shout).to_contain_text(re.compile("SUKU!"))
    expect(television.page.locator(".flying-piece").first).to_be_attached()
    television.page.evaluate("for (const one of document.getAnimations()) one.currentTime = 1200")
    box = shout.bounding_box()
    if folder := os.environ.get("SCREENSHOTS"):
        television.page.screenshot(path=f"{folder}/tv-suku.png")
    assert box["width"] * box["height"] > 0.8 * FULL_HD[0] * FULL_HD[1]


@pytest.mark.parametrize("players", [2, 4])
@pytest.mark.parametrize("game", ["sandokan", "trio"])
def test_a_game_in_turns_on_the_television(arrive, set_table, game, players):
    table = set_table(game, pictured(FAMILY[:players]))
    play_on(table, game, 7 * players)
    television = watch(arrive, table)
    while game == "trio" and not sum((last := table.view()["state"]["recent"][-1])["corners"]):
        play_on(table, game, 1)
    if game == "trio":
        expect(television.page.locator(".corner-count b").last).to_have_text(
            re.compile(f"^(= |\\+){sum(last['corners'])}$")
        )
    television.inspect(f"tv-{game}-{players}")


def lay_flat(arrive, table, size=TABLET):
    tablet = arrive(size=size).share_device(table)
    tablet.sees("Does the tablet lie flat between you?")
    tablet.press("Yes")
    return tablet


def edge(tablet, seat):
    return tablet.page.get_by_role("region", name=FAMILY[seat], exact=True)


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize(("players", "size"), [(2, TABLET), (3, TABLET[::-1]), (4, TABLET), (4, (1024, 700))])
def test_each_has_an_edge_and_touches_at_one_moment_all_count(arrive, set_table, players, size):
    table = set_table("sandokan", FAMILY[:players], card=1, first=1, turn_seconds=0, hints=True)
    tablet, state = lay_flat(arrive, table, size), table.view()["state"]
    expect(edge(tablet, 1)).to_contain_text("Your turn")
    expect(edge(tablet, 0)).not_to_contain_text("Your turn")
    assert (
        len({edge(tablet, seat).evaluate("e => getComputedStyle(e).rotate") for seat in range(players)})
        == players
    )
    tablet.inspect(f"flat-sandokan-{players}-{size[0]}")

    solution = sudoku.card(1).solution
    cell = next(cell for cell in gaps(state["board"]) if solution[cell] in state["hands"][1])
    digits = [solution[cell] if seat == 1 else state["hands"][seat][0] for seat in range(players)]
    pieces = [
        edge(tablet, seat).locator(".tray-piece").nth(int(digit) - 1) for seat, digit in enumerate(digits)
    ]
    expect(tablet.page.locator(".tap-shield")).to_have_count(0)
    tablet.stroke([middle(piece) for piece in pieces])
    for piece in pieces:
        expect(piece).to_have_attribute("aria-pressed", "true")
    tablet.page.get_by_role("gridcell").nth(cell).tap()
    edge(tablet, 1).get_by_role("button", name="End turn").tap()
    following = 2 % players
    expect(edge(tablet, following)).to_contain_text(re.compile("Your turn|Tap a square|square"))
    assert table.view()["state"]["board"][cell] == solution[cell]
    edge(tablet, following).get_by_role("button", name="Hint").tap()
    expect(edge(tablet, following).locator(".pager")).to_be_visible()
    tablet.inspect(f"flat-hint-{players}-{size[0]}")


def test_trios_racks_open_only_when_all_agree(arrive, set_table):
    table = set_table("trio", FAMILY)
    play_on(table, "trio", 8)
    tablet = lay_flat(arrive, table)
    racks = tablet.page.locator(".rack")
    for seat in range(4):
        expect(racks).to_have_count(0)
        if seat == 2:
            tablet.inspect("flat-trio-curtains")
        edge(tablet, seat).get_by_role("button", name="Play with open cards").tap()
    expect(racks).to_have_count(4)
    while not table.view(seat := table.view()["to_move"][0])["state"]["lays"]:
        play_on(table, "trio", 1)
    cards = len(table.view()["state"]["cards"])
    edge(tablet, seat).locator(".rack-card.playable").first.tap()
    for card in tablet.page.locator(".rack-card").all():
        expect(card).to_be_in_viewport(ratio=0.99)
    tablet.inspect("flat-trio-open")
    tablet.page.locator(".place").first.press("Enter")
    if (lay := edge(tablet, seat).locator(".lay-button")).count():
        lay.tap()
    expect(tablet.page.get_by_role("list", name="Cards on the table").get_by_role("listitem")).to_have_count(
        cards + 1
    )
    edge(tablet, seat).get_by_role("button", name="Hide the cards again").tap()
    expect(racks).to_have_count(0)


def test_the_next_game_begins_though_one_edge_hears_of_it_late(arrive, set_table):
    held = []

    def hold_the_second_seat(line):
        def pass_on(message):
            view = json.loads(message)
            if (view.get("game"), view.get("seat"), view.get("status")) == ("trio", 1, "playing"):
                held.append(lambda: line.send(message))
            else:
                line.send(message)

        line.connect_to_server().on_message(pass_on)

    table = set_table("sandokan", FAMILY[:2])
    tablet = lay_flat(arrive, table)
    table.as_host("/abandon")
    tablet.page.route_web_socket("**/live", hold_the_second_seat)
    tablet.page.reload()
    tablet.press("Another game")
    tablet.press("Trio Domino")
    tablet.press("Start the game")
    expect(edge(tablet, 0).locator(".curtain")).to_be_visible()
    for send in held:
        send()
    expect(edge(tablet, 1).locator(".curtain")).to_be_visible()
    assert not tablet.troubles


def test_with_racks_on_their_phones_the_tablet_shows_none(arrive, set_table):
    table = set_table("trio", FAMILY[:2])
    tablet = arrive(size=TABLET).open(f"t/{table.id}#host={table.host}")
    tablet.press("Yes")
    expect(edge(tablet, table.view()["to_move"][0])).to_contain_text("Your turn")
    expect(tablet.page.locator(".rack")).to_have_count(0)
    tablet.inspect("flat-trio-phones")


@pytest.mark.parametrize("direction", ["level", "rising", "falling"])
def test_trio_on_a_phone_at_5_20_and_45_cards(arrive, set_table, direction):
    chance = Random(1)
    for _ in range(200):
        table = set_table("trio", ["Anna"], ending="play-out")
        while len((state := table.view(0)["state"])["cards"]) < 5:
            lays = state["lays"] if len(state["rack"]) > 7 else []
            table.move(0, chance.choice(lays)["move"] if lays else "draw")
        if [band["direction"] for band in state["band"]] == [direction]:
            break
    anna = arrive().sit_at(table)
    for cards in (5, 20, 45):
        state = play_alone(table, cards)
        assert [band["direction"] for band in state["band"]] == [direction]
        expect(anna.page.locator(".laid .card-face")).to_have_count(len(state["cards"]))
        assert min(anna.page.locator(".shared-value text").evaluate_all(HEIGHTS)) >= 14
        anna.inspect(f"band-{direction}-{cards:02}")
