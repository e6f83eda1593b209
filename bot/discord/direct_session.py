"""Requests that are written straight to a connection from an aiohttp session's pool.

A turn takes two or three, and `ClientSession.request` spent a sixth of the bot's time on them.
aiohttp still dials, pools and parses. There are no proxies, redirects or timeouts here.
"""

import asyncio
import json
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import lru_cache
from types import SimpleNamespace
from typing import Any, NamedTuple

import aiohttp
from aiohttp.http import SERVER_SOFTWARE, HttpProcessingError
from yarl import URL


class Response(NamedTuple):
    """As much of a `ClientResponse` as discord.py and our traces read."""

    status: int
    reason: str
    headers: Mapping[str, str]
    body: bytes

    @property
    def ok(self) -> bool:
        return self.status < 400

    async def text(self, encoding: str) -> str:
        """discord.py would parse the echo of an edit, which nobody reads."""
        return "null" if self.status == 200 else self.body.decode(encoding)

    async def json(self) -> Any:
        return json.loads(self.body)


class DirectSession:
    """Stands in for a session. Its traces hear of each request's start, and its end or failure."""

    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session

    @asynccontextmanager
    async def request(
        self, method: str, url: str, data: str | aiohttp.FormData, **_: object
    ) -> AsyncIterator[Any]:
        """The `url` must be quoted already. Text is sent as JSON."""
        request = SimpleNamespace(method=method, url=URL(url, encoded=True), headers={})
        context = SimpleNamespace()
        await self._tell("on_request_start", context, request)
        try:
            request.response = await self._exchange(method, request.url, data)
            await self._tell("on_request_end", context, request)
        except BaseException as error:
            request.exception = error
            await self._tell("on_request_exception", context, request)
            raise
        yield request.response

    async def _tell(self, signal: str, context: object, request: object) -> None:
        for trace in self._session.trace_configs:
            for listener in getattr(trace, signal):
                await listener(self._session, context, request)

    async def _exchange(self, method: str, url: URL, data: str | aiohttp.FormData) -> Response:
        if isinstance(data, str):
            kind, body = "application/json", data.encode()
        else:
            form = data()
            kind, body = form.content_type, await form.as_bytes()
        if (connector := self._session.connector) is None:
            raise aiohttp.ClientConnectionError("Session is closed")
        dial, headers = _origin(url.scheme, url.raw_authority)
        head = f"{method} {url.raw_path} HTTP/1.1\r\n{headers}"
        head += f"Content-Type: {kind}\r\nContent-Length: {len(body)}\r\n\r\n"
        connection = await connector.connect(dial, [], self._session.timeout)
        try:
            protocol, transport = connection.protocol, connection.transport
            if protocol is None or transport is None or transport.is_closing():
                raise aiohttp.ServerDisconnectedError
            protocol.set_response_params(read_until_eof=True)
            transport.write(head.encode() + body)
            message, payload = await protocol.read()
            response = Response(message.code, message.reason, message.headers, await payload.read())
            connection.release()
            return response
        except (HttpProcessingError, aiohttp.EofStream):
            raise aiohttp.ClientPayloadError("The answer cannot be read") from None
        finally:
            # Unless it was released: the next request would be given this one's answer.
            connection.close()


@lru_cache(maxsize=1)
def _origin(scheme: str, authority: str) -> tuple[aiohttp.ClientRequest, str]:
    """What the pool finds a connection by, and the headers that never change."""
    url = URL.build(scheme=scheme, authority=authority, encoded=True)
    headers = {"User-Agent": SERVER_SOFTWARE}
    dial = aiohttp.ClientRequest("GET", url, headers=headers, loop=asyncio.get_running_loop())
    return dial, "".join(f"{name}: {value}\r\n" for name, value in dial.headers.items())
