"""Reaching Discord, or what the settings put in its place, and saying why that failed."""

import asyncio
from collections.abc import Iterator
from contextlib import contextmanager

import aiohttp
import discord
from yarl import URL

from bot.settings import WHERE_TOKENS_ARE, BadSettings, Settings

PATIENCE = 60
"""Seconds that each step of connecting may take."""
NETWORK_ERRORS = (
    OSError,
    aiohttp.ClientError,
    discord.HTTPException,
    discord.GatewayNotFound,
    discord.ConnectionClosed,
)
_AUTHENTICATION_FAILED = 4004


class Unreachable(Exception):
    """Discord did not answer as it should. Later it may."""


async def log_in(client: discord.Client, settings: Settings) -> discord.AppInfo:
    token = settings.required_token()
    _redirect(client, settings)
    with explained(settings):
        try:
            async with asyncio.timeout(PATIENCE):
                await client.login(token)
        except (TypeError, KeyError, ValueError):
            if client.application:
                raise
            # Some web page answered, and discord.py read it as a user.
            raise ConnectionError("the answer is not Discord's") from None
    assert client.application
    return client.application


async def try_gateway(client: discord.Client, settings: Settings) -> None:
    """discord.py would try a wrong address for ever. This opens no session, and costs no login."""
    with explained(settings):
        async with asyncio.timeout(PATIENCE):
            _, address, _ = await client.http.get_bot_gateway()
    with explained(settings, gateway=True):
        async with asyncio.timeout(PATIENCE):
            socket = await client.http.ws_connect(address)
            await socket.close()


def _redirect(client: discord.Client, settings: Settings) -> None:
    if settings.api_url:
        discord.http.Route.BASE = settings.api_url
    if settings.gateway_url:
        gateway, dial = URL(settings.gateway_url), client.http.ws_connect

        # Discord names a host of its own to resume at, so every dial has to be turned.
        async def ws_connect(url: str, *, compress: int = 0) -> aiohttp.ClientWebSocketResponse:
            return await dial(str(gateway.update_query(URL(url).query)), compress=compress)

        client.http.ws_connect = ws_connect  # type: ignore[method-assign]


@contextmanager
def explained(settings: Settings, *, gateway: bool = False) -> Iterator[None]:
    """Turns the libraries' errors into `BadSettings` or `Unreachable`."""
    try:
        yield
    except (discord.LoginFailure, *NETWORK_ERRORS) as error:
        cause = error.__cause__ if isinstance(error, discord.GatewayNotFound) else error
        if _is_rejection(cause):
            raise BadSettings(
                "Discord rejected DISCORD_TOKEN. It must be the bot's newest token, not the "
                f"application ID or client secret. Get a new one at {WHERE_TOKENS_ARE}."
            ) from None
        if gateway:
            setting = settings.gateway_url and "YOZURE_GATEWAY_URL"
        else:
            setting = settings.api_url and "YOZURE_API_URL"
        raise Unreachable(
            f"Discord's {'gateway' if gateway else 'API'} cannot be reached "
            f"({describe(cause or error)}). Check {setting or 'https://discordstatus.com'} "
            "and this machine's network, then try again."
        ) from None


def _is_rejection(error: BaseException | None) -> bool:
    return (
        isinstance(error, discord.LoginFailure)
        or (isinstance(error, discord.HTTPException) and error.status == 401)
        or (isinstance(error, discord.ConnectionClosed) and error.code == _AUTHENTICATION_FAILED)
    )


def describe(error: BaseException) -> str:
    """One short line, though the error may hold a whole web page."""
    if isinstance(error, TimeoutError):
        return "no answer in time"
    if isinstance(error, aiohttp.ClientResponseError):
        return f"HTTP {error.status}, {error.message}"
    if isinstance(error, discord.HTTPException) and not error.code:
        return f"HTTP {error.status}"
    return " ".join(str(error).split()) or type(error).__name__


def portal_faults(application: discord.AppInfo) -> list[str]:
    """Switches in the Developer Portal with which the bot seems well but cannot be used."""
    faults = []
    if application.interactions_endpoint_url:
        faults.append(
            "Commands and presses go to the Interactions Endpoint URL, not to this bot. "
            "Clear it in the Developer Portal, under General Information."
        )
    if application.bot_require_code_grant:
        faults.append(
            "The invite link will not work. Turn off Requires OAuth2 Code Grant "
            "in the Developer Portal, under Bot."
        )
    return faults
