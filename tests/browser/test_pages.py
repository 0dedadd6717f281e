"""The way in: the home page, the rules, languages, names, and browsers that withhold things."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import on_home_network
from tests.browser.person import DESKTOP
from tests.browser.trio_play import lay_a_card
from tests.browser.turns import next_to_move, standings
from tests.servers import Server

ODD_NAMES = [
    "<img src=x onerror=a()>",
    "\U0001f600" * 24,
    "\u0645\u0631\u064a\u0645 \u05e9\u05e8\u05d4!",
    "W" * 24,
]


def test_the_home_page_is_locked_down(arrive):
    anna = arrive()
    policy = anna.page.goto(anna.address).headers["content-security-policy"]
    assert "default-src 'self'" in policy
    assert "unsafe" not in policy
    assert anna.page.evaluate("!isSecureContext && !navigator.clipboard && !crypto.randomUUID")
    anna.inspect("home")


def test_two_taps_start_a_game_and_it_is_listed_at_home(arrive):
    anna = arrive(is_new=True).open()
    anna.press(re.compile("Trio Domino"))
    anna.inspect("new-game")
    anna.press("Play against a bot")
    anna.sees("Your turn. Pick a card.")
    anna.page.reload()
    anna.sees("Your turn. Pick a card.")

    anna.press("Home", "link")
    anna.resize(DESKTOP)
    anna.inspect("home-desktop")
    anna.press(re.compile("Trio Domino (Playing|Your turn)"), "link")
    anna.press("Menu")
    anna.press("End the game")
    anna.sees("with no winner")
    anna.press("End the game")
    anna.sees("The game was ended")
    anna.press("Home", "link")
    anna.press("More", "link")
    expect(anna.page.locator("section.your-tables")).to_have_text(re.compile("Finished games.*Trio Domino"))


@pytest.mark.parametrize(("game", "language"), [("color", "en"), ("sandokan", "nl"), ("trio", "nl")])
@pytest.mark.wide
def test_each_game_has_rules_with_drawings_and_marked_rulings(arrive, game, language):
    anna = arrive(language=language).open(f"rules/{game}")
    expect(anna.page.get_by_role("figure")).to_have_count(2)
    expect(anna.page.locator(".ruling .tag").first).to_have_text(
        "Ruling" if language == "en" else "Onze keuze"
    )
    anna.inspect(f"rules-{game}")
    anna.press("Learn by playing" if language == "en" else "Leer het al spelend")
    expect(anna.page.locator(".prompt.guide")).to_be_visible()


def test_the_language_follows_the_browser_and_can_be_switched_errors_included(arrive):
    anna = arrive(language="nl").open("j/ZZZZZZ")
    anna.sees("Deze code hoort niet bij een tafel.")
    anna.press("Instellingen")
    anna.inspect("settings")
    anna.choose("English")
    anna.page.reload()
    anna.sees("No open table has this code.")
    expect(anna.page.locator("html")).to_have_attribute("lang", "en")


@pytest.mark.parametrize("game", ["color", "sandokan", "trio"])
def test_odd_names_stay_text_and_break_no_layout(arrive, set_table, game):
    table = set_table(game, ODD_NAMES, start=False)
    anna = arrive().sit_at(table)
    expect(anna.page.locator(".players .name")).to_have_text(ODD_NAMES)
    if game == "trio":
        anna.inspect("names-lobby")
    anna.press("Start the game")
    expect(anna.page.locator(".seats .name")).to_have_text(ODD_NAMES)
    anna.inspect(f"names-{game}")
    table.as_host("/abandon")
    assert sorted(row[0] for row in standings(anna)) == sorted(ODD_NAMES)
    assert anna.page.evaluate("document.documentElement.scrollWidth <= innerWidth && !document.images.length")


def test_a_missing_name_is_asked_for_one_that_is_refused_can_be_mended_and_a_long_one_is_cut(
    arrive, set_table
):
    bram = arrive().open(f"t/{set_table('trio', ['Anna'], start=False).id}")
    bram.press("Sit down")
    bram.sees("Type a name first.")
    bram.type("Your name", "\u200b")
    with bram.page.expect_response(lambda answer: answer.status == 422):
        bram.press("Sit down")
    bram.type("Your name", "\U0001f600" * 200)
    bram.press("Sit down")
    expect(bram.page.locator(".players .name")).to_have_text(["Anna", "\U0001f600" * 12])


def test_the_link_is_copied_without_a_clipboard_api(arrive):
    anna = arrive().start("Trio Domino", "Play with others")
    anna.press("The link, and more")
    anna.press("Copy")
    anna.sees("The link is copied.")
    link = anna.page.url
    anna.page.set_content("<input>")
    anna.page.get_by_role("textbox").press("ControlOrMeta+V")
    expect(anna.page.get_by_role("textbox")).to_have_value(link)


def test_a_server_on_loopback_says_how_to_get_an_address_for_phones(arrive, server):
    anna = arrive(address=f"{server.url}/").start("Trio Domino", "Play with others")
    anna.sees("The switch “Let phones in” is in the browser that Speeltafel opens")
    expect(anna.page.locator(".qr")).to_have_count(0)


@pytest.mark.wide
def test_a_game_works_under_a_root_path_with_storage_blocked(arrive, tmp_path):
    with Server(tmp_path / "tables.db", "--root-path", "/games") as server:
        anna = arrive(address=on_home_network(server) + "games/")
        anna.page.add_init_script(
            "Object.defineProperty(window, 'localStorage', { get() { throw new Error(); } })"
        )
        anna.start("Trio Domino", "Play alone")
        assert "/games/t/" in anna.page.url
        next_to_move(anna)
        anna.press(re.compile("^Draw a card"))
        expect(anna.page.locator(".rack-card")).to_have_count(9)


@pytest.mark.parametrize(("wish", "moves"), [("reduce", False), ("no-preference", True)])
def test_a_card_arrives_with_motion_unless_that_is_unwanted(arrive, set_table, wish, moves):
    anna = arrive(reduced_motion=wish).sit_at(set_table("trio"))
    lay_a_card(anna)
    animation = anna.page.locator(".felt .arriving").evaluate("card => getComputedStyle(card).animationName")
    assert (animation != "none") is moves


def test_your_turn_buzzes_until_that_is_switched_off(arrive, set_table):
    anna, table = arrive(), set_table("trio")
    anna.page.add_init_script("window.buzzes = 0; navigator.vibrate = () => ++buzzes")
    anna.sit_at(table)
    for switch_off in (False, True):
        if switch_off:
            anna.from_menu("Settings")
            anna.control("Sound and buzz", "checkbox").uncheck()
            anna.press("Close")
        anna.press(re.compile("^Draw a card"))
        anna.sees("Anna drew a card.")
        table.move(1, "draw")
        expect(anna.page).to_have_title(re.compile("Your turn"))
        assert anna.page.evaluate("buzzes") == 1
