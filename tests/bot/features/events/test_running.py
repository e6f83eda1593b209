"""What goes wrong on a night: people, Discord and the database."""

import asyncio
from contextlib import asynccontextmanager
from functools import partial

import discord
import pytest

from bot.features.events import entry
from bot.features.events import service as table_service
from bot.features.events.steps import Step
from bot.i18n.refusal import Refusal
from bot.runtime.clock import DAY, MINUTE
from bot.tables import service as table_service_module
from bot.ui.names import Person
from data.db.database import StoreError
from data.events import fill_slot
from tests.support.databases import on_both
from tests.support.events import Evening, points


@pytest.fixture
def guests(club):
    return [club.guest(name) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")]


async def test_half_of_the_players_can_carry_on_without_their_organiser(club, guests):
    gone, bo, cy, di, ed, flo = guests
    night = await Evening.create(club, gone, bo, cy, di, ed)
    assert "half of the players can" in (await night.step("round", bo)).text
    await night.jump(10 * MINUTE)
    assert "for the organiser" in (await night.step("round", flo)).text
    await night.step("round", bo)
    await night.step("round", bo)
    assert "1 of the 2 needed" in night.message.text and not night.tables()
    await night.step("round", cy)
    await night.play_out()
    await night.jump(11 * MINUTE)
    await night.step("final", di)
    await night.step("final", ed)
    await night.play_out()
    assert "finishes by itself" in night.message.text
    await night.jump(11 * MINUTE)
    assert "wins!" in night.message.text


async def test_an_event_that_everyone_forgets_finishes_as_it_stands(club, guests):
    night = await Evening.create(club, guests[0], *guests[:2])
    await night.step("round")
    await night.play_out()
    await night.jump(29 * DAY)
    assert "Join" in night.message.labels
    await night.jump(DAY)
    assert "🏆" in night.message.text


@on_both
async def test_an_organiser_sits_people_out_goes_on_without_a_slow_table_and_stops_it(club, guests):
    ann, bo = guests[:2]
    night = await Evening.create(club, ann, *guests, extra := club.guest("Gus"))
    assert not any("placeholder" in p for p in (await bo.press(night.message, "Details")).parts)
    await ann.actor.select((await ann.press(night.message, "Details")).message, [extra.actor])
    await night.step("round")
    quick, slow = night.tables()
    await night.play_out(quick)
    assert "other 3 will be seated" in (await night.step("round")).text
    assert {p.user_id for p in night.tables()[1].players} == {p.user_id for p in quick.players}
    assert "Finish" not in night.message.labels
    mod = club.guest("Mod", moderator=True)
    asked = await mod.press(await mod.press(night.message, "Details"), "Stop the games in play")
    await mod.press(asked, "Go ahead")
    assert points(night.message).keys() == {player.name for player in quick.players}
    assert night.tables() == [] and "Finish" in night.message.labels
    tables = await bo.press(await bo.press(night.message, "Details"), "Tables")
    assert f"Table {slow.id} · not counted" in tables.text


async def test_limits_and_bad_input_get_a_clear_refusal(club, guests, monkeypatch):
    ann, bo, cy, di = guests[:4]
    monkeypatch.setattr(entry, "MOST_ENTRANTS", 2)
    monkeypatch.setattr(table_service, "EVENTS_PER_SERVER", 4)

    async def create(guest, name, **options):
        return (await guest.slash("event create", game="koira", name=name, **options)).text

    night = await Evening.create(club, ann, ann, name="@everyone **x** [a](b)")
    assert "@\u200beveryone \\*\\*x\\*\\* \\[a\\]\\(b\\)" in night.message.text
    assert "at least 2 people" in (await night.step("round")).text
    await bo.press(night.message, "Join")
    assert "full: it takes 2" in (await cy.press(night.message, "Join")).text
    await bo.press(night.message, "Sit out")
    assert "You're in" in (await cy.press(night.message, "Join")).text
    monkeypatch.setattr("bot.features.events.rounds.TABLES_PER_SERVER", 0)
    assert "needs 1 table" in (await night.step("round")).text
    assert "something to read" in await create(di, "\u3164\u200b")
    assert "`08:00` or `20:00`" in await create(di, "Late", start="8")
    await create(ann, "Two")
    assert "that name already" in await create(bo, "two")
    await create(ann, "Three")
    assert "already organise 3" in await create(ann, "Four")
    await create(bo, "Four")
    assert "already has 4" in await create(cy, "Five")


@on_both
@pytest.mark.parametrize("is_committed", [True, False])
async def test_a_round_opens_once_whichever_commits_fail(club, guests, errors, is_committed):
    night = await Evening.create(club, guests[0], *guests)
    database, seen = club.services.database, set()
    transaction = database.transaction

    @asynccontextmanager
    async def unreliable():
        """Each commit that plans a round or opens a table fails the first time."""
        async with transaction() as connection:
            counting = "SELECT count(*), count(table_id) FROM event_tables"
            before = tuple(await connection.one(counting))
            yield connection
            after = tuple(await connection.one(counting))
            fails = before != after and after not in seen
            seen.add(after)
            if fails and not is_committed:
                raise StoreError("the disk is full")
        if fails:
            raise StoreError("the answer was lost")

    database.transaction = unreliable
    stale = await guests[0].choose(await guests[0].slash("event list"), "Night")
    for _ in range(2):
        await guests[0].press(stale, "Next round")
    await club.wait(20)
    assert len(errors.take()) == 1
    assert sorted(p.user_id for t in night.tables() for p in t.players) == [g.id for g in guests]
    assert len(night.pinged()) == 1 and "2 tables are playing" in night.message.text


@on_both
async def test_a_round_that_was_cut_short_is_opened_by_the_next_process(club, guests, monkeypatch):
    night = await Evening.create(club, guests[0], *guests)
    with monkeypatch.context() as patch:
        patch.setattr(table_service_module, "LIVE_TABLES", 1)
        presses = [club.features.events.service.step(1, 0, Step.ROUND) for _ in range(3)]
        with club.env._bot_scope():
            answers = await asyncio.gather(*presses, return_exceptions=True)
        await club.env.settle()
    assert [isinstance(each, Refusal) for each in answers] == [False, True, True]
    [opened] = night.tables()
    assert "⏳" in night.message.text
    # As a process would that still believes the slot to be free.
    with pytest.raises(StoreError):
        await club.services.table_service.open_for(
            club.guild.id,
            club.channel.id,
            [Person(1, "Al")],
            opened.setup,
            partial(fill_slot, opened.setup.slot),
        )
    await club.restart()
    assert len(night.tables()) == 2 and len(night.pinged()) == 1


@on_both
async def test_the_message_stays_in_reach(club, guests):
    ann, bo = guests[:2]
    night = await Evening.create(club, ann)
    await club.restart()
    first = night.message
    for _ in range(10):
        await bo.actor.send(club.channel, "chat")
    assert club.channel.history()[-1].id == night.message.id != first.id
    await night.message.message.delete()
    await club.env.settle()
    await night.jump(DAY)
    second = night.message
    await bo.press(second, "Join")
    assert "Bo" in night.message.text and night.message.id != second.id
    assert "Call off" in (await night.step("finish")).text
    assert "called off" in club.public()[-1].text
    assert "No events yet" in (await bo.slash("event list")).text


async def test_a_result_stays_when_its_button_leads_to_the_event(club, guests):
    night = await Evening.create(club, guests[0], *guests[:2])
    await night.step("round")
    await night.play_out()
    before = [shown.id for shown in club.public()]
    assert points(await guests[1].press(club.public()[0], "Event standings"))
    assert [shown.id for shown in club.public()] == before


async def test_an_event_in_a_hidden_channel_is_listed_only_for_those_who_see_it(club, guests):
    ann, bo = guests[:2]
    secret = club.guild.create_text_channel(
        "secret",
        overwrites={bo.actor: discord.PermissionOverwrite(view_channel=False)},
    )
    await club.env.settle()
    await ann.slash("event create", secret, game="koira", name="Surprise")
    assert "Surprise" in (await guests[2].slash("event list")).text
    assert "Surprise" not in (await bo.slash("event list")).text
    await club.bot.get_channel(secret.id).delete()
    await club.env.settle()
    assert "No events yet" in (await ann.slash("event list")).text


async def test_each_table_gets_a_thread_where_the_server_asks_for_it(club, guests):
    await club.guest("Mod", moderator=True).slash("settings", threads=True)
    night = await Evening.create(club, guests[0], *guests[:2])
    await night.step("round")
    [table] = night.tables()
    assert club.bot.get_channel(table.channel_id).name == "R1-1 Night"
    assert f"<#{table.channel_id}>" in night.message.text
    await night.take_hands(*guests[:2])
    assert await club.play(*guests[:2], moves=2) == 2
