"""An open table: a lobby in a channel, and a game that anyone there can watch."""

from bot.tables.modes import Mode


class Public(Mode):
    has_lobby = True
    takes_substitutes = True
    keeps_seats = True
    may_end_early = True
    has_public_message = True
    counts = True


MODE = Public()
