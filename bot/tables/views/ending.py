"""What a table that is over says of its result, in public and on each hand."""

from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.tables import results
from bot.tables.table import Phase, Player, Table
from bot.tables.views import podium, seat_names
from bot.tables.views.controls import after_game
from bot.tables.views.past_game import stand_ins
from bot.tables.views.play import after_closing
from bot.tables.views.ranking import Placing, Ranking, read
from bot.ui.drawing.result import ResultPicture
from bot.ui.names import UNCUT, WIDTH, SeatHolder
from bot.ui.screen import Block, Image, Picture, Screen
from data import scopes


def ranking_of(table: Table, t: Translator, width: int = WIDTH) -> Ranking:
    """From the very results that are stored for it."""
    outcome, people = table.position.outcome(), results.personal(table)
    scores = outcome.scores if outcome else ()
    return read(table.setup.game, people, results.places(table), scores, t, width)


def ended_picture(table: Table, t: Translator) -> Picture | None:
    draw = RENDERERS[table.setup.game].result_picture
    if draw is None or table.phase is not Phase.FINISHED:
        return None
    by_seat = sorted(ranking_of(table, t, UNCUT).podium)
    faces = [
        SeatHolder(each.name, cpu=False)
        if each.user_id
        else SeatHolder(seat_names.cpu_name(each.seat, t), cpu=True)
        for each in by_seat
    ]
    picture = draw(table.position.view(None), faces, t)
    forfeits = {each.seat for each in by_seat if each.is_forfeit}
    if forfeits and isinstance(picture, ResultPicture):
        places = [each.place or 0 for each in by_seat]
        return picture.with_forfeits(t(f"{table.setup.game}-name"), places, forfeits, t)
    return picture


def ended_table_screen(
    table: Table, t: Translator, image: Image | None = None, footnote: str = ""
) -> Screen:
    """For a finished table, or a closed one. `footnote` has the rating changes."""
    title = seat_names.title(table, t)
    if table.phase is Phase.FINISHED:
        ranking = ranking_of(table, t)
        heading = seat_names.heading(table, t) + ("" if image else f"\n### {t('result-heading')}")
        lines = [*([] if image else podium.lines(ranking, t)), *_tie_break(table, ranking, t)]
    elif results.is_stored(table):
        ranking = ranking_of(table, t)
        heading = f"{seat_names.heading(table, t)}\n{t(f'closed-{table.closure}')}"
        lines = _so_far(table, ranking, t)
    else:
        return Screen(
            [f"-# {title}\n{t(f'closed-{table.closure}')}", footnote, after_closing(table, t)]
        )
    text = "\n".join([*lines, *podium.notes(ranking, t), *_reservations(table, ranking, t)])
    blocks = [heading, image or "", text, footnote, after_game(table, t)]
    return Screen(blocks, RENDERERS[table.setup.game].colour)


def own_result(table: Table, player: Player, t: Translator) -> list[Block]:
    """For the hand at a finished table. It lists all the scores if no public message does."""
    ranking = ranking_of(table, t)
    own = ranking.of(player.user_id)
    if any(each.is_forfeit for each in ranking.podium):
        # The totals in the news above are then not in the order of the places.
        names = [name.removeprefix("💤") for name in seat_names.names(table, t)]
        listed = [each for each in ranking.placings if each is not own or table.game.has_winner]
        told = podium.lines(ranking._replace(placings=listed), t)
        told += [*podium.notes(ranking, t), *stand_ins(ranking, names, t)]
    elif table.mode.has_public_message or not table.game.has_winner:
        others = [each for each in podium.featured(ranking) if each is not own]
        told = podium.lines(ranking._replace(placings=others), t)
    else:
        told = podium.lines(ranking, t)
    lines = [_verdict(table, own, t), *told, *_tie_break(table, ranking, t)]
    if player.substitute:
        lines.append(f"-# {t('result-you-substitute')}")
    lines += _reservations(table, ranking, t)
    return ["\n".join(lines), after_game(table, t)]


def _tie_break(table: Table, ranking: Ranking, t: Translator) -> list[str]:
    """Not after a forfeit, which the cards know nothing of."""
    explain = RENDERERS[table.setup.game].tie_break
    if explain is None or any(each.is_forfeit for each in ranking.podium):
        return []
    return explain(table.position.view(None), seat_names.names(table, t), t).splitlines()


def _verdict(table: Table, own: Placing | None, t: Translator) -> str:
    if own is None or own.place is None or own.score is None:
        return t("result-you-unplaced")
    if own.is_forfeit:
        return t("result-you-forfeit")
    if table.game.has_winner:
        return t("result-you-placed", place=own.place, score=own.score)
    return t("result-you-safe" if own.place == 1 else f"{table.setup.game}-result-you-lost")


def _so_far(table: Table, ranking: Ranking, t: Translator) -> list[str]:
    """The seats of an unfinished game: the open ones by their scores, then the settled ones."""
    game, scores_of = table.setup.game, RENDERERS[table.setup.game].scores
    if scores_of is None:
        return podium.lines(ranking, t)
    scores, names = scores_of(table.position.view(None)), seat_names.names(table, t)

    def line(seat: int) -> str:
        if table.position.has_finished(seat):
            return f"✅\u00a0**{names[seat]}** · {t('result-safe')}"
        key = "result-points" if table.game.has_winner else "result-cards"
        return f"{podium.UNPLACED}\u00a0**{names[seat]}** · {t(key, score=scores[seat])}"

    seats = [seat for seat in range(len(scores)) if not ranking.at(seat)]
    seats.sort(key=scores.__getitem__, reverse=table.game.has_winner)
    settled = [(each.place == 1, podium.line(game, [each], t)) for each in ranking.podium]
    return [
        *(text for is_safe, text in settled if is_safe),
        *map(line, seats),
        *(text for is_safe, text in settled if not is_safe),
    ]


def _reservations(table: Table, ranking: Ranking, t: Translator) -> list[str]:
    """Why the standings will not show this game, or not for everyone."""
    if table.setup.taken_from:
        return [f"-# {t('result-note-practice')}"]
    if table.setup.day:
        note = "result-note-daily" + "-own" * scopes.is_person(table.scope_id)
        key = note if table.phase is Phase.FINISHED else "daily-unfinished"
        return [f"-# {t(key)}"]
    if table.phase is Phase.FINISHED:
        return []
    counted = sum(not each.is_substitute for each in ranking.placings)
    if counted == sum(not player.substitute for player in table.players):
        return []
    return [f"-# {t('result-note-others-uncounted' if counted else 'result-note-uncounted')}"]
