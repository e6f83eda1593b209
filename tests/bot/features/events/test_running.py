"""What goes wrong on a night: people, Discord and the database."""

import asyncio
from contextlib import asynccontextmanager
from functools import partial

import discord
import pytest

from bot.features.events import entry
from bot.features.events import service as table_service
from bot.features.events.mode import slot_of
from bot.features.events.steps import EventStep
from bot.i18n.refusal import Refusal
from bot.runtime.clock import DAY, MINUTE
from bot.tables import service as table_service_module
from bot.ui.names import Person
from data.db.connection import StoreError
from data.events import fill_slot
from tests.support.databases import on_both
from tests.support.events import Evening, points
from tests.support.wording import says, words


@pytest.fixture
def guests(club):
    return [club.guest(name) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")]


async def test_half_of_the_players_can_carry_on_without_their_organiser(club, guests):
    gone, bo, cy, di, ed, flo = guests
    night = await Evening.create(club, gone, bo, cy, di, ed)
    assert says(await night.step("round", bo), "event-refused-organiser-first")
    await night.jump(10 * MINUTE)
    assert says(await night.step("round", flo), "event-refused-not-organiser")
    await night.step("round", bo)
    await night.step("round", bo)
    assert says(night.message, "event-wishes", count=1, quorum=2) and not night.tables()
    await night.step("round", cy)
    await night.play_out()
    await night.jump(11 * MINUTE)
    await night.step("final", di)
    await night.step("final", ed)
    await night.play_out()
    assert says(night.message, "event-finishes")
    await night.jump(11 * MINUTE)
    assert says(night.message, "event-winner")


async def test_an_event_that_everyone_forgets_finishes_as_it_stands(club, guests):
    night = await Evening.create(club, guests[0], *guests[:2])
    await night.step("round")
    await night.play_out()
    await night.jump(29 * DAY)
    assert words("button-join") in night.message.labels
    await night.jump(DAY)
    assert "🏆" in night.message.text


@on_both
async def test_an_organiser_sits_people_out_goes_on_without_a_slow_table_and_stops_it(club, guests):
    ann, bo = guests[:2]
    night = await Evening.create(club, ann, *guests, extra := club.guest("Gus"))
    assert not any(
        "placeholder" in p for p in (await bo.press(night.message, words("button-details"))).parts
    )
    await ann.actor.select(
        (await ann.press(night.message, words("button-details"))).message, [extra.actor]
    )
    await night.step("round")
    quick, slow = night.tables()
    await night.play_out(quick)
    assert says(await night.step("round"), "event-ask-without", seated=3)
    assert {p.user_id for p in night.tables()[1].players} == {p.user_id for p in quick.players}
    assert words("button-finish") not in night.message.labels
    mod = club.guest("Mod", moderator=True)
    asked = await mod.press(
        await mod.press(night.message, words("button-details")), words("button-stop-tables")
    )
    await mod.press(asked, words("button-go-ahead"))
    assert points(night.message).keys() == {player.name for player in quick.players}
    assert night.tables() == [] and words("button-finish") in night.message.labels
    tables = await bo.press(
        await bo.press(night.message, words("button-details")), words("event-tab-tables")
    )
    assert f"{words('table-number', id=slow.id)} · {words('event-uncounted')}" in tables.text


async def test_limits_and_bad_input_get_a_clear_refusal(club, guests, monkeypatch):
    ann, bo, cy, di = guests[:4]
    monkeypatch.setattr(entry, "MOST_ENTRANTS", 2)
    monkeypatch.setattr(table_service, "EVENTS_PER_SERVER", 4)

    async def create(guest, name, **options):
        return (await guest.slash("event create", game="koira", name=name, **options)).text

    night = await Evening.create(club, ann, ann, name="@everyone **x** [a](b)")
    assert "@\u200beveryone \\*\\*x\\*\\* \\[a\\]\\(b\\)" in night.message.text
    assert says(await night.step("round"), "event-refused-too-few-round", least=2)
    await bo.press(night.message, words("button-join"))
    assert says(await cy.press(night.message, words("button-join")), "event-refused-full", limit=2)
    await bo.press(night.message, words("button-sit-out"))
    assert says(
        await cy.press(night.message, words("button-join")),
        "event-joined",
    )
    monkeypatch.setattr("bot.features.events.rounds.TABLES_PER_SERVER", 0)
    assert says(await night.step("round"), "event-refused-no-room", count=1)
    assert says(await create(di, "\u3164\u200b"), "event-refused-name")
    assert says(await create(di, "Late", start="8"), "start-unclear")
    await create(ann, "Two")
    assert says(await create(bo, "two"), "event-refused-namesake")
    await create(ann, "Three")
    assert says(await create(ann, "Four"), "event-refused-organiser-limit", limit=3)
    await create(bo, "Four")
    assert says(await create(cy, "Five"), "event-refused-server-limit", limit=4)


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
        await guests[0].press(stale, words("button-round"))
    await club.wait(20)
    assert len(errors.take()) == 1
    assert sorted(p.user_id for t in night.tables() for p in t.players) == [g.id for g in guests]
    assert len(night.pinged()) == 1 and says(night.message, "event-round-playing", count=2)


@on_both
async def test_a_round_that_was_cut_short_is_opened_by_the_next_process(club, guests, monkeypatch):
    night = await Evening.create(club, guests[0], *guests)
    with monkeypatch.context() as patch:
        patch.setattr(table_service_module, "LIVE_TABLES", 1)
        presses = [club.features.events.service.step(1, 0, EventStep.ROUND) for _ in range(3)]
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
            partial(fill_slot, slot_of(opened)),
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
    await bo.press(second, words("button-join"))
    assert "Bo" in night.message.text and night.message.id != second.id
    assert words("button-call-off") in (await night.step("finish")).text
    assert says(club.public()[-1], "event-called-off")
    assert says(await bo.slash("event list"), "event-list-empty")


async def test_a_result_stays_when_its_button_leads_to_the_event(club, guests):
    night = await Evening.create(club, guests[0], *guests[:2])
    await night.step("round")
    await night.play_out()
    before = [shown.id for shown in club.public()]
    assert points(await guests[1].press(club.public()[0], words("button-event")))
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
    assert says(await ann.slash("event list"), "event-list-empty")


async def test_each_table_gets_a_thread_where_the_server_asks_for_it(club, guests):
    await club.guest("Mod", moderator=True).slash("settings", threads=True)
    night = await Evening.create(club, guests[0], *guests[:2])
    await night.step("round")
    [table] = night.tables()
    assert club.bot.get_channel(table.channel_id).name == words(
        "event-thread", round=1, name="Night"
    )
    assert f"<#{table.channel_id}>" in night.message.text
    await night.take_hands(*guests[:2])
    assert await club.play(*guests[:2], moves=2) == 2
