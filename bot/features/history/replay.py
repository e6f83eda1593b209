"""A past game a move at a time, with every hand face up."""

from collections.abc import Callable

from bot.features.history import narration
from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.tables import positions
from bot.tables.attendance import Attendance
from bot.tables.views import podium
from bot.tables.views.past_game import (
    HistoryPage,
    deal_name,
    held,
    names_by_seat,
    ranking_of,
    stand_ins,
    title,
)
from bot.ui.custom_ids import custom_id
from bot.ui.paging import stepper
from bot.ui.screen import Button, Divider, Menu, Screen
from data.archive import PastGame
from engine.record import Record

MOVES_SKIPPED = 10
STOPS = 8
"""How many places a game of one deal offers to jump to."""
MENU_ENTRIES = 25


def replay_screen(
    game: PastGame,
    record: Record,
    made: int,
    history_page: HistoryPage,
    t: Translator,
    review_page: int | None = None,
) -> Screen:
    """The position after `made` moves. Opened from a page of a review, it leads back there."""
    renderer, moves = RENDERERS[game.game], positions.moves_of(record)
    made = max(0, min(made, len(moves)))
    attendance, state = Attendance(game.people, record), positions.after(record, made)
    ranking, names = ranking_of(game, t, record), names_by_seat(game, attendance, t, made)
    as_text = renderer.card_emoji.as_text
    small_print, names = map(as_text, stand_ins(ranking, names, t)), list(map(as_text, names))
    hands = [held(renderer, f"**{name}**", state.view(seat), t) for seat, name in enumerate(names)]
    if made < len(moves):
        coming = moves[made]
        assert coming.seat is not None and coming.move is not None
        mover = names_by_seat(game, attendance, t, made + 1)[coming.seat]
        move = renderer.move(state.view(coming.seat), coming.move, t)
        upcoming = [t("history-next", name=as_text(mover), move=move)]
    else:
        upcoming = [
            t("history-over"),
            *map(as_text, (*podium.lines(ranking, t), *podium.notes(ranking, t))),
        ]

    from_review = () if review_page is None else (review_page,)

    def route_to(number: int) -> str:
        return custom_id("replay", game.id, number, *history_page, *from_review)

    back = Button(t("history-button-game"), custom_id("past", game.id, *history_page))
    if from_review:
        back = Button(t("review-button-back"), custom_id("reviewed", game.id, review_page))

    return Screen(
        [
            f"-# {title(game, t)} · {made} / {len(moves)}",
            narration.narrate(game, record, attendance, made, t),
            Divider(),
            "\n".join([*hands, *small_print]),
            "\n".join([*narration.comings(game, attendance, made, t), *upcoming]),
            stepper(made, len(moves), MOVES_SKIPPED, route_to),
            _stops(record, len(moves), route_to, t),
            (back,),
        ],
        renderer.colour,
        game.game,
    )


def _stops(record: Record, moves: int, route_to: Callable[[int], str], t: Translator) -> Menu:
    starts = positions.deal_starts(record)[: MENU_ENTRIES - 1]
    if len(starts) > 1:
        stops = {at: deal_name(record.game, index, t) for index, at in enumerate(starts)}
    else:
        stride = MOVES_SKIPPED * -(-moves // (MOVES_SKIPPED * STOPS))
        stops = {at: t("history-stop-move", number=at) for at in range(0, moves, stride)}
    stops[moves] = t("history-stop-end")
    entries = tuple(Button(label, route_to(at)) for at, label in stops.items())
    return Menu(t("history-jump"), entries)
