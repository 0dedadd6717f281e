"""A server that offers the app: one product with and without a network, and nothing extra for a guest."""

import gzip
import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.chromium import on_home_network
from tests.browser.groups import Group
from tests.browser.person import Person
from tests.browser.sites import NO_PAUSES, SITE, await_installation
from tests.browser.test_shared_devices import enter
from tests.browser.trio_play import take_turn
from tests.browser.turns import next_to_move
from tests.servers import Server
from tests.wide.networks import eventually
from tests.wide.test_app import draw, play_alone, rack


@pytest.fixture
def server(tmp_path):
    with Server(tmp_path / "db", "--app", str(shutil.copytree(SITE, tmp_path / "site"))) as running:
        yield running


@pytest.fixture
def anna(browser, server):
    person = Person(browser, f"{server.url}/", "Anna")
    person.page.context.add_init_script(NO_PAUSES)
    yield person
    person.page.context.close()
    assert person.troubles == []


def download(person):
    person.open("more").press("Download")
    await_installation(person.page)
    return person


def test_a_guest_who_scans_a_code_fetches_nothing_of_the_app(anna, set_table):
    sizes = anna.downloads(f"j/{set_table('trio', start=False).view(0)['code']}")
    assert sum(sizes.values()) < 120_000
    anna.type("Your name", "Oma")
    anna.press("Sit down")
    anna.open("?play=trio").page.wait_for_selector("[data-status=playing]")
    assert not [url for url in sizes if re.search("engine|service-worker", url)]
    assert anna.page.evaluate("navigator.serviceWorker.getRegistrations()") == []


def test_the_download_is_as_large_as_the_offer_says(anna):
    said = int(re.search(r"about (\d+) MB", anna.open("more").text("The download is").inner_text())[1])
    size = sum(len(gzip.compress(file.read_bytes())) for file in SITE.rglob("*") if file.is_file())
    assert said == pytest.approx(size / 1e6, abs=1)


def test_on_plain_http_nothing_is_offered(browser, server):
    anna = Person(browser, on_home_network(server), "Anna").open("more")
    anna.sees("Learn sudoku")
    expect(anna.text("without internet")).to_have_count(0)


def test_a_table_for_others_is_the_servers_while_that_is_there_and_else_is_passed_round(anna, server):
    anna.open("more").inspect("one-address-offer")
    download(anna).inspect("one-address-kept")
    anna.start("Trio Domino", "Play with others")
    expect(anna.page.locator(".table-code")).to_be_visible()
    at_the_server = anna.page.url
    assert anna.open("docs").page.locator("#api").count() == 1
    server.stop()

    anna.open().press(re.compile("^Trio Domino"))
    anna.press("Play with others")
    anna.sees("this table is only on this device")
    anna.inspect("one-address-offline-lobby")
    anna.add_someone("Bram")
    anna.press("Start the game")
    expect(anna.page.locator("[data-status=playing]")).to_be_visible()
    on_the_device = anna.page.url
    anna.open(at_the_server)
    server.start()
    expect(anna.page.locator(".table-code")).to_be_visible()
    expect(anna.open(on_the_device).page.locator("[data-status=playing]")).to_be_visible()


def test_a_members_game_against_a_bot_and_its_rematch_go_on_when_the_server_goes_and_count_later(
    anna, server
):
    group = Group(server, "De Wit", ["Anna"])
    member = f"members/{group.members[0]['id']}"
    expect(enter(download(anna), group, member).page.locator(".switcher")).to_be_visible()
    anna.open("?play=trio")
    take_turn(next_to_move(anna))
    server.stop()
    while next_to_move(anna):
        take_turn(anna)
    first = anna.table_id
    anna.use(anna.page.locator(".result .primary").first)
    expect(anna.page.locator("[data-status=playing]")).to_be_visible()
    assert anna.table_id != first
    while next_to_move(anna):
        take_turn(anna)
    server.start()
    eventually(lambda: anna.page.evaluate("0") or group.as_host(f"/{member}", method="GET")["games"] == 2)
    anna.open(f"g/{group.id}").press("Your games and records", "link")
    anna.inspect("one-address-own-games")
    anna.use(anna.page.get_by_role("link", name=re.compile("^Trio Domino")).first)
    anna.press("Look back", "link")
    expect(anna.page.locator("input[type=range]")).to_be_visible()


def test_an_old_app_updates_itself_from_a_newer_server_and_keeps_its_game(anna, tmp_path, server):
    download(anna)
    play_alone(anna)
    draw(anna.page)
    expect(rack(anna.page)).to_have_count(9)
    worker, licences = tmp_path / "site/service-worker.js", tmp_path / "site/licences.txt"
    licences.write_text("newer")
    worker.write_text(worker.read_text().replace('"licences.txt",revision:"', '"licences.txt",revision:"2'))
    anna.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    eventually(lambda: anna.page.evaluate("async () => !!(await navigator.serviceWorker.ready).waiting"))
    with anna.page.expect_event("load"):
        anna.press("Home", "link")
    server.stop()
    assert anna.page.evaluate("fetch('licences.txt').then((answer) => answer.text())") == "newer"
    anna.press(re.compile("Trio Domino.*Your turn"), "link")
    draw(anna.page)
    expect(rack(anna.page)).to_have_count(10)
