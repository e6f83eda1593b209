"""Obeys each 429 for as long as it asks, without holding up whoever met it.

discord.py would sleep through it inside the request. A caller that gave up there would forget the
limit, and after a global one would leave every later request waiting for ever.
"""

import asyncio
import logging
import re
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from contextvars import ContextVar
from typing import NamedTuple

import aiohttp
import discord
from aiohttp import TraceRequestEndParams, TraceRequestStartParams

from bot.discord.faults import TOO_OLD_TO_EDIT

log = logging.getLogger(__name__)

SHORT_LIMIT = 5
"""Seconds of a limit that are waited out inside the request."""
_WITH_TIMEOUT = re.compile(r"/(channels|webhooks)/|/v\d+/applications/@me")
"""The requests that we give up on. The others, such as logging in, wait as long as it takes."""
_MESSAGE = re.compile(r"/messages/[^/]+$")
_WHOLE_BOT, _WHOLE_ADDRESS = "the whole bot", "this address"

Request = TraceRequestStartParams | TraceRequestEndParams


class Created(NamedTuple):
    id: int
    remaining: int = 0
    reset_after: float = 0.0
    """Seconds for which only `remaining` more can be made."""


_on_created: ContextVar[Callable[[Created], None]] = ContextVar("on_created")


async def create_at_once(request: Callable[[], Awaitable[discord.abc.Snowflake]]) -> Created:
    """After the request that empties a bucket, discord.py sleeps. This cuts that short."""
    answers: list[Created] = []

    def cut_short(created: Created) -> None:
        answers.append(created)
        sleep.reschedule(0)

    token = _on_created.set(cut_short)
    try:
        async with asyncio.timeout(None) as sleep:
            answers.append(Created((await request()).id))
    except TimeoutError:
        if not answers:
            raise
    finally:
        _on_created.reset(token)
    return answers[0]


class Cooldowns:
    def __init__(self, trace: aiohttp.TraceConfig) -> None:
        self._ends: dict[str, float] = {}
        trace.on_request_start.append(self._hold_back)
        trace.on_request_end.append(self._note)

    async def _hold_back(self, _: object, __: object, request: TraceRequestStartParams) -> None:
        if not self._ends or not _WITH_TIMEOUT.search(request.url.path):
            return
        scopes = [_route(request), _WHOLE_ADDRESS]
        if "Authorization" in request.headers:
            scopes.append(_WHOLE_BOT)
        wait = max(self._ends.get(scope, 0) for scope in scopes) - time.monotonic()
        if wait > SHORT_LIMIT:
            raise discord.RateLimited(wait)
        if wait > 0:
            await asyncio.sleep(wait)

    async def _note(self, _: object, __: object, request: TraceRequestEndParams) -> None:
        response = request.response
        headers = response.headers
        if response.ok and "X-RateLimit-Remaining" in headers and (tell := _on_created.get(None)):
            left, reset = headers["X-RateLimit-Remaining"], headers["X-RateLimit-Reset-After"]
            tell(Created(int((await response.json())["id"]), int(left), float(reset)))
        if response.status != 429:
            return
        try:
            body = await response.json()
            wait = float(body["retry_after"])
        except (aiohttp.ContentTypeError, ValueError, KeyError, TypeError):
            # Not Discord's own answer but Cloudflare's, which bans an address.
            with suppress(KeyError, ValueError):
                self._hold(_WHOLE_ADDRESS, float(headers["Retry-After"]))
            return
        if body.get("code") == TOO_OLD_TO_EDIT:
            raise discord.HTTPException(response, body)
        is_global = body.get("global")
        self._hold(_WHOLE_BOT if is_global else _route(request), wait)
        if (is_global or wait > SHORT_LIMIT) and _WITH_TIMEOUT.search(request.url.path):
            raise discord.RateLimited(wait)

    def _hold(self, scope: str, seconds: float) -> None:
        now = time.monotonic()
        self._ends = {each: end for each, end in self._ends.items() if end > now}
        is_wide = scope in (_WHOLE_BOT, _WHOLE_ADDRESS)
        if scope not in self._ends and (is_wide or seconds > SHORT_LIMIT):
            # A route's name can hold a token.
            log.warning("Discord limits %s for %.1f s", scope if is_wide else "a route", seconds)
        self._ends[scope] = max(self._ends.get(scope, 0), now + seconds)


def _route(request: Request) -> str:
    """All messages of one channel, or of one token, share a limit."""
    return f"{request.method} {_MESSAGE.sub('', request.url.path)}"
