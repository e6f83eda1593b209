"""A player's hands through a seeded game, each with the events that its news owes them."""

from typing import NamedTuple

from bot.tables.table import Phase
from bot.tables.views import seat_names
from bot.tables.views.hand import HandState, hand_screen
from tests.support.seeded_games import tables


class Owed(NamedTuple):
    view: object
    events: list
    """From the player's own last move on."""
    names: list[str]
    """By seat, as this player reads them."""
    news: list[str]
    standing: list[str]
    """The lines above and below the divider."""
    below: list[str]
    """The lines below the buttons."""
    labels: list[str]
    automatic: list
    """Of the events, the moves that were made for them."""
    has_timed_out: bool
    says_forced: bool
    """Whether the news explains those moves. That line is not in `news`."""


def lines_of(text):
    text = text.replace("\u00a0", " ").replace("\u2060", "")
    return [line.removeprefix("-# ") for line in text.split("\n") if line]


def in_order(wanted, lines):
    """Whether each wanted line is among the lines, after the one before it."""
    rest = iter(lines)
    return all(line in rest for line in wanted)


def owed_hands(game, seats, seed, options, t):
    """The first player's, at each of their turns and when their last move ends the game."""
    played = tables(game, seats, seed, people=2, options=options, timeouts=0.05)
    before, events, automatic = next(played), [], []
    for table in played:
        me, added = table.players[0], _added(before, table)
        if me.own_moves[-1:] == [before.moves]:
            events, automatic = [], []
        elif before.move_numbers[me.seat] != table.move_numbers[me.seat]:
            automatic = [*automatic, added[0]]
        events = [*events, *added]
        # One who is out of Koira may have a hundred moves to catch up on: Log has those.
        is_ending = table.phase is Phase.FINISHED and not before.position.has_finished(me.seat)
        before = table
        if me in table.awaited or is_ending:
            blocks = [each for each in hand_screen(table, 0, HandState(), t).blocks if each]
            news, standing, *rest = (lines_of(each) for each in blocks if isinstance(each, str))
            labels = [button.label for row in blocks if isinstance(row, tuple) for button in row]
            names = seat_names.names(table, t)
            names[me.seat] = t(f"{game}-you")
            view = table.position.view(me.seat)
            below = [line for lines in rest for line in lines]
            if says_forced := t("hand-automatic-forced") in news:
                news.remove(t("hand-automatic-forced"))
            lines = news, standing, below, labels
            yield Owed(view, events, names, *lines, automatic, me.timeouts > 0, says_forced)


def _added(before, after):
    """Games forget their oldest events, so look for the overlap."""
    old, new = before.position.view(None).events, after.position.view(None).events
    kept = next(n for n in range(min(len(old), len(new) - 1), -1, -1) if new[:n] == old[-n:][:n])
    return new[kept:]
