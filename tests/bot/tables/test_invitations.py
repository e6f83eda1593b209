"""Invitations, closed lobbies, rematches that wait, and finding a seat."""

import discord
import pytest

from bot.runtime.clock import MINUTE
from bot.tables.table import Phase
from tests.support.databases import on_both
from tests.support.quick import short_game
from tests.support.wording import says, words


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
    await ann.press(ann.hand, words("button-invite-only"))
    await invite(ann, bo)
    assert pinged(club) == {bo.id}
    await club.restart()
    await ann.slash("hand")
    await invite(ann, bo, cy)
    [ping] = pings(club)
    assert pinged(club) == {cy.id}
    assert words("lobby-invited", who=f"<@{bo.id}> <@{cy.id}>") in club.board().text
    assert says(await di.press(club.board(), words("button-join")), "refused-invite-only")
    await bo.press(ping, words("button-join"))
    await ann.press(ann.hand, "start")
    assert ann.hand.enabled("leave") and not pings(club)
    assert says(await di.press(club.board(), "sit"), "refused-invite-only")
    await cy.press(club.board(), "sit")
    assert seated(club) == ["Ann", "Bo", "Cy"]
    assert not club.board().enabled("sit")


async def test_an_invitation_pings_nobody_who_has_pings_off_and_skips_bots(club, guests):
    ann, bo, cy, _ = guests
    await bo.slash("preferences", pings=False)
    await ann.slash("koira start")
    robot = club.guest("Robot")
    club.env.backend.get_user(robot.id).bot = True
    assert says(await invite(ann, bo, cy, robot), "invited-in-vain", who=f"<@{robot.id}>")
    assert pinged(club) == {cy.id}
    assert [each.user_id for each in club.table().invited] == [bo.id, cy.id]


async def test_the_host_decides_whether_substitutes_may_sit(club, guests):
    ann, bo, *_ = guests
    await ann.slash("yozure start")
    await ann.press(ann.hand, words("button-substitutes-off"))
    assert says(club.board(), "lobby-substitutes-off")
    await ann.press(ann.hand, "start")
    assert not club.board().enabled("sit")
    answer = await bo._send(club.board(), {"custom_id": "sit:1#9", "component_type": 2})
    assert says(answer, "refused-no-substitutes")


async def test_the_lobbys_hand_leaves_and_joins_again_in_place(club, guests):
    ann, bo, *_ = guests
    await ann.slash("yozure start")
    await ann.press(ann.hand, words("button-invite-only"))
    await ann.press(ann.hand, words("button-open-lobby"))
    hand = await bo.press(club.board(), words("button-join"))
    assert words("button-start") not in hand.labels
    await ann.press(ann.hand, words("button-invite-only"))
    assert says(await bo.press(hand, words("button-leave")), "hand-left")
    assert (await bo.press(bo.hand, words("button-join"))).id == hand.id
    assert seated(club) == ["Ann", "Bo"]


@pytest.fixture
async def result(club, guests):
    await short_game(club, *guests[:2])
    return club.board()


@on_both
async def test_a_rematch_tells_the_others_and_holds_their_seats(club, guests, result):
    ann, bo, cy, _ = guests
    assert says(await cy.press(result, "rematch"), "refused-not-your-rematch")
    await ann.press(result, "rematch")
    [ping] = pings(club)
    assert (says(ping, "ping-rematch"), pinged(club)) == (True, {bo.id})
    await club.wait(MINUTE)
    await club.restart(downtime=10 * MINUTE)
    assert says(
        await cy.press(club.board(), words("button-join")),
        "refused-seats-held",
    )
    assert says(await cy.press(result, "rematch"), "refused-seats-held")
    assert says(await ann.press(club.board(), "start"), "refused-start-held")
    await bo.press(ping, words("button-join"))
    assert pings(club) == []
    await ann.press(club.board(), "start")
    assert (club.table().phase, seated(club)) == (Phase.PLAYING, ["Ann", "Bo"])


@pytest.mark.parametrize("how", ["declined", "lapsed"])
async def test_a_held_seat_comes_free(club, guests, result, how):
    ann, bo, cy, _ = guests
    await ann.press(result, "rematch")
    await club.wait(110)
    await ann.press(club.board(), words("button-hints-on"))
    assert says(club.board(), "lobby-held")
    await (
        bo.press(pings(club)[0], words("button-decline")) if how == "declined" else club.wait(11)
    )
    assert not says(club.board().text + ann.hand.text, "lobby-held")
    await cy.press(club.board(), words("button-join"))
    assert seated(club) == ["Ann", "Cy"]


async def test_a_rematch_after_an_agreed_ending_holds_seats_too(club, guests):
    ann, bo, *_ = guests
    await club.start("koira", ann, bo)
    await ann.press(await ann.press(ann.hand, words("button-leave")), words("button-propose-end"))
    await bo.press(bo.hand, words("button-agree-end"))
    await club.wait(3 * MINUTE)
    await bo.press(club.board(), "rematch")
    assert says(club.board(), "lobby-held", who=f"<@{ann.id}>")


async def test_anyone_lists_the_lobbies_with_a_seat_that_they_can_see(club, guests):
    ann, bo, cy, di = guests
    assert says(await di.slash("lobbies"), "lobbies-none")
    other, staff = (club.guild.create_text_channel(name) for name in ("other", "staff"))
    with club.env.time_context():
        hidden = club.bot.get_channel(staff.id)
        who = await hidden.guild.fetch_member(di.id)
        await hidden.set_permissions(who, overwrite=discord.PermissionOverwrite(view_channel=False))
    await ann.slash("koira start", other)
    await ann.slash("koira start", staff)
    await club.start("koira", bo)
    await bo.slash("tokyoline start", players=2)
    await cy.press(club.board(), words("button-join"))
    await cy.slash("yozure start")
    await cy.press(cy.hand, words("button-invite-only"))
    listing = await di.slash("lobbies")
    assert [each.split("#")[0] for each in listing.enabled("join")] == ["join:1"]
    assert len((await bo.slash("lobbies")).enabled("join")) == 2
    await invite(cy, di)
    assert len((await di.slash("lobbies")).enabled("join")) == 2
    assert says(
        await di.press(listing, words("button-join")),
        "hand-waiting",
    )
    assert "Di" in club.board(other).text
