"""What the seats, and the table itself, are called."""

from bot.locales import Words
from bot.scenes.names import safe
from bot.scenes.registry import SCENES
from bot.scenes.scene import Face
from bot.tables.table import Player, Presence, Setup, Table
from engine.options import Option, Value
from engine.registry import GAMES

CPU_NAMES = 8


def cpu_name(seat: int, t: Words) -> str:
    return t(f"cpu-name-{seat % CPU_NAMES}")


def faces(table: Table, t: Words) -> list[Face]:
    holders = (table.holder(seat) for seat in range(table.setup.seats))
    return [
        Face(holder.name, cpu=False) if holder else Face(cpu_name(seat, t), cpu=True)
        for seat, holder in enumerate(holders)
    ]


def names(table: Table, t: Words) -> list[str]:
    holders = (table.holder(seat) for seat in range(table.setup.seats))
    return [
        name(holder) if holder else "🤖" + cpu_name(seat, t) for seat, holder in enumerate(holders)
    ]


def name(player: Player) -> str:
    return ("💤" if player.presence is Presence.AWAY else "") + safe(player.name)


def listed(players: list[Player], t: Words) -> str:
    return t("list-separator").join(map(name, players))


def anonymous(table: Table, t: Words) -> Table:
    """The table without its players' names, for a server whose AutoMod blocks one."""
    twin = table.draft()
    for number, player in enumerate(twin.players, 1):
        player.name = t("anonymous", number=number)
    return twin


def game_title(game: str, t: Words) -> str:
    return f"{SCENES[game].emoji} {t(f'{game}-name')}"


def title(table: Table, t: Words) -> str:
    which = t(
        "table-number" if table.mode.has_board else f"kind-{table.setup.kind}", id=str(table.id)
    )
    return f"{game_title(table.setup.game, t)} · {which}"


def changed_options(setup: Setup, t: Words) -> list[str]:
    return [
        _option(setup.game, option, setup.options[option.name], t)
        for option in GAMES[setup.game].options
        if setup.options[option.name] != option.default
    ]


def _option(game: str, option: Option, value: Value, t: Words) -> str:
    key = f"{game}-option-{option.name}"
    if value is True:
        return t(key)
    shown = t("off") if value is False else t(f"{key}-{value}") if isinstance(value, str) else value
    return t("option-value", option=t(key), value=shown)
