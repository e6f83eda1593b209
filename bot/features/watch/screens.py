"""What a watcher sees: the table as it stands, and a past deal with every hand face up."""

from bot.features.watch.deals import PastDeals
from bot.games.registry import RENDERERS
from bot.i18n import Translator
from bot.tables.table import Phase, Table
from bot.tables.views import ending, presence, seat_names
from bot.tables.views.log import log_button
from bot.tables.views.past_game import held
from bot.tables.views.rulebook import rules_button
from bot.ui.custom_ids import custom_id
from bot.ui.markup import small
from bot.ui.screen import Button, Divider, Menu, Screen, Style

MENU_ENTRIES = 25


def live_screen(user_id: int, table: Table, t: Translator) -> Screen:
    """Drawn from the view that belongs to no seat."""
    if table.phase is not Phase.PLAYING:
        return ending.ended_table_screen(table, t)
    game = table.setup.game
    renderer, names = RENDERERS[game], _names(table, t)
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
    renderer, names = RENDERERS[game], _names(table, t)
    state, seat, move = deals.before(number)
    hands = [held(renderer, f"**{name}**", state.view(each), t) for each, name in enumerate(names)]
    if any(player.presence_at is not None for player in table.players):
        hands.append(small(t("watch-names-now")))
    said = renderer.move(state.view(seat), move, t)

    def name_of(index: int) -> str:
        own = f"{game}-history-stop"
        return t(own if own in t else "history-stop-deal", number=index + 1)

    def step(by: int, style: Style = Style.GREY) -> Button:
        to = max(0, min(number + by, last[-1]))
        target = custom_id("pasthands", table.id, to)
        return Button(f"{by:+}".replace("-", "−"), target, style, enabled=to != number)

    stops = [
        Button(name_of(index), custom_id("pasthands", table.id, each.start))
        for index, each in enumerate(deals.moves)
    ]
    place = f"{name_of(index)} · {number - moves.start + 1} / {len(moves)}"
    return Screen(
        [
            f"{small(seat_names.title(table, t))}\n{small(place)}",
            renderer.table(state.view(None), names, t),
            Divider(),
            "\n".join(hands),
            t("history-next", name=names[seat], move=said),
            (step(-len(names)), step(-1), step(1, Style.BLUE), step(len(names))),
            Menu(t("history-jump"), tuple(stops[-MENU_ENTRIES:])) if len(stops) > 1 else "",
        ],
        renderer.colour,
        game,
    )


def _names(table: Table, t: Translator) -> list[str]:
    return list(seat_names.beside_cards(table.setup.game, seat_names.names(table, t)))
