"""Pictures: that they can always be drawn, say what is true, and survive any name."""

import pickle
import re
from dataclasses import replace
from functools import cache
from io import BytesIO
from itertools import combinations, pairwise
from random import Random

import pytest
from PIL import Image, ImageChops

from bot.games.koira import picture_art as koira_art
from bot.games.koira.picture_trick import Mark
from bot.games.registry import RENDERERS
from bot.games.yozure import picture_art as yozure_art
from bot.i18n import translator
from bot.i18n.sources import LANGUAGES
from bot.ui.drawing import canvas, lettering
from bot.ui.drawing.chart import PENS, LineChart
from bot.ui.drawing.lettering import Type, drawable
from bot.ui.drawing.shapes import stencil
from bot.ui.names import SeatHolder
from engine.games.koira import events as koira_events
from engine.games.tokyoline.cards import STATIONS
from engine.games.tokyoline.trick import Counted
from engine.games.yozure.events import SetAside, TrickEnded
from engine.registry import GAMES
from tests.support.spectating import spectate

AWKWARD = ["@everyone", "あ" * 32, "محمد" * 8, "🙂🙂", "**x**", "W" * 32, "a\n\u202eb\ud800", ""]
PLAIN = [SeatHolder(name, False) for name in "ABCDEFGH"]
EN = translator("en")
every_table = pytest.mark.parametrize(
    ("name", "seats"), [(name, seats) for name in RENDERERS for seats in GAMES[name].seats]
)


@cache
def views(name, seats, seed=0):
    """Seed 0 plays the usual game, and the others random options."""
    rng = Random(f"{seats}/{seed}")
    options = {option.name: rng.choice(option.values) for option in GAMES[name].options}
    return list(spectate(name, seats, seed, options if seed else {}))


def tables(name, seats, seed=0, t=EN):
    build = RENDERERS[name].table_picture
    return [(view, build(view, PLAIN[:seats], t)) for view in views(name, seats, seed)[:-1]]


def opened(picture):
    return Image.open(BytesIO(picture.draw())).convert("RGB")


def on_a_phone_in_grey(image):
    return image.convert("L").resize((290, 290 * image.height // image.width), Image.Resampling.BOX)


def plainly_different(one, other):
    """How many pixels are at least a quarter of the way from black to white apart."""
    return sum(ImageChops.difference(one, other).histogram()[64:])


@pytest.fixture
def cut_short(monkeypatch):
    """Collects each text that did not fit its room, and checks that the font has every text."""
    found = set()

    def watched(text, style, room=None):
        assert all(map(lettering._nearest, text)), f"{text!r} would show boxes"
        if room and lettering.lettering(text, Type(min(style.size, 24))).width * 0.8 > room + 4:
            found.add(text)
        return lettering.lettering(text, style, room)

    monkeypatch.setattr(canvas, "lettering", watched)
    return found


@every_table
def test_any_game_is_drawn_at_one_size_whatever_its_players_are_called(name, seats, cut_short):
    renderer, t = RENDERERS[name], translator(LANGUAGES[seats % 2])
    faces = [SeatHolder(AWKWARD[(seat + seats) % 8], seat % 2 == 0) for seat in range(seats)]
    *playing, end = views(name, seats, 1)
    built = [renderer.table_picture(view, faces, t) for view in playing]
    result = renderer.result_picture(end, faces, t)
    assert all(0 < len(picture.alt) <= 1000 for picture in (*built, result))
    for picture in (built[0], *Random(seats).sample(built, 3), result):
        sent = pickle.loads(pickle.dumps(picture))
        assert sent == picture
        assert hash(sent) == hash(picture)
        png = sent.draw()
        assert len(png) < 100_000
        assert Image.open(BytesIO(png)).size == (720, 480)
    names = [each.fitted(720) for each in lettering.names_of(faces, t)]
    assert all(any(each in text for each in names) for text in cut_short)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("seats", [4, 6])
def test_every_station_fits_its_sign_even_as_a_trump(seats, language, cut_short):
    t = translator(language)
    table = next(table for _, table in tables("tokyoline", seats, t=t) if table.line)
    stops = [
        table.stops[0]._replace(
            play=Counted(0, card, *next(iter(numbers.items())), True, False, False, False),
            station=t(f"tokyoline-station-{card}"),
            reading="",
        )
        for card, numbers in STATIONS.items()
    ]
    for first in range(0, len(stops), seats):
        replace(table, stops=tuple(stops[first : first + seats])).draw()
    assert not cut_short


@pytest.mark.parametrize(
    ("given", "drawn"),
    [
        ("@everyone", "@everyone"),
        ("**x**", "**x**"),
        ("=1+1", "=1+1"),
        ("!!!", "!!!"),
        ("さくら🌸", "さくら"),
        ("👩\u200d🚀 Kim ❤\ufe0f", "Kim"),
        ("𝓛𝓾𝓷𝓪", "Luna"),
        ("Łukasz Şahin", "Lukasz Sahin"),
        ("Ма\u0336ша", "Маша"),
        ("محمد", "Player 1"),
        ("محمد" * 8, "Player 1"),
        ("김민수_1", "Player 1"),
        ("🙂🙂", "Player 1"),
        ("\u3164", "Player 1"),
    ],
)
def test_a_name_is_drawn_as_far_as_the_font_allows(given, drawn):
    assert lettering.names_of([SeatHolder(given, False)], EN)[0].fitted(720) == drawn


@pytest.mark.parametrize("text", ["W" * 32, "あ" * 32, "\ufdfa" * 32 + "W" * 32, "i", ""])
@pytest.mark.parametrize("room", [20, 80, 400])
def test_text_stays_in_its_room(text, room):
    assert lettering.lettering(drawable(text), Type(30), room).width <= room


@pytest.mark.parametrize("name", list(RENDERERS))
def test_pictures_are_equal_exactly_when_they_look_the_same(name):
    built = [table for _, table in tables(name, 3)[:24]]
    for (one, png), (other, other_png) in pairwise((each, each.draw()) for each in built):
        assert (one == other) == (png == other_png)


def test_setting_cards_aside_does_not_redraw_the_table():
    quiet = [
        after == before
        for (_, before), (view, after) in pairwise(tables("yozure", 4))
        if view.phase == "aside" and isinstance(view.events[-1], SetAside)
    ]
    assert quiet == [True] * 12


@pytest.mark.parametrize("suits", [yozure_art.SUITS, koira_art.SUITS])
def test_suits_differ_in_shape(suits):
    small = [stencil(shape, 20, 20) for _, shape in suits.values()]
    assert all(plainly_different(*pair) > 40 for pair in combinations(small, 2))


def test_koiras_suits_have_four_colours():
    assert len({colour for colour, _ in koira_art.SUITS.values()}) == 4


def test_every_seat_can_have_a_line_that_differs_in_shape():
    assert len({pen.marker for pen in PENS}) >= max(game.seats[-1] for game in GAMES.values())
    assert len({(pen.dashes, pen.width) for pen in PENS}) == len(PENS)


def test_the_winning_card_and_trump_show_on_a_phone_in_greyscale():
    def shows(marked, **unmarked):
        one, other = (on_a_phone_in_grey(opened(p)) for p in (marked, replace(marked, **unmarked)))
        return plainly_different(one, other) > 40

    night = next(
        table
        for _, table in tables("yozure", 4)
        if any(seat.winning and seat.trump for seat in table.seats)
    )
    assert shows(night, seats=tuple(seat._replace(winning=False) for seat in night.seats))
    assert shows(night, seats=tuple(seat._replace(trump=False) for seat in night.seats))

    baize = next(
        table
        for view, table in tables("koira", 8)
        if view.phase == 2 and view.table and view.table[-1].cards[0][1] == view.trump
    )
    assert shows(baize, plays=tuple(play._replace(mark=Mark.NONE) for play in baize.plays))
    assert shows(baize, trumps_count=False)

    custom_id = next(
        table
        for _, table in tables("tokyoline", 6)
        if all(stop.play for stop in table.stops) and any(stop.play.trump for stop in table.stops)
    )
    for mark in ("winning", "trump"):
        stops = [
            stop._replace(play=stop.play._replace(**{mark: False})) for stop in custom_id.stops
        ]
        assert shows(custom_id, stops=tuple(stops))


@pytest.mark.parametrize("seats", [3, 4])
def test_yozure_keeps_a_finished_trick_on_show_and_crowns_only_a_card_that_can_win(seats):
    for view, table in (each for seed in range(4) for each in tables("yozure", seats, seed)):
        cards = {seat: each.card for seat, each in enumerate(table.seats) if each.card}
        crowned = [seat for seat, each in enumerate(table.seats) if each.winning]
        if view.trick:
            best = view.winning.seat
            assert cards == {play.seat: play.card for play in view.trick}
            assert crowned == ([best] if view.is_matched or best != view.leader else [])
        elif any(isinstance(event, TrickEnded) for event in view.events[-3:]):
            ended = view.last_trick
            assert cards == {play.seat: play.card for play in ended.plays}
            assert crowned == ([] if ended.winner is None else [ended.winner])
        if table.coming:
            assert [each.change for each in table.seats] == [f"→{total}" for total in view.totals]
        else:
            assert tuple(each.total for each in table.seats) == view.totals


@pytest.mark.parametrize("seats", [3, 8])
def test_koira_keeps_a_finished_trick_on_show_and_crowns_its_winner(seats):
    for seed in range(4):
        for view, table in tables("koira", seats, seed)[1:]:
            assert 0 < len(table.plays) <= len(table.plays) + table.open_places <= seats
            crowned = [play for play in table.plays if play.mark is Mark.BEST]
            match view.events[-1]:
                case koira_events.Won(seat, cards):
                    assert [play.seat for play in crowned] == [seat]
                    assert {play.cards[0] for play in table.plays} <= set(cards)
                case koira_events.Completed(seat, plays):
                    assert [play.seat for play in crowned] == [seat]
                    assert tuple(play.cards for play in table.plays) == plays
                case _ if view.phase == 2 and view.table:
                    assert [play.cards for play in crowned] == [view.to_beat.cards]


def test_tokyo_line_keeps_a_finished_trick_on_show_and_crowns_its_winner():
    between = [(view, table) for view, table in tables("tokyoline", 4)[1:] if not view.plays]
    assert len(between) == 39
    for view, table in between:
        won, _ = view.past_tricks[-1]
        assert [stop.play.card for stop in table.stops if stop.play.winning] == [won.card]
        assert {stop.name.given: stop.score for stop in table.stops} == dict(
            zip("ABCD", view.scores, strict=True)
        )


@pytest.mark.parametrize("name", list(RENDERERS))
@pytest.mark.parametrize("seed", range(3))
def test_the_result_agrees_with_the_outcome(name, seed):
    game, end = GAMES[name], views(name, 4, seed)[-1]
    outcome = game.imagine(end, Random(0)).outcome()
    result = RENDERERS[name].result_picture(end, PLAIN[:4], EN)
    order = ["ABCD".index(each.name.given) for each in result.standings]
    assert [outcome.places[seat] for seat in order] == sorted(outcome.places)
    notable = 1 if game.has_winner else max(outcome.places)
    assert {each.given for each in result.featured} == {
        "ABCD"[seat] for seat in order if outcome.places[seat] == notable
    }
    ends = outcome.scores if game.has_winner else end.hand_sizes
    assert [each.line[-1] for each in result.standings] == [ends[seat] for seat in order]


@pytest.mark.parametrize(
    "values", [(), (1500,), (7, 7, 7), (-0.5, 0.25), (0, 1e6), tuple(range(1000, 1500))]
)
def test_a_line_chart_draws_any_run_of_values(values, cut_short):
    image = opened(LineChart(values, "🙂 レーティング", "Rating"))
    chart = image.crop((0, 96, *image.size))
    assert any(r > 240 and b < 100 for _, (r, _, b) in chart.getcolors()) == bool(values)
    assert not cut_short


def test_each_card_emoji_is_a_distinct_small_square_with_a_name_that_discord_takes(game):
    art = RENDERERS[game].card_emoji.art
    images = {emoji.draw() for emoji in art.values()}
    assert len(images) == len({emoji.name for emoji in art.values()}) == len(art)
    assert all(
        Image.open(BytesIO(png)).size == (128, 128) and len(png) < 256 << 10 for png in images
    )
    for text, emoji in art.items():
        assert (
            RENDERERS[game].card_emoji.swap(f"({text})", lambda found: found.name)
            == f"({emoji.name})"
        )
        assert re.fullmatch("[a-z0-9_]{2,32}", emoji.name)
