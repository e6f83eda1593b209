"""Asking to be called, and the call itself."""

from bot.features.calls.limits import COOLDOWN
from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.runtime.clock import HOUR
from bot.tables.table import Table
from bot.tables.views import seat_names
from bot.tables.views.controls import countdown, join_button, mentions
from bot.ui.custom_ids import custom_id
from bot.ui.screen import Button, Screen, Style, in_rows
from data.calls import CallRequest
from engine.registry import GAMES


def request_screen(request: CallRequest | None, t: Translator) -> Screen:
    games = [each for each in request.games if each in GAMES] if request else []

    def game_button(game: str) -> Button:
        is_on = game in games
        target = custom_id("callfor", game, int(not is_on))
        return Button(t(f"{game}-name"), target, emoji="✅" if is_on else RENDERERS[game].emoji)

    any_game = Button(t("calls-button-any"), custom_id("callfor", "", 1), Style.BLUE)
    limits = t("calls-limits", hours=int(COOLDOWN // HOUR))
    if request is None:
        text, last = f"{t('calls-off')}\n-# {limits}", [any_game]
    else:
        names = t("list-separator").join(t(f"{game}-name") for game in games)
        state = t("calls-on", games=names) if request.games else t("calls-on-any")
        lapse = t("calls-lapse", day=f"<t:{int(request.lapses_at)}:D>")
        renew = Button(t("calls-button-renew"), custom_id("callfor", next(iter(games), ""), 1))
        text = f"{state}\n-# {limits}\n-# {lapse}"
        last = [any_game] * bool(request.games) + [renew, _stop_button(t)]
    return Screen([text, *in_rows(list(map(game_button, GAMES))), tuple(last)])


def _stop_button(t: Translator) -> Button:
    return Button(t("calls-button-stop"), custom_id("callfor", "", 0))


def call_screen(table: Table, called: list[int], t: Translator) -> Screen:
    news = t(
        "calls-ping-tonight" if table.enough else "calls-ping",
        host=mentions([table.players[0].user_id]),
        game=seat_names.game_title(table.setup.game, t),
    )
    text = f"{mentions(called)}\n{news}\n-# {t('calls-why')}"
    return Screen([text, (join_button(table, t), _stop_button(t))])


def coming_call(moment: float, t: Translator) -> str:
    return f"-# 🔔 {t('calls-coming', when=countdown(moment))}"
