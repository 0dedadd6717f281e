import pytest
from hypothesis import HealthCheck, settings

from tests.postgres import Postgres

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture
def anyio_backend():
    return "asyncio"


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as running:
        yield running


@pytest.fixture(params=["sqlite", "postgres"])
def db(request, tmp_path):
    """Where an empty database is: once a SQLite file, once a PostgreSQL URL."""
    if request.param == "sqlite":
        return str(tmp_path / "tables.db")
    return request.getfixturevalue("postgres").new_database()
