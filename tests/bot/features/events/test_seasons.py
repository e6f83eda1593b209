"""Events that run by their schedule."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

import discord
import pytest

from bot.features.events.mode import slot_of
from bot.runtime.clock import DAY, HOUR, MINUTE
from tests.support.databases import on_both
from tests.support.events import Evening, Season, points
from tests.support.wording import says

LONDON = ZoneInfo("Europe/London")


@pytest.fixture
def guests(club):
    return [club.guest(name) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")]


def weekly(club, *guests, **options):
    return Season.create(club, *guests, **{"start": "in 30 hours", "repeat": "weekly", **options})


async def test_twelve_weeks_run_to_a_winner_without_their_organiser(club, guests):
    organiser, *players = guests
    await club.guest("Mod", moderator=True).slash("settings", time_zone=LONDON.key)
    first = datetime(club.env.now().year + 1, 2, 12, 20, tzinfo=LONDON)
    await club.restart(downtime=first.timestamp() - 3 * DAY - club.services.clock.now())
    role = club.guild.create_role("cards", mentionable=True)
    await club.env.settle()
    terms = {"rounds": 10, "final": True, "role": role, "rules": "trump=any, must win: off"}
    season = await weekly(club, organiser, *players[:3], start=f"{first:%Y/%m/%d %H:%M}", **terms)
    dates = []
    for week in range(1, 13):
        dates.append(date := season.date)
        await season.go_to(date - HOUR)
        call = "event-ping-check-in-final" if week == 12 else "event-ping-check-in"
        assert says(season.pings[-1], call) and not season.tables()
        here = {4: players[:1], 12: players[:3]}.get(week, [players[week % 2], players[2]])
        await season.check_in(*here)
        await season.go_to(date + 20 * MINUTE * (week == 9))
        if week == 4:
            assert says(season.pings[-1], "event-ping-too-few") and not season.tables()
            continue
        [table] = season.tables()
        assert {each.user_id for each in table.players} == {each.id for each in here}
        assert (table.setup.options["trump"], slot_of(table).is_final) == ("any", week == 12)
        await season.play_out()
    await club.wait(MINUTE + 1)

    walls = [datetime.fromtimestamp(each, LONDON) for each in dates]
    assert walls == [first + timedelta(weeks=week) for week in range(12)]
    assert dates[-1] - dates[0] == 77 * DAY - HOUR
    assert club.sql("SELECT round FROM event_tables") == [(n,) for n in range(1, 12)]
    assert season.roles_pinged() == [role.id] * 13
    winner = next(iter(points(season.message)))
    assert says(season.message, "event-winner", who=winner, count=1)
    assert f"🏆\u00a0{winner}" in (await players[4].slash("event list")).text
    for player, name in zip(players, ("Bo", "Cy", "Di"), strict=False):
        stats = await player.slash("tokyoline stats")
        assert says(stats, "event-titles", count=1) == ("Night" in stats.text) == (name == winner)

    details = await organiser.press(season.message, "eventinfo")
    await organiser.press(await organiser.press(details, "eventnext"), "eventnext")
    card = [each for each in club.public() if each.enabled("eventinfo")][-1]
    assert "Night 2" in card.text and says(card, "event-rounds-and-final", count=10)
    assert f"<t:{int((first + timedelta(weeks=12)).timestamp())}:F>" in card.text
    assert says(card, "tokyoline-option-trump-any") and says(card, "event-nobody-in")


@on_both
async def test_dates_that_are_long_past_are_passed_over_and_a_recent_one_is_called(club, guests):
    season = await weekly(club, guests[0], *guests[:3])
    date = season.date
    await season.go_to(date - HOUR)
    await season.check_in(*guests[:2])
    await season.go_to(date + 2 * HOUR)
    assert says(season.pings[-1], "event-ping-too-late") and season.date == date + 7 * DAY
    await season.go_to(date + 21 * DAY + 30 * MINUTE)
    assert not season.tables() and season.pinged()[-1] == {each.id for each in guests[:3]}
    await season.check_in(*guests[1:4])
    await club.wait(5 * MINUTE)
    assert season.seated() == {"Bo", "Cy", "Di"} and season.date == date + 28 * DAY


async def test_a_slow_season_seats_all_who_are_in_and_holds_its_final_at_once(club, guests):
    terms = {"pace": "slow", "repeat": "daily", "rounds": 1, "final": True}
    season = await weekly(club, guests[0], *guests[1:3], **terms)
    await season.go_to(season.date + 3 * HOUR)
    assert season.seated() == {"Bo", "Cy"}
    await season.play_out()
    await club.wait(MINUTE + 1)
    [final] = [each for each in club.public() if each.enabled("about")]
    assert "Night" in final.text and says(final, "event-final")
    await season.play_out()
    await club.wait(MINUTE + 1)
    assert says(season.message, "event-winner")


async def test_a_slow_season_opens_no_round_while_the_bot_cannot_post(club, guests):
    season = await weekly(club, guests[0], *guests[1:3], pace="slow")
    date, channel = season.date, club.bot.get_channel(club.channel.id)
    await channel.set_permissions(channel.guild.me, send_messages=False)
    for moment in (date, date + 7 * DAY):
        await season.go_to(moment)
        assert club.sql("SELECT round FROM events") == [(0,)]
    channel = club.bot.get_channel(club.channel.id)
    await channel.set_permissions(channel.guild.me, overwrite=None)
    await club.wait(6 * MINUTE)
    assert season.seated() == {"Bo", "Cy"} and season.date == date + 14 * DAY


async def test_the_organiser_opens_a_called_round_early_or_adds_one(club, guests):
    season = await weekly(club, guests[0], *guests[:3])
    date = season.date
    await season.go_to(date - HOUR)
    assert says(await season.step("round"), "event-refused-too-few-checked-in")
    await season.check_in(*guests[:2])
    assert says(await season.step("round"), "event-ask-called", seated=2)
    await season.play_out()
    assert says(await season.step("round"), "event-ask-extra", seated=2)
    assert season.seated() == {"Ann", "Bo"} and season.date == date + 7 * DAY


async def test_a_season_that_nobody_comes_to_finishes(club, guests):
    season = await weekly(club, guests[0], guests[0])
    await season.go_to(season.date + 27 * DAY)
    await season.attend()
    assert says(season.pings[-1], "event-ping-too-few")
    await season.attend()
    assert says(club.public()[-1], "event-called-off")


async def test_a_role_is_pinged_only_while_the_organiser_could_ping_it(club, guests):
    ann, create = guests[0], {"game": "koira", "name": "Night"}
    role = club.guild.create_role("cards", mentionable=False)
    loud = club.guild.create_role("loud", permissions=discord.Permissions(mention_everyone=True))
    await club.env.settle()
    guild = club.bot.get_guild(club.guild.id)
    quiet = guild.default_role.permissions & ~discord.Permissions(mention_everyone=True)
    await guild.default_role.edit(permissions=quiet)
    await club.env.settle()
    assert says(await ann.slash("event create", role=role, **create), "event-refused-role")
    member = await guild.fetch_member(ann.id)
    await member.add_roles(discord.Object(loud.id))
    await club.env.settle()
    season = await weekly(club, ann, ann, role=role)
    assert season.roles_pinged() == [role.id]
    await member.remove_roles(discord.Object(loud.id))
    await season.go_to(season.date - HOUR)
    assert season.roles_pinged() == [role.id] and season.pinged()[-1] == {ann.id}


async def test_no_role_is_pinged_once_the_organiser_has_left_the_server(club, guests):
    ann, bo, *_ = guests
    role = club.guild.create_role("cards", mentionable=True)
    await club.env.settle()
    season = await weekly(club, ann, bo, role=role, start="in 2 hours")
    assert season.roles_pinged() == [role.id]
    club.guild.remove_member(ann.actor)
    await season.go_to(season.date - HOUR)
    assert season.roles_pinged() == [role.id] and season.pinged()[-1] == {bo.id}


async def test_any_tables_button_leads_to_ones_own_hand(club, guests):
    night = await Evening.create(club, guests[0], *guests)
    await night.step("round")
    own, other = sorted(night.tables(), key=lambda table: table.player(guests[0].id) is None)
    [board] = [e for e in club.public() if f"about:{other.id}#" in "".join(e.enabled("about"))]
    assert "Night" in board.text and says(board, "event-round", round=1)
    hand = await guests[0].press(board, "hand")
    assert hand.enabled("leave")[0].startswith(f"leave:{own.id}#")
    assert says(await club.guest("Gus").press(board, "hand"), "event-refused-no-game")


@on_both
async def test_titles_follow_a_void_and_are_found_for_events_that_were_stored_without(club, guests):
    night = await Evening.create(club, guests[0], *guests[:2], rounds=1)
    await night.step("round")
    await night.play_out()
    await club.wait(MINUTE + 1)
    club.sql("UPDATE event_entrants SET has_won = NULL")
    assert (
        f"🏆\u00a0{next(iter(points(night.message)))}" in (await guests[2].slash("event list")).text
    )
    mod = club.guest("Mod", moderator=True)
    await mod.press(await mod.slash("void", table=1), "void")
    assert "🏆" not in (await guests[2].slash("event list")).text
