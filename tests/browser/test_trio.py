import re

import pytest
from playwright.sync_api import expect

from tests.browser.person import DESKTOP, PHONE, SIDEWAYS
from tests.browser.trio_play import (
    HEIGHTS,
    cards_on_table,
    fitting_cards,
    lay_a_card,
    place_in_view,
    play_alone,
    take_turn,
)
from tests.browser.turns import next_to_move, standings


def card(person, words):
    return person.control(re.compile(f"^{words}"))


@pytest.mark.wide
def test_two_phones_and_a_television_from_the_home_page_to_the_result(arrive):
    anna = arrive().start("Trio Domino", "Play with others")
    television = arrive(size=DESKTOP).open(f"t/{anna.table_id}")
    television.from_menu("Big screen", "link")
    bram = arrive("Bram", language="nl").join(television)
    television.inspect("big-screen-lobby")
    anna.press("Start the game")
    expect(television.page.get_by_role("img", name="QR code of this table")).to_be_visible()
    expect(television.page.locator(".rack")).to_have_count(0)
    television.inspect("big-screen-trio")

    promised = {"Anna": 0, "Bram": 0}
    while person := next_to_move(anna, bram):
        promised[person.name] += take_turn(person)

    rows = standings(anna)
    assert {name: int(laid) for name, laid, _, _ in rows} == promised
    assert all(int(laid) + int(left) == int(score) for _, laid, left, score in rows)
    assert standings(bram) == rows
    expect(television.page.locator(".podium .name")).to_have_text([name for name, *_ in rows])
    television.inspect("big-screen-result")
    anna.inspect("trio-result")


def test_a_whole_game_against_a_bot_by_keyboard_in_dutch(arrive):
    anna = arrive(language="nl", keyboard=True).start("Trio Domino", "Play against a bot")
    promised = 0
    while next_to_move(anna):
        promised += take_turn(anna)
    assert {row[0]: int(row[1]) for row in standings(anna)}["Anna"] == promised
    anna.hears(r"legde (rood|groen|blauw) \d")


def test_where_several_turns_fit_you_choose_with_the_points_in_sight(arrive, set_table):
    anna = arrive().sit_at(set_table("trio"))
    expect(anna.page.locator(".tabletop")).to_contain_text("The band can run in 3 directions.")
    card(anna, "red 2, green 2, blue 2").tap()
    anna.press("Lay on row 0, place -1: 8 points")
    expect(anna.control("Lay it (+8)")).to_be_visible()
    for name, size in {"desktop": DESKTOP, "sideways": SIDEWAYS, "phone": PHONE}.items():
        anna.resize(size)
        anna.inspect(f"trio-{name}")
    anna.press("Turn")
    anna.press("Lay it (+4)")
    anna.sees("Anna scored 2 + 2 = 4 points.")
    expect(anna.page.locator(".corner-points")).to_have_text(["+2", "+2"])


def test_without_the_help_no_points_show_first_and_a_card_can_be_dragged(arrive, set_table):
    anna = arrive().sit_at(set_table("trio", show_points=False))
    card(anna, "red 2, blue 1, green 0").hover()
    anna.page.mouse.down()
    anna.page.mouse.move(180, 420, steps=3)
    expect(anna.page.locator(".place").first).to_have_text("")
    place_in_view(anna).hover()
    anna.page.mouse.up()
    expect(cards_on_table(anna)).to_have_count(2)


@pytest.mark.wide
def test_a_long_band_is_one_legible_piece_of_which_every_place_can_be_reached(arrive, set_table):
    table = set_table("trio", ["Anna"], ending="play-out")
    state = play_alone(table, 45)
    anna = arrive().sit_at(table)
    faces, band = anna.page.locator(".laid .card-face"), anna.page.locator(".felt > g")
    expect(faces).to_have_count(len(state["cards"]))
    assert min(anna.page.locator(".shared-value text").evaluate_all(HEIGHTS)) >= 14
    anna.inspect("trio-45")

    def size_and_place():
        return faces.first.evaluate(
            "face => { const { width, y } = face.getBoundingClientRect(); return [width, y] }"
        )

    before = size_and_place()
    anna.use(anna.page.locator(".to-end").first)
    at_the_end = size_and_place()
    assert abs(at_the_end[1] - before[1]) > 100
    anna.stroke([(150, 250), (150, 350)], [(150, 220), (150, 380)], [(150, 200), (150, 400)])
    expect(band).not_to_have_class("gliding")
    assert size_and_place()[0] == pytest.approx(2 * before[0], rel=0.05)

    anna.use(fitting_cards(anna).first)
    for place in anna.page.locator(".place").all():
        place.focus()
        expect(place).to_be_in_viewport(ratio=0.4)
    anna.page.keyboard.press("Escape")
    lay_a_card(anna)


def test_a_tap_on_a_place_at_the_edge_lays_the_card_and_does_not_pan(arrive, set_table):
    table = set_table("trio", ["Anna"], ending="play-out")
    laid = len(play_alone(table, 45)["cards"])
    anna = arrive().sit_at(table)
    anna.use(fitting_cards(anna).first)
    expect(anna.page.locator(".tap-shield")).to_have_count(0)
    place, felt = place_in_view(anna), anna.page.locator(".felt").bounding_box()

    def middle():
        return place.evaluate("place => { const { e, f } = place.getScreenCTM(); return [e, f]; }")

    y = middle()[1]
    centre = felt["y"] + felt["height"] / 2
    edge = felt["y"] + felt["height"] - 6
    anna.page.mouse.move(180, centre)
    anna.page.mouse.down()
    anna.page.mouse.move(180, centre + edge - y, steps=3)
    anna.page.mouse.up()
    assert middle()[1] == pytest.approx(edge, abs=2)
    anna.page.touchscreen.tap(*middle())
    expect(cards_on_table(anna).nth(laid).or_(anna.page.locator(".lay-button"))).to_be_attached()


def test_a_rack_of_16_is_in_sight_with_numbers_of_14_px(arrive, set_table):
    table = set_table("trio", ["Anna"])
    for _ in range(8):
        table.move(0, "draw")
    anna = arrive().sit_at(table)
    expect(anna.page.locator(".rack-card").nth(15)).to_be_in_viewport(ratio=0.95)
    assert min(anna.page.locator(".rack .card-value").evaluate_all(HEIGHTS)) >= 14
    anna.inspect("trio-rack-16")


def test_the_card_just_drawn_is_in_sight_in_a_rack_of_22(arrive, set_table):
    table = set_table("trio", ["Anna"])
    for _ in range(13):
        table.move(0, "draw")
    anna = arrive().sit_at(table)
    anna.press(re.compile("Draw a card"))
    expect(anna.page.locator(".rack-card")).to_have_count(22)
    expect(anna.page.locator(".rack-card.drawn")).to_be_in_viewport(ratio=0.95)


def test_points_fly_to_the_score_unless_motion_is_unwanted(arrive, set_table):
    for motion, flying in [("no-preference", 2), ("reduce", 0)]:
        anna = arrive(reduced_motion=motion).sit_at(set_table("trio"))
        anna.page.context.new_cdp_session(anna.page).send("Animation.setPlaybackRate", {"playbackRate": 20})
        anna.page.evaluate(
            "window.flown = 0; new MutationObserver((all) => all.forEach((one) => flown += one.addedNodes.length))"
            ".observe(document.body, { childList: true })"
        )
        card(anna, "red 2, green 2, blue 2").tap()
        anna.press("Lay on row 0, place -1: 8 points")
        anna.press("Lay it (+8)")
        anna.sees("= 8 points.")
        assert anna.page.evaluate("flown") == flying


def test_a_game_that_is_broken_off_shows_where_its_minus_scores_come_from(arrive, set_table):
    table = set_table("trio")
    table.as_host("/abandon")
    for _, laid, left, score in standings(arrive().sit_at(table)):
        assert int(laid) == 0 > int(left) == int(score)


def test_on_one_device_a_curtain_hides_each_rack(arrive):
    anna = arrive().start("Trio Domino", "Play with others")
    anna.add_someone("Bram")
    anna.press("Start the game")

    racks = []
    for name in ("Anna", "Bram"):
        anna.sees(f"Hand the device to {name}.")
        expect(anna.page.locator(".rack-card")).to_have_count(0)
        if name == "Bram":
            anna.inspect("trio-curtain")
        anna.press(re.compile("show my cards"))
        expect(fitting_cards(anna).first).to_be_visible()
        racks.append(
            {words.partition(":")[0] for words in anna.page.locator(".rack .unseen").all_text_contents()}
        )
        lay_a_card(anna)
    assert len(racks[0] | racks[1]) == 16
