"""Proxies and certificates. The names that end in .invalid are never looked up."""

import ssl
from datetime import UTC, datetime

import aiohttp
import pytest
import trustme

from bot.app import connection
from bot.app.proxies import Proxies
from bot.app.serving import NEEDS_FIXING, TRY_LATER, serve
from bot.app.settings import BadSettings
from tests.support.host import running, yozure
from tests.support.loopback.middlemen import proxy, tls
from tests.support.loopback.server import HOST, until

AUTHORITY = trustme.CA()
PASSWORD = "not-a-real%40password"
LOGIN = "me:not-a-real@password"


@pytest.fixture
def trusted(monkeypatch):
    context = ssl.create_default_context()
    AUTHORITY.configure_trust(context)
    monkeypatch.setattr(aiohttp.connector, "_SSL_CONTEXT_VERIFIED", context)


def point_at(monkeypatch, host, secure="s"):
    monkeypatch.setenv("YOZURE_API_URL", f"http{secure}://{host}/api/v10")
    monkeypatch.setenv("YOZURE_GATEWAY_URL", f"ws{secure}://{host}/gateway")


async def open_a_table(server):
    channel = server.add_channel()
    async with running(server):
        server.slash(server.add_user("Ann"), channel, "yozure start")
        await until(lambda: channel.posts)


@pytest.mark.usefixtures("trusted")
async def test_https_and_the_gateway_go_through_a_tunnel(server, home, monkeypatch, capsys):
    point_at(monkeypatch, "discord.invalid")
    certificate = AUTHORITY.issue_cert("discord.invalid")
    async with tls(server.port, certificate) as port, proxy(port, LOGIN) as (address, seen):
        (home / ".env").write_text(f"HTTPS_PROXY=http://me:{PASSWORD}@{address}", encoding="utf-8")
        await open_a_table(server)
    assert set(seen) == {"CONNECT discord.invalid:443"}
    log = capsys.readouterr().err
    assert f"through the proxy {address} (HTTPS_PROXY)" in log and "not-a-real" not in log


async def test_answers_use_the_proxy_and_no_proxy_spares_one_host(server, monkeypatch):
    monkeypatch.setenv("YOZURE_API_URL", "http://discord.invalid/api/v10")
    async with proxy(server.port) as (address, seen):
        monkeypatch.setenv("http_proxy", address)
        monkeypatch.setenv("NO_PROXY", f"localhost, {HOST}")
        await open_a_table(server)
    assert any("/interactions/" in line for line in seen)
    assert all("//discord.invalid/api/" in line for line in seen)


@pytest.mark.parametrize(
    ("variables", "address", "expected"),
    [
        ({"HTTP_PROXY": "a:1"}, "https://discord.invalid", None),
        ({"HTTP_PROXY": "a:1", "HTTPS_PROXY": '"http://b:2/"'}, "wss://x.invalid", "b:2"),
        ({"HTTP_PROXY": "a:1", "HTTPS_PROXY": "b:2"}, "ws://x.invalid", "a:1"),
        ({"HTTPS_PROXY": "b:2", "NO_PROXY": ".x.invalid"}, "wss://eu.x.invalid", None),
        ({"HTTPS_PROXY": "b:2", "NO_PROXY": "x.invalid"}, "wss://box.invalid", "b:2"),
        ({"HTTPS_PROXY": "b:2", "no_proxy": "x.invalid:443"}, "https://x.invalid", None),
        ({"HTTPS_PROXY": "socks5://b:2", "NO_PROXY": "*"}, "https://x.invalid", None),
        ({"HTTPS_PROXY": ""}, "https://x.invalid", None),
    ],
)
def test_which_proxy_an_address_gets(monkeypatch, variables, address, expected):
    for name, value in variables.items():
        monkeypatch.setenv(name, value)
    chosen = Proxies().to(address)
    assert (chosen and str(chosen).split()[0]) == expected


@pytest.mark.parametrize(
    "value", ["socks5://b:2", "http://me:1/SECRET@b", "http://me:SECRET#@b", "b:SECRET", "a..b"]
)
def test_a_proxy_that_cannot_be_used_is_named_and_not_quoted(monkeypatch, value):
    monkeypatch.setenv("HTTPS_PROXY", value)
    with pytest.raises(BadSettings, match=r"^HTTPS_PROXY must be") as caught:
        Proxies().to("https://x.invalid")
    assert "SECRET" not in str(caught.value)


@pytest.mark.parametrize("secure", ["", "s"])
@pytest.mark.parametrize(
    ("value", "code", "words"),
    [
        ("http://me:not-a-real@LIVE", TRY_LATER, "HTTP 407"),
        ("http://me:not-a-real@DEAD", TRY_LATER, "Check the proxy"),
        ("socks5://me:not-a-real@DEAD", NEEDS_FIXING, "SOCKS"),
    ],
)
async def test_a_failing_proxy_is_named(
    server, monkeypatch, dead_end, errors, secure, value, code, words
):
    point_at(monkeypatch, "discord.invalid", secure)
    variable = f"HTTP{secure.upper()}_PROXY"
    async with proxy(server.port, LOGIN) as (address, _):
        monkeypatch.setenv(variable, value.replace("LIVE", address).replace("DEAD", dead_end))
        assert await serve(lambda: False) == code
    (line,) = errors.take()
    assert words in line and variable in line and "not-a-real" not in line


@pytest.mark.usefixtures("trusted")
@pytest.mark.parametrize(
    ("certificate", "platform", "words"),
    [
        (trustme.CA().issue_cert(HOST), "linux", "ca-certificates"),
        (trustme.CA().issue_cert(HOST), "darwin", "Install Certificates.command"),
        (AUTHORITY.issue_cert(HOST, not_after=datetime(2020, 1, 1, tzinfo=UTC)), "linux", "date"),
        (AUTHORITY.issue_cert("wifi.invalid"), "linux", "this machine's network"),
    ],
)
async def test_a_certificate_that_cannot_be_verified_is_named(
    server, monkeypatch, errors, certificate, platform, words
):
    monkeypatch.setattr(connection, "platform", platform)
    async with tls(server.port, certificate) as port:
        point_at(monkeypatch, f"{HOST}:{port}")
        assert await serve(lambda: False) == TRY_LATER
        (line,) = errors.take()
        assert "its certificate cannot be verified" in line and words in line
        assert line in (await yozure("doctor")).stdout
