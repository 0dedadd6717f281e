"""A family of three with one tablet types each name once."""

import re

from playwright.sync_api import expect

from tests.browser.groups import Group
from tests.browser.tables import call
from tests.browser.test_lobby import pictures

FAMILY = {"Mama": "Sun", "Sem": "Rocket", "Noor": "Butterfly"}


def end_the_game(tablet):
    for button in ("Menu", "End the game", "End the game"):
        tablet.press(button)


def all_three_play(tablet, game):
    expect(tablet.page.locator(f"[data-game={game}][data-status=playing] .seat .name")).to_have_text(
        [*FAMILY]
    )
    expect(tablet.page.locator(".seats [data-picture]")).to_have_count(3)
    assert pictures(tablet, ".seats") == ["sun", "rocket", "butterfly"]


def test_a_family_starts_its_second_game_and_the_next_days_without_typing(arrive):
    tablet = arrive().open()
    tablet.press(re.compile("Trio Domino"))
    tablet.press("Play with others")
    tablet.type("Your name", "Mama")
    tablet.choose("Sun")
    tablet.inspect("family-first-lobby")
    tablet.press("Sit down")
    for name in ("Sem", "Noor"):
        tablet.add_someone(name, FAMILY[name])
    tablet.press("Start the game")
    all_three_play(tablet, "trio")
    tablet.inspect("family-trio")
    end_the_game(tablet)

    tablet.press("Another game")
    expect(tablet.control("Sudoku Color")).to_have_count(0)
    with tablet.page.expect_response("**/agree"):
        tablet.press("Sudoku Sandokan")
    tablet.sees("Gentle")
    tablet.press("Start the game")
    all_three_play(tablet, "sandokan")
    end_the_game(tablet)
    tablet.inspect("family-result")

    tablet.open().press(re.compile("Sudoku Sandokan"))
    tablet.press("Play with others")
    tablet.sees("Gentle")
    tablet.press("Add \u2068Sem\u2069")
    expect(tablet.page.locator(".players li")).to_have_count(2)
    assert tablet.page.evaluate("document.documentElement.scrollHeight <= innerHeight")
    tablet.inspect("family-next-day")
    tablet.press("Add a player")
    tablet.inspect("family-add")
    tablet.press("Add \u2068Noor\u2069")
    tablet.press("Start the game")
    all_three_play(tablet, "sandokan")

    tablet.open().press(re.compile("Trio Domino"))
    tablet.press("Play with others")
    expect(tablet.page.locator(".people button")).to_have_count(2)
    tablet.page.locator(".people button").evaluate_all("both => both.forEach((one) => one.click())")
    tablet.sees("Players (3 of 4)")
    tablet.press("Start the game")
    all_three_play(tablet, "trio")

    tablet.open("companion/trio")
    for name in ("Noor", "Sem", "Mama", "Sem"):
        tablet.press(name)
    tablet.inspect("family-score-pad")
    assert [field.input_value() for field in tablet.page.get_by_role("textbox").all()] == ["Noor", "Mama"]


def test_members_who_share_a_tablet_each_take_their_own_seat_at_the_groups_table(arrive, server):
    group = Group(server, "De Wit", ["Sem", "Noor"])
    tablet = arrive()
    for member in group.members:
        code = group.as_host(f"/members/{member['id']}/code")["code"]
        expect(tablet.open(f"in#{code}").page.locator(".home")).to_contain_text("De Wit")
    tablet.press(re.compile("Trio Domino"))
    tablet.press("Play with others")
    tablet.press("Add \u2068Sem\u2069")
    tablet.sees("Players (2 of 4)")
    players = call("GET", f"{group.api}/tables/{tablet.table_id}", group.host)["players"]
    seated = [(one["member"], one["picture"], one["shares_device"]) for one in players]
    assert seated == [(group.members[1]["id"], "elephant", True), (group.members[0]["id"], "fish", True)]
