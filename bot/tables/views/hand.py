"""A player's private message: the game's own hand, with the table's controls around it."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from bot.games.registry import RENDERERS
from bot.games.renderer import Choice, HandLayout, News, Reading
from bot.i18n import Translator
from bot.tables.table import Phase, Player, Presence, Table
from bot.tables.views import ending, leaving, lobby, news, presence, seat_names, tutorial
from bot.tables.views.controls import after_game, back_button, ends_in_channel
from bot.tables.views.log import log_button
from bot.tables.views.rulebook import rules_button
from bot.ui.custom_ids import custom_id
from bot.ui.markup import DOT, MOST_CHARACTERS, small
from bot.ui.screen import Block, Button, Divider, Row, Screen, Style, in_rows
from data import scopes
from engine.cpu.coach import Advice


@dataclass(frozen=True)
class HandState:
    """What one player is in the middle of. Losing it, as a restart does, loses no move."""

    pick: str = ""
    note: str = ""
    """A hint, or why a press was refused."""
    is_correction: bool = False
    """Whether the note is a lesson's own, which says again what to press."""
    leaving: bool = False
    has_next: bool = False
    """Whether another game was waiting for them when they moved."""
    watching: Callable[[Table, Translator], Screen] | None = None
    """What to draw in place of a hand, for as long as they have no seat."""


def hand_screen(table: Table, user_id: int, hand_state: HandState, t: Translator) -> Screen:
    if hand_state.watching and not table.is_seated(user_id):
        return hand_state.watching(table, t)
    if table.phase is Phase.CLOSED:
        return ending.ended_table_screen(table, t)
    renderer, player = RENDERERS[table.setup.game], table.player(user_id)
    if player and table.phase is Phase.FINISHED:
        return Screen(_finished(table, player, hand_state, t), renderer.colour, table.setup.game)
    if player is None or player.presence is Presence.LEFT:
        blocks = leaving.left_hand(table, user_id, t)
    elif table.phase is Phase.LOBBY:
        blocks = lobby.lobby_hand(table, player, t)
    elif hand_state.leaving:
        blocks = leaving.leave_dialog(table, player, t)
    else:
        return Screen(_playing(table, player, hand_state, t), renderer.colour, table.setup.game)
    return Screen([_title(table, t), *blocks], renderer.colour)


def hint_note(table: Table, seat: int, advice: Advice | None, t: Translator) -> str:
    if advice is None:
        return t("hint-busy")
    renderer, view = RENDERERS[table.setup.game], table.position.view(seat)
    reason = renderer.reason(view, advice, t) if renderer.reason else ""
    return t("hint", move=renderer.move(view, advice.move, t), reason=reason).rstrip()


def _title(table: Table, t: Translator) -> str:
    return small(seat_names.title(table, t))


def _playing(table: Table, player: Player, hand_state: HandState, t: Translator) -> list[Block]:
    number, awaited = table.move_numbers[player.seat], player in table.awaited
    lesson, note = tutorial.note(table, hand_state.pick, t), hand_state.note.splitlines()
    if hand_state.is_correction and note:
        lesson, note = "\n".join(f"> {line}" for line in note), []
    notices = _daily_aim(table, player, t), *presence.notices(table, player, awaited, t)

    def button(choice: Choice) -> Button:
        action, value = ("move", choice.move) if choice.move else ("pick", choice.pick)
        # A forced move is made for the player, but pressing it first does no harm.
        enabled = value is not None and player.presence is Presence.HERE
        target = custom_id(action, table.id, number, value or "")
        return Button(choice.label, target, choice.style, choice.emoji, enabled)

    layout = _layout(table, player, hand_state.pick, t)
    if comings := presence.comings(table, player, t):
        layout = layout._replace(news=[*layout.news, News(_as_text(table, comings), keep=True)])
    # Notes go below the cards, so that no card moves under a thumb.
    notes = [*note[:1], *map(small, note[1:]), *(_as_text(table, n) for n in notices if n)]
    rest: list[Block] = [
        "\n".join((*layout.standing, *([lesson] if lesson else layout.prompt))),
        *(row if isinstance(row, str) else tuple(map(button, row)) for row in layout.rows),
        "\n".join(notes),
        () if awaited else _onward(table, hand_state, t),
        *_controls(table, player, awaited, t),
    ]
    return _under_news(table, layout, rest, t)


def _daily_aim(table: Table, player: Player, t: Translator) -> str:
    """Before the first move: what the day's board will rank them by."""
    if not table.setup.day or player.own_moves:
        return ""
    if scopes.is_person(table.scope_id) and table.game.has_winner:
        return small(t("daily-aim-own"))
    return small(t("daily-aim" if table.game.has_winner else f"{table.setup.game}-daily-aim"))


def _finished(table: Table, player: Player, hand_state: HandState, t: Translator) -> list[Block]:
    lesson = tutorial.note(table, "", t)
    result = [after_game(table, t)] if lesson else ending.own_result(table, player, t)
    result = [_as_text(table, each) if isinstance(each, str) else each for each in result]
    *result, buttons = result
    assert isinstance(buttons, tuple)
    log = replace(log_button(table.id, t), needs_other_people=ends_in_channel(table))
    result += [*in_rows((*buttons, log)), _onward(table, hand_state, t)]
    if player.presence is Presence.LEFT:
        return [_title(table, t), *result]
    layout = _layout(table, player, "", t)
    # The cards' own verdict knows nothing of forfeits, so a result takes its place.
    close = "\n".join((*layout.standing, lesson)) if lesson else ""
    return _under_news(table, layout, [close, *result], t)


def _under_news(table: Table, layout: HandLayout, rest: list[Block], t: Translator) -> list[Block]:
    title, cards = _title(table, t), RENDERERS[table.setup.game].card_emoji
    used = sum(cards.length_as_sent(each) for each in (title, *rest) if isinstance(each, str))
    told = news.within(MOST_CHARACTERS - used, layout.news, cards, t)
    return ["\n".join((title, *told)), Divider() if told else "", *rest]


def _layout(table: Table, player: Player, pick: str, t: Translator) -> HandLayout:
    renderer, view = RENDERERS[table.setup.game], table.position.view(player.seat)
    reading = Reading(pick, _moves_since(table, player), tutorial.untaught(table))
    layout = renderer.hand(view, seat_names.in_news(table, t), t, reading)
    if reading.moves is None or _was_absent(player):
        return layout
    return layout._replace(news=_with_forced_explained(layout.news, t))


def _with_forced_explained(told: Sequence[News], t: Translator) -> Sequence[News]:
    """Once, below the first item in which a move is marked as automatic."""
    mark = DOT + t("hand-automatic")
    for at, item in enumerate(told):
        if mark in item.text:
            explained = item._replace(text=f"{item.text}\n{small(t('hand-automatic-forced'))}")
            return [*told[:at], explained, *told[at + 1 :]]
    return told


def _was_absent(player: Player) -> bool:
    """Since their last move. If so a CPU may have moved for them, which has its own notice."""
    last = player.own_moves[-1] if player.own_moves else -1
    return any(number > last for number, _ in player.comings)


def _moves_since(table: Table, player: Player) -> int | None:
    """None for someone who has not been following: they get the news since their seat's move."""
    came_late = player.substitute or table.setup.taken_from
    if player.presence is Presence.AWAY or (came_late and not player.own_moves):
        return None
    return table.moves - (player.own_moves[-1] if player.own_moves else -1)


def _as_text(table: Table, text: str) -> str:
    return RENDERERS[table.setup.game].card_emoji.as_text(text)


def _onward(table: Table, hand_state: HandState, t: Translator) -> Row:
    if not (table.is_slow and table.is_public):
        return ()
    if hand_state.has_next:
        return (Button(t("button-next-game"), custom_id("next"), Style.BLUE),)
    return (Button(t("button-inbox"), custom_id("inbox")),)


def _controls(table: Table, player: Player, awaited: bool, t: Translator) -> list[Row]:
    first: Row = ()
    if not awaited:
        # A hand can stop updating itself, and this one has no card to press.
        first = (Button("", custom_id("refresh", table.id), emoji="🔄"),)
    elif table.setup.hints:
        first = (
            Button(t("button-hint"), custom_id("hint", table.id, table.move_numbers[player.seat])),
        )
    last = log_button(table.id, t), Button(t("button-leave"), custom_id("leave", table.id))
    usual = (*first, rules_button(table.setup, t), *last)
    if player.presence is Presence.AWAY:
        return [(back_button(table, t), *usual[1:])]
    if any(other.wants_end for other in table.seated):
        return [(*first, *last, presence.vote_button(table, player, "button-agree-end", t))]
    return [usual]
