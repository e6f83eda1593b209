"""One deal a day for everyone outside servers, at which each sees only their own result."""

from dataclasses import replace

from bot.runtime.clock import DAY
from data import scopes
from engine.game import DailyTerms
from engine.registry import GAMES
from tests.support.places import in_dm, offering, play, press, seen, slash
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
