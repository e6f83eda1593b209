"""Outside servers, *Play* and the lobby's pings work, and what needs a server is not offered."""

import pytest

from bot.tables.messages.notices import AFTER_JOIN
from bot.tables.table import Phase
from tests.support import places


def actions(message):
    return {button.custom_id.split("#")[0].split(":")[0] for button in message.buttons}


@pytest.mark.parametrize("command", ["help", "hand"])
async def test_play_in_the_dm_deals_one_game_however_often_it_is_tapped(venue, command):
    ann = places.in_dm(venue)
    shown = await places.slash(venue, ann, command)
    assert "callme" not in actions(shown)
    for _ in range(2):
        assert "leave" in actions(await places.press(venue, ann, "play", shown))
    assert venue.sql("SELECT count(*) FROM tables") == [(1,)]


@pytest.mark.parametrize("kind", places.CHATS)
async def test_a_chat_gathers_its_players_by_tokens(venue, kind):
    ann, *guests = places.in_chat(venue, kind, ("Ann", "Bo", "Cy", "Di"))
    shown = await places.slash(venue, ann, "lobbies")
    hand = await places.press(venue, ann, "play", shown)
    assert {"callme", "tonight"}.isdisjoint(actions(shown) | actions(hand))
    await places.press(venue, ann, "whenfull")

    def pinged():
        return [set(message.pings) for message in places.seen(ann) if message.pings]

    await places.press(venue, guests[0], "join")
    await venue.wait(AFTER_JOIN + 1)
    assert pinged() == [{ann.user.id}]
    for guest in guests[1:]:
        await places.press(venue, guest, "join")
    await venue.wait(1)
    assert venue.table(ann.room).phase is Phase.PLAYING
    assert pinged() == [{each.user.id for each in (ann, *guests[:2])}]
