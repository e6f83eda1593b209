"""House rules as typed, and editing an event."""

from contextlib import nullcontext

import pytest

from bot.features.events import dates, entry, house_rules, terms
from bot.features.events.mode import slot_of
from bot.i18n import translator
from bot.i18n.refusal import Refusal
from bot.i18n.sources import LANGUAGES
from bot.runtime.clock import DAY, HOUR
from bot.ui.names import Person
from engine.registry import GAMES
from tests.support.events import Season
from tests.support.forms import open_form
from tests.support.made_up_events import FIRST_ID, event_of, played
from tests.support.wording import says, words

T = translator("en")


@pytest.mark.parametrize(
    ("game", "typed", "rules"),
    [
        ("yozure", "rounds=12 five_tricks", {"rounds": 12, "five_tricks": True}),
        ("yozure", "ＲＯＵＮＤＳ：４、", {"rounds": 4}),
        ("koira", "min run 3; take_one=no", {"min_run": 3}),
        ("tokyoline", "must_win: false,scoring=points", {"must_win": False, "scoring": "points"}),
    ],
)
def test_house_rules_are_read(game, typed, rules):
    assert house_rules.read(game, typed, T) == rules


@pytest.mark.parametrize(
    "typed", ["rounds=13", "rounds=1.2", "rounds=-1", "rounds=1 2", "rounds=2 rounds=3", "deals=1"]
)
def test_unclear_house_rules_are_refused(typed):
    with pytest.raises(Refusal):
        house_rules.read("yozure", typed, T)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_each_suggestion_adds_a_rule_until_all_are_chosen(game, language):
    t, typed = translator(language), ""
    for count in range(1, len(GAMES[game].options) + 1):
        offers = house_rules.suggest(game, typed, t)[bool(typed) :]
        assert {len(house_rules.read(game, each, t)) for each in offers} == {count}
        typed = max(offers, key=len)
        assert len(typed) <= 100


@pytest.mark.parametrize(
    ("name", "then"),
    [
        ("Cup", "Cup 2"),
        ("Season 9", "Season 10"),
        ("第3期リーグ", "第4期リーグ"),
        ("x" * 50, "x" * 48 + " 2"),
    ],
)
def test_the_next_season_is_named_after_the_last(name, then):
    assert terms.next_season(event_of("", name=name), 0).name == then


def test_a_time_that_the_clocks_skip_moves_only_that_date():
    # 01:30 on 27 March 2027, the day before London's clocks go forward.
    event = event_of("", starts_at=1806111000, repeat_days=1, time_zone="Europe/London")
    second = dates.date_after(event, event.starts_at)
    walls = [dates.written(e, event.time_zone) for e in (second, dates.date_after(event, second))]
    assert walls == ["2027-03-28 02:30", "2027-03-29 01:30"]


@pytest.mark.parametrize(
    ("organiser", "by_moderator", "is_allowed"),
    [(0, False, False), (0, True, True), (1, False, True)],
)
def test_an_organiser_cannot_choose_the_best_that_lifts_them(organiser, by_moderator, is_allowed):
    # A leads by best game, and B by the sum.
    tables = played("ABCD"), played("CBDA"), played("DBCA")
    event = event_of("ABCD", *tables, user_id=FIRST_ID + organiser)
    with nullcontext() if is_allowed else pytest.raises(Refusal):
        terms.edit(event, {"best": 1}, "UTC", 0, by_moderator)
    assert event.best == (1 if is_allowed else None)


def test_after_the_last_round_only_those_who_have_played_can_join():
    event = event_of("ABCD", played("ABCD"), rounds=1)
    entry.sit_out(event, [FIRST_ID])
    entry.join(event, Person(FIRST_ID, "A"))
    with pytest.raises(Refusal):
        entry.join(event, Person(1, "Newcomer"))
    assert len(event.players) == 4


async def edit(night, form, guest=None, **answers):
    guest = guest or night.organiser
    page = await guest.press(await guest.press(night.message, "eventinfo"), "eventedit")
    [button] = [each for each in page.enabled("eventedit") if f":{form}#" in each]
    return await (await open_form(guest, page, button)).send(**answers)


async def test_an_edit_is_told_to_those_who_are_in(club):
    ann, bo, cy = (club.guest(name) for name in ("Ann", "Bo", "Cy"))
    terms = {"start": "in 30 hours", "repeat": "weekly", "rules": "trump=any"}
    season = await Season.create(club, ann, bo, cy, **terms)
    date = season.date
    await edit(season, "schedule")
    assert season.pings == []
    await edit(season, "wording", name="Cup: 1 = 50%", description="@everyone\n**win**")
    assert "Cup: 1 = 50%" in season.message.text and "@\u200beveryone \\*\\*" in season.message.text
    await edit(season, "rules1", scoring=["1"])
    await edit(season, "schedule", start=dates.written(date + DAY, "UTC"), best="２")
    [ping] = season.pings
    assert season.pinged() == [{bo.id, cy.id}] * 3 and f"<t:{season.date}:F>" in ping.text
    assert says(ping, "event-changed", term=words("event-term-best"), value="2")
    assert says(await edit(season, "schedule", best="x"), "event-refused-number")
    assert says(await edit(season, "schedule", start=""), "event-refused-repeat-needs-start")
    await season.go_to(date)
    assert not season.tables() and date + DAY - 60 < season.date <= date + DAY
    page = await ann.press(await ann.press(season.message, "eventinfo"), "eventedit")
    rules = await open_form(ann, page, page.enabled("eventedit")[-1])
    await season.attend(bo, cy)
    options = season.tables()[0].setup.options
    assert (options["trump"], options["scoring"]) == ("any", "points")
    assert says(await rules.send(scoring=["0"]), "event-refused-rules-fixed")
    assert not says(season.message, "event-changed")


async def test_saving_the_forms_keeps_a_chosen_rule_and_the_zone_that_was_typed(club):
    terms = {"game": "yozure", "rules": "rounds=4", "start": "fri 8pm ET", "repeat": "weekly"}
    season = await Season.create(club, club.guest("Ann"), **terms)
    await edit(season, "rules1")
    await edit(season, "schedule", start="sat 8pm")
    assert dates.written(season.date, "America/New_York").endswith("20:00")
    assert club.sql("SELECT rules, time_zone FROM events") == [('{"rounds":4}', "America/New_York")]
    await edit(season, "schedule", start="sat 20:00 London time")
    assert club.sql("SELECT time_zone FROM events") == [("Europe/London",)]


async def test_an_event_without_a_schedule_can_give_its_next_round_a_time(club):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    season = await Season.create(club, ann, ann, bo)
    await season.step("round")
    await season.play_out()
    assert says(await edit(season, "schedule", rounds="1"), "event-refused-rounds-played", least=2)
    await edit(season, "schedule", start="in 30 hours")
    assert season.date > club.services.clock.now() + 29 * HOUR
    await season.attend(ann, bo)
    assert slot_of(season.tables()[0]).round == 2 and not says(season.message, "event-next-date")


async def test_the_rules_option_offers_those_of_the_chosen_game(club):
    ann = club.guest("Ann")
    offers = await ann.actor.autocomplete(
        club.channel, "event create", "rules", "take", game="koira"
    )
    assert [each["value"] for each in offers] == [words("koira-option-take_one")]
