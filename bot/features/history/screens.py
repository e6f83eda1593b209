"""A player's past games: the list, and one game's page."""

from typing import NamedTuple

import msgspec

from bot.features.history import positions
from bot.games.registry import SCENES
from bot.i18n import Words
from bot.tables.table import Setup
from bot.tables.views import podium
from bot.tables.views import seat_names as cast
from bot.tables.views.controls import countdown
from bot.tables.views.public import HASH_DIGITS
from bot.tables.views.ranking import Placing, Ranking, read
from bot.ui import paging
from bot.ui.custom_ids import route
from bot.ui.names import escaped
from bot.ui.screen import Button, Divider, Download, Menu, Screen, Style
from data.history import Bygone
from engine.record import Record

PAGE = 6
COMPANY_SHOWN = 2


class Shelf(NamedTuple):
    """The page of someone's history that a game was taken from, for the way back."""

    user_id: int
    page: int


def title(game: Bygone, t: Words) -> str:
    return f"{cast.game_title(game.game, t)} · {t('table-number', id=str(game.id))}"


def ranking_of(game: Bygone, t: Words, record: Record | None = None) -> Ranking:
    """Only the record knows the CPUs' scores, so without it they are left out."""
    places, scores = (record.places, record.scores) if record else ((), ())
    return read(game.game, game.people, game.places or places, scores, t)


def seat_names(
    game: Bygone, seats: int, t: Words, move: int | None = None, record: Record | None = None
) -> list[str]:
    """By seat: who had last played there by this move, or by the end. The record tells of CPUs."""
    names = {each.user_id: escaped(each.name) for each in ranking_of(game, t).placings}
    movers = positions.last_movers(game.people, move, record)
    return [
        names[movers[seat]] if seat in movers else cast.cpu_label(seat, t) for seat in range(seats)
    ]


def stand_ins(ranking: Ranking, names: list[str], t: Words) -> list[str]:
    """Small print for each seat whose `seat_names` entry is not the name it is ranked under."""
    starters = [each for each in ranking.podium if each.user_id and not each.is_substitute]
    pairs = [(names[each.seat], escaped(each.name)) for each in starters]
    shown = (cast.beside_cards(ranking.game, pair) for pair in pairs if pair[0] != pair[1])
    return ["-# " + t("history-stand-in", name=name, owner=owner) for name, owner in shown]


def list_screen(name: str, games: list[Bygone], shelf: Shelf, pages: int, t: Words) -> Screen:
    heading, colour = f"-# {cast.game_title(name, t)}", SCENES[name].colour
    rankings = [(game, ranking_of(game, t)) for game in games]
    played = [(game, each, own) for game, each in rankings if (own := each.of(shelf.user_id))]
    if not played:
        return Screen([heading, t("history-none", game=name)], colour)
    entries = tuple(
        Button(_headline(game, own, t), route("past", game.id, *shelf)) for game, _, own in played
    )
    return Screen(
        [
            f"{heading}\n### {t('history-heading', name=escaped(played[0][2].name))}",
            "\n".join(_entry(*each, t) for each in played),
            Menu(t("history-choose"), entries),
            paging.pager(
                shelf.page, pages, lambda to: route("history", name, shelf.user_id, to), t
            ),
        ],
        colour,
    )


def game_screen(
    game: Bygone, record: Record | None, why_not: str, viewer: int, shelf: Shelf, t: Words
) -> Screen:
    """`why_not` says why there is no record to show, if there is none."""
    back = Button(t("history-button-list"), route("history", game.game, *shelf))
    heading = f"**{title(game, t)}**\n-# {' · '.join(_terms(game, t))}"
    ranking = ranking_of(game, t, record)
    result = [*podium.lines(ranking, t), *podium.notes(ranking, t)]
    if game.day:
        result.append(f"-# {t('result-note-daily' if game.is_complete else 'daily-unfinished')}")
    if game.is_void:
        result.append(t("history-void-note"))
    if record is None:
        return Screen([heading, "\n".join(result), why_not, (back,)], SCENES[game.game].colour)
    actions = [Button(t("history-button-replay"), route("replay", game.id, 0, *shelf), Style.BLUE)]
    if game.participant(viewer):
        actions.append(Button(t("button-review"), route("review", game.id)))
    download = Button(t("history-button-record"), route("record", game.id))
    digits = (record.seed_hash or "")[:HASH_DIGITS]
    seal = digits and f"-# 🔒 {t('seal', hash=digits)}"
    return Screen(
        [
            heading,
            "\n".join(result),
            Divider(),
            _ending(game, record, ranking, t),
            (*actions, download),
            (back,),
            seal,
        ],
        SCENES[game.game].colour,
        game.game,
    )


def record_screen(game: Bygone, record: Record, t: Words) -> Screen:
    file = Download(f"{game.game}-{game.id}.json", msgspec.json.encode(record) + b"\n")
    advice = t("history-record", file=file.filename)
    return Screen([f"-# {title(game, t)}", file, advice], SCENES[game.game].colour)


def _headline(game: Bygone, own: Placing, t: Words) -> str:
    parts = [t("table-number", id=str(game.id)), podium.standing(game.game, own, t)]
    return " · ".join([*parts, t("history-void")] if game.is_void else parts)


def _entry(game: Bygone, ranking: Ranking, own: Placing, t: Words) -> str:
    others = [escaped(each.name) for each in ranking.placings if each is not own]
    company = t("list-separator").join(others[:COMPANY_SHOWN])
    if others[COMPANY_SHOWN:]:
        company += f" +{len(others) - COMPANY_SHOWN}"
    facts = [countdown(game.finished_at), t("history-daily", day=game.day) if game.day else company]
    if game.day or own.is_substitute:
        facts.append(t("history-uncounted"))
    sign = "🚫" if game.is_void else podium.sign(game.game, own)
    return f"{sign} **{_headline(game, own, t)}**\n-# {' · '.join(filter(None, facts))}"


def _terms(game: Bygone, t: Words) -> list[str]:
    setup = msgspec.json.decode(game.setup, type=Setup).resolved()
    terms = [f"<t:{int(game.finished_at)}:f>"]
    if game.day:
        terms.append(t("history-daily", day=game.day))
    if game.is_complete and len({person.seat for person in game.people}) < setup.seats:
        terms.append(t("cpu-level", level=t(f"level-{setup.level}")))
    if setup.hints:
        terms.append(t("hints-on"))
    return terms + cast.changed_options(setup, t)


def _ending(game: Bygone, record: Record, ranking: Ranking, t: Words) -> str:
    names = seat_names(game, len(record.seats), t, record=record)
    end = positions.after(record, len(positions.moves_of(record)))
    story = SCENES[game.game].ending(end.view(None), cast.beside_cards(game.game, names), t)
    return "\n".join([f"**{t('history-by-cards')}**", *stand_ins(ranking, names, t), story])
