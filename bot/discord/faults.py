"""What a failed request to Discord means."""

from enum import Enum, auto

import aiohttp
import discord


class Fault(Enum):
    PASSING = auto()
    """Worth trying again."""
    ANSWERED = auto()
    """An earlier try at this response got through after all."""
    TOKEN_DEAD = auto()
    MESSAGE_GONE = auto()
    """Or too old to edit."""
    CHANNEL_GONE = auto()
    FORBIDDEN = auto()
    THREAD_SHUT = auto()
    AUTOMOD = auto()
    REJECTED = auto()
    """Discord found the request itself wrong."""


TOO_OLD_TO_EDIT = 30046
_CODES = {
    10003: Fault.CHANNEL_GONE,
    10004: Fault.CHANNEL_GONE,
    10008: Fault.MESSAGE_GONE,
    10015: Fault.TOKEN_DEAD,
    10062: Fault.TOKEN_DEAD,
    TOO_OLD_TO_EDIT: Fault.MESSAGE_GONE,
    40060: Fault.ANSWERED,
    40094: Fault.TOKEN_DEAD,  # It has made all its follow-ups.
    50001: Fault.FORBIDDEN,
    50013: Fault.FORBIDDEN,
    50027: Fault.TOKEN_DEAD,
    50083: Fault.THREAD_SHUT,
    160005: Fault.THREAD_SHUT,
    200000: Fault.AUTOMOD,
}

FAILURES = (discord.HTTPException, discord.RateLimited, aiohttp.ClientError, OSError)
"""Every way in which a request fails. `TimeoutError` is an `OSError`."""


def fault_of(error: Exception) -> Fault:
    if not isinstance(error, discord.HTTPException):
        return Fault.PASSING
    if error.code in _CODES:
        return _CODES[error.code]
    if error.status in (408, 429) or error.status >= 500:
        return Fault.PASSING
    return Fault.FORBIDDEN if error.status in (401, 403) else Fault.REJECTED


def describe(error: Exception) -> str:
    """For the log. A network error's own text can hold a URL, and so a token."""
    return str(error)[:300] if isinstance(error, discord.HTTPException) else type(error).__name__
