"""A seat that changes hands: each play keeps the name of whoever made it."""

import pytest

from bot.games.registry import RENDERERS
from bot.games.renderer import Reading
from bot.i18n import translator
from bot.tables.table import Player, Presence
from bot.tables.views import seat_names
from tests.support.owed import lines_of
from tests.support.seeded_games import NOW, RUNNER, tables
from tests.support.wording import words

EN = translator("en")


def play(table, seat, count):
    """Until the seat has made so many more moves, and is to move again."""
    wanted = table.move_numbers[seat] + count
    while table.move_numbers[seat] < wanted or table.position.to_act()[0] != seat:
        due = table.position.to_act()[0]
        move = table.game.strategy.rule_of_thumb(table.position, due)
        RUNNER.move(table, due, move, NOW, table.holder(due))


def log_of(table):
    names = seat_names.in_news(table, EN)
    return lines_of(RENDERERS[table.setup.game].log(table.position.view(None), names, EN))


@pytest.mark.parametrize("game", ["yozure", "koira", "tokyoline"])
def test_what_the_log_has_told_stays_when_a_player_leaves_and_another_sits_in(game):
    table = next(tables(game, 4, 0, people=2))
    leaver = table.players[1]
    table.players.append(newcomer := Player(9, "Noor", leaver.seat, Presence.LEFT, substitute=True))
    play(table, leaver.seat, 2)
    for player, presence in (leaver, Presence.LEFT), (newcomer, Presence.HERE):
        told = log_of(table)
        table.set_presence(player, presence)
        assert log_of(table) == told
        if player is leaver:
            play(table, leaver.seat, 1)

    names = seat_names.in_news(table, EN)
    hand = RENDERERS[game].hand(table.position.view(newcomer.seat), names, EN, Reading())
    news = "\n".join(lines_of("\n".join(item.text for item in hand.news)))
    stand_in = seat_names.cpu_label(leaver.seat, EN)
    assert stand_in in news and words(f"{game}-you") not in news

    play(table, leaver.seat, 1)
    log = "\n".join(log_of(table))
    assert log.index(leaver.name) < log.index(stand_in) < log.index(newcomer.name)
