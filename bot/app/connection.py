"""Reaching Discord, or what the settings put in its place, and saying why that failed."""

import asyncio
import logging
import ssl
from collections.abc import Iterator
from contextlib import contextmanager
from sys import platform

import aiohttp
import discord

from bot.app.proxies import Proxies
from bot.app.settings import WHERE_TOKENS_ARE, BadSettings, Settings
from bot.discord import internals

log = logging.getLogger(__name__)

STEP_TIMEOUT = 60
"""Seconds that each step of connecting may take."""
NETWORK_ERRORS = (
    OSError,
    aiohttp.ClientError,
    discord.HTTPException,
    discord.GatewayNotFound,
    discord.ConnectionClosed,
)
_AUTHENTICATION_FAILED = 4004
_WRONG_SHARDS = (4010, 4011)
_WRONG_VERSION_OR_INTENTS = (4012, 4013, 4014)
_USUAL_GATEWAY = "wss://gateway.discord.gg"
# OpenSSL's numbers for why it did not believe a certificate.
_OUT_OF_DATE, _FOR_ANOTHER_HOST = (9, 10), (62, 64)


class Unreachable(Exception):
    """Discord did not answer as it should. Later it may."""


async def log_in(client: discord.Client, settings: Settings) -> discord.AppInfo:
    token = settings.required_token()
    _redirect(client, settings)
    with explained(settings):
        try:
            async with asyncio.timeout(STEP_TIMEOUT):
                await client.login(token)
        except (TypeError, KeyError, ValueError) as error:
            # A bad certificate is a ValueError too.
            if client.application or isinstance(error, NETWORK_ERRORS):
                raise
            # Some web page answered, and discord.py read it as a user.
            raise ConnectionError("the answer is not Discord's") from None
    assert client.application
    return client.application


async def try_gateway(client: discord.Client, settings: Settings) -> None:
    """discord.py would try a wrong address for ever. This opens no session, and costs no login."""
    with explained(settings):
        async with asyncio.timeout(STEP_TIMEOUT):
            _, address, _ = await internals.gateway_of(client)
    with explained(settings, gateway=True):
        async with asyncio.timeout(STEP_TIMEOUT):
            socket = await internals.dial(client, address)
            await socket.close()


def _redirect(client: discord.Client, settings: Settings) -> None:
    api, proxies = settings.api_url or internals.api_url(), Proxies()
    if proxy := proxies.to(api):
        log.info("Reaching Discord through the proxy %s", proxy)

    def proxy_to(url: str) -> str | None:
        return str(via.url) if (via := proxies.to(url)) else None

    internals.redirect(client, api, settings.gateway_url, proxy_to)


@contextmanager
def explained(settings: Settings, *, gateway: bool = False) -> Iterator[None]:
    """Turns the libraries' errors into `BadSettings` or `Unreachable`."""
    try:
        yield
    except (discord.LoginFailure, discord.PrivilegedIntentsRequired, *NETWORK_ERRORS) as error:
        cause = error.__cause__ if isinstance(error, discord.GatewayNotFound) else error
        if _is_rejection(cause):
            raise BadSettings(
                "Discord rejected DISCORD_TOKEN. It must be the bot's newest token, not the "
                f"application ID or client secret. Get a new one at {WHERE_TOKENS_ARE}."
            ) from None
        if refusal := _lasting_refusal(cause):
            raise BadSettings(refusal) from None
        raise Unreachable(
            f"Discord's {'gateway' if gateway else 'API'} cannot be reached "
            f"({describe(cause or error)}). {_advice(cause, settings, gateway)}"
        ) from None


def _lasting_refusal(error: BaseException | None) -> str | None:
    """The gateway would close again in the same way, and each try costs a login."""
    code = error.code if isinstance(error, discord.ConnectionClosed) else None
    if isinstance(error, discord.PrivilegedIntentsRequired):
        code = 4014
    if code in _WRONG_SHARDS:
        return (
            f"Discord's gateway refused the number of shards (close code {code}). Raise or correct "
            "YOZURE_SHARD_COUNT, or start again without it to take the number that Discord advises."
        )
    if code in _WRONG_VERSION_OR_INTENTS:
        return (
            f"Discord's gateway refused this version's way of connecting (close code {code}). "
            "Upgrade Yozure, and check any proxy that YOZURE_GATEWAY_URL names."
        )
    return None


def _advice(error: BaseException | None, settings: Settings, gateway: bool) -> str:
    if gateway:
        setting, address = "YOZURE_GATEWAY_URL", settings.gateway_url
    else:
        setting, address = "YOZURE_API_URL", settings.api_url
    to_check = [setting if address else "https://discordstatus.com"]
    usual = _USUAL_GATEWAY if gateway else internals.api_url()
    if proxy := Proxies().to(address or usual):
        to_check.insert(0, f"the proxy {proxy}")
    if (doubt := _certificate_error(error)) and doubt.verify_code in _OUT_OF_DATE:
        return "Check this machine's date and time, then try again."
    if doubt and doubt.verify_code not in _FOR_ANOTHER_HOST:
        install = (
            'Run "Install Certificates.command" in the folder Applications/Python 3.x.'
            if platform == "darwin"
            else "Install or update this machine's root certificates (the package ca-certificates)."
        )
        return (
            f"{install} If a proxy or an antivirus inspects HTTPS here, put the path of its "
            "certificate in the environment variable SSL_CERT_FILE."
        )
    part = "DNS" if isinstance(error, aiohttp.ClientConnectorDNSError) else "network"
    return f"Check {', '.join(to_check)} and this machine's {part}, then try again."


def _certificate_error(error: BaseException | None) -> ssl.SSLCertVerificationError | None:
    cause = getattr(error, "certificate_error", None)
    return cause if isinstance(cause, ssl.SSLCertVerificationError) else None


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
    if doubt := _certificate_error(error):
        return f"its certificate cannot be verified: {doubt.verify_message.rstrip('.')}"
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


def portal_notes(application: discord.AppInfo) -> list[str]:
    """What is amiss in the Developer Portal, though the bot works."""
    notes = []
    config = application.guild_integration_config
    install = (config and config.oauth2_install_params) or application.install_params
    if install and "bot" not in install.scopes and not application.custom_install_url:
        notes.append(
            "The Developer Portal's install link and the Add App button add the commands but no "
            "bot. Use Yozure's invite link, or add the scope `bot` under Installation, "
            "Guild Install."
        )
    if not application.privacy_policy_url:
        notes.append(
            "The application has no privacy policy, which Discord's developer terms require. "
            "Publish one (docs/privacy.md has a model), enter its address in the Developer Portal "
            "under General Information, and restart, so that /privacy links it."
        )
    return notes
