"""A player's private message: the game's own hand, with the table's controls around it."""

from dataclasses import dataclass

from bot.locales import Words
from bot.scenes import board, cast
from bot.scenes.registry import SCENES
from bot.scenes.routes import route
from bot.scenes.rulebook import rules_button
from bot.scenes.scene import Choice
from bot.scenes.screen import Block, Button, Divider, Row, Screen, Style
from bot.tables import results, schedule
from bot.tables.table import Kind, Phase, Player, Presence, Table
from engine.lesson import LEARNER


@dataclass(frozen=True)
class Focus:
    """What one player is in the middle of. Losing it, as a restart does, loses no move."""

    pick: str = ""
    note: str = ""
    """A hint, or why a press was refused."""
    leaving: bool = False


def hand_screen(table: Table, user_id: int, focus: Focus, t: Words) -> Screen:
    if table.phase is Phase.CLOSED:
        return board.closed_screen(table, t)
    player, title = table.player(user_id), f"-# {cast.title(table, t)}"
    blocks: list[Block]
    if player is None or player.presence is Presence.LEFT:
        blocks = [title, t("hand-removed" if user_id in table.removed else "hand-left")]
    elif table.phase is Phase.LOBBY:
        blocks = [title, t("hand-hosting" if player is table.host else "hand-waiting")]
    elif table.phase is Phase.FINISHED:
        blocks = [title, *_finished(table, player, t)]
    elif focus.leaving:
        blocks = [title, *_leaving(table, player, t)]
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
    below = "\n".join(filter(None, (focus.note, *_notices(table, player, awaited, t))))
    return [
        _lesson_note(table, t),
        *blocks,
        below,
        Divider(),
        *_controls(table, player, awaited, t),
    ]


def _lesson_note(table: Table, t: Words) -> str:
    if table.setup.kind is not Kind.TUTORIAL:
        return ""
    beats = SCENES[table.setup.game].lesson.beats
    topic = next((beat.topic for beat in beats[table.moves :] if beat.seat == LEARNER), None)
    return _quote("🎓 " + t(f"{table.setup.game}-lesson-{topic}")) if topic else ""


def _quote(text: str) -> str:
    return "> " + text.replace("\n", "\n> ")


def _notices(table: Table, player: Player, awaited: bool, t: Words) -> list[str]:
    notices = [board.end_votes(table, t)]
    if player.presence is Presence.AWAY:
        notices.append(t("hand-away"))
    elif player.timeouts:
        notices.append(f"-# {t('hand-timed-out')}")
    if awaited and (deadline := schedule.deadline(table)):
        notices.append(f"-# ⏱️ {t('hand-deadline', when=board.countdown(deadline))}")
    return notices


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
        return [(board.back_button(table, t), *usual[1:])]
    if any(other.wants_end for other in table.seated):
        return [(*usual, _vote_button(table, player, "button-agree-end", t))]
    return [usual]


def _vote_button(table: Table, player: Player, key: str, t: Words) -> Button:
    if player.wants_end:
        return Button(t("button-play-on"), route("end", table.id, 0))
    return Button(t(key), route("end", table.id, 1), Style.RED)


def _leaving(table: Table, player: Player, t: Words) -> list[Block]:
    stay = (Button(t("button-stay"), route("refresh", table.id), Style.BLUE),)
    leave = Button(t("button-quit"), route("quit", table.id), Style.RED)
    if not table.is_public:
        return [t(f"leave-{table.setup.kind}"), stay, (leave,)]
    if table.position.has_finished(player.seat):
        return [t("leave-settled"), stay, (leave,)]
    if table.seated == [player]:
        warning = "leave-alone"
    else:
        warning = "leave-sole" if results.is_sole(player, table.present) else "leave-game"
    end = "button-propose-end" if any(p is not player for p in table.present) else "button-end"
    return [t(warning), stay, (leave, _vote_button(table, player, end, t))]


def _finished(table: Table, player: Player, t: Words) -> list[Block]:
    game = table.setup.game
    if table.setup.kind is Kind.TUTORIAL:
        hand = SCENES[game].hand(table.position.view(player.seat), cast.names(table, t), t, "")
        onward = Button(t("button-real-game"), route("real", game), Style.GREEN)
        story = [block for block in hand if isinstance(block, str)]
        return [*story, _quote("🎓 " + t(f"{game}-lesson-end")), (onward,)]
    if table.setup.kind is Kind.DAILY:
        standings = Button(t("button-daily-board"), route("daily", game), Style.BLUE)
        return [*board.result_text(table, t), (standings,)]
    outcome = table.position.outcome()
    assert outcome is not None
    place = outcome.places[player.seat]
    if table.game.has_winner:
        verdict = t("hand-placed", place=place, score=outcome.scores[player.seat])
    else:
        verdict = t("hand-safe" if place == 1 else "hand-lost")
    return [verdict, board.after_game(table, t)]
