"""A player's past games: the list, and one game's page."""

import msgspec

from bot.features.history import narration
from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.tables import positions
from bot.tables.attendance import Attendance
from bot.tables.table import Setup
from bot.tables.views import podium, seat_names
from bot.tables.views.controls import countdown
from bot.tables.views.past_game import HistoryPage, names_by_seat, ranking_of, stand_ins, title
from bot.tables.views.play import play_button
from bot.tables.views.public import HASH_DIGITS
from bot.tables.views.ranking import Placing, Ranking
from bot.ui import paging
from bot.ui.custom_ids import custom_id
from bot.ui.names import escaped
from bot.ui.screen import Button, Divider, Download, Menu, Screen, Style
from data import scopes
from data.archive import PastGame
from engine.record import Record

PAGE = 6
OPPONENTS_SHOWN = 2


def list_screen(
    name: str, games: list[PastGame], history_page: HistoryPage, pages: int, t: Translator
) -> Screen:
    heading, colour = f"-# {seat_names.game_title(name, t)}", RENDERERS[name].colour
    rankings = [(game, ranking_of(game, t)) for game in games]
    played = [
        (game, each, own) for game, each in rankings if (own := each.of(history_page.user_id))
    ]
    if not played:
        return Screen([heading, t("history-none", game=name), (play_button(name, t),)], colour)
    entries = tuple(
        Button(_headline(game, own, t), custom_id("past", game.id, *history_page))
        for game, _, own in played
    )
    return Screen(
        [
            f"{heading}\n### {t('history-heading', name=escaped(played[0][2].name))}",
            "\n".join(_entry(*each, t) for each in played),
            Menu(t("history-choose"), entries),
            paging.pager(
                history_page.page,
                pages,
                lambda to: custom_id("history", name, history_page.user_id, to),
                t,
            ),
        ],
        colour,
    )


def game_screen(
    game: PastGame,
    record: Record | None,
    why_not: str,
    viewer: int,
    history_page: HistoryPage,
    t: Translator,
) -> Screen:
    """`why_not` says why there is no record to show, if there is none."""
    back = Button(t("history-button-list"), custom_id("history", game.game, *history_page))
    heading = f"**{title(game, t)}**\n-# {' · '.join(_terms(game, t))}"
    ranking = ranking_of(game, t, record)
    result = [*podium.lines(ranking, t), *podium.notes(ranking, t)]
    if game.day:
        note = "result-note-daily" + "-own" * scopes.is_person(game.scope_id)
        result.append(f"-# {t(note if game.is_complete else 'daily-unfinished')}")
    if game.is_void:
        result.append(t("history-void-note"))
    if record is None:
        return Screen([heading, "\n".join(result), why_not, (back,)], RENDERERS[game.game].colour)
    actions = [
        Button(
            t("history-button-replay"), custom_id("replay", game.id, 0, *history_page), Style.BLUE
        )
    ]
    if game.participant(viewer):
        actions.append(Button(t("button-review"), custom_id("review", game.id)))
    download = Button(t("history-button-record"), custom_id("record", game.id))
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
        RENDERERS[game.game].colour,
        game.game,
    )


def record_screen(game: PastGame, record: Record, t: Translator) -> Screen:
    file = Download(f"{game.game}-{game.id}.json", msgspec.json.encode(record) + b"\n")
    advice = t("history-record", file=file.filename)
    return Screen([f"-# {title(game, t)}", file, advice], RENDERERS[game.game].colour)


def _headline(game: PastGame, own: Placing, t: Translator) -> str:
    parts = [t("table-number", id=str(game.id)), podium.standing(game.game, own, t)]
    return " · ".join([*parts, t("history-void")] if game.is_void else parts)


def _entry(game: PastGame, ranking: Ranking, own: Placing, t: Translator) -> str:
    others = [escaped(each.name) for each in ranking.placings if each is not own]
    opponents = t("list-separator").join(others[:OPPONENTS_SHOWN])
    if others[OPPONENTS_SHOWN:]:
        opponents += f" +{len(others) - OPPONENTS_SHOWN}"
    facts = [
        countdown(game.finished_at),
        t("history-daily", day=game.day) if game.day else opponents,
    ]
    if game.day or own.is_substitute:
        facts.append(t("history-uncounted"))
    sign = "🚫" if game.is_void else podium.sign(game.game, own)
    return f"{sign} **{_headline(game, own, t)}**\n-# {' · '.join(filter(None, facts))}"


def _terms(game: PastGame, t: Translator) -> list[str]:
    setup = msgspec.json.decode(game.setup, type=Setup).resolved()
    terms = [f"<t:{int(game.finished_at)}:f>"]
    if game.day:
        terms.append(t("history-daily", day=game.day))
    if game.is_complete and len({person.seat for person in game.people}) < setup.seats:
        terms.append(t("cpu-level", level=t(f"level-{setup.level}")))
    if setup.hints:
        terms.append(t("hints-on"))
    return terms + seat_names.changed_options(setup, t)


def _ending(game: PastGame, record: Record, ranking: Ranking, t: Translator) -> str:
    attendance = Attendance(game.people, record)
    names = names_by_seat(game, attendance, t)
    told = narration.narrate(game, record, attendance, len(positions.moves_of(record)), t)
    return "\n".join([f"**{t('history-by-cards')}**", *stand_ins(ranking, names, t), told])
