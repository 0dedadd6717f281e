import pytest

from tests.servers import Server


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server for the tests that leave it as they found it. None of them may cause a traceback."""
    with Server(tmp_path_factory.mktemp("web") / "tables.db", "--no-rate-limit") as running:
        yield running
    assert "Traceback" not in running.log, running.log
