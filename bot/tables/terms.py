"""The host's changes to a lobby: its terms, and when it starts. Each function changes a draft."""

from collections.abc import Mapping

from msgspec.structs import replace

from bot.i18n.refusal import Refusal
from bot.tables.seating import require_host, restart_wait
from bot.tables.table import Pace, Setup, Table
from engine.cpu.levels import Level, levels_for
from engine.game import AnyGame
from engine.options import OptionError, Options, Value

TERMS = ("players", "pace", "cpu")
"""What the host can change besides the game's options, named as `/GAME start` names them."""


def checked_options(game: AnyGame, seats: int, level: str, chosen: Mapping[str, Value]) -> Options:
    try:
        options = game.check(seats, chosen)
    except OptionError as error:
        raise Refusal("refused-option", name=error.name, allowed=error.allowed) from None
    if level not in levels_for(game):
        raise Refusal("refused-option", name="cpu", allowed=", ".join(levels_for(game)))
    blocking = [f"`{key}`" for key, usual in game.expert_needs.items() if options[key] != usual]
    if level == Level.EXPERT and blocking:
        raise Refusal("refused-expert-rules", options=", ".join(blocking))
    return options


def values_of(setup: Setup) -> Options:
    return {"players": setup.seats, "pace": setup.pace, "cpu": setup.level, **setup.options}


def change(table: Table, host_id: int, changes: Mapping[str, Value | None], now: float) -> None:
    """An option that is None takes its default, which can depend on the seats."""
    require_host(table, host_id)
    before, game = table.setup, table.game
    terms = {name: values_of(before)[name] for name in TERMS}
    asked = {**terms, **game.house_rules(before.seats, before.options), **changes}
    chosen = {name: value for name, value in asked.items() if value is not None}
    seats, pace, level = (chosen.pop(name) for name in TERMS)
    if int(seats) < (taken := before.seats - table.free_seats):
        raise Refusal("refused-fewer-seats", taken=taken)
    options = checked_options(game, int(seats), str(level), chosen)
    table.setup = replace(
        before, seats=int(seats), pace=Pace(str(pace)), level=Level(str(level)), options=options
    )
    if table.setup == before:
        return
    if len(table.players) > 1 or table.invited:
        old, new = values_of(before), values_of(table.setup)
        table.changed = tuple(key for key in new if new[key] != old[key] or key in table.changed)
    table.enough = min(table.enough, table.setup.seats)
    restart_wait(table, now)


def set_start_when_full(table: Table, host_id: int, on: bool, now: float) -> None:
    """Never while it waits for hours: those who sat down first will have gone."""
    require_host(table, host_id)
    table.starts_when_full = on
    table.enough = 0 if on else table.enough
    restart_wait(table, now)


def wait_for(table: Table, host_id: int, enough: int, now: float) -> None:
    """Anyone tonight? 0 ends it."""
    require_host(table, host_id)
    if enough and not len(table.players) < enough <= table.setup.seats:
        raise Refusal("refused-enough")
    table.enough = enough
    table.starts_when_full = table.starts_when_full and not enough
    restart_wait(table, now)
