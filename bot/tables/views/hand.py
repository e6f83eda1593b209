"""A player's private message: the game's own hand, with the table's controls around it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache

from bot.games.registry import RENDERERS
from bot.games.renderer import Choice, HandLayout, Reading
from bot.i18n import Translator
from bot.tables.table import Phase, Player, Presence, Table
from bot.tables.views import ending, leaving, lobby, presence, seat_names, tutorial
from bot.tables.views.controls import after_game, back_button
from bot.tables.views.fitting import Spacing, fitted, is_cramped
from bot.tables.views.log import log_button
from bot.tables.views.rulebook import rules_button
from bot.ui.custom_ids import custom_id
from bot.ui.ruler import PLAIN, Ruler, small
from bot.ui.screen import Block, Button, Divider, Row, Screen

_DISTANT_DEADLINE = small("⏳")
"""Days or hours away, and on every other hand of the game."""


@dataclass(frozen=True)
class HandState:
    """What one player is in the middle of. Losing it, as a restart does, loses no move."""

    pick: str = ""
    note: str = ""
    """A hint, or why a press was refused."""
    leaving: bool = False


def hand_screen(
    table: Table, user_id: int, hand_state: HandState, t: Translator, emoji: bool = False
) -> Screen:
    """`emoji` says that its cards will go out as emoji, which leave room for more."""
    if table.phase is Phase.CLOSED:
        return ending.ended_table_screen(table, t)
    renderer, player, title = RENDERERS[table.setup.game], table.player(user_id), _title(table, t)
    ruler = Ruler(renderer.card_emoji) if emoji else PLAIN
    if player and table.phase is Phase.FINISHED:
        return Screen(_finished(table, player, ruler, t), renderer.colour, table.setup.game)
    if player is None or player.presence is Presence.LEFT:
        return Screen([title, *leaving.left_hand(table, user_id, t)], renderer.colour)
    if table.phase is Phase.LOBBY:
        return Screen([title, *lobby.lobby_hand(table, player, t)], renderer.colour)
    if hand_state.leaving:
        return Screen([title, *leaving.leave_dialog(table, player, t)], renderer.colour)
    blocks = _playing(table, player, hand_state, ruler, t)
    if is_cramped(blocks, ruler, t):
        table = seat_names.abridged(table)
        blocks = _playing(table, table.seated_player(user_id), hand_state, ruler, t)
    return Screen(blocks, renderer.colour, table.setup.game)


def _title(table: Table, t: Translator) -> str:
    return small(seat_names.title(table, t))


def _playing(
    table: Table, player: Player, hand_state: HandState, ruler: Ruler, t: Translator
) -> list[Block]:
    number, awaited = table.move_numbers[player.seat], player in table.awaited
    lesson, note = tutorial.note(table, hand_state.pick, t), hand_state.note.splitlines()
    if tutorial.corrects(table, hand_state.note, t):
        lesson, note = "\n".join(f"> {line}" for line in note), []

    @cache
    def notices(briefly: bool) -> list[str]:
        lines = _daily_aim(table, player, t), *presence.notices(table, player, awaited, t, briefly)
        return [_as_text(table, line) for line in lines if line]

    controls = _controls(table, player, awaited, t)

    def button(choice: Choice) -> Button:
        action, value = ("move", choice.move) if choice.move else ("pick", choice.pick)
        # A forced move is made for the player, but pressing it first does no harm.
        enabled = value is not None and player.presence is Presence.HERE
        target = custom_id(action, table.id, number, value or "")
        return Button(choice.label, target, choice.style, choice.emoji, enabled)

    def frame(layout: HandLayout, spacing: Spacing) -> list[Block]:
        is_airy = spacing is Spacing.AIRY
        standing, prompt = layout.standing, layout.prompt
        if spacing is Spacing.SMALLEST:
            standing, prompt = [*map(small, standing)], [] if note else [*map(small, prompt)]
        if lesson:
            prompt = _lesson_lines(lesson, spacing)
        # Notes go below the cards, so that no card moves under a thumb.
        below = [*note[:1], *map(small, note[1:]), *notices(spacing is Spacing.SMALLEST)]
        if note or spacing is Spacing.SMALLEST:
            below = [line for line in below if not line.startswith(_DISTANT_DEADLINE)]
        return [
            *_news(table, layout.news, spacing, t),
            "\n".join((*standing, *prompt)),
            *(row if isinstance(row, str) else tuple(map(button, row)) for row in layout.rows),
            "\n".join(below if is_airy else map(small, below)),
            Divider() if is_airy else "",
            *controls,
        ]

    return fitted(_layouts(table, player, hand_state.pick, ruler, t), frame, ruler, t)


def _daily_aim(table: Table, player: Player, t: Translator) -> str:
    """Before the first move: what the day's board will rank them by."""
    if not table.setup.day or player.own_moves:
        return ""
    return small(t("daily-aim" if table.game.has_winner else f"{table.setup.game}-daily-aim"))


def _finished(table: Table, player: Player, ruler: Ruler, t: Translator) -> list[Block]:
    lesson = tutorial.note(table, "", t)
    result = [after_game(table, t)] if lesson else ending.own_result(table, player, t)
    result = [_as_text(table, each) if isinstance(each, str) else each for each in result]
    *result, buttons = result
    assert isinstance(buttons, tuple)
    result += ruler.rows((*buttons, log_button(table.id, t)))
    if player.presence is Presence.LEFT:
        return [_title(table, t), *result]

    def frame(layout: HandLayout, spacing: Spacing) -> list[Block]:
        # The cards' own verdict knows nothing of forfeits, so a result takes its place.
        close = "\n".join((*layout.standing, *_lesson_lines(lesson, spacing))) if lesson else ""
        return [*_news(table, layout.news, spacing, t), close, *result]

    return fitted(_layouts(table, player, "", ruler, t), frame, ruler, t)


def _news(table: Table, news: Sequence[str], spacing: Spacing, t: Translator) -> list[Block]:
    lines = (_title(table, t), *news) if spacing is Spacing.AIRY else news
    return ["\n".join(lines), Divider() if news and spacing < Spacing.TIGHT else ""]


def _layouts(
    table: Table, player: Player, pick: str, ruler: Ruler, t: Translator
) -> Iterable[HandLayout]:
    renderer, view = RENDERERS[table.setup.game], table.position.view(player.seat)
    names = seat_names.beside_cards(table.setup.game, seat_names.names(table, t))
    reading = Reading(pick, _moves_since(table, player), ruler, tutorial.untaught(table))
    return renderer.layouts(view, names, t, reading)


def _moves_since(table: Table, player: Player) -> int | None:
    """None for someone who has not been following: they get the news since their seat's move."""
    came_late = player.substitute or table.setup.taken_from
    if player.presence is Presence.AWAY or (came_late and not player.own_moves):
        return None
    return table.moves - (player.own_moves[-1] if player.own_moves else -1)


def _as_text(table: Table, text: str) -> str:
    return RENDERERS[table.setup.game].card_emoji.as_text(text)


def _lesson_lines(lesson: str, spacing: Spacing) -> list[str]:
    """Its last line says what to press, and stays large the longest."""
    lines = lesson.splitlines()
    large = {Spacing.AIRY: len(lines), Spacing.CLOSE: 1}.get(spacing, 0)
    return [
        line if len(lines) - number <= large else f"> {small(line.removeprefix('> '))}"
        for number, line in enumerate(lines)
    ]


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
