from functools import partial

import pytest

from tests.browser import same_deal
from tests.browser.chromium import chromium, on_home_network
from tests.browser.person import Person
from tests.browser.tables import Table
from tests.servers import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    database = tmp_path_factory.mktemp("browser") / "tables.db"
    with Server(database, "--no-rate-limit", command=same_deal.COMMAND) as running:
        yield running


# Not for the whole session: while Playwright runs, no other test in this thread can start an event loop.
@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def arrive(browser, server):
    """Makes people, each with a browser of their own. A script error or a call to another host fails the test."""
    people = []

    def make(name="Anna", address=None, **device):
        people.append(Person(browser, address or on_home_network(server), name, **device))
        return people[-1]

    yield make
    for person in people:
        person.page.context.close()
    assert [trouble for person in people for trouble in person.troubles] == []


@pytest.fixture
def set_table(server):
    return partial(Table, server)
