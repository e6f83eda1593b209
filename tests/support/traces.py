"""Leaving data behind, and looking for what is left of it without knowing the schema."""

import zlib

from tests.support import databases
from tests.support.quick import finish


def traces(club, *needles):
    """Every `table.column` that holds any of these ids or names, compressed or not."""
    found = set()
    for table, columns in databases.columns(club.settings.location).items():
        for row in club.sql(f'SELECT * FROM "{table}"'):
            for column, value in zip(columns, row, strict=True):
                if any(str(needle) in _text(value) for needle in needles):
                    found.add(f"{table}.{column}")
    return found


def _text(value):
    if not isinstance(value, bytes):
        return str(value)
    try:
        return zlib.decompress(value).decode()
    except zlib.error:
        return value.decode(errors="replace")


async def download(shown):
    [attachment] = shown.message.attachments
    return await attachment.read()


async def short_game(club, *guests, channel=None):
    seats = max(2, len(guests))
    await club.start("tokyoline", *guests, players=seats, deals=1, cpu="easy", channel=channel)
    await finish(club, *guests)
