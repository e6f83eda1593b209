"""What the seats, and the table itself, are called."""

import re
from collections.abc import Iterable, Mapping
from functools import cache, lru_cache

from bot.games.earlier_names import ChangedNames
from bot.games.registry import RENDERERS
from bot.i18n import Translator, translator
from bot.i18n.sources import LANGUAGES
from bot.tables.table import TIMEOUT, Player, Presence, Setup, Table
from bot.ui.card_emoji import JOINER
from bot.ui.markup import glued
from bot.ui.names import UNCUT, WIDTH, SeatHolder, distinct, escaped, safe
from engine.options import Option, Options, Value
from engine.registry import GAMES

CPU_NAMES = 8
_MARK = re.compile(r"[🤖💤](?=\S)")


def cpu_name(seat: int, t: Translator) -> str:
    return t(f"cpu-name-{seat % CPU_NAMES}")


def cpu_label(seat: int, t: Translator) -> str:
    return "🤖" + cpu_name(seat, t)


def apart(names: Mapping[int, str], width: int = WIDTH) -> dict[int, str]:
    """By user: plain names for people who stand together, and perhaps beside CPUs."""
    return distinct(names, width, _cpu_labels())


@cache
def _cpu_labels() -> tuple[str, ...]:
    return tuple(
        cpu_label(seat, translator(each)) for each in LANGUAGES for seat in range(CPU_NAMES)
    )


def people(table: Table, width: int = WIDTH) -> dict[int, str]:
    """By user: the plain names of all who have held a seat."""
    return apart({player.user_id: player.name for player in table.players}, width)


def faces(table: Table, t: Translator) -> list[SeatHolder]:
    whole = people(table, UNCUT)
    holders = (table.holder(seat) for seat in range(table.setup.seats))
    return [
        SeatHolder(whole[holder.user_id], cpu=False)
        if holder
        else SeatHolder(cpu_name(seat, t), cpu=True)
        for seat, holder in enumerate(holders)
    ]


def names(table: Table, t: Translator) -> list[str]:
    plain = people(table)
    held = {player.seat: _marked(player, plain) for player in reversed(table.seated)}
    return [held.get(seat) or cpu_label(seat, t) for seat in range(table.setup.seats)]


def in_news(table: Table, t: Translator) -> list[str]:
    """The names to put beside cards, with those of whoever held a seat earlier."""
    game = table.setup.game
    present = beside_cards(game, names(table, t))
    comings = ((player, what) for player in table.players for _, what in player.comings)
    if not any(player.substitute or what == Presence.LEFT for player, what in comings):
        return present
    plain = people(table)

    def before(back: int) -> list[str]:
        seated = (player for player in table.players if _was_seated(player, table.moves - back))
        held = {player.seat: _marked(player, plain) for player in seated}
        seats = range(table.setup.seats)
        return beside_cards(game, (held.get(seat) or cpu_label(seat, t) for seat in seats))

    return ChangedNames(present, before)


def _was_seated(player: Player, move: int) -> bool:
    changes = [(at, what) for at, what in player.comings if what != TIMEOUT]
    if not changes:
        return player.presence is not Presence.LEFT
    earlier = [what for at, what in changes if at <= move]
    return earlier[-1] != Presence.LEFT if earlier else not player.substitute


def name(player: Player, table: Table) -> str:
    return _marked(player, people(table))


def _marked(player: Player, plain: Mapping[int, str]) -> str:
    return ("💤" if player.presence is Presence.AWAY else "") + escaped(plain[player.user_id])


def beside_cards(game: str, names: Iterable[str]) -> list[str]:
    """For text that wraps, and whose cards become emoji: each name stays whole, and stays text."""
    return [_beside_cards(game, name) for name in names]


@lru_cache(maxsize=4096)
def _beside_cards(game: str, name: str) -> str:
    return glued(marks_glued(RENDERERS[game].card_emoji.as_text(name)))


def marks_glued(text: str) -> str:
    """No line then breaks between a CPU's or an absent player's mark and their name."""
    return _MARK.sub(rf"\g<0>{JOINER}", text)


def listed(players: list[Player], t: Translator, table: Table) -> str:
    return t("list-separator").join(name(player, table) for player in players)


def anonymous(table: Table, t: Translator) -> Table:
    """The table without its players' names, for a server whose AutoMod blocks one."""
    twin = table.draft()
    for number, player in enumerate(twin.players, 1):
        player.name = t("anonymous", number=number)
    twin.setup = table.mode.unnamed(table.setup)
    return twin


def game_title(game: str, t: Translator) -> str:
    return f"{RENDERERS[game].emoji} {t(f'{game}-name')}" if game in RENDERERS else game


def title(table: Table, t: Translator) -> str:
    which = t(
        "table-number" if table.mode.has_public_message else f"kind-{table.setup.kind}",
        id=str(table.id),
    )
    if stage := table.mode.stage(table, t):
        which = f"{stage} · {which}"
    return f"{game_title(table.setup.game, t)} · {which}"


def heading(table: Table, t: Translator) -> str:
    """The title of its public message, under the name of what it is part of."""
    part_of = table.mode.part_of(table)
    above = f"-# {safe(part_of, UNCUT)}\n" if part_of else ""
    return f"{above}**{title(table, t)}**"


def changed_options(setup: Setup, t: Translator) -> list[str]:
    return rule_texts(setup.game, GAMES[setup.game].house_rules(setup.seats, setup.options), t)


def rule_texts(game: str, rules: Options, t: Translator) -> list[str]:
    chosen = (option for option in GAMES[game].options if option.name in rules)
    return [option_text(game, option, rules[option.name], t) for option in chosen]


def option_text(game: str, option: Option, value: Value, t: Translator) -> str:
    key = f"{game}-option-{option.name}"
    if value is True:
        return t(key)
    shown = t("off") if value is False else t(f"{key}-{value}") if isinstance(value, str) else value
    return t("option-value", option=t(key), value=shown)
