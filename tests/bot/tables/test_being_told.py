"""Nobody loses anything, or misses anything, without being told."""

import re

import pytest

from bot.i18n import translator
from bot.runtime.clock import DAY, MINUTE
from bot.tables.table import Closure, Presence
from bot.tables.views import seat_names
from tests.support.club import open_club
from tests.support.quick import shrink
from tests.support.wording import says, words


@pytest.fixture
def ann(club):
    return club.guest("Ann")


@pytest.fixture
def bo(club):
    return club.guest("Bo")


async def leave(guest):
    return await guest.press(
        await guest.press(guest.hand, words("button-leave")), words("button-quit")
    )


def moment(text, before):
    return int(re.search(before + r" <t:(\d+):R>", text)[1])


def reminders(club):
    return [shown for shown in club.public() if says(shown, "ping-reminder")]


async def test_whoever_leaves_can_find_the_way_back_and_the_others_are_told(club, game, ann, bo):
    await club.start(game, ann, bo)
    assert words("button-back") in (await leave(bo)).labels
    stand_in = seat_names.cpu_label(club.table().player(bo.id).seat, translator("en"))
    assert words("news-replaced", who="Bo", cpu=stand_in) in ann.hand.text.replace("\u2060", "")
    assert ("Bo left the game" in club.board().text, club.board().enabled("back") != []) == (1, 1)
    await club.play(ann, moves=2)
    assert "Bo left" not in ann.hand.text
    await club.restart()
    await ann.slash("hand")
    assert (
        words("button-back")
        in (await bo.press(club.board(), club.board().enabled("hand")[0])).labels
    )
    await bo.press(await bo.slash("hand"), words("button-back"))
    assert club.table().player(bo.id).presence is Presence.HERE
    assert says(ann.hand, "news-here", who="Bo")
    assert says(bo.hand, "hand-missed")


async def test_a_leaver_whose_seat_is_taken_is_told_so(club, ann, bo):
    await club.start("tokyoline", ann, bo, players=2)
    await leave(bo)
    await club.guest("Cy").press(club.board(), "sit")
    assert "Cy took over" in ann.hand.text
    assert (says(bo.hand, "hand-seat-taken"), bo.hand.buttons) == (True, [])


async def test_the_leave_dialog_shows_when_the_turn_comes(club, ann, bo):
    await club.start("koira", ann, bo)
    first, second = (ann, bo) if ann.id == club.table().awaited[0].user_id else (bo, ann)
    assert not says(await second.press(second.hand, "leave"), "leave-your-turn")
    await club.play(first)
    assert re.search(re.escape(words("leave-your-turn")) + ".*⏱️ <t:", second.hand.text)
    assert words("button-stay") in second.hand.labels


@pytest.mark.parametrize("substitutes", [True, False])
async def test_the_table_promises_to_wait_only_if_nobody_else_can_sit(club, ann, substitutes):
    await ann.slash("koira start")
    if not substitutes:
        await ann.press(ann.hand, words("button-substitutes-off"))
    await ann.press(ann.hand, "start")
    await ann.move()
    text = (await ann.press(ann.hand, words("button-leave"))).text
    assert (says(text, "leave-pauses", span=words("span-minutes", count=10))) != substitutes
    assert (says(text, "leave-pauses-open")) == substitutes


async def test_a_solo_game_shows_its_deadline_and_reminds_once(club, ann):
    await club.start("koira", ann)
    assert says(ann.hand, "hand-idle")
    await ann.move()
    deadline = int(club.table().since + 3 * DAY)
    assert says(ann.hand, "hand-idle-forfeit", when=f"<t:{deadline}:R>")
    assert moment(club.board().text, "⏳") == deadline
    club.sql("UPDATE tables SET since = since - ?1, wake_at = wake_at - ?1", 2 * DAY - MINUTE)
    await club.restart()
    assert reminders(club) == []
    await club.wait(2 * MINUTE)
    [reminder] = reminders(club)
    assert reminder.text.startswith(f"<@{ann.id}>")
    await club.restart()
    await club.wait(2 * MINUTE)
    assert [each.id for each in reminders(club)] == [reminder.id]
    await ann.press(reminder, words("button-hand"))
    await ann.move()
    assert reminders(club) == []


async def test_a_daily_attempt_shows_when_it_would_be_forfeited(club, ann, monkeypatch):
    shrink(monkeypatch, work=100)
    await ann.slash("yozure daily")
    closes_at = int(club.table().setup.closes_at) + 30 * MINUTE
    assert says(ann.hand, "hand-closing", when=f"<t:{closes_at:.0f}:R>")
    assert says(ann.hand, "daily-aim")
    await ann.move()
    assert not says(ann.hand, "daily-aim")
    assert says(ann.hand, "hand-closing-forfeit", when=f"<t:{closes_at:.0f}:R>")
    assert says(await ann.press(ann.hand, words("button-leave")), "daily-unfinished")


async def test_a_replaced_hand_says_so_and_can_be_called_back(club, ann):
    await club.start("yozure", ann)
    first = ann.hand
    second = await ann.press(club.board(), "hand")
    stub = club.look(first.message)
    assert (says(stub, "hand-replaced"), stub.labels) == (True, [words("button-hand-here")])
    assert (await ann.press(stub, words("button-hand-here"))).enabled("pick")
    assert says(club.look(second.message), "hand-replaced")
    await ann.press(first, first.enabled("pick")[0])
    assert not says(club.look(first.message), "hand-replaced")


async def test_a_hand_left_over_from_before_a_restart_plays_nothing_and_catches_up(club, ann):
    await club.start("koira", ann)
    old = ann.hand
    await club.restart()
    await ann.slash("hand")
    await ann.move()
    newer, table = ann.hand, club.table()
    assert club.look(old.message).text == old.text, "nothing can edit it any more"
    woken = await ann.press(old, old.enabled("move")[0])
    assert (woken.id, club.table()) == (old.id, table) and says(woken, "refused-outdated")
    assert woken.enabled("move") == newer.enabled("move")
    assert says(club.look(newer.message), "hand-replaced")


async def test_a_hand_says_when_it_stops_updating_unless_nothing_can_change(club, ann, bo):
    await club.start("koira", bo)
    await ann.slash("koira start")
    await club.wait(14.6 * MINUTE)
    assert (says(ann.hand, "hand-lapsed-lobby"), says(bo.hand, "hand-lapsed")) == (1, 0)
    await ann.press(ann.hand, ann.hand.enabled("refresh")[0])
    assert says(ann.hand, "hand-hosting")


async def test_tutorials_do_not_pile_up(club, ann):
    first = await ann.slash("koira tutorial")
    for name in ("yozure", "koira", "tokyoline") * 4:
        await ann.slash(f"{name} tutorial")
    assert club.table(1).closure is Closure.REPLACED
    assert says(club.look(first.message), "closed-replaced")
    assert says(await ann.slash("yozure start"), "hand-hosting")


async def test_a_double_tap_on_play_a_real_game_opens_one_lobby(club, ann):
    message = await ann.slash("help")
    for _ in range(2):
        hand = await ann._send(message, {"custom_id": "real:koira#1", "component_type": 2})
        assert says(hand, "hand-hosting")
    assert len(club.public()) == club.table().id == 1


async def test_erasure_reaches_an_invitation(club, ann, bo):
    await ann.slash("koira start")
    await ann.actor.select(ann.hand.message, [bo.actor])
    await bo._send(
        await bo.slash("privacy"), {"custom_id": f"erase:{bo.id}#1", "component_type": 2}
    )
    assert club.table().invited == ()
    assert not any(str(bo.id) in shown.text for shown in club.public())


@pytest.mark.parametrize("card_by_card", [False, True])
async def test_the_preference_sets_the_pace_of_a_solo_game(tmp_path, monkeypatch, card_by_card):
    async with open_club(tmp_path, monkeypatch, cpu_pause=1) as club:
        ann = club.guest("Ann")
        shown = await ann.slash("preferences", card_by_card=card_by_card)
        assert (words("cpus-card-by-card") in shown.text) == card_by_card
        await club.start("tokyoline", ann, players=6)
        while not await ann.move():
            await club.wait(1.1)
        before = club.table().moves
        await club.wait(1.1)
        assert (club.table().moves - before == 1) == card_by_card
