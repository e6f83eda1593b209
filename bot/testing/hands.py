"""Real tables without Discord, and what their hands offer."""

from collections.abc import Iterator, Sequence

import regex

from bot.games.registry import LESSONS, RENDERERS
from bot.i18n import Translator
from bot.tables.runner import GameRunner, StartingPosition
from bot.tables.table import Player, Setup, Table
from bot.tables.views.hand import HandState, hand_screen
from bot.ui.custom_ids import split
from bot.ui.markup import MOST_CHARACTERS
from bot.ui.screen import Button, Screen
from engine.game import Move

RUNNER = GameRunner(LESSONS)
NOW = 1767225600
MOST_COMPONENTS = 40
_EMOJI = regex.compile(r"\p{Emoji_Presentation}|\p{Emoji}\ufe0f")


def dealt(
    setup: Setup, names: Sequence[str], seed: str, opening: StartingPosition | None = None
) -> Table:
    """A table in play, at which these people have the user ids from 1 up."""
    players = [Player(user_id, name) for user_id, name in enumerate(names, 1)]
    table = Table(128, 1, 1, setup, seed, NOW, players)
    RUNNER.deal(table, NOW, opening)
    return table


def hand(table: Table, seat: int, t: Translator, pick: str = "") -> Screen:
    """What the seat's player gets, which must be within Discord's limits."""
    player = table.holder(seat)
    assert player
    screen = hand_screen(table, player.user_id, HandState(pick), t)
    blocks = [block for block in screen.blocks if block]
    rows = [block for block in blocks if isinstance(block, tuple)]
    assert 1 + len(blocks) + sum(map(len, rows)) <= MOST_COMPONENTS
    text = "".join(block for block in blocks if isinstance(block, str))
    assert RENDERERS[table.setup.game].card_emoji.length_as_sent(text) <= MOST_CHARACTERS
    for row in rows:
        assert len(row) <= 5
        for button in row:
            assert button.label or button.emoji
            assert len(button.label) <= 80
            assert button.emoji is None or _EMOJI.fullmatch(button.emoji)
            assert len(f"{button.custom_id}#{MOST_COMPONENTS}") <= 100
    return screen


def choices(screen: Screen) -> Iterator[tuple[Button, str, str]]:
    """Each of the game's own buttons, with its action, "move" or "pick", and its value."""
    for row in screen.blocks:
        for button in row if isinstance(row, tuple) else ():
            action, arguments = split(button.custom_id)
            if action in ("move", "pick"):
                assert len(arguments) == 3 and "#" not in arguments[2], "no `:` or `#` in a choice"
                assert action == "move" or len(arguments[2]) <= 40
                yield button, action, arguments[2]


def reachable(table: Table, seat: int, t: Translator, taps: int = 3) -> set[Move]:
    """Every move that the seat's player can make in so many taps."""
    moves, picks, seen = set[Move](), {""}, set[str]()
    for _ in range(taps):
        seen |= picks
        offered = [each for pick in picks for each in choices(hand(table, seat, t, pick))]
        enabled = [(action, value) for button, action, value in offered if button.enabled]
        moves |= {table.game.normalise(value) for action, value in enabled if action == "move"}
        picks = {value for action, value in enabled if action == "pick"} - seen
    return moves
