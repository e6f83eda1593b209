"""A night and a league from start to finish, by their buttons."""

from datetime import datetime, timedelta
from itertools import combinations
from zoneinfo import ZoneInfo

from bot.runtime.clock import DAY, MINUTE
from tests.support.club import open_club
from tests.support.events import Evening, points
from tests.support.wording import says, words

NAMES = "Ann Bo Cy Di Ed Flo Gus Hal Ivy Jo Kit".split()  # noqa: SIM905


def due_points(club, game_ids=None):
    """By name, a list for each player: worked out again from the scores of the stored results."""
    rows = club.sql(
        """SELECT game_id, name, score, is_forfeit FROM results JOIN members USING (user_id)
           ORDER BY game_id"""
    )
    due = {}
    for game_id, name, score, is_forfeit in rows:
        others = [row for row in rows if row[0] == game_id and row[1] != name]
        shares = [1 if row[2] < score else 0.5 * (row[2] == score) for row in others]
        if game_ids is None or game_id in game_ids:
            due.setdefault(name, []).append(0 if is_forfeit else 100 * sum(shares) / len(shares))
    return due


def pairs(tables):
    seated = (sorted(player.name for player in table.players) for table in tables)
    return {pair for names in seated for pair in combinations(names, 2)}


async def test_a_night_of_eleven_with_a_latecomer_a_no_show_a_restart_and_a_final(
    tmp_path, monkeypatch
):
    async with open_club(tmp_path, monkeypatch) as club:
        guests = {name: club.guest(name) for name in NAMES}
        *keen, absent = guests.values()
        ann, late, outsider = keen[0], club.guest("Lee"), club.guest("Outsider")
        night = await Evening.create(club, ann, *guests.values(), start="in 3 min", name="Friday")
        assert says(night.message, "event-in", count=11) and not night.pings
        await club.wait(3 * MINUTE + 1)
        assert night.pinged() == [{guest.id for guest in guests.values()}]

        assert says(
            await night.step("round", outsider),
            "event-refused-not-organiser",
        )
        before = await ann.choose(await ann.slash("event list"), "Friday")
        await night.step("round")
        assert says(await ann.press(before, words("button-round")), "event-refused-outdated")
        first = night.tables()
        assert [(len(t.players), t.setup.seats) for t in first] == [(4, 4), (4, 4), (3, 3)]
        [ping] = night.pings
        for guest in keen:
            guest.hand_id = (await guest.press(ping, words("button-hand"))).message
        assert says(
            await outsider.press(ping, words("button-hand")),
            "event-refused-spectator",
        )
        assert not any(shown.enabled("sit", "join", "start") for shown in club.public())
        assert says(
            await late.press(night.message, words("button-join")),
            "event-joined-late",
        )

        await night.play_out(*(table for table in first if not table.player(absent.id)))
        await club.play(*keen)
        [held_up] = night.tables()
        assert [player.name for player in held_up.awaited] == ["Kit"]
        await club.restart()
        await night.take_hands(*(guests[p.name] for p in held_up.players if p.name != "Kit"))
        await club.wait(91)
        assert await club.play(*keen, moves=4) == 4
        await night.play_out()
        assert night.tables() == [] and not night.pings and len(night.pinged()) == 2
        assert club.public()[-1].id == night.message.id
        assert points(night.message) == {n: round(p) for n, [p] in due_points(club).items()}
        assert points(night.message)["Kit"] == 0 and "💤" in night.message.text

        await night.step("round")
        second = night.tables()
        assert night.pinged()[-1] == {guest.id for guest in (*keen, late)}
        assert len(pairs(first) & pairs(second)) <= 2
        await night.take_hands(late)
        assert "Lee" in night.message.text and late.hand.enabled("leave")
        await night.play_out()
        standings = points(night.message)
        assert standings == {name: round(sum(each)) for name, each in due_points(club).items()}

        asked = await night.step("final")
        [final] = night.tables()
        top = [name for name in standings if any(each.name == name for each in final.players)]
        assert [standings[name] for name in top] == list(standings.values())[:4]
        assert all(name in asked.text for name in top)
        finalists = [{**guests, "Lee": late}[name] for name in top]
        await night.take_hands(*finalists)
        await club.play(*finalists)
        assert night.message.labels == [words("button-details"), words("button-finish")]
        club.services.delivery.render_queue.enabled = True
        await night.step("finish")

        in_final = due_points(club, {final.id})
        winner = max(top, key=in_final.get)
        assert says(night.message, "event-winner")
        assert f"1st: {winner}" in night.message.pictures[0]["description"]
        assert points(night.message) == standings and says(
            night.message, "event-points-before-final"
        )
        looked_up = await outsider.choose(await outsider.slash("event list"), "Friday")
        assert says(looked_up, "event-winner") and winner in looked_up.text.split("🥈")[0]
        assert absent.hand_id is None


async def test_a_slow_league_across_a_months_end(club):
    zone = ZoneInfo("Asia/Tokyo")
    mod, (ann, bo, cy) = club.guest("Mod", moderator=True), map(club.guest, NAMES[:3])
    await mod.slash("settings", time_zone="Tokyo")
    today = club.env.now().astimezone(zone)
    eve = (today.replace(day=1) + timedelta(65)).replace(day=1) - timedelta(1)
    start = datetime(eve.year, eve.month, eve.day, 20, tzinfo=zone)
    typed = f"{eve.year}/{eve.month}/{eve.day} 8pm"
    league = await Evening.create(club, ann, ann, bo, cy, start=typed, pace="slow", best=2)
    assert f"{eve:%Y-%m-%d} 20:00" in league.echo.text
    assert f"<t:{int(start.timestamp())}:F>" in league.message.text
    await league.jump(start.timestamp() - today.timestamp())
    assert league.pinged() == [{ann.id, bo.id, cy.id}]

    await league.step("round")
    await league.play_out()
    await league.step("round")
    await league.take_hands(ann, bo, cy)
    await club.play(ann, bo, cy, moves=4)

    await league.jump(3 * DAY)
    assert says(await league.step("round", mod), "event-ask-overlap")
    for number, table in zip((3, 2), league.tables()[::-1], strict=True):
        name = words("event-round", round=number)
        for guest in (ann, bo, cy):
            answer = await guest.press(league.message, words("button-hand"))
            if name in answer.labels:
                answer = await guest.press(answer, name)
            guest.hand_id = answer.message
        assert await club.play(ann, bo, cy, moves=3) == 3
        assert club.table(table.id).moves >= table.moves + 3
        await league.play_out(table)
    times = club.sql("SELECT finished_at FROM games")
    assert len({datetime.fromtimestamp(moment, zone).month for (moment,) in times}) == 2
    due = {name: round(sum(sorted(each)[1:])) for name, each in due_points(club).items()}
    assert points(league.message) == due and words("event-games", count=3) in league.message.text

    await league.jump(2 * DAY)
    await league.step("finish")
    assert "🏆" in league.message.text and league.message.labels == [words("button-details")]
    assert points(league.message) == due
