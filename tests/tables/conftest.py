import pytest

from tests.tables.room import Room


@pytest.fixture
async def room(location):
    room = Room(location)
    await room.open()
    yield room
    await room.close()
