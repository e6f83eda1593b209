"""One deal a day for everyone outside servers, at which each sees only their own result."""

from dataclasses import replace

from sqlalchemy import select

from bot.runtime.clock import DAY
from data import scopes
from data.daily import GRACE, DailyDeal, DailyStore, sealed_until
from data.schema import games
from engine.game import DailyTerms
from engine.registry import GAMES
from tests.support.databases import on_both
from tests.support.places import in_dm, offering, play, press, seen, slash
from tests.support.room import GUILD
from tests.support.wording import says


async def test_strangers_share_a_deal_and_each_has_one_attempt_wherever_they_are(
    venue, monkeypatch
):
    terms = DailyTerms({"rounds": 1}, "easy")
    monkeypatch.setitem(GAMES, "yozure", replace(GAMES["yozure"], daily_terms=terms))
    ann, bo = in_dm(venue), in_dm(venue, "Bo")
    for player in (ann, bo):
        await slash(venue, player, "yozure daily")
        await play(venue, player.room)
    assert venue.sql("SELECT guild_id FROM daily_deals") == [(scopes.OUTSIDE,)]
    assert len(venue.sql("SELECT DISTINCT seat FROM results")) == 1

    board = await press(venue, bo, "daily")
    assert says(board, "daily-own") and not offering(bo, "postday")
    assert all("Ann" not in message.text for message in seen(bo))
    listing = await slash(venue, bo, "yozure history")
    game = await venue.time.run(venue.server.choose(bo.user, listing, listing.options[0]))
    assert says(game.message, "history-sealed")

    ann.user.has_installed, ann.room.channel = True, venue.server.add_group_dm()
    assert says(await slash(venue, ann, "yozure daily"), "daily-spent")
    shared = await press(venue, ann, "postday")
    assert not shared.ephemeral and "Ann" in shared.text and "Bo" not in shared.text

    venue.time.sleep_the_machine(DAY)
    await slash(venue, ann, "help")  # The bot learns the time from it.
    assert says(await slash(venue, ann, "yozure daily", board=True), "daily-streak-open", days=1)


@on_both
async def test_a_persons_record_is_sealed_by_the_shared_deal(room):
    deal = DailyDeal(scopes.OUTSIDE, "koira", "2030-01-01", closes_at=100, seed="s")
    await DailyStore(room.database).add(deal)
    played = {"game": deal.game, "day": deal.day, "level": "", "places": "", "setup": ""}
    played |= dict.fromkeys(("finished_at", "series", "seats", "humans"), 1)
    played |= {"is_complete": True, "is_hinted": False}
    for number, scope_id in enumerate((scopes.of_person(77), GUILD)):
        await room.database.write(games.insert().values(id=number, scope_id=scope_id, **played))
    sealed = select(sealed_until(now=0)).select_from(games).order_by(games.c.id)
    assert [until for (until,) in await room.database.quick.all(sealed)] == [100 + GRACE, None]
