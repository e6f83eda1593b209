"""Voiding a result, as a moderator sees it."""

from collections.abc import Sequence

from bot.locales import Words
from bot.scenes import cast
from bot.scenes.routes import route
from bot.scenes.screen import Button, Menu, Screen, Style
from bot.scenes.stats import player_names
from data.voiding import Case

LISTED = 25


def void_list_screen(void_games: Sequence[tuple[int, str]], t: Words) -> Screen:
    entries = tuple(Button(_title(*each, t), route("voiding", each[0])) for each in void_games)
    return Screen([t("void-how"), Menu(t("void-choose"), entries) if entries else ""])


def confirm_screen(case: Case, t: Words) -> Screen:
    cancel = Button(t("button-cancel"), route("voids"))
    question = t("void-ask-restore" if case.is_void else "void-ask")
    return Screen([_summary(case, t), question, (cancel, _switch(case, t))])


def done_screen(case: Case, t: Words) -> Screen:
    undo = Button(t("void-undo"), route("void", case.id, int(not case.is_void)))
    return Screen([_summary(case, t), t("void-done" if case.is_void else "void-restored"), (undo,)])


def _switch(case: Case, t: Words) -> Button:
    if case.is_void:
        return Button(t("void-restore"), route("void", case.id, 0), Style.GREEN)
    return Button(t("void-confirm"), route("void", case.id, 1), Style.RED)


def _title(game_id: int, game: str, t: Words) -> str:
    return f"{cast.game_title(game, t)} · {t('table-number', id=str(game_id))}"


def _summary(case: Case, t: Words) -> str:
    names = player_names([each.name for each in case.placings], t)
    placings = [
        t("void-placing", place=each.place, name=name)
        for each, name in zip(case.placings, names, strict=True)
    ]
    heading = f"**{_title(case.id, case.game, t)}**\n-# <t:{int(case.finished_at)}:f>"
    return "\n".join([heading, *placings])
