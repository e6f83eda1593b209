import pytest

from tests.tables.room import Room


@pytest.fixture
async def room(tmp_path):
    room = Room(tmp_path / "room.sqlite3")
    await room.open()
    yield room
    await room.close()
