"""Buttons that a released version left in a channel still do what they did.

Each route is spelt out here as it was released, and is never taken from a screen.
"""

import pytest

from bot.i18n.refusal import Refusal
from bot.tables.table import Phase, Presence


@pytest.fixture
def press(club, monkeypatch):
    """Presses a route, which must be neither refused nor, by the `errors` fixture, fail."""
    refusals, refuse = [], Refusal.__init__

    def noted(self, key, **arguments):
        refusals.append(key)
        refuse(self, key, **arguments)

    monkeypatch.setattr(Refusal, "__init__", noted)
    messages = {}

    async def press(guest, custom_id):
        if guest not in messages:
            messages[guest] = await guest.slash("help")
        answer = await guest._send(
            messages[guest], {"custom_id": f"{custom_id}#1", "component_type": 2}
        )
        assert refusals == [], custom_id
        return answer

    return press


def seated(club):
    return [player.user_id for player in club.table().players]


async def play_out(club, press, guest):
    while (table := club.table()).phase is Phase.PLAYING:
        seat = table.player(guest.id).seat
        move = table.position.legal_moves(seat)[0]
        await press(guest, f"move:{table.id}:{table.move_numbers[seat]}:{move}")
        assert club.table().moves > table.moves


async def test_a_lobby_and_its_game(club, press):
    ann, bo, cy = club.guest("Ann", moderator=True), club.guest("Bo"), club.guest("Cy")
    await ann.slash("yozure start", cpu="easy")
    await press(bo, "join:1")
    await press(cy, "join:1")
    assert seated(club) == [ann.id, bo.id, cy.id]
    await press(bo, "unjoin:1")
    await press(ann, f"remove:1:{cy.id}")
    assert seated(club) == [ann.id]
    await press(bo, "join:1")
    for on in (0, 1):
        await press(ann, f"hints:1:{on}")
        assert club.table().setup.hints == on
    await press(ann, "start:1")
    assert club.table().phase is Phase.PLAYING

    table = club.table()
    mover = next(each for each in (ann, bo) if each.id == table.awaited[0].user_id)
    number = table.move_numbers[table.player(mover.id).seat]
    for custom_id in ("hand:1", "refresh:1", f"pick:1:{number}:", f"hint:1:{number}", "back:1"):
        assert (await press(mover, custom_id)).enabled("move", "pick"), custom_id
    await press(cy, "log:1")
    for custom_id in ("end:1:1", "end:1:0", "leave:1"):
        await press(bo, custom_id)
        assert club.table().player(bo.id).presence is Presence.HERE
    await press(bo, "quit:1")
    assert club.table().player(bo.id).presence is Presence.LEFT
    await press(club.guest("Di"), "sit:1")
    assert len(seated(club)) == 3

    for custom_id in ("tables:0", "closing:1"):
        await press(ann, custom_id)
        assert club.table().phase is Phase.PLAYING
    await press(ann, "close:1")
    assert club.table().phase is Phase.CLOSED


async def test_a_finished_game(club, press):
    ann = club.guest("Ann", moderator=True)
    await ann.slash("tokyoline start", cpu="easy", players=4, deals=1)
    await press(ann, "start:1")
    await play_out(club, press, ann)
    for custom_id in (
        f"history:tokyoline:{ann.id}:0",
        f"past:1:{ann.id}:0",
        f"replay:1:3:{ann.id}:0",
        "record:1",
        "review:1",
        "reviewed:1:0",
        "voids",
        "voiding:1",
        "void:1:1",
        "void:1:0",
        "rematch:1",
    ):
        assert await press(ann, custom_id), custom_id
    assert (club.table().id, club.table().setup.options["deals"]) == (2, 1)


async def test_pages_that_need_no_table(club, press):
    ann = club.guest("Ann", moderator=True)
    await ann.slash("settings", add_channel=club.channel)
    for custom_id in (
        "rules:yozure:3:1",
        "page:koira:8:1.1.1.1.1.1:1",
        "page:tokyoline:2:1.1.1.1.1.1:2",
        "leaders:koira:rating:all:all:0",
        "leaders:yozure:wins:month:humans:1",
        "leaders:yozure:wins:today:all:0",
        f"disallow:{club.channel.id}",
        "anywhere",
        "privacy",
        "mydata",
        "erasing",
        f"erase:{ann.id}",
    ):
        assert await press(ann, custom_id), custom_id


async def test_buttons_that_open_a_table(club, press):
    ann = club.guest("Ann")
    await press(ann, "tutorial:koira")
    assert (club.table().setup.game, club.table().setup.kind) == ("koira", "tutorial")
    await press(ann, "real:tokyoline")
    assert (club.table().setup.game, club.table().setup.kind) == ("tokyoline", "public")
    await ann.slash("yozure daily")
    for custom_id in ("daily:yozure", f"day:yozure:{club.table().setup.day}:0"):
        assert await press(ann, custom_id), custom_id
