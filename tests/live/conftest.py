import pytest

from tests.live.harness import World


@pytest.fixture
async def world(db, anyio_backend):
    world = World(db)
    yield world
    await world.stop()


@pytest.fixture
async def api(world):
    return await world.start()
