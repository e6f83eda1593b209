"""Nobody is sent anything that depends on cards hidden from them."""

import logging
from random import Random

from msgspec.structs import replace

from bot.i18n import translator
from bot.tables.views.hand import HandState, hand_screen
from bot.tables.views.public import table_picture, table_screen

SHORT = {"tokyoline": {"deals": 1}, "yozure": {"rounds": 2}}


def as_sent(screen):
    texts = "\n".join(block for block in screen.blocks if block and isinstance(block, str))
    rows = [block for block in screen.blocks if isinstance(block, tuple)]
    return texts, [(button.label, button.custom_id) for row in rows for button in row]


def as_shown(shown):
    return shown.text, [(b.get("label", ""), b["custom_id"].split("#")[0]) for b in shown.buttons]


async def test_every_message_would_be_the_same_if_the_hidden_cards_were_others(club, game, caplog):
    caplog.set_level(logging.DEBUG, "bot")
    caplog.set_level(logging.DEBUG, "cogs")
    guests, t = [club.guest("Ann"), club.guest("Bo")], translator("en")
    await club.start(game, *guests, **SHORT.get(game, {}))

    def dealt_again(table, seat):
        return replace(table, state=table.game.imagine(table.position.view(seat), Random(0)))

    while (table := club.table()).is_open:
        public = dealt_again(table, None)
        assert as_shown(club.board()) == as_sent(table_screen(public, t))
        assert table_picture(public, t) == table_picture(table, t)
        for guest in guests:
            theirs = dealt_again(table, table.player(guest.id).seat)
            assert as_shown(guest.hand) == as_sent(hand_screen(theirs, guest.id, HandState(), t))
            assert {shown.id for shown in guest.sees()} == {guest.hand.id, club.board().id}
        await club.play(*guests, moves=1)
    assert table.seed not in caplog.text + str(club.env.http_requests)
