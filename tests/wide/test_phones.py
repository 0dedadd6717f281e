"""The switch, the QR code and the `.local` name, between a laptop and a phone in networks of their own."""

import os
import re
import socket
import sys
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import expect
from websockets.exceptions import ConnectionClosed
from zeroconf import AddressResolverIPv4, Zeroconf

from speeltafel.web.network.remembered import Remembered
from tests.browser.chromium import chromium
from tests.browser.person import DESKTOP, Person
from tests.double_click import DoubleClick
from tests.web.remote import Remote, bearer, hear
from tests.wide.networks import eventually
from tests.wide.scanning import scan

LAPTOP, LAPTOP_LATER, PHONE = "192.168.77.10", "192.168.77.11", "192.168.77.20"
ONLY_THE_TESTS_NETWORK = "EXCLUDE 192.168.77.*"


@pytest.fixture
def laptop(offline):
    return offline


@pytest.fixture
def phone(laptop, new_machine):
    """The laptop also has two addresses that would sort first: a virtual machine's, and an unplugged cable's."""
    laptop.connect(LAPTOP, phone := new_machine(), PHONE)
    laptop.connect("192.168.1.1", new_machine(), "192.168.1.2", adapter="virbr0")
    laptop.connect("192.168.0.5", socket_in_the_wall := new_machine(), "192.168.0.6", adapter="eth0")
    socket_in_the_wall.ip("link set eth0 down")
    return phone


def gets_in(phone, address=LAPTOP):
    with phone.inside():
        try:
            socket.create_connection((address, 8000), timeout=10).close()
        except ConnectionRefusedError:
            return False
    return True


def resolve(phone, name):
    """As a phone does, by multicast."""
    with phone.inside(), Zeroconf(interfaces=[PHONE]) as multicast:
        question = AddressResolverIPv4(f"{name}.")
        return question.parsed_addresses() if question.request(multicast, 3000) else []


def own_name(program):
    return Remembered(program.data / "launcher.json").facts.name


def switch(program, on):
    answer = httpx.put(
        f"{program.url}/api/v1/server/phones", json={"let_in": on}, headers=bearer(program.key)
    )
    assert answer.json() == {"let_in": on}


def network(program):
    return httpx.get(f"{program.url}/api/v1/server/network", timeout=60).json()


def test_a_phone_joins_by_the_qr_code_and_keeps_its_seat_when_the_address_changes(laptop, phone, tmp_path):
    with DoubleClick(tmp_path) as program:
        assert (gets_in(phone), resolve(phone, own_name(program))) == (False, [])
        with chromium() as browser:
            anna = Person(browser, f"{program.url}/", "Anna", size=DESKTOP).open(program.address)
            anna.press("More", "link")
            expect(anna.control("Let phones in", "checkbox")).not_to_be_checked()
            assert program.key not in anna.page.url
            anna.inspect("home-closed")
            anna.start("Trio Domino", "Play with others").sees("Let phones in to get a QR code")
            anna.inspect("lobby-closed")
            anna.page.clock.install()
            anna.press("Let phones in", "checkbox")
            link, table = scan(anna), anna.table_id
            assert link == f"http://{LAPTOP}:8000/j/{anna.page.locator('.table-code').inner_text()}"
            anna.page.clock.fast_forward(60_000)
            anna.sees("No phone has arrived yet")
            anna.sees("Turn on a phone's hotspot")
            anna.inspect("lobby-nobody-came")
            anna.select("Try another address of this computer", "192.168.1.1:8000")
            assert scan(anna) == link.replace(LAPTOP, "192.168.1.1")
            anna.open("more").sees(f"{LAPTOP}:8000")
            anna.inspect("home-open")
            anna.resize((360, 740))
            anna.inspect("home-open-narrow")

        name = own_name(program)
        assert resolve(phone, name) == [LAPTOP]
        with phone.inside(), chromium(f"MAP {name} {LAPTOP}", ONLY_THE_TESTS_NETWORK) as browser:
            # Knowing the games would store something under the address, and so keep the phone there.
            bram = Person(browser, f"http://{name}:8000/", "Bram", is_new=True).open(link)
            bram.page.wait_for_url(f"http://{name}:8000/t/{table}")
            bram.type("Your name", "Bram")
            bram.press("Sit down")
            expect(bram.page.locator(".players li", has_text="Bram")).to_contain_text("you")
            assert scan(bram) == link
            bram.inspect("lobby-phone")
            phones_memory = bram.page.context.storage_state()
        assert network(program)["visited"]

        laptop.ip(f"address del {LAPTOP}/24 dev wlan0")
        laptop.ip(f"address add {LAPTOP_LATER}/24 dev wlan0")
        eventually(lambda: resolve(phone, name) == [LAPTOP_LATER])
        assert network(program)["urls"][0] == f"http://{LAPTOP_LATER}:8000"
        with phone.inside(), chromium(f"MAP {name} {LAPTOP_LATER}", ONLY_THE_TESTS_NETWORK) as browser:
            for door in (f"http://{name}:8000/t/{table}", link.replace(LAPTOP, LAPTOP_LATER)):
                bram = Person(
                    browser, f"http://{name}:8000/", "Bram", is_new=True, storage_state=phones_memory
                ).open(door)
                expect(bram.page.locator(".players li", has_text="Bram")).to_contain_text("you")
        with phone.inside(), chromium(ONLY_THE_TESTS_NETWORK) as without_the_name:
            cas = Person(without_the_name, f"http://{LAPTOP_LATER}:8000/", "Cas", is_new=True).open(
                f"t/{table}"
            )
            cas.type("Your name", "Cas")
            cas.press("Sit down")
            expect(cas.page.locator(".players li", has_text="Cas")).to_contain_text("you")
            expect(cas.open("more").control(re.compile("^Print"), "link")).to_be_visible()
            expect(cas.control("Stop Speeltafel")).to_have_count(0)
    assert "Traceback" not in program.log, program.log


def test_turning_it_off_puts_phones_out(laptop, phone, tmp_path):
    with DoubleClick(tmp_path) as program:
        table = Remote(program.url)
        switch(program, True)
        table.url = table.url.replace("127.0.0.1", LAPTOP)
        with phone.inside(), table.live() as watching:
            hear(watching)
            assert httpx.get(table.url, headers={"Host": "rebound.example:8000"}).status_code == 403
            assert httpx.post(f"http://{LAPTOP}:8000/api/v1/server/stop").status_code == 403
            with laptop.inside():
                switch(program, False)
            with pytest.raises(ConnectionClosed):
                list(watching)
        assert (gets_in(phone), resolve(phone, own_name(program))) == (False, [])


def test_only_the_double_click_remembers_the_switch_and_only_for_that_network(laptop, phone, tmp_path):
    def starts_open(program):
        with program:
            return network(program)["reach"] == "lan" and gets_in(phone)

    laptop.ip(f"route add default via {PHONE}")
    laptop.ip(f"neighbour replace {PHONE} dev wlan0 lladdr {(at_home := '02:00:00:00:00:01')}")
    phone.ip(f"link set wlan0 address {at_home}")
    with DoubleClick(tmp_path, env=os.environ | {"DISPLAY": ":none"}) as program:
        switch(program, True)
    assert starts_open(program)

    # A café with the same numbers, and another router.
    laptop.ip(f"neighbour replace {PHONE} dev wlan0 lladdr 02:00:00:00:00:02")
    with program:
        assert network(program)["reach"] == "closed"
    laptop.ip(f"neighbour replace {PHONE} dev wlan0 lladdr {at_home}")

    double_click, program.command = program.command, (sys.executable, "-m", "speeltafel", "serve")
    with program:
        assert not gets_in(phone)
        switch(program, True)
        assert gets_in(phone)
        switch(program, False)
    program.command = double_click
    assert starts_open(program)


def test_the_flag_lan_lets_phones_in_and_announces_nothing(phone, tmp_path):
    command = (sys.executable, "-m", "speeltafel", "serve", "--lan")
    program = DoubleClick(tmp_path, command, os.environ | {"DISPLAY": ":none"})
    Remembered(program.data / "launcher.json").save()
    with program:
        assert network(program)["urls"] == [f"http://{LAPTOP}:8000", "http://192.168.1.1:8000"]
        assert (gets_in(phone), resolve(phone, own_name(program))) == (True, [])
        switch(program, False)
        assert (gets_in(phone), network(program)["reach"]) == (False, "closed")
        switch(program, True)
        assert (gets_in(phone), resolve(phone, own_name(program))) == (True, [LAPTOP])


def test_a_laptop_without_a_network_says_so_and_finds_one_later(laptop, new_machine, tmp_path):
    with DoubleClick(tmp_path) as program:
        switch(program, True)
        assert network(program)["reach"] == "offline"
        laptop.connect(LAPTOP, phone := new_machine(), PHONE)
        (url,) = eventually(lambda: network(program)["urls"])
        assert gets_in(phone, urlsplit(url).hostname)
