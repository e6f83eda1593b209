"""A screen's links and buttons lead somewhere from the place in which it is read."""

from msgspec.structs import replace

from bot.features.slow.inbox import entries
from bot.features.slow.screens import inbox_screen
from bot.i18n import translator
from bot.tables.table import Closure, Phase
from bot.tables.views.lobby import lobby_list_screen
from bot.tables.views.play import after_closing
from bot.ui.screen import Screen, for_bot_dm
from data import scopes
from data.preferences import Preferences
from tests.support.seeded_games import NOW, tables

t = translator("en")
TABLE = next(tables("koira", 3, 0))
LINK = f"<#{TABLE.channel_id}>"


def test_a_private_game_of_another_process_is_linked_to():
    daily = replace(TABLE, setup=replace(TABLE.setup, kind="daily"))
    listed = entries([daily], 0, opens_here=lambda _: False)
    assert LINK in str(inbox_screen(listed, 0, Preferences(), NOW, 2, t))


def test_a_servers_table_that_ran_out_is_not_opened_again_from_the_dm():
    row = after_closing(replace(TABLE, phase=Phase.CLOSED, closure=Closure.EXPIRED), t)
    assert len(row) == 2 and for_bot_dm(Screen([row])).blocks == [()]


def test_only_a_servers_lobbies_name_their_channel():
    assert LINK in str(lobby_list_screen([TABLE], 0, TABLE.scope_id, t))
    assert LINK not in str(lobby_list_screen([TABLE], 0, scopes.of_chat(TABLE.channel_id), t))
