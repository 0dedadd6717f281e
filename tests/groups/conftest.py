import pytest

from tests.live.conftest import api, world  # noqa: F401


@pytest.fixture(params=["sqlite"])
def db(request, tmp_path):
    """Only the tests marked `on_both` run on PostgreSQL too."""
    if request.param == "sqlite":
        return str(tmp_path / "tables.db")
    return request.getfixturevalue("postgres").new_database()
