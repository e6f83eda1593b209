"""A player's past games: the list, and one game's page."""

from typing import NamedTuple

import msgspec

from bot.locales import Words
from bot.scenes import cast, paging
from bot.scenes.board import HASH_DIGITS
from bot.scenes.controls import countdown
from bot.scenes.names import safe
from bot.scenes.podium import MEDALS
from bot.scenes.registry import SCENES
from bot.scenes.routes import route
from bot.scenes.screen import Button, Download, Menu, Screen, Style
from bot.tables.table import Setup
from data.history import Bygone, Participant
from engine.record import Record
from engine.registry import GAMES

PAGE = 6
COMPANY_SHOWN = 2


class Shelf(NamedTuple):
    """The page of someone's history that a game was taken from, for the way back."""

    user_id: int
    page: int


def title(game: Bygone, t: Words) -> str:
    return f"{cast.game_title(game.game, t)} · {t('table-number', id=str(game.id))}"


def seat_names(game: Bygone, seats: int, t: Words, move: int | None = None) -> list[str]:
    """By seat: who had last played there by this move, or by the end."""

    def last_played(person: Participant) -> int:
        return max((own for own in person.own_moves if move is None or own <= move), default=-1)

    def holder(seat: int) -> str:
        if held := [person for person in game.people if person.seat == seat]:
            return _name(max(held, key=last_played), t)
        return "🤖" + cast.cpu_name(seat, t)

    return [holder(seat) for seat in range(seats)]


def list_screen(name: str, games: list[Bygone], shelf: Shelf, pages: int, t: Words) -> Screen:
    heading, colour = f"-# {cast.game_title(name, t)}", SCENES[name].colour
    played = [(game, owner) for game in games if (owner := game.participant(shelf.user_id))]
    if not played:
        return Screen([heading, t("history-none", game=name)], colour)
    entries = tuple(
        Button(_headline(game, owner, t), route("past", game.id, *shelf)) for game, owner in played
    )
    return Screen(
        [
            f"{heading}\n### {t('history-heading', name=_name(played[0][1], t))}",
            "\n".join(_entry(game, owner, t) for game, owner in played),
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
    void = t("history-void-note") if game.is_void else ""
    if record is None:
        results = "\n".join(f"**{_name(p, t)}** · {_result(game, p, t)}" for p in game.people)
        return Screen([heading, results, void, why_not, (back,)], SCENES[game.game].colour)
    actions = [Button(t("history-button-replay"), route("replay", game.id, 0, *shelf), Style.BLUE)]
    if game.participant(viewer):
        actions.append(Button(t("button-review"), route("review", game.id)))
    download = Button(t("history-button-record"), route("record", game.id))
    digits = (record.seed_hash or "")[:HASH_DIGITS]
    seal = digits and f"-# 🔒 {t('seal', hash=digits)}"
    return Screen(
        [heading, _ranking(game, record, t), void, (*actions, download), (back,), seal],
        SCENES[game.game].colour,
    )


def record_screen(game: Bygone, record: Record, t: Words) -> Screen:
    file = Download(f"{game.game}-{game.id}.json", msgspec.json.encode(record) + b"\n")
    advice = t("history-record", file=file.filename)
    return Screen([f"-# {title(game, t)}", file, advice], SCENES[game.game].colour)


def _name(person: Participant, t: Words) -> str:
    return t("history-former") if person.name is None else safe(person.name)


def _standing(name: str, place: int, score: int, t: Words) -> str:
    if GAMES[name].has_winner:
        return t("history-placed", place=place, score=score)
    return t("history-safe" if place == 1 else "history-lost")


def _result(game: Bygone, person: Participant, t: Words) -> str:
    if person.is_forfeit or person.score is None:
        return t("history-forfeit")
    return _standing(game.game, person.place, person.score, t)


def _headline(game: Bygone, owner: Participant, t: Words) -> str:
    parts = [t("table-number", id=str(game.id)), _result(game, owner, t)]
    return " · ".join([*parts, t("history-void")] if game.is_void else parts)


def _entry(game: Bygone, owner: Participant, t: Words) -> str:
    others = [_name(person, t) for person in game.people if person is not owner]
    company = t("list-separator").join(others[:COMPANY_SHOWN])
    if others[COMPANY_SHOWN:]:
        company += f" +{len(others) - COMPANY_SHOWN}"
    about = t("history-daily", day=game.day) if game.day else company
    facts = " · ".join(filter(None, (countdown(game.finished_at), about)))
    sign = "🚫" if game.is_void else _sign(game.game, owner.place)
    return f"{sign} **{_headline(game, owner, t)}**\n-# {facts}"


def _sign(name: str, place: int) -> str:
    if GAMES[name].has_winner:
        return MEDALS.get(place, "▫️")
    return "✅" if place == 1 else "▫️"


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


def _ranking(game: Bygone, record: Record, t: Words) -> str:
    names = seat_names(game, len(record.seats), t)
    lines = [
        f"{_sign(game.game, place)} **{name}** · {_standing(game.game, place, score, t)}"
        for place, name, score in sorted(zip(record.places, names, record.scores, strict=True))
    ]
    forfeits = (person for person in game.people if person.is_forfeit)
    return "\n".join(
        [*lines, *(f"-# {t('result-note-forfeit', names=_name(p, t), count=1)}" for p in forfeits)]
    )
