"""A host's empty folder and settings, for the folders of tests that run its commands."""

import logging
import os
import socket

import discord
import pytest
from discord.gateway import DiscordWebSocket
from yarl import URL

from tests.support.loopback.server import HOST, Loopback


@pytest.fixture
def dead_end():
    """An address that is ours, and where nothing listens."""
    with socket.socket() as holder:
        holder.bind((HOST, 0))
        yield f"{HOST}:{holder.getsockname()[1]}"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch, dead_end):
    """An empty folder and environment, from which no setting, good or bad, leads to Discord."""
    for name in list(os.environ):
        if name.upper().startswith(("YOZURE_", "DISCORD_", "XDG_")):
            monkeypatch.delenv(name)
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("USERPROFILE", str(tmp_path))
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(discord.http.Route, "BASE", f"http://{dead_end}/api/v10")
    monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", URL(f"ws://{dead_end}"))
    strangers, look_up = [], socket.getaddrinfo

    def loopback_only(host, *arguments, **options):
        if host != HOST:
            strangers.append(host)
            raise OSError("tests stay on this machine")
        return look_up(host, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", loopback_only)
    root = logging.getLogger()
    level = root.level
    yield tmp_path
    root.setLevel(level)
    logging.captureWarnings(False)
    for handler in [each for each in root.handlers if type(each) is logging.StreamHandler]:
        root.removeHandler(handler)
    assert strangers == []


@pytest.fixture
def database(home, monkeypatch):
    path = home / "data" / "yozure.sqlite3"
    monkeypatch.setenv("YOZURE_DATABASE", str(path))
    return path


@pytest.fixture
async def server(database, monkeypatch):
    async with Loopback() as server:
        monkeypatch.setenv("DISCORD_TOKEN", server.token)
        monkeypatch.setenv("YOZURE_API_URL", server.api_url)
        monkeypatch.setenv("YOZURE_GATEWAY_URL", server.gateway_url)
        monkeypatch.setenv("YOZURE_PICTURES", "false")
        yield server
