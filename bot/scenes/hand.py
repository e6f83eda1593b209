"""A player's private message: the game's own hand, with the table's controls around it."""

from dataclasses import dataclass

from bot.locales import Words
from bot.scenes import cast, ending, leaving, lobby, presence, tutorial
from bot.scenes.controls import after_game, back_button
from bot.scenes.registry import LESSONS, SCENES
from bot.scenes.routes import route
from bot.scenes.rulebook import rules_button
from bot.scenes.scene import Choice
from bot.scenes.screen import Block, Button, Divider, Row, Screen
from bot.tables.table import Phase, Player, Presence, Table


@dataclass(frozen=True)
class Focus:
    """What one player is in the middle of. Losing it, as a restart does, loses no move."""

    pick: str = ""
    note: str = ""
    """A hint, or why a press was refused."""
    leaving: bool = False


def hand_screen(table: Table, user_id: int, focus: Focus, t: Words) -> Screen:
    if table.phase is Phase.CLOSED:
        return ending.ended_table_screen(table, t)
    player, title = table.player(user_id), f"-# {cast.title(table, t)}"
    blocks: list[Block]
    if player and table.phase is Phase.FINISHED:
        blocks = [title, *_finished(table, player, t)]
    elif player is None or player.presence is Presence.LEFT:
        blocks = [title, *leaving.left_hand(table, user_id, t)]
    elif table.phase is Phase.LOBBY:
        blocks = [title, *lobby.lobby_hand(table, player, t)]
    elif focus.leaving:
        blocks = [title, *leaving.leave_dialog(table, player, t)]
    else:
        blocks = [title, *_playing(table, player, focus, t)]
    return Screen(blocks, SCENES[table.setup.game].colour)


def _playing(table: Table, player: Player, focus: Focus, t: Words) -> list[Block]:
    scene, number = SCENES[table.setup.game], table.move_numbers[player.seat]
    awaited = player in table.awaited

    def button(choice: Choice) -> Button:
        action, value = ("move", choice.move) if choice.move else ("pick", choice.pick)
        # A forced move is made for the player, but pressing it first does no harm.
        enabled = value is not None and player.presence is Presence.HERE
        target = route(action, table.id, number, value or "")
        return Button(choice.label, target, choice.style, choice.emoji, enabled)

    hand = scene.hand(table.position.view(player.seat), cast.names(table, t), t, focus.pick)
    blocks = [block if isinstance(block, str) else tuple(map(button, block)) for block in hand]
    # Notes go below the cards, so that no card moves under a thumb.
    below = "\n".join(filter(None, (focus.note, *presence.notices(table, player, awaited, t))))
    return [
        tutorial.note(table, focus.pick, t),
        *blocks,
        below,
        Divider(),
        *_controls(table, player, awaited, t),
    ]


def _controls(table: Table, player: Player, awaited: bool, t: Words) -> list[Row]:
    first: Row = ()
    if not awaited:
        # A hand can stop updating itself, and this one has no card to press.
        first = (Button("", route("refresh", table.id), emoji="🔄"),)
    elif table.setup.hints:
        first = (
            Button(t("button-hint"), route("hint", table.id, table.move_numbers[player.seat])),
        )
    usual = (
        *first,
        rules_button(table.setup, t),
        Button(t("button-log"), route("log", table.id)),
        Button(t("button-leave"), route("leave", table.id)),
    )
    if player.presence is Presence.AWAY:
        return [(back_button(table, t), *usual[1:])]
    if any(other.wants_end for other in table.seated):
        return [(*usual, presence.vote_button(table, player, "button-agree-end", t))]
    return [usual]


def _finished(table: Table, player: Player, t: Words) -> list[Block]:
    game = table.setup.game
    if table.mode.lesson(table, LESSONS):
        hand = SCENES[game].hand(table.position.view(player.seat), cast.names(table, t), t, "")
        story = [block for block in hand if isinstance(block, str)]
        return [*story, tutorial.note(table, "", t), after_game(table, t)]
    return ending.own_result(table, player, t)
