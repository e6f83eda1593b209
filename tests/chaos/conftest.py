import pytest

from tests.loopback.turned import open_venue


@pytest.fixture
async def venue(tmp_path, monkeypatch):
    async with open_venue(tmp_path, monkeypatch) as venue:
        yield venue
