"""The table stays in reach, whatever Discord or the channel does."""

import discord
import pytest

from bot.i18n import translator
from bot.runtime.clock import MINUTE
from bot.tables.table import Closure, Phase
from bot.tables.views.public import table_screen
from engine.registry import GAMES
from tests.support.databases import first_on_both
from tests.support.wording import says, words

TOKEN_EDITS = "/webhooks/*/messages/*"
CHANNEL_EDITS = "/channels/*/messages/*"
POSTS = "/channels/*/messages"
SHORT = {"tokyoline": {"deals": 1}, "yozure": {"rounds": 1}}

in_each_game = pytest.mark.parametrize("game", GAMES)


@pytest.fixture
def game():
    """Messages are delivered alike in every game, so one will do unless a test names others."""
    return "yozure"


@pytest.fixture
async def ann(club, game):
    ann = club.guest("Ann")
    await club.start(game, ann, **SHORT.get(game, {}))
    return ann


async def outlive_tokens(club):
    await club.restart(downtime=16 * MINUTE)


def is_current(club):
    [board] = club.public()
    texts = [b for b in table_screen(club.table(), translator("en")).blocks if isinstance(b, str)]
    return all(text in board.text for text in texts)


def requests(club, method):
    return sum(entry.method == method for entry in club.env.http_requests)


@in_each_game
async def test_a_buried_table_is_posted_again_once_and_hand_brings_the_cards(club, ann):
    old, chatterbox = club.board(), club.guest("Cy").actor
    for _ in range(10):
        await chatterbox.send(club.channel, "chat")
    new = club.board()
    assert new.id == club.channel.last_message.id != old.id
    assert is_current(club)
    for _ in range(11):
        await chatterbox.send(club.channel, "more")
    assert club.board().id == new.id
    await ann.slash("hand")
    assert await ann.move()
    assert club.board().id == club.channel.last_message.id
    assert is_current(club)


@first_on_both("idle", [20 * MINUTE, 0])
async def test_a_deleted_table_is_posted_again(club, ann, idle):
    await club.wait(idle)
    club.env.backend.delete_message(club.channel.id, club.board().id)
    await club.env.settle()
    assert is_current(club)


async def test_a_table_too_old_to_edit_is_posted_again(club, ann):
    old = club.board()
    await club.restart(downtime=56 * MINUTE)
    await ann.move()
    assert club.board().id != old.id
    assert is_current(club)


@pytest.mark.parametrize("code", [10008, 30046, 50083])
async def test_a_table_that_cannot_be_edited_is_posted_again(club, ann, code):
    await outlive_tokens(club)
    old = club.board()
    club.env.inject_error("PATCH", CHANNEL_EDITS, status=400, code=code)
    await ann.move()
    assert club.board().id != old.id
    assert is_current(club)


@pytest.mark.parametrize("code", [10003, 10004, 160005])
async def test_a_table_whose_channel_is_lost_closes(club, ann, code):
    await outlive_tokens(club)
    club.env.inject_error("*", "/channels/*", status=404, code=code, times=None)
    await ann.move()
    assert club.table().closure is Closure.UNREACHABLE
    assert club.sql("SELECT * FROM results") == []


@pytest.mark.parametrize("what", ["channel", "server"])
async def test_deleting_the_channel_or_removing_the_bot_frees_the_players(club, ann, what):
    await ann.move()
    if what == "channel":
        club.env.backend.delete_channel(club.channel.id)
    else:
        club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    assert club.table().closure is Closure.UNREACHABLE
    assert club.sql("SELECT * FROM results") == []


@pytest.mark.parametrize(("game", "code"), [("koira", 50027), ("tokyoline", 10015)])
async def test_dead_tokens_are_forgotten_and_the_player_is_called_back(club, ann, code):
    club.env.inject_error("PATCH", TOKEN_EDITS, status=404, code=code, times=None)
    await club.play(ann)
    tried = requests(club, "PATCH")
    assert is_current(club)
    await club.wait(10)
    assert requests(club, "PATCH") == tried
    await ann.press(club.public()[1], "hand")
    assert await ann.move()


async def test_a_response_that_came_too_late_leaves_the_move_standing(club, ann):
    while not ann.hand.enabled("move"):
        await ann.press(ann.hand, club.rng.choice(ann.hand.enabled("pick")))
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await ann.actor.click(ann.hand.message, custom_id=ann.hand.enabled("move")[0])
    assert len(club.table().players[0].own_moves) == 1
    assert await ann.move()
    assert len(club.table().players[0].own_moves) == 2


@pytest.mark.parametrize("status", [429, 500])
async def test_messages_catch_up_by_themselves_to_the_last_move(club, ann, status):
    club.env.inject_error("PATCH", "*", status=status, times=3)
    await ann.move()
    await club.wait(10)
    assert is_current(club)
    club.env.inject_error("PATCH", "*", status=status, times=None)
    while club.table().is_open:
        await ann.slash("hand")
        await ann.move()
    await club.restart()
    assert not club.board().enabled("rematch")
    club.env.backend.faults.clear()
    await club.wait(5)
    assert club.board().enabled("rematch")
    assert len(club.sql("SELECT * FROM results")) == 1


async def test_a_failed_reply_to_join_leaves_no_ghost_seat(club, game):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    await ann.slash(f"{game} start")
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await bo.actor.click(club.board().message, label=words("button-join"))
    assert "Bo" in club.board().text
    assert says(
        await bo.press(club.board(), words("button-join")),
        "hand-waiting",
    )
    await bo.press(club.board(), words("button-leave"))
    assert [player.name for player in club.table().players] == ["Ann"]


async def test_a_lobby_whose_response_failed_is_posted_all_the_same(club, game):
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await club.guest("Ann").actor.slash(club.channel, f"{game} start")
    assert words("button-join") in club.board().labels


@pytest.mark.parametrize("code", [50001, 50013])
async def test_without_access_we_seldom_try_and_say_so(club, ann, code):
    await outlive_tokens(club)
    club.env.inject_error("*", "/channels/*", status=403, code=code, times=None)
    await ann.move()
    tried = len(club.env.http_requests)
    await club.wait(5 * MINUTE)
    assert len(club.env.http_requests) <= tried + 5
    club.env.backend.faults.clear()
    assert says(await ann.press(ann.hand, words("button-log")), "denied-channel")
    await club.wait(15 * MINUTE)
    assert is_current(club)


async def deny(club, **permissions):
    with club.env.time_context():
        channel = club.bot.get_channel(club.channel.id)
        overwrite = discord.PermissionOverwrite(**dict.fromkeys(permissions, False))
        await channel.set_permissions(channel.guild.me, overwrite=overwrite)
    await club.env.settle()


async def test_a_permission_taken_away_is_named_at_the_next_press_and_at_start(club, game, ann):
    await deny(club, send_messages=True)
    assert (
        f"**{words('permission-send_messages')}**"
        in (await ann.press(ann.hand, words("button-log"))).text
    )
    assert (
        words("permission-send_messages")
        not in (await ann.press(ann.hand, words("button-log"))).text
    )
    assert await ann.move()
    assert f"**{words('permission-send_messages')}**" in (await ann.slash(f"{game} start")).text
    assert len(club.sql("SELECT id FROM tables")) == 1


@in_each_game
async def test_automod_gets_the_table_without_names(club, ann):
    await outlive_tokens(club)
    club.env.inject_error("PATCH", CHANNEL_EDITS, status=400, code=200000)
    await ann.move()
    assert ("Ann" in club.board().text, words("anonymous", number=1) in club.board().text) == (
        False,
        True,
    )


@pytest.mark.parametrize(("game", "moves"), [("yozure", None), ("tokyoline", 0), ("koira", 3)])
async def test_a_moderator_closes_a_table_in_any_phase(club, game, moves):
    ann, mod = club.guest("Ann"), club.guest("Mo", moderator=True)
    await ann.slash(f"{game} start")
    if moves is not None:
        await ann.press(club.board(), "start")
        await club.play(ann, moves=moves)
    listing = await mod.slash("tables")
    assert "Ann" in listing.text
    assert says(
        await mod.press(await mod.choose(listing, "1"), words("button-close")),
        "tables-closed",
        id=1,
    )
    assert club.table().phase is Phase.CLOSED
    assert club.board().buttons == ann.hand.buttons == club.sql("SELECT * FROM games") == []


@in_each_game
async def test_each_edit_brings_its_picture_and_text_goes_on_without_one(club, ann):
    club.services.delivery.render_queue.enabled = True
    await ann.move()
    [picture] = club.board().pictures
    assert picture["description"]
    await ann.press(await ann.press(ann.hand, words("button-leave")), words("button-stay"))
    bo = club.guest("Bo")
    await bo.press(club.board(), "sit")
    [upload] = club.board().message.attachments
    await bo.press(await bo.press(bo.hand, words("button-leave")), words("button-propose-end"))
    assert says(club.board(), "wants-end")
    [again] = club.board().message.attachments
    assert (again.filename, again.id == upload.id) == (upload.filename, False)
    await deny(club, attach_files=True)
    assert words("permission-attach_files") in (await ann.press(ann.hand, words("button-log"))).text
    await club.play(ann, bo, moves=1)
    assert club.board().pictures == club.board().message.attachments == []
    assert is_current(club)


async def test_a_picture_that_cannot_be_drawn_is_left_out(club, ann, errors, monkeypatch):
    club.services.delivery.render_queue.enabled = True
    monkeypatch.setattr(club.services.artists, "run", None)
    await ann.move()
    assert (club.board().pictures, len(errors.take())) == ([], 1)
    assert is_current(club)
