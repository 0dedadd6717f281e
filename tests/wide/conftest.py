import pytest

from tests.browser.conftest import arrive, browser, server, set_table  # noqa: F401 (fixtures)
from tests.wide.networks import Machine


@pytest.fixture
def new_machine(monkeypatch):
    for variable in ("http_proxy", "https_proxy", "all_proxy"):
        monkeypatch.delenv(variable, raising=False)
        monkeypatch.delenv(variable.upper(), raising=False)
    made = []

    def make():
        made.append(Machine())
        return made[-1]

    yield make
    for machine in made:
        machine.remove()


@pytest.fixture
def offline(new_machine):
    """The test runs on a machine that has loopback and nothing else."""
    with (machine := new_machine()).inside():
        yield machine
