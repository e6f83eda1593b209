"""The old paths of released names. Our own code uses the new ones.

It is in `engine` only because every package may import that.
"""

import sys
from collections.abc import Sequence
from functools import partial
from importlib import import_module
from importlib.abc import Loader, MetaPathFinder
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType
from typing import Any

MOVED: dict[str, str] = {
    "bot.care.departures:Departures": "bot.released:Departures",
    "bot.care.forgetting:forget": "bot.released:forget",
    "data.archive:rematch_terms": "data.history:HistoryStore.rematch_terms",
    "data.counting:enter": "data.ledgers:LedgerStore.enter",
    "data.counting:entries_for": "data.ledgers:LedgerStore.entries_for",
    "data.counting:sitting": "data.finishes:FinishStore.sitting",
    "data.counting:uncounted": "data.finishes:FinishStore.uncounted",
    "data.database:BUSY_SECONDS": "data.sqlite:BUSY_SECONDS",
    "data.database:Reader": "data.sqlite:SqliteConnection",
    "data.erasure:disown": "data.erasure:ErasureStore.disown",
    "data.erasure:erase_server": "data.erasure:ErasureStore.erase_server",
    "data.erasure:forget_names": "data.erasure:ErasureStore.forget_names",
    "data.erasure:games_of": "data.erasure:ErasureStore.games_of",
    "data.erasure:mark_present": "data.erasure:ErasureStore.mark_present",
    "data.erasure:mark_removed": "data.erasure:ErasureStore.mark_removed",
    "data.erasure:removals": "data.erasure:ErasureStore.removals",
    "data.erasure:servers_with_data": "data.erasure:ErasureStore.servers_with_data",
    "data.erasure:tables_naming": "data.erasure:ErasureStore.tables_naming",
    "data.exports:personal_rows": "data.exports:ExportStore.personal_rows",
    "data.exports:server_results": "data.exports:ExportStore.server_results",
    "data.ledgers:begin": "data.ledgers:LedgerStore.begin",
    "data.ledgers:clear_some": "data.ledgers:LedgerStore.clear_some",
    "data.ledgers:discard": "data.ledgers:LedgerStore.discard",
    "data.ledgers:has_results": "data.ledgers:LedgerStore.has_results",
    "data.ledgers:in_use": "data.ledgers:LedgerStore.in_use",
    "data.ledgers:keep_only": "data.ledgers:LedgerStore.keep_only",
    "data.ledgers:unfinished": "data.ledgers:LedgerStore.unfinished",
    "data.schema:APPLICATION_ID": "data.sqlite_file:APPLICATION_ID",
    "data.schema:DatabaseInUse": "data.connection:DatabaseInUse",
    "data.schema:UnusableDatabase": "data.connection:UnusableDatabase",
    "data.schema:check_intact": "data.sqlite_file:check_intact",
    "data.schema:check_writable": "data.sqlite_file:check_writable",
    "data.schema:copy": "data.sqlite_file:copy",
    "data.schema:migrate": "data.sqlite_file:migrate",
    "data.schema:migrations": "data.migrations:migrations",
    "data.schema:read_only": "data.sqlite_file:read_only",
    "data.schema:version_of": "data.sqlite_file:version_of",
    "data.standings:career": "data.standings:StandingStore.career",
    "data.standings:changes": "data.standings:StandingStore.changes",
    "data.standings:page": "data.standings:StandingStore.page",
    "data.standings:players": "data.standings:StandingStore.players",
    "data.standings:rivals": "data.standings:StandingStore.rivals",
    "data.voiding:find": "data.voiding:VoidStore.find",
    "data.voiding:set_void": "data.voiding:VoidStore.set_void",
    "data.voiding:void_games": "data.voiding:VoidStore.void_games",
    "bot.scenes.board:countdown": "bot.scenes.controls:countdown",
    "engine.koira.beginner": "engine.koira.cpu.beginner",
    "engine.koira.endgame": "engine.koira.cpu.endgame",
    "engine.koira.habits": "engine.koira.cpu.rule_of_thumb",
    "engine.koira.odds": "engine.koira.cpu.evaluation",
    "engine.koira.strategy": "engine.koira.cpu.strategy",
    "engine.koira.weights": "engine.koira.cpu.weights",
    "engine.tokyoline.beginner": "engine.tokyoline.cpu.beginner",
    "engine.tokyoline.inference": "engine.tokyoline.cpu.inference",
    "engine.tokyoline.judgement": "engine.tokyoline.cpu.rule_of_thumb",
    "engine.tokyoline.judgement:Weights": "engine.tokyoline.cpu.weights:Weights",
    "engine.tokyoline.odds": "engine.tokyoline.cpu.odds",
    "engine.tokyoline.playout": "engine.tokyoline.cpu.playout",
    "engine.tokyoline.playout:chance_of_first": "engine.tokyoline.cpu.evaluation:chance_of_first",
    "engine.tokyoline.strategy": "engine.tokyoline.cpu.strategy",
    "engine.yozure.beginner": "engine.yozure.cpu.beginner",
    "engine.yozure.inference": "engine.yozure.cpu.inference",
    "engine.yozure.keeping": "engine.yozure.cpu.keeping",
    "engine.yozure.odds": "engine.yozure.cpu.odds",
    "engine.yozure.playout": "engine.yozure.cpu.playout",
    "engine.yozure.prospects": "engine.yozure.cpu.evaluation",
    "engine.yozure.strategy": "engine.yozure.cpu.strategy",
    "engine.yozure.tactics": "engine.yozure.cpu.rule_of_thumb",
    "engine.yozure.temperament": "engine.yozure.cpu.temperament",
    "engine.yozure.weights": "engine.yozure.cpu.weights",
}
"""`module` to `module`, or `module:name` to `module:name`.

`module:Store.method` stands for a function whose first argument, a database, now makes the store.
"""


def _look_up(module: str, name: str) -> Any:
    target = MOVED.get(f"{module}:{name}")
    if target is None:
        if module in MOVED and not name.startswith("__"):
            return getattr(import_module(MOVED[module]), name)
        raise AttributeError(f"module {module!r} has no attribute {name!r}")
    home, _, path = target.partition(":")
    owner, _, method = path.partition(".")
    thing = getattr(import_module(home), owner)
    if not method:
        return thing
    return lambda database, *args, **kwargs: getattr(thing(database), method)(*args, **kwargs)


class _OldPaths(MetaPathFinder, Loader):
    """Gives each module that has lost a name, or is gone, a `__getattr__` that finds it."""

    def __init__(self) -> None:
        self._modules = {old.partition(":")[0] for old in MOVED}

    def find_spec(
        self, fullname: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if fullname not in self._modules:
            return None
        spec = PathFinder.find_spec(fullname, path) or ModuleSpec(fullname, None)
        spec.loader_state, spec.loader = spec.loader, self
        return spec

    def exec_module(self, module: ModuleType) -> None:
        assert module.__spec__
        vars(module)["__getattr__"] = partial(_look_up, module.__name__)
        if source := module.__spec__.loader_state:
            module.__loader__ = module.__spec__.loader = source
            source.exec_module(module)


sys.meta_path.insert(0, _OldPaths())
