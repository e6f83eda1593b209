"""What it relies on in aiohttp, against an aiohttp server and against answers written by hand."""

import asyncio
import ssl
from contextlib import asynccontextmanager

import aiohttp
import pytest
import trustme
from aiohttp import web
from aiohttp.test_utils import RawTestServer

from bot.discord.direct_session import DirectSession
from bot.discord.faults import FAILURES
from tests.support.loopback.middlemen import tls


async def answer(request):
    if request.path == "/hang":
        await asyncio.sleep(60)
    if request.path.startswith("/raw"):
        request.transport.write((await request.json()).encode())
        request.transport.close()
        return web.Response()
    port = request.transport.get_extra_info("peername")[1]
    echo = {"port": port, "headers": dict(request.headers), "body": await request.json()}
    response = web.json_response(echo | {"path": request.raw_path}, status=429)
    response.enable_compression()
    response.enable_chunked_encoding()
    return response


@asynccontextmanager
async def served(**options):
    async with RawTestServer(answer) as server, aiohttp.ClientSession(**options) as session:
        yield server, session


async def send(session, url, data='"夜"'):
    headers = {"Content-Type": "application/json"}
    async with session.request("PATCH", str(url), data=data, headers=headers) as response:
        return response.status, response.ok, await response.json()


async def test_it_sends_and_reads_what_a_session_does_on_the_same_connection_over_tls():
    authority, context = trustme.CA(), ssl.create_default_context()
    authority.configure_trust(context)
    async with (
        served(connector=aiohttp.TCPConnector(ssl=context)) as (server, session),
        tls(server.port, authority.issue_cert(server.host)) as port,
    ):
        url = f"https://{server.host}:{port}/a%20b/@original"
        ours, theirs, again = [
            await send(each, url)
            for each in (DirectSession(session), session, DirectSession(session))
        ]
    assert ours == theirs == again and ours[2]["body"] == "夜"


async def test_a_request_that_was_given_up_leaves_no_answer_for_the_next():
    async with served() as (server, session):
        direct = DirectSession(session)
        *_, before = await send(direct, server.make_url("/"))
        with pytest.raises(TimeoutError):
            await asyncio.wait_for(send(direct, server.make_url("/hang")), 0.05)
        *_, after = await send(direct, server.make_url("/"))
    assert after["port"] != before["port"]


@pytest.mark.parametrize(
    "raw", ["", "nonsense\\r\\n\\r\\n", "HTTP/1.1 200 OK\\r\\nContent-Length: 9\\r\\n\\r\\n{"]
)
async def test_a_broken_answer_is_a_failure_that_traces_hear_of(raw):
    trace, heard = aiohttp.TraceConfig(), []

    async def note(_, __, request):
        heard.append(request.exception)

    trace.on_request_exception.append(note)
    async with served(trace_configs=[trace]) as (server, session):
        with pytest.raises(FAILURES) as failure:
            await send(DirectSession(session), server.make_url("/raw"), f'"{raw}"')
        assert (await send(DirectSession(session), server.make_url("/")))[0] == 429
    assert heard == [failure.value]
