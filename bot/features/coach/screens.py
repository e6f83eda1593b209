"""A player's costliest decisions, one to a page."""

from bot.features.coach.reviews import Review
from bot.features.history.replay import held
from bot.features.history.screens import Shelf, ranking_of, seat_names, title
from bot.games.registry import SCENES
from bot.i18n import Words
from bot.tables.views import podium
from bot.tables.views import seat_names as cast
from bot.ui import paging
from bot.ui.custom_ids import route
from bot.ui.screen import Button, Divider, Screen, Style
from data.history import Bygone
from engine.record import Record
from engine.registry import GAMES


def notice_screen(game: Bygone, text: str, t: Words) -> Screen:
    return Screen([f"-# {title(game, t)}", text], SCENES[game.game].colour)


def review_screen(
    game: Bygone,
    seats: int,
    review: Review,
    page: int,
    user_id: int,
    t: Words,
    record: Record | None = None,
) -> Screen:
    scene, own = SCENES[game.game], ranking_of(game, t).of(user_id)
    heading = f"-# {title(game, t)}" + (f" · {podium.standing(game.game, own, t)}" if own else "")

    shelf = Shelf(user_id, 0)
    if not review.findings:
        verdict = t("review-none", count=review.decisions)
        replay = Button(t("history-button-replay"), route("replay", game.id, 0, *shelf, 0))
        return Screen((heading, verdict, (replay,)), scene.colour)
    page, pages = paging.clamp(page, len(review.findings), 1)
    (number, view, made), mistake = review.findings[page]
    names = cast.beside_cards(game.game, seat_names(game, seats, t, number, record))
    table = scene.table(view, names, t)
    aim = "win" if GAMES[game.game].has_winner else "safe"
    reason = [scene.reason(view, mistake.advice, t)] if mistake.advice else []
    cost = t(f"review-cost-{aim}", points=round(mistake.cost * 100))
    verdict = t(
        "review-verdict",
        made=scene.move(made, t),
        better=scene.move(mistake.better, t),
        cost="\n".join([*reason, cost]),
    )
    return Screen(
        [
            f"{heading}\n### {t('review-heading', rank=page + 1)}",
            table.rpartition("\n\n")[2],
            held(scene, t("hand-your-cards"), view, t),
            Divider(),
            verdict,
            paging.pager(page, pages, lambda to: route("reviewed", game.id, to), t),
            (
                Button(t("review-button-again"), route("again", game.id, number), Style.GREEN),
                Button(t("review-button-replay"), route("replay", game.id, number, *shelf, page)),
            ),
        ],
        scene.colour,
        game.game,
    )
