"""A player's costliest decisions, one to a page."""

from bot.features.coach.reviews import Review
from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.tables.attendance import Attendance
from bot.tables.views import podium, seat_names
from bot.tables.views.past_game import HistoryPage, held, names_by_seat, ranking_of, title
from bot.ui import paging
from bot.ui.custom_ids import custom_id
from bot.ui.screen import Button, Divider, Screen, Style
from data.archive import PastGame
from engine.record import Record
from engine.registry import GAMES


def notice_screen(game: PastGame, text: str, t: Translator) -> Screen:
    return Screen([f"-# {title(game, t)}", text], RENDERERS[game.game].colour)


def review_screen(
    game: PastGame,
    review: Review,
    page: int,
    user_id: int,
    t: Translator,
    record: Record,
) -> Screen:
    renderer, own = RENDERERS[game.game], ranking_of(game, t).of(user_id)
    heading = f"-# {title(game, t)}" + (f" · {podium.standing(game.game, own, t)}" if own else "")

    history_page = HistoryPage(user_id, 0)
    if not review.findings:
        verdict = t("review-none", count=review.decisions)
        replay = Button(
            t("history-button-replay"), custom_id("replay", game.id, 0, *history_page, 0)
        )
        return Screen((heading, verdict, (replay,)), renderer.colour)
    page, pages = paging.clamp(page, len(review.findings), 1)
    (number, view, made), mistake = review.findings[page]
    movers = names_by_seat(game, Attendance(game.people, record), t, number + 1)
    names = seat_names.beside_cards(game.game, movers)
    table = renderer.table(view, names, t)
    aim = "win" if GAMES[game.game].has_winner else "safe"
    advice = mistake.advice
    reason = [renderer.reason(view, advice, t)] if advice and renderer.reason else []
    # From the rounded chances, which the reason may quote.
    best = advice.value if advice else mistake.cost
    cost = t(
        f"review-cost-{aim}", points=max(1, round(best * 100) - round((best - mistake.cost) * 100))
    )
    verdict = t(
        "review-verdict",
        made=renderer.move(view, made, t),
        better=renderer.move(view, mistake.better, t),
        cost="\n".join([*reason, cost]),
    )
    return Screen(
        [
            f"{heading}\n### {t('review-heading', rank=page + 1)}",
            table.rpartition("\n\n")[2],
            held(renderer, t("hand-your-cards"), view, t),
            Divider(),
            verdict,
            paging.pager(page, pages, lambda to: custom_id("reviewed", game.id, to), t),
            (
                Button(t("review-button-again"), custom_id("again", game.id, number), Style.GREEN),
                Button(
                    t("review-button-replay"),
                    custom_id("replay", game.id, number, *history_page, page),
                ),
            ),
        ],
        renderer.colour,
        game.game,
    )
