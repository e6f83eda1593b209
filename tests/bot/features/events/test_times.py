"""Start times as people type them."""

from datetime import datetime
from random import Random
from zoneinfo import ZoneInfo

import pytest

from bot.features.events.times import read, readings, spell, zone_of
from bot.features.events.times.option import offers
from bot.i18n import translator
from bot.i18n.refusal import Refusal
from bot.i18n.sources import LANGUAGES
from tests.support.typed_times import THURSDAY_AT_TEN_PAST_MIDNIGHT, WEDNESDAY_AT_THREE, cases

TOKYO, NEW_YORK = ZoneInfo("Asia/Tokyo"), ZoneInfo("America/New_York")


def at(text, zone=TOKYO):
    return datetime.fromisoformat(text).replace(tzinfo=zone).timestamp()


WEDNESDAY = at("2026-12-30 15:00")


def meaning(typed, zone, now, month_first=False):
    try:
        return " or ".join(spell(each, zone) for each in readings(typed, zone, now, month_first))
    except Refusal as refusal:
        assert all(translator(each)(refusal.key, **refusal.arguments) for each in LANGUAGES)
        return refusal.key.removeprefix("start-")


@pytest.mark.parametrize(
    ("now", "table"),
    [(WEDNESDAY, WEDNESDAY_AT_THREE), (at("2026-12-31 00:10"), THURSDAY_AT_TEN_PAST_MIDNIGHT)],
    ids=["afternoon", "small hours"],
)
def test_each_spelling_has_its_meaning(now, table):
    found = [(typed, meant, meaning(typed, TOKYO, now)) for typed, meant in cases(table)]
    assert not "\n".join(str(each) for each in found if each[1] != each[2])


def test_in_japanese_the_month_comes_first():
    assert meaning("1/8 20:00", TOKYO, WEDNESDAY, True) == "2027-01-08 20:00"


def test_two_readings_are_refused_by_naming_both():
    with pytest.raises(Refusal) as refused:
        read("10:00", TOKYO, WEDNESDAY)
    assert refused.value.arguments == {"readings": "`2026-12-30 22:00` · `2026-12-31 10:00`"}


@pytest.mark.parametrize(
    ("now", "typed", "meant"),
    [
        ("2027-03-13 20:00", "2027/3/14 02:30", "skipped"),
        ("2027-03-13 20:00", "in 2 days", "2027-03-15 20:00"),
        ("2027-03-13 20:00", "in 48 hours", "2027-03-15 21:00"),
        ("2026-10-31 20:00", "1:30am", "2026-11-01 01:30 UTC-0400 or 2026-11-01 01:30 UTC-0500"),
        ("2027-07-01 12:00", "8pm EST", "2027-07-01 20:00 or 2027-07-01 21:00"),
        ("2027-07-01 12:00", "8pm EDT", "2027-07-01 20:00"),
        ("2027-07-01 12:00", "8pm PT", "2027-07-01 23:00"),
    ],
)
def test_summer_time(now, typed, meant):
    assert meaning(typed, NEW_YORK, at(now, NEW_YORK)) == meant


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "zone", ["UTC", "America/New_York", "America/Port-au-Prince", "America/Argentina/Buenos_Aires"]
)
def test_an_offer_and_its_label_both_read_as_its_moment(language, zone):
    zone, t, now = ZoneInfo(zone), translator(language), at("2026-10-31 20:00", NEW_YORK)
    for typed in ("1:30", "10:00", "next sun 8", "noon", "in 2 weeks"):
        offered = offers(typed, zone, now, t)
        for texts in (offered, offered.values()):
            assert [read(each, zone, now) for each in texts] == readings(typed, zone, now)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    ("typed", "zones"),
    [
        ("fri 8:00 ET", {"America/New_York"}),
        ("fri 8pm ET", {"America/New_York"}),
        ("fri 8:00 UTC", {"UTC"}),
        ("fri 8:00", {"Asia/Tokyo"}),
        ("fri 8pm CST", {"America/Chicago", "Asia/Shanghai"}),
    ],
)
def test_a_chosen_reading_keeps_the_zone_that_was_typed(language, typed, zones):
    offered, moments = (
        offers(typed, TOKYO, WEDNESDAY, translator(language)),
        readings(typed, TOKYO, WEDNESDAY),
    )
    for texts in (offered, offered.values()):
        assert [read(each, TOKYO, WEDNESDAY) for each in texts] == moments
        assert {zone_of(each, TOKYO) for each in texts} == zones


def test_any_jumble_is_read_or_refused_and_fits_discords_list():
    rng, t = Random(0), translator("en")
    pieces = [piece for typed, _ in cases(WEDNESDAY_AT_THREE) for piece in typed.split()]
    for _ in range(1500):
        typed = rng.choice(["", " ", "-"]).join(rng.choices(pieces, k=rng.randint(1, 4)))
        offered = offers(typed, NEW_YORK, WEDNESDAY, t)
        assert 0 < len(offered) <= 25, typed
        assert all(0 < len(text) <= 100 for offer in offered.items() for text in offer), typed


async def test_the_start_option_offers_both_readings_and_takes_the_chosen_one(club):
    ann = club.guest("Ann")
    choices = await ann.actor.autocomplete(club.channel, "event create", "start", "fri 10:00")
    assert [each["value"][-5:] for each in choices] == ["10:00", "22:00"]
    shown = await ann.slash("event create", game="koira", name="Cup", start=choices[1]["value"])
    assert f"<t:{at(choices[1]['value'], ZoneInfo('UTC')):.0f}:" in shown.text
