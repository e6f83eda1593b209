"""Watching a table, and who may open which hands."""

from random import Random

import pytest

from bot.features.watch.deals import PastDeals
from bot.features.watch.screens import live_screen, past_screen
from bot.i18n import translator
from bot.i18n.sources import LANGUAGES
from bot.tables.table import Phase, Player, Setup, Table
from engine import match
from engine.dealer import Deal, SeededDealer
from engine.record import Step
from engine.registry import GAMES
from tests.support.events import Evening
from tests.support.places import in_chat, play, press, slash
from tests.support.quick import finish, make_move, press_custom_id, shows_cards, shrink
from tests.support.wording import says, words

EN = translator("en")


class Redealer(SeededDealer):
    """Deals as its seed does so many times, and then quite differently."""

    def __init__(self, times):
        super().__init__("seed")
        self.times = times

    def deal(self, label, deck, seats, each):
        self.times -= 1
        return SeededDealer("seed" if self.times >= 0 else "other").deal(label, deck, seats, each)


def played(name, seats, dealer, deals):
    """A table whose deal of this number has just begun, or which is over; and its log."""
    game, rng = GAMES[name], Random(0)
    state, steps = match.begin(game, seats, {}, dealer)
    while state.to_act() and sum(bool(step.deal) for step in steps) < deals:
        seat = state.to_act()[0]
        steps += match.play(
            game, state, seat, game.strategy.beginner(state.view(seat), rng), dealer
        )
    setup = Setup(name, seats, game.check(seats, {}), "en")
    table = Table(1, 1, 1, setup, "", 0, [Player(1, "Ann", 0)], phase=Phase.PLAYING, state=state)
    table.move_numbers = [0] * seats
    return table, steps


@pytest.mark.parametrize(("name", "seats"), [("yozure", 3), ("yozure", 4), ("tokyoline", 3)])
def test_nothing_that_can_be_opened_depends_on_the_deal_in_play(name, seats):
    def all_pages(dealer):
        table, steps = played(name, seats, dealer, 3)
        deals, made = PastDeals(table, steps), sum(bool(step.move) for step in steps)
        assert len(deals.moves) == 2 and deals.moves[-1].stop == made
        numbers = (None, -1, *range(0, made, 7), made - 1, made, 10**6)
        return steps[-1].deal, [past_screen(table, deals, each, EN) for each in numbers]

    (deal, pages), (other_deal, other_pages) = all_pages(Redealer(9)), all_pages(Redealer(2))
    assert deal != other_deal and pages == other_pages


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_fullest_table_fits_a_message_with_every_hand_shown(language):
    """As plain text, which a message falls back to when its emoji would not fit."""
    table, steps = played("tokyoline", 6, SeededDealer("seed"), 3)
    table.players = [Player(seat + 1, f"{seat}" + "*" * 31, seat) for seat in range(6)]
    deals = PastDeals(table, steps)
    for number in (5, 11, 60, 65, 71):
        blocks = past_screen(table, deals, number, translator(language)).blocks
        assert sum(len(each) for each in blocks if isinstance(each, str)) <= 4000


def test_a_game_of_one_deal_has_nothing_to_open():
    assert PastDeals(*played("koira", 4, SeededDealer("seed"), 2)).moves == []


def test_a_deal_from_what_is_left_of_the_deck_opens_nothing_before_it():
    table, steps = played("tokyoline", 2, SeededDealer("seed"), 2)
    rest = steps[0].deal.stock
    steps[-1] = Step(deal=Deal([rest[:10], rest[10:20]], rest[20:]))
    assert PastDeals(table, steps).moves == []


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_live_view_is_the_same_wherever_the_hidden_cards_lie(game, language):
    table, _ = played(game, 4, SeededDealer("seed"), 1)
    rng, t, dealer = Random(1), translator(language), SeededDealer("seed")
    for _ in range(30):
        state, seat = table.state, table.state.to_act()[0]
        table.state = GAMES[game].imagine(state.view(seat), rng)
        imagined, table.state = live_screen(2, table, t), state
        assert live_screen(2, table, t) == imagined
        state.apply(seat, rng.choice(state.legal_moves(seat)), dealer)


async def into_the_second_deal(club, *guests):
    rng, by_id = Random(0), {guest.id: guest for guest in guests}
    while (table := club.table()).dealt < 2:
        await make_move(by_id[table.awaited[0].user_id], table, rng)
    await club.wait(3)


async def test_a_watcher_follows_the_play_and_gives_up_sitting_in_to_see_past_hands(club):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    await club.start("tokyoline", ann, players=2, deals=2)
    first = club.table().position.copy()
    watching = await bo.press(club.board(), words("button-watch"))
    assert watching.ephemeral and not watching.enabled("pasthands", "move")
    assert says(await press_custom_id(bo, watching, "onlook:1"), "watch-refused-no-deal")

    await into_the_second_deal(club, ann)
    watching, now = club.look(watching.message), club.table().position
    warning = await bo.press(watching, words("button-past-hands"))
    assert says(warning, "watch-gives-up-seat")
    assert says(await press_custom_id(bo, warning, "pasthands:1:3"), "watch-gives-up-seat")
    opened = await bo.press(warning, words("button-show-hands"))
    assert opened.ephemeral and club.table().onlookers == (bo.id,)
    hidden = first.view(club.table().player(ann.id).seat)
    assert shows_cards(opened.text, "tokyoline", hidden, EN)
    assert not any(shows_cards(opened.text, "tokyoline", now.view(seat), EN) for seat in (0, 1))

    await club.restart()
    assert says(await press_custom_id(bo, club.board(), "sit:1"), "refused-onlooker")
    watching = await bo.press(club.look(watching.message), "watch")
    await finish(club, ann)
    await club.wait(3)
    assert club.look(watching.message).enabled("details")


async def test_nobody_who_has_held_a_seat_opens_past_hands(club):
    ann, bo, cy = map(club.guest, ("Ann", "Bo", "Cy"))
    await club.start("tokyoline", ann, bo, players=2, deals=2)
    await into_the_second_deal(club, ann, bo)
    assert (await ann.press(club.board(), words("button-watch"))).enabled("leave")
    await press_custom_id(bo, bo.hand, "quit:1")
    await press_custom_id(cy, club.board(), "sit:1")
    assert club.table().is_seated(cy.id)
    watching = await press_custom_id(bo, club.board(), "watch:1")
    assert says(watching, "watch-heading") and not watching.enabled("pasthands")
    for guest in (ann, bo, cy):
        for route in ("pasthands:1", "pasthands:1:0", "onlook:1"):
            answer = await press_custom_id(guest, club.board(), route)
            assert answer.text == words("refused-has-played")
        await club.wait(6)


async def test_erasure_forgets_an_onlooker(club):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    await club.start("tokyoline", ann, players=2, deals=2)
    await into_the_second_deal(club, ann)
    await press_custom_id(bo, club.board(), "onlook:1")
    assert club.table().onlookers
    asked = await press_custom_id(bo, await bo.slash("help"), "erasing")
    await bo.press(asked, *asked.enabled("erase"))
    await club.wait(5)
    assert str(bo.id) not in str(club.sql("SELECT * FROM tables, table_users"))


async def test_where_nobody_can_sit_in_past_hands_open_at_once(club):
    ann, bo, cy = map(club.guest, ("Ann", "Bo", "Cy"))
    night = await Evening.create(club, ann, ann, bo, game="tokyoline")
    await night.step("round")
    await night.take_hands(ann, bo)
    await into_the_second_deal(club, ann, bo)
    opened = await press_custom_id(cy, night.message, "pasthands:1")
    assert says(opened, "history-next") and not club.table().onlookers


async def test_a_daily_deal_cannot_be_watched_even_by_its_player(club, monkeypatch):
    shrink(monkeypatch, work=100)
    ann = club.guest("Ann")
    await ann.slash("yozure daily")
    for route in ("watch:1", "pasthands:1", "onlook:1"):
        answer = await press_custom_id(ann, await ann.slash("help"), route)
        assert answer.text == words("refused-unknown-button")


async def test_a_table_in_a_group_dm_can_be_watched(venue):
    ann, bo = in_chat(venue)
    await slash(venue, ann, "tokyoline start", cpu="easy", players=2, deals=1)
    await press(venue, ann, "start")
    watching = await press(venue, bo, "watch")
    assert says(watching, "watch-heading")
    before = watching.text
    await play(venue, ann.room, moves=2)
    await venue.wait(5)
    assert venue.server.current(watching).text != before
