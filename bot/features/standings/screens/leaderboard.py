"""A game's leaderboard, and the top of every game's."""

from collections.abc import Sequence

from bot.features.standings.entries import Span
from bot.features.standings.pages import FEW_GAMES, Filters, Leaderboard, Sort
from bot.features.standings.ratings import PROVISIONAL_GAMES
from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.tables.views import seat_names
from bot.tables.views.controls import post_button, posted_by
from bot.tables.views.podium import MEDALS
from bot.ui import paging
from bot.ui.custom_ids import custom_id
from bot.ui.names import Person, escaped
from bot.ui.screen import Block, Button, Divider, Row, Screen, Style, in_rows
from data.counting import Opponents
from data.standings import Standing
from engine.registry import GAMES

OWN = "👈"


def leaderboard_custom_id(game: str, filters: Filters, page: int = 0) -> str:
    return custom_id("leaders", game, *filters, page)


def sort_key(game: str, by: Sort) -> str:
    """The message that names an order."""
    return "standings-by-" + (by if by is Sort.RATING or GAMES[game].has_winner else "safety")


def rating_text(rating: int, games: int) -> str:
    return f"{rating}?" if games < PROVISIONAL_GAMES else str(rating)


def gain_text(gain: int) -> str:
    """Signs, not triangles: in Japanese scoring a triangle that points up means minus."""
    return f"+{gain}" if gain > 0 else f"−{-gain}" if gain else "±0"


def record_text(game: str, line: Standing, t: Translator) -> str:
    if not GAMES[game].has_winner:
        lost = line.games - line.wins
        return t("standings-record-losses", games=line.games, lost=lost, share=_lost_share(line))
    place = f"{line.places / line.games:.1f}"
    facts = [t("standings-record", games=line.games, wins=line.wins, place=place)]
    if line.best is not None:
        facts.append(t("standings-best", score=line.best))
    return " · ".join(facts)


def leaderboard_screen(board: Leaderboard, t: Translator) -> Screen:
    game, filters = board.game, board.filters
    post = post_button(custom_id("postleaders", game, *filters, board.page), t)
    daily = Button(t("kind-daily"), custom_id("daily", game))
    return Screen(
        [
            _heading(board, t) + ("" if isinstance(filters.span, Span) else f"\n-# {board.period}"),
            _listing(board, t) or _empty(board, t),
            "\n".join(f"-# {note}" for note in _notes(board, _with_own(board), t)),
            paging.pager(
                board.page, board.pages, lambda to: leaderboard_custom_id(game, filters, to), t
            ),
            *_filter_rows(game, filters, t),
            (post,) * bool(board.lines) + (daily,) * GAMES[game].daily,
        ],
        RENDERERS[game].colour,
    )


def shared_leaderboard_screen(board: Leaderboard, poster: Person, t: Translator) -> Screen:
    """It outlasts its day and month, so it names them."""
    game, (by, span, opponents) = board.game, board.filters
    order = "standings-by-gain" if board.filters.is_by_gain else sort_key(game, by)
    during = t("standings-span-all") if span is Span.ALL else board.period
    among = t(f"standings-opponents-{opponents}")
    return Screen(
        [
            f"{_heading(board, t)}\n-# {t(order)} · {during} · {among}",
            _listing(board, t),
            posted_by(poster, t),
            (Button(t("standings-leaderboard"), leaderboard_custom_id(game, board.filters)),),
        ],
        RENDERERS[game].colour,
    )


def overview_screen(boards: Sequence[Leaderboard], t: Translator) -> Screen:
    blocks: list[Block] = []
    notes: dict[str, None] = {}
    for board in boards:
        shown = _with_own(board)
        blocks += [_top(board, t), Divider()]
        notes |= dict.fromkeys(_notes(board, shown, t))
    post = (post_button(custom_id("posttop"), t),) if any(board.lines for board in boards) else ()
    return Screen([*blocks, "\n".join(f"-# {note}" for note in notes), *_games(boards, t), post])


def shared_overview_screen(boards: Sequence[Leaderboard], poster: Person, t: Translator) -> Screen:
    played = [board for board in boards if board.lines]
    return Screen([*(_top(each, t) for each in played), posted_by(poster, t), *_games(played, t)])


def _top(board: Leaderboard, t: Translator) -> str:
    lines = "\n".join(_headlines(board, t))
    return f"### {seat_names.game_title(board.game, t)}\n{lines or _empty(board, t)}"


def _games(boards: Sequence[Leaderboard], t: Translator) -> list[Row]:
    return in_rows(
        [Button(t(f"{b.game}-name"), leaderboard_custom_id(b.game, b.filters)) for b in boards]
    )


def _heading(board: Leaderboard, t: Translator) -> str:
    return f"### {t('standings-heading', game=seat_names.game_title(board.game, t))}"


def _listing(board: Leaderboard, t: Translator) -> str:
    shown = _with_own(board)
    lines = [
        f"{headline}\n-# {record_text(board.game, line, t)}"
        for line, headline in zip(shown, _headlines(board, t), strict=True)
    ]
    if len(shown) > len(board.lines):
        lines.insert(1 if shown[0] == board.own else -1, "⋮")
    return "\n".join(lines)


def _with_own(board: Leaderboard) -> list[Standing]:
    return sorted({*board.lines, board.own}) if board.own else board.lines


def _lost_share(line: Standing) -> str:
    return f"{1 - line.wins / line.games:.0%}"


def _headlines(board: Leaderboard, t: Translator) -> list[str]:
    return [
        f"{_rank(board, line)} **{escaped(line.name)}** · {_merit(board, line, t)}"
        + (f" {OWN}" if line == board.own else "")
        for line in _with_own(board)
    ]


def _rank(board: Leaderboard, line: Standing) -> str:
    """A medal takes something to show for it: a win, or a rating."""
    is_earned = line.wins > 0 if board.filters.by is Sort.WINS else line.rating is not None
    return MEDALS[line.rank] if is_earned and line.rank in MEDALS else f"{line.rank}\\."


def _merit(board: Leaderboard, line: Standing, t: Translator) -> str:
    if board.filters.by is Sort.WINS:
        if GAMES[board.game].has_winner:
            return t("standings-wins", wins=line.wins)
        return t("standings-lost", share=_lost_share(line))
    if line.rating is None:
        return t("standings-unrated")
    if board.filters.is_by_gain:
        return gain_text(line.gain)
    rating = rating_text(line.rating, line.rated)
    return rating if board.filters.span is Span.ALL else f"{rating} {gain_text(line.gain)}"


def _empty(board: Leaderboard, t: Translator) -> str:
    if board.filters.span is Span.ALL and board.filters.opponents is Opponents.ALL:
        return t("standings-empty", game=board.game)
    return t("standings-none-match")


def _notes(board: Leaderboard, shown: Sequence[Standing], t: Translator) -> list[str]:
    notes = [t("standings-recomputing")] if board.is_recomputing else []
    if board.own is None:
        notes.append(t("standings-uncounted"))
    if board.filters.is_by_gain:
        notes.append(t("standings-gain-note", month=board.period))
    elif board.filters.by is Sort.RATING:
        if any(0 < line.rated < PROVISIONAL_GAMES for line in shown):
            notes.append(t("standings-provisional", games=PROVISIONAL_GAMES))
    elif not GAMES[board.game].has_winner and any(line.games < FEW_GAMES for line in shown):
        notes.append(t("standings-few-games", games=FEW_GAMES))
    return notes


def _filter_rows(game: str, now: Filters, t: Translator) -> list[Row]:
    def button(key: str, filters: Filters) -> Button:
        style = Style.BLUE if filters == now else Style.GREY
        return Button(t(key), leaderboard_custom_id(game, filters), style)

    return [
        (
            *(button(sort_key(game, by), now._replace(by=by)) for by in Sort),
            Button(t("standings-my-stats"), custom_id("stats", game)),
        ),
        tuple(button(f"standings-span-{span}", now._replace(span=span)) for span in Span),
        tuple(button(f"standings-opponents-{c}", now._replace(opponents=c)) for c in Opponents),
    ]
