"""What a watcher sees: the table as it stands, and a past deal with every hand face up."""

from functools import partial

from bot.features.watch.deals import PastDeals
from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.tables.table import Phase, Table
from bot.tables.views import ending, presence, seat_names
from bot.tables.views.log import log_button
from bot.tables.views.past_game import deal_name, held
from bot.tables.views.rulebook import rules_button
from bot.ui.custom_ids import custom_id
from bot.ui.markup import small
from bot.ui.paging import stepper
from bot.ui.screen import Button, Divider, Menu, Screen, Style

MENU_ENTRIES = 25


def live_screen(user_id: int, table: Table, t: Translator) -> Screen:
    """Drawn from the view that belongs to no seat."""
    if table.phase is not Phase.PLAYING:
        return ending.ended_table_screen(table, t)
    game = table.setup.game
    renderer, names = RENDERERS[game], seat_names.beside_cards(game, seat_names.names(table, t))
    status = renderer.card_emoji.as_text(seat_names.marks_glued(presence.status(table, t)))
    refresh = Button("", custom_id("watch", table.id), emoji="🔄")
    may_open = table.dealt > 1 and table.player(user_id) is None
    return Screen(
        [
            f"{small(t('watch-heading'))}\n{seat_names.heading(table, t)}",
            renderer.table(table.position.view(None), names, t),
            status,
            (refresh, rules_button(table.setup, t), log_button(table.id, t)),
            (Button(t("button-past-hands"), custom_id("pasthands", table.id)),) * may_open,
        ],
        renderer.colour,
        game,
    )


def warning_screen(table: Table, t: Translator) -> Screen:
    agree = Button(t("button-show-hands"), custom_id("onlook", table.id), Style.RED)
    return Screen([t("watch-gives-up-seat"), (agree,)])


def past_screen(table: Table, deals: PastDeals, number: int | None, t: Translator) -> Screen:
    """Before that move. With none, at the start of the latest deal that is over."""
    game, last = table.setup.game, deals.moves[-1]
    number = last.start if number is None else max(0, min(number, last[-1]))
    index, moves = next(each for each in enumerate(deals.moves) if number in each[1])
    renderer, names = RENDERERS[game], seat_names.beside_cards(game, seat_names.names(table, t))
    state, seat, move = deals.before(number)
    hands = [held(renderer, f"**{name}**", state.view(each), t) for each, name in enumerate(names)]
    if any(player.presence_at is not None for player in table.players):
        hands.append(small(t("watch-names-now")))
    said, to = renderer.move(state.view(seat), move, t), partial(custom_id, "pasthands", table.id)
    stops = [Button(deal_name(game, n, t), to(each.start)) for n, each in enumerate(deals.moves)]
    place = f"{deal_name(game, index, t)} · {number - moves.start + 1} / {len(moves)}"
    return Screen(
        [
            f"{small(seat_names.title(table, t))}\n{small(place)}",
            renderer.table(state.view(None), names, t),
            Divider(),
            "\n".join(hands),
            t("history-next", name=names[seat], move=said),
            stepper(number, last[-1], len(names), to),
            Menu(t("history-jump"), tuple(stops[-MENU_ENTRIES:])) if len(stops) > 1 else "",
        ],
        renderer.colour,
        game,
    )
