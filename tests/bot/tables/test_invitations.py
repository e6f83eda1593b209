"""Invitations, closed lobbies, rematches that wait, and finding a seat."""

import discord
import pytest

from bot.runtime.clock import MINUTE
from bot.tables.table import Phase
from tests.support.databases import on_both
from tests.support.quick import short_game


def pings(club):
    return [shown for shown in club.public() if shown.text.startswith("<@")]


def pinged(club):
    """Whom the newest ping was allowed to notify."""
    posts = [r for r in club.env.http_requests if r.method == "POST" and "/channels/" in r.path]
    return {int(each) for each in posts[-1].json["allowed_mentions"].get("users", ())}


async def invite(host, *guests):
    return host._answer(await host.actor.select(host.hand.message, [g.actor for g in guests]))


def seated(club):
    return [player.name for player in club.table().seated]


@pytest.fixture
def guests(club):
    return [club.guest(name) for name in ("Ann", "Bo", "Cy", "Di")]


async def test_a_host_invites_people_and_closes_the_lobby_to_others(club, guests):
    ann, bo, cy, di = guests
    await ann.slash("koira start")
    await ann.press(ann.hand, "Invited only")
    await invite(ann, bo)
    assert pinged(club) == {bo.id}
    await club.restart()
    await invite(ann, bo, cy)
    [ping] = pings(club)
    assert pinged(club) == {cy.id}
    assert f"Invited: <@{bo.id}> <@{cy.id}>" in club.board().text
    assert "has invited" in (await di.press(club.board(), "Join")).text
    await bo.press(ping, "Join")
    await ann.press(ann.hand, "Start")
    assert ann.hand.enabled("leave") and not pings(club)
    assert "has invited" in (await di.press(club.board(), "Sit in")).text
    await cy.press(club.board(), "Sit in")
    assert seated(club) == ["Ann", "Bo", "Cy"]
    assert not club.board().enabled("sit")


async def test_an_invitation_pings_nobody_who_has_pings_off_and_skips_bots(club, guests):
    ann, bo, cy, _ = guests
    await bo.slash("preferences", pings=False)
    await ann.slash("koira start")
    robot = club.guest("Robot")
    club.env.backend.get_user(robot.id).bot = True
    assert f"didn't invite <@{robot.id}>" in (await invite(ann, bo, cy, robot)).text
    assert pinged(club) == {cy.id}
    assert [each.user_id for each in club.table().invited] == [bo.id, cy.id]


async def test_the_host_decides_whether_substitutes_may_sit(club, guests):
    ann, bo, *_ = guests
    await ann.slash("yozure start")
    await ann.press(ann.hand, "No substitutes")
    assert "Nobody new can sit down" in club.board().text
    await ann.press(ann.hand, "Start")
    assert not club.board().enabled("sit")
    answer = await bo._send(club.board(), {"custom_id": "sit:1#9", "component_type": 2})
    assert "takes no substitutes" in answer.text


async def test_the_lobbys_hand_leaves_and_joins_again_in_place(club, guests):
    ann, bo, *_ = guests
    await ann.slash("yozure start")
    await ann.press(ann.hand, "Invited only")
    await ann.press(ann.hand, "Open to anyone")
    hand = await bo.press(club.board(), "Join")
    assert "Start" not in hand.labels
    await ann.press(ann.hand, "Invited only")
    assert "You have left" in (await bo.press(hand, "Leave")).text
    assert (await bo.press(bo.hand, "Join")).id == hand.id
    assert seated(club) == ["Ann", "Bo"]


@pytest.fixture
async def result(club, guests):
    await short_game(club, *guests[:2])
    return club.board()


@on_both
async def test_a_rematch_tells_the_others_and_holds_their_seats(club, guests, result):
    ann, bo, cy, _ = guests
    assert "Only that game's players" in (await cy.press(result, "Rematch")).text
    await ann.press(result, "Rematch")
    [ping] = pings(club)
    assert ("wants a rematch" in ping.text, pinged(club)) == (True, {bo.id})
    await club.wait(MINUTE)
    await club.restart(downtime=10 * MINUTE)
    assert "held for" in (await cy.press(club.board(), "Join")).text
    assert "held for" in (await cy.press(result, "Rematch")).text
    assert "still held" in (await ann.press(club.board(), "Start")).text
    await bo.press(ping, "Join")
    assert pings(club) == []
    await ann.press(club.board(), "Start")
    assert (club.table().phase, seated(club)) == (Phase.PLAYING, ["Ann", "Bo"])


@pytest.mark.parametrize("how", ["declined", "lapsed"])
async def test_a_held_seat_comes_free(club, guests, result, how):
    ann, bo, cy, _ = guests
    await ann.press(result, "Rematch")
    await club.wait(110)
    await ann.press(club.board(), "Turn hints on")
    assert "is held for" in club.board().text
    await (bo.press(pings(club)[0], "Not this time") if how == "declined" else club.wait(11))
    assert "is held for" not in club.board().text + ann.hand.text
    await cy.press(club.board(), "Join")
    assert seated(club) == ["Ann", "Cy"]


async def test_a_rematch_after_an_agreed_ending_holds_seats_too(club, guests):
    ann, bo, *_ = guests
    await club.start("koira", ann, bo)
    await ann.press(await ann.press(ann.hand, "Leave"), "Propose ending")
    await bo.press(bo.hand, "Agree to end")
    await club.wait(3 * MINUTE)
    await bo.press(club.board(), "Rematch")
    assert f"held for <@{ann.id}>" in club.board().text


async def test_anyone_lists_the_lobbies_with_a_seat_that_they_can_see(club, guests):
    ann, bo, cy, di = guests
    assert "No lobby" in (await di.slash("lobbies")).text
    other, staff = (club.guild.create_text_channel(name) for name in ("other", "staff"))
    with club.env.time_context():
        hidden = club.bot.get_channel(staff.id)
        who = await hidden.guild.fetch_member(di.id)
        await hidden.set_permissions(who, overwrite=discord.PermissionOverwrite(view_channel=False))
    await ann.slash("koira start", other)
    await ann.slash("koira start", staff)
    await club.start("koira", bo)
    await bo.slash("tokyoline start", players=2)
    await cy.press(club.board(), "Join")
    await cy.slash("yozure start")
    await cy.press(cy.hand, "Invited only")
    listing = await di.slash("lobbies")
    assert [each.split("#")[0] for each in listing.enabled("join")] == ["join:1"]
    assert len((await bo.slash("lobbies")).enabled("join")) == 2
    await invite(cy, di)
    assert len((await di.slash("lobbies")).enabled("join")) == 2
    assert "You're in" in (await di.press(listing, "Join")).text
    assert "Di" in club.board(other).text
