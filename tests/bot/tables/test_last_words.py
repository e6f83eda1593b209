"""What a hand says when a game, a lobby, the process or a player's chances have ended."""

import pytest

from bot.i18n import translator
from bot.runtime.clock import MINUTE
from bot.tables import costs
from bot.tables.views.hand import HandState, hand_screen
from engine.registry import GAMES
from tests.support.seeded_games import some_options, tables
from tests.support.wording import says


def hand(table, user_id, **state):
    blocks = hand_screen(table, user_id, HandState(**state), translator("en")).blocks
    return "\n".join(each for each in blocks if isinstance(each, str)).replace("\u2060", "")


@pytest.mark.parametrize("name", [name for name, game in GAMES.items() if game.most_moves_left])
@pytest.mark.parametrize("seed", range(4))
def test_no_seat_gets_more_moves_than_its_game_allowed_for(name, seed):
    game, seats = GAMES[name], GAMES[name].seats[seed // 2]
    played = list(tables(name, seats, seed, options=some_options(name, seed)))
    for table in played[:-1]:
        for seat, (made, in_all) in enumerate(
            zip(table.move_numbers, played[-1].move_numbers, strict=True)
        ):
            assert in_all - made <= game.most_moves_left(table.position, seat)


def test_a_forfeit_is_called_avoidable_only_while_it_is():
    table = next(tables("tokyoline", 2, 0, people=2, options={"deals": 1}))
    player = table.players[0]
    player.missed = 5
    assert says(hand(table, 0), "hand-missed", more=10)
    assert says(hand(table, 0, leaving=True), "leave-cost")
    player.own_moves, player.missed = [0], 6
    assert costs.is_past_saving(table, player)
    assert says(hand(table, 0), "hand-past-saving") and not says(hand(table, 0), "hand-missed")
    assert says(hand(table, 0, leaving=True), "leave-past-saving")


async def test_a_lobbys_hand_does_not_outlive_it(club):
    ann = club.guest("Ann")
    await ann.slash("koira start")
    await club.wait(40 * MINUTE)
    assert says(club.board(), "closed-expired")
    assert says(ann.hand, "hand-lapsed-lobby") and not says(ann.hand, "hand-hosting")
    assert not ann.hand.enabled("start")


async def test_a_hand_from_before_a_restart_says_that_it_has_stopped(club):
    ann, bo = club.guest("Ann"), club.guest("Bo")
    await club.start("koira", ann, bo)
    await club.restart()
    assert says(ann.hand, "hand-lapsed") and says(bo.hand, "hand-lapsed")
    waiting = next(guest for guest in (ann, bo) if guest.hand.enabled("refresh"))
    woken = await waiting.press(waiting.hand, waiting.hand.enabled("refresh")[0])
    assert not says(woken, "hand-lapsed")
