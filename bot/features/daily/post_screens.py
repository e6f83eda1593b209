"""What a channel sees of the daily deal. Others have yet to play it, so no card is named."""

from bot.features.daily import board_screen
from bot.features.daily.boards import DayBoard, Summary
from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.tables.views import seat_names
from bot.tables.views.controls import posted_by
from bot.ui.custom_ids import custom_id
from bot.ui.markup import small
from bot.ui.names import Person, safe
from bot.ui.screen import Button, Screen, Style, in_rows
from engine.registry import GAMES

TOP = 3


def shared_day_screen(board: DayBoard, poster: Person, t: Translator) -> Screen:
    own, top = board_screen.own_entry(board, poster.id), board.entries[:TOP]
    listed = board_screen.listing(board, top, poster.id, t)
    if board.is_own:
        listed = board_screen.own_lines(board, safe(poster.name), t)
    feats = board_screen.feats(safe(poster.name), board, own, t) if own else []
    play = Button(t("daily-button-play-today"), custom_id("dailyplay", board.game), Style.GREEN)
    whole = Button(t("daily-button-board"), custom_id("day", board.game, board.day, 0))
    facts = _facts(board, t)
    return Screen(
        [
            board_screen.heading(board, t),
            "\n".join([*listed, small(facts) if facts else ""]).rstrip(),
            "\n".join([*feats, posted_by(poster, t)]),
            (play,) if board.is_own else (play, whole),
        ],
        RENDERERS[board.game].colour,
    )


def morning_custom_ids(day: str) -> dict[str, str]:
    """By game. The date only tells one morning's post from another's."""
    return {name: custom_id("dailyplay", name, day) for name, game in GAMES.items() if game.daily}


def morning_screen(summary: Summary, t: Translator, with_names: bool) -> Screen:
    def results(board: DayBoard) -> str:
        top = board.entries[:TOP]
        if not with_names:
            top = [each._replace(name=t("anonymous", number=n)) for n, each in enumerate(top, 1)]
        title = f"**{seat_names.game_title(board.game, t)}**"
        return "\n".join(
            [title, *board_screen.listing(board, top, None, t), f"-# {_facts(board, t)}"]
        )

    play = tuple(
        Button(t(f"{game}-name"), target, Style.GREEN)
        for game, target in morning_custom_ids(summary.day).items()
    )
    return Screen(
        [
            f"### {t('morning-heading')}\n-# {summary.day}",
            *map(results, summary.boards),
            f"{t('morning-streak', days=summary.streak)}\n{t('morning-play')}",
            *in_rows(play),
        ]
    )


def _facts(board: DayBoard, t: Translator) -> str:
    par = [t("daily-par", merit=board_screen.merit(board.game, board.par, t))] if board.par else []
    players = [] if board.is_own else [t("daily-players", count=len(board.entries))]
    return " · ".join([*players, *par])
