"""Presses that come late, twice, out of turn or from the wrong person."""

import sqlite3
from contextlib import closing

from bot.runtime.clock import HOUR, MINUTE
from bot.tables.service import TableService
from tests.support.wording import says, words


async def ready(guest):
    """Their hand, with a move one tap away."""
    while not guest.hand.enabled("move"):
        await guest.press(guest.hand, guest.club.rng.choice(guest.hand.enabled("pick")))
    return guest.hand


async def pair(club, game, **options):
    """Two people in a game: one whose turn it is, and one whose turn it is not."""
    ann, bo = club.guest("Ann"), club.guest("Bo")
    await club.start(game, ann, bo, **options)
    while len(club.table().awaited) > 1:
        await club.play(ann, bo, moves=1)
    return (ann, bo) if club.table().awaited[0].user_id == ann.id else (bo, ann)


def forged(shown, custom_id):
    shown.buttons.append({"custom_id": custom_id})
    return shown, custom_id


async def test_an_outdated_hand_plays_nothing_and_redraws(club, game):
    ann = club.guest("Ann")
    await club.start(game, ann)
    old = await ready(ann)
    await ann.slash("hand")
    await ann.move()
    table, current = club.table(), ann.hand.enabled("move", "pick")
    answer = await ann.press(old, old.enabled("move")[0])
    assert (answer.id, club.table()) == (old.id, table)
    assert says(answer, "refused-outdated")
    assert answer.enabled("move", "pick") == current != []


async def test_a_press_out_of_turn_or_by_a_stranger_is_explained_privately(club, game):
    mover, waiter = await pair(club, game)
    table = club.table()
    assert not waiter.hand.enabled("move", "pick")
    move = table.position.legal_moves(table.player(mover.id).seat)[0]
    press = f"move:{table.id}:{table.move_numbers[table.player(waiter.id).seat]}:{move}"
    assert says(
        await waiter.press(*forged(waiter.hand, press)),
        "refused-not-your-turn",
    )
    stranger = club.guest("Cy")
    for action in (
        press,
        *(f"{a}:{table.id}" for a in ("hand", "refresh", "leave", "quit", "back")),
    ):
        answer = await stranger.press(*forged(club.board(), action))
        assert answer.ephemeral
        assert answer.text == words("refused-not-seated")
    assert club.table() == table


async def test_an_old_hand_works_after_twenty_minutes_and_after_a_restart(club, game):
    ann = club.guest("Ann")
    await club.start(game, ann)
    await club.play(ann, moves=2)
    await club.wait(20 * MINUTE)
    assert await ann.move()
    before = club.table()
    await club.restart(downtime=HOUR)
    assert club.table().state == before.state
    assert await club.play(ann, moves=2) == 2
    assert club.table().moves > before.moves + 2


async def test_a_half_made_selection_is_kept_while_others_move_and_dropped_on_a_timeout(club):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    await club.start("yozure", ann, bo)
    picked = await ann.press(ann.hand, ann.hand.enabled("pick")[0])
    await bo.move()
    assert ann.hand.buttons == picked.buttons
    await club.wait(90)
    assert club.table().player(ann.id).missed == 1
    assert says(ann.hand, "hand-timed-out")


async def test_one_press_gives_the_seat_back_after_timing_out(club, game):
    ann, bo = await pair(club, game, pace="fast")
    while words("button-back") not in ann.hand.labels:
        await club.play(bo)
        await club.wait(30)
    assert "💤" in club.board().text
    assert not ann.hand.enabled("move", "pick")
    await ann.press(club.board(), words("button-back"))
    await club.play(bo)
    assert "💤" not in club.board().text
    assert await ann.move()


async def test_a_slow_player_is_pinged_once_and_the_ping_is_taken_back(club, game):
    mover, _ = await pair(club, game)
    assert f"<t:{int(club.env.now().timestamp()) + 90}:R>" in club.board().text
    await club.wait(29)
    assert len(club.public()) == 1
    await club.wait(40)
    await club.restart()
    await club.wait(10)
    _, ping = club.public()
    assert [user.id for user in ping.message.mentions] == [mover.id]
    await mover.press(ping, words("button-hand"))
    await mover.move()
    assert len(club.public()) == 1


async def test_at_slow_pace_the_ping_comes_at_once_unless_turned_off(club, game):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    await bo.slash("preferences", pings=False)
    await club.start(game, ann, bo, pace="slow")

    def pinged():
        return [user.id for shown in club.public() for user in shown.message.mentions]

    for _ in range(6):
        table = club.table()
        hers, his = (table.player(each.id).own_moves[-1:] for each in (ann, bo))
        if hers > his and table.awaited == [table.player(ann.id)]:
            assert pinged() == [], "she has just moved, and may still be looking"
            await club.wait(30)
        assert pinged() == [p.user_id for p in table.awaited if p.user_id == ann.id]
        await club.play(ann, bo, moves=1)


async def test_leaving_needs_a_confirmation_and_a_latecomer_can_take_a_seat(club, game):
    ann, bo = await pair(club, game)
    await ann.press(await ann.press(ann.hand, words("button-leave")), words("button-stay"))
    assert len(club.table().seated) == 2
    await ann.press(await ann.press(ann.hand, words("button-leave")), words("button-quit"))
    assert says(ann.hand, "hand-left")
    cy = club.guest("Cy")
    await cy.press(club.board(), "sit")
    await club.play(bo)
    assert await cy.move()


async def test_people_can_agree_to_end_a_game(club, game):
    ann, bo = await pair(club, game)
    await ann.press(await ann.press(ann.hand, words("button-leave")), words("button-propose-end"))
    assert says(club.board(), "wants-end")
    await bo.press(bo.hand, words("button-agree-end"))
    for shown in (club.board(), ann.hand, bo.hand):
        assert (says(shown, "closed-agreed"), shown.labels) == (True, [words("button-rematch")])


async def test_two_tables_in_one_channel_never_cross(club, game):
    ann = club.guest("Ann")
    await club.start(game, ann)
    first = ann.hand
    await club.start(game, ann)
    assert (
        words("table-number", id=1) in first.text,
        words("table-number", id=2) in ann.hand.text,
    ) == (True, True)
    untouched = club.table(1)
    await club.play(ann, moves=2)
    assert (club.table(1), club.look(first.message).text) == (untouched, first.text)
    which = await ann.slash("hand")
    await ann.press(which, which.enabled("hand")[0])
    second = club.table(2)
    await ann.move()
    assert (club.table(1).moves > untouched.moves, club.table(2)) == (True, second)


async def test_hammering_a_button_is_refused_for_a_moment(club):
    ann = club.guest("Ann")
    await club.start("yozure", ann)
    answers = [(await ann.press(club.board(), "about")).text for _ in range(10)]
    assert [says(text, "refused-hammering") for text in answers] == [False] * 8 + [True] * 2
    await club.wait(6)
    assert not says(await ann.press(club.board(), "about"), "refused-hammering")


async def test_a_locked_database_refuses_the_move_and_says_so(club, game, errors):
    ann = club.guest("Ann")
    await club.start(game, ann)
    hand, table = await ready(ann), club.table()
    with closing(sqlite3.connect(club.settings.database)) as intruder:
        intruder.execute("BEGIN IMMEDIATE")
        assert says(await ann.press(hand, hand.enabled("move")[0]), "refused-not-saved")
    assert (club.table(), len(errors.take())) == (table, 1)
    await ann.press(hand, hand.enabled("move")[0])
    assert club.table().moves > table.moves


async def test_an_unexpected_error_is_logged_and_apologised_for(club, errors, monkeypatch):
    ann = club.guest("Ann")
    await ann.slash("yozure start")
    for method in ("start", "open"):
        monkeypatch.setattr(TableService, method, None)
    assert says(
        await ann.press(club.board(), "start"),
        "apology",
    )
    assert says(
        await ann.slash("yozure start"),
        "apology",
    )
    assert len(errors.take()) == 2


async def test_a_hint_is_offered_only_where_the_lobby_switched_it_on(club, game):
    ann = club.guest("Ann")
    await club.start(game, ann)
    assert words("button-hint") not in ann.hand.labels
    assert says(await ann.press(*forged(ann.hand, "hint:1:0")), "refused-no-hints")
    await ann.slash(f"{game} start")
    await ann.press(club.board(), words("button-hints-on"))
    await ann.press(club.board(), "start")
    assert "💡 **" in (await ann.press(ann.hand, words("button-hint"))).text
    await ann.move()
    assert "💡" not in ann.hand.text
    await ann.press(await ann.press(ann.hand, words("button-leave")), words("button-end"))
    assert club.sql("SELECT is_hinted FROM games") == [(1,)]


async def test_the_log_turns_its_pages_and_outlives_the_table(club):
    ann = club.guest("Ann")
    await club.start("tokyoline", ann, players=4, deals=1)
    await club.play(ann)
    newest = await ann.press(ann.hand, words("button-log"))
    assert says(newest, "tokyoline-trick", trick=10) and not says(
        newest, "tokyoline-trick", trick=1
    )
    hand = ann.hand
    await club.restart()
    club.sql("DELETE FROM tables")
    page = await ann.press(hand, words("button-log"))
    assert page.text == newest.text
    while page.button(words("button-previous")) in page.enabled("log"):
        page = await ann.press(page, words("button-previous"))
    assert says(page, "tokyoline-trick", trick=1)
