"""A player's costliest decisions, one to a page."""

from bot.history.reviews import Review
from bot.locales import Words
from bot.scenes import paging, podium
from bot.scenes.history import Shelf, ranking_of, seat_names, title
from bot.scenes.registry import SCENES
from bot.scenes.routes import route
from bot.scenes.screen import Button, Divider, Screen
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

    def replay(key: str, number: int) -> tuple[Button]:
        return (Button(t(key), route("replay", game.id, number, *Shelf(user_id, 0))),)

    if not review.findings:
        verdict = t("review-none", count=review.decisions)
        blocks = (heading, verdict, replay("history-button-replay", 0))
        return Screen(blocks, scene.colour)
    page, pages = paging.clamp(page, len(review.findings), 1)
    (number, view, made), mistake = review.findings[page]
    hand = scene.hand(view, seat_names(game, seats, t, number, record), t, "")
    seen = "\n".join(block for block in hand if block and isinstance(block, str))
    cards = scene.cards(view, t)
    aim = "win" if GAMES[game.game].has_winner else "safe"
    verdict = t(
        "review-verdict",
        made=scene.move(made, t),
        better=scene.move(mistake.better, t),
        cost=t(f"review-cost-{aim}", points=round(mistake.cost * 100)),
    )
    return Screen(
        [
            f"{heading}\n### {t('review-heading', rank=page + 1)}",
            seen,
            "" if cards in seen else t("review-cards", cards=cards),
            Divider(),
            verdict,
            paging.pager(page, pages, lambda to: route("reviewed", game.id, to), t),
            replay("review-button-replay", number),
        ],
        scene.colour,
    )
