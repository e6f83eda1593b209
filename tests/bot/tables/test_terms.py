"""The host changes a lobby's terms in a modal."""

import pytest

from bot.tables import length
from bot.tables.table import Pace, Phase, Setup
from engine.cpu.levels import Level
from engine.registry import GAMES
from tests.support.forms import open_form
from tests.support.pings import notified
from tests.support.quick import press_custom_id
from tests.support.wording import says, words


@pytest.fixture
def ann(club):
    return club.guest("Ann")


@pytest.fixture
def bo(club):
    return club.guest("Bo")


async def settings(guest, label=None):
    return await open_form(guest, guest.hand, label or words("button-terms"))


async def test_those_seated_see_what_changed_and_a_form_outlives_a_restart(club, ann, bo):
    await ann.slash("koira start")
    await bo.press(club.board(), "join")
    before, form = club.board().text, await settings(ann)
    await form.send(players=["6"], pace=["fast"], cpu=["easy"], **{"switches-0": ["take_one"]})
    setup = club.table().setup
    assert (setup.seats, setup.pace, setup.level) == (6, Pace.FAST, Level.EASY)
    assert GAMES["koira"].house_rules(6, setup.options) == {"take_one": True}
    for shown in (club.board(), bo.hand):
        [line] = [line for line in shown.text.splitlines() if says(line, "lobby-changed")]
        assert says(line, "pace-fast") and says(line, "koira-option-take_one")
        assert not says(line, "koira-option-split_ties")
    assert says(before, "lobby-length-filling", people=2, seats=4)
    form = await settings(ann)
    await club.restart()
    await form.send(**{"switches-0": []})
    assert GAMES["koira"].house_rules(6, club.table().setup.options) == {}
    await ann.press(ann.hand, "start")
    assert notified(club) == [{bo.id}]


@pytest.mark.parametrize("game", GAMES)
async def test_forms_hold_every_option_and_change_nothing_as_they_stand(club, ann, game):
    unusual = {
        option.name: next(value for value in option.values if value != option.default)
        for option in GAMES[game].options
    }
    await ann.slash(f"{game} start", **unusual)
    before, offered = club.table(), set()
    for button in ann.hand.enabled("terms"):
        form = await settings(ann, button)
        offered |= {*form.fields, *(each for name in form.fields for each in form.offers(name))}
        await form.send()
    assert offered >= unusual.keys() and club.table().version == before.version


async def test_a_default_follows_the_seats_and_a_choice_does_not(club, ann):
    await ann.slash("yozure start")
    await (await settings(ann)).send(players=["3"])
    assert club.table().setup.options["rounds"] == 6
    await (await settings(ann)).send(rounds=["3"])
    assert club.table().setup.options["rounds"] == 4
    await (await settings(ann)).send(rounds=["usual"])
    assert club.table().setup.options["rounds"] == 6


async def test_a_form_that_has_been_overtaken_changes_nothing(club, ann, bo):
    await ann.slash("tokyoline start", cpu="expert")
    form = await settings(ann)
    for guest in (bo, club.guest("Cy")):
        await guest.press(club.board(), "join")
    before = club.table().setup
    assert says(await form.send(players=["2"]), "refused-fewer-seats")
    rules = await settings(ann, words("button-house-rules", page=1))
    assert says(await rules.send(scoring=["1"]), "refused-expert-rules")
    for answer in ("deals=99", "gone=1", "pace=", "players=x"):
        refusal = await press_custom_id(ann, ann.hand, f"setterms:1:{answer}")
        assert says(refusal, "refused-old-form")
    for route in ("terms:1:0", "setterms:1:pace=slow", "whenfull:1:1", "tonight:1:4"):
        assert says(await press_custom_id(bo, bo.hand, route), "refused-not-host")
    assert club.table().setup == before
    await (await settings(ann)).send(cpu=["easy"])
    before, form = club.table().setup, await settings(ann)
    assert form.offers("players") == ["3", "4", "5", "6"]
    await ann.press(club.board(), "start")
    assert says(await form.send(pace=["slow"]), "refused-started")
    assert club.table().setup == before


async def test_fewer_seats_can_fill_a_table_that_starts_when_full(club, ann, bo):
    await ann.slash("tokyoline start")
    await ann.press(ann.hand, "whenfull")
    await bo.press(club.board(), "join")
    await (await settings(ann)).send(players=["2"])
    assert club.table().phase is Phase.PLAYING


def test_the_estimate_follows_the_rules_the_people_and_the_pace():
    def seconds(people, pace=Pace.NORMAL, **chosen):
        options = GAMES["yozure"].check(4, chosen)
        return length.seconds(Setup("yozure", 4, options, "en", pace=pace), people)

    assert seconds(4, rounds=8) == pytest.approx(2 * seconds(4), rel=0.15)
    assert seconds(1, Pace.SLOW) == seconds(1) < seconds(2) < seconds(4) < seconds(2, Pace.SLOW)
