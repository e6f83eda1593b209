"""The log: one line an event on standard error, and never a secret."""

import logging
import re

from bot.app.connection import NETWORK_ERRORS, describe

_SECRETS = re.compile(
    r"(?P<before>/(?:webhooks|interactions)/\d+/)[\w.%=-]+"
    # Every interaction token begins with "interaction:" in base 64.
    r"|aW50ZXJhY3Rpb246[\w.=-]+"
    r"|(?<=://)[^/\s]+(?=@)"
    r"|(?<='Authorization': ')[^']+"
)
_SHORTEST_SECRET = 8
_IGNORED = (
    "voice will NOT be supported",
    "message content intent is missing",
    "static token",
    # asyncpg leaves this future behind when a dial is cut short. The lost database is logged.
    "exception=ConnectionError('unexpected connection_lost() call')",
)


def redact(text: str, token: str) -> str:
    if len(token) >= _SHORTEST_SECRET:
        text = text.replace(token, "***")
    return _SECRETS.sub(r"\g<before>***", text)


class _Formatter(logging.Formatter):
    """Redacts the finished text, and so covers tracebacks and other people's loggers."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info[1] if record.exc_info else None
        if record.name == "discord.shard" and isinstance(error, NETWORK_ERRORS):
            # A lost connection is no bug, and an outage would fill the log with tracebacks.
            brief = {"msg": f"{record.getMessage()} ({describe(error)})", "args": ()}
            record = logging.makeLogRecord(
                vars(record) | brief | {"exc_info": None, "exc_text": None}
            )
        return redact(super().format(record), self._token)


def is_news(record: logging.LogRecord) -> bool:
    return not any(noise in str(record.msg) for noise in _IGNORED)


def start(token: str, level: int = logging.INFO) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(token))
    handler.addFilter(is_news)
    logging.getLogger().addHandler(handler)
    logging.getLogger().setLevel(level)
    logging.captureWarnings(True)
