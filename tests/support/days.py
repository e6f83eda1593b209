"""Daily deals of days gone by, stored without playing them."""

from datetime import UTC, datetime
from itertools import count

from bot.runtime.clock import DAY
from data.archive import as_json
from tests.support.results import CPU, past, store

_ids = count(10_000)


def moment(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


async def skip_to(club, when):
    """To a moment in UTC, with the bot off until then."""
    when = moment(when) if isinstance(when, str) else when
    await club.restart(downtime=when - club.services.clock.now())


def played(club, day, *guests, game="yozure", par=None):
    """Each guest does worse than the one before."""
    club.sql(
        """INSERT INTO daily_deals (guild_id, game, day, closes_at, par) VALUES (?, ?, ?, ?, ?)
           ON CONFLICT DO NOTHING""",
        *(club.guild.id, game, day, moment(day) + DAY, par and as_json(par)),
    )
    attempts = []
    for seat, guest in enumerate(guests):
        seats = [guest.id if each == min(seat, 3) else CPU for each in range(4)]
        terms = {"game": game, "scope_id": club.guild.id, "at": moment(day), "day": day}
        attempts.append(past(next(_ids), seats, names={guest.id: guest.actor.name}, **terms))
    store(club.settings.location, attempts)
