"""An organiser gains nothing by their buttons, and nobody can use up an event's places."""

import pytest

from bot.features.events import entry
from bot.i18n import translator
from bot.runtime.clock import MINUTE
from tests.support.databases import first_on_both
from tests.support.events import Evening, points
from tests.support.wording import words

SAT_OUT = words("event-sat-out-by-organiser", who="").rstrip()


@pytest.fixture
def guests(club):
    return [club.guest(name) for name in ("Ann", "Bo", "Cy", "Di", "Ed", "Flo")]


async def press(guest, shown, action):
    return await guest.press(shown, shown.enabled(action)[0])


async def sit_out(night, *guests):
    page = await press(night.organiser, night.message, "eventinfo")
    await night.organiser.actor.select(page.message, [guest.actor for guest in guests])


def seated(night):
    return {player.user_id for table in night.tables() for player in table.players}


async def test_an_organiser_stops_games_only_in_an_event_that_they_have_not_entered(club, guests):
    ann = guests[0]
    night = await Evening.create(club, ann, *guests[1:])
    await night.step("round")
    asked = await press(ann, await press(ann, night.message, "eventinfo"), "eventstop")
    await press(ann, night.message, "eventjoin")
    await press(ann, asked, "eventstop")
    assert night.tables()
    await press(ann, night.message, "eventout")
    await press(ann, asked, "eventstop")
    assert not night.tables()

    await press(ann, night.message, "eventjoin")
    await night.step("round")
    await press(ann, night.message, "eventout")
    assert not (await press(ann, night.message, "eventinfo")).enabled("eventstop")
    await press(ann, asked, "eventstop")
    assert not night.message.enabled("eventstep")[1:]
    await night.play_out()
    assert club.sql("SELECT count(*) FROM results") == [(6,)]


@first_on_both("answer", ["eventjoin", "eventout", None])
async def test_a_final_waits_for_a_leader_whom_the_organiser_sat_out(club, guests, answer):
    ann, bo, cy = guests[:3]
    night = await Evening.create(club, ann, ann, bo, cy)
    await night.step("round")
    await night.play_out()
    await sit_out(night, bo)
    assert night.message.text.partition(SAT_OUT)[2].splitlines()[0] == " Bo"
    await night.step("final")
    assert not night.tables()
    if answer:
        await press(bo, night.message, answer)
    else:
        await night.jump(12 * MINUTE)
    await night.step("final")
    assert seated(night) == {ann.id, cy.id} | ({bo.id} if answer == "eventjoin" else set())
    assert (SAT_OUT in night.message.text) == (answer is None)


async def test_the_wait_for_someone_sat_out_in_mid_game_begins_when_it_ends(club, guests):
    ann, bo, cy = guests[:3]
    night = await Evening.create(club, ann, ann, bo, cy)
    await night.step("round")
    await sit_out(night, bo)
    await night.jump(20 * MINUTE)
    await night.play_out()
    await night.step("final")
    assert not night.tables()


async def test_a_final_does_not_wait_for_someone_who_would_have_no_seat(club, guests):
    night = await Evening.create(club, guests[0], *guests[1:])
    await night.step("round")
    await night.play_out()
    last = list(points(night.message))[-1]
    await sit_out(night, *(guest for guest in guests if guest.actor.name == last))
    await night.step("final")
    assert len(seated(night)) == 4


async def test_a_newcomer_who_is_sat_out_is_named_and_gives_up_their_place(
    club, guests, monkeypatch
):
    monkeypatch.setattr(entry, "MOST_ENTRANTS", 2)
    ann, bo, cy = guests[:3]
    night = await Evening.create(club, ann, ann, bo)
    await sit_out(night, bo)
    assert "Bo" in night.message.text.partition(SAT_OUT)[2]
    assert (
        translator("en")("event-own-sat-out") in (await press(bo, night.message, "eventinfo")).text
    )
    for guest in (cy, bo):
        await press(guest, night.message, "eventjoin")
    await night.step("round")
    assert seated(night) == {ann.id, cy.id}


async def test_people_who_erase_themselves_hold_no_place(club, guests, monkeypatch):
    monkeypatch.setattr(entry, "MOST_ENTRANTS", 2)
    ann, bo, cy = guests[:3]

    async def erase():
        with club.env._bot_scope():
            await club.features.privacy.eraser.forget(bo.id)
        await club.env.settle()

    night = await Evening.create(club, ann, ann, bo)
    await erase()
    assert club.sql("SELECT user_id FROM event_entrants") == [(ann.id,)]
    await press(bo, night.message, "eventjoin")
    await night.step("round")
    await night.play_out()
    await erase()
    await press(cy, night.message, "eventjoin")
    await night.step("round")
    assert seated(night) == {ann.id, cy.id}
