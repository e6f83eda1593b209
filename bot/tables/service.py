"""What people can ask of tables, within the limits on how many they may have."""

import asyncio
import secrets
from collections.abc import Awaitable, Callable, Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import TypeVarTuple

import msgspec

from bot.i18n.refusal import Refusal
from bot.runtime.clock import Clock
from bot.runtime.locks import Locks
from bot.tables import invitations, preferences, saving, seating, terms
from bot.tables.admission import Admission
from bot.tables.manager import Manager
from bot.tables.modes import mode_of
from bot.tables.runner import GameRunner, StartingPosition
from bot.tables.table import Closure, Pace, Phase, Player, Setup, Table
from bot.ui.names import Person
from data import scopes
from data.history import HistoryStore
from data.preferences import Preferences
from data.tables import OnInsert, Role, TableRow, TableStore
from engine.cpu.levels import EDITION
from engine.game import Move
from engine.options import Value
from engine.record import Step

Details = TypeVarTuple("Details")

TABLES_PER_PLAYER = 12
TABLES_PER_SERVER = 250
TABLES_PER_CHAT = 10
LIVE_TABLES = 5000
"""This bounds memory. Tables in play run out of requests or CPU time long before it."""


@dataclass
class TableService:
    _history: HistoryStore
    _store: TableStore
    _manager: Manager
    _runner: GameRunner
    _clock: Clock
    _is_overloaded: Callable[[], bool]
    _check_cpus: Callable[[Setup], None]
    _admission: Admission
    _preferences_of: Callable[[int], Awaitable[Preferences]]
    _person_locks: Locks = field(default_factory=Locks)
    _scope_locks: Locks = field(default_factory=Locks)
    """A scope's tables open one at a time, so that the limits hold and a rematch is one."""

    def _person_lock(self, scope_id: int, person: Person) -> asyncio.Lock:
        """A person takes one seat at a time, so that their limit holds. Take this lock first."""
        where = scopes.server_of(scope_id) or scopes.OUTSIDE
        return self._person_locks.of((where, person.id))

    async def open(
        self,
        scope_id: int,
        channel_id: int,
        host: Person,
        setup: Setup,
        seed: str | None = None,
        opening: StartingPosition | None = None,
        on_insert: OnInsert | None = None,
    ) -> Table:
        """A lobby; or, in a mode that has none, a game that has begun."""
        self._check_cpus(setup)
        async with self._person_lock(scope_id, host), self._scope_locks.of(scope_id):
            if mode_of(setup.kind).one_at_a_time:
                await self._close_earlier(scope_id, host, setup)
            await self.check_room(scope_id, host)
            table = self._new(scope_id, channel_id, [host], setup, seed)
            return await self._add(table, opening, on_insert)

    async def open_for(
        self,
        scope_id: int,
        channel_id: int,
        people: Sequence[Person],
        setup: Setup,
        on_insert: OnInsert,
    ) -> Table:
        """A table with these people at it. They did not ask, so no limit of theirs refuses it."""
        async with self._scope_locks.of(scope_id):
            await self._check_scope(scope_id)
            return await self._add(self._new(scope_id, channel_id, people, setup), None, on_insert)

    def _new(
        self,
        scope_id: int,
        channel_id: int,
        people: Sequence[Person],
        setup: Setup,
        seed: str | None = None,
    ) -> Table:
        players = [Player(person.id, person.name) for person in people]
        seed = seed or secrets.token_hex(32)
        setup = msgspec.structs.replace(setup, cpu_edition=EDITION, opened_at=self._clock.now())
        return Table(0, scope_id, channel_id, setup, seed, self._clock.now(), players)

    async def _add(
        self, table: Table, opening: StartingPosition | None, on_insert: OnInsert | None
    ) -> Table:
        for player in table.players:
            chosen = await self._preferences_of(player.user_id)
            preferences.check_reach(table, chosen)
            preferences.follow(table, player.user_id, chosen, self._clock.now())
        steps = []
        if not table.mode.has_lobby:
            self._admission.note_start()
            steps = self._runner.deal(table, self._clock.now(), opening)
        return await self._manager.add(table, steps, on_insert)

    async def _close_earlier(self, scope_id: int, person: Person, setup: Setup) -> None:
        for table in await self.open_tables(scope_id, person.id):
            if table.mode is mode_of(setup.kind):
                with suppress(Refusal):
                    await self.close(table.id, Closure.REPLACED)

    async def check_room(self, scope_id: int, host: Person) -> None:
        """Refuse, if this person could not open a table now."""
        self._check_load(scope_id)
        await self._check_person(scope_id, host)
        await self._check_scope(scope_id)

    def _is_busy(self, scope_id: int) -> bool:
        return self._is_overloaded() or not self._admission.has_room(
            bool(scopes.server_of(scope_id))
        )

    def _check_load(self, scope_id: int) -> None:
        if self._is_busy(scope_id):
            raise Refusal("refused-busy")

    async def _check_scope(self, scope_id: int) -> None:
        tables = await self._store.count_open(scope_id)
        if scopes.is_chat(scope_id) and tables >= TABLES_PER_CHAT:
            raise Refusal("refused-chat-limit", limit=TABLES_PER_CHAT)
        if tables >= TABLES_PER_SERVER:
            raise Refusal("refused-server-limit", limit=TABLES_PER_SERVER)
        most = LIVE_TABLES if scopes.server_of(scope_id) else LIVE_TABLES // 2
        if self._is_overloaded() or self._manager.live_tables >= most:
            raise Refusal("refused-busy")

    async def _check_person(self, scope_id: int, newcomer: Person) -> None:
        if not scopes.server_of(scope_id):
            # Anyone can make more chats, so all of them count together.
            rows = await self._store.open_to(newcomer.id, Role.SEATED)
            if sum(not scopes.server_of(row.scope_id) for row in rows) >= TABLES_PER_PLAYER:
                raise Refusal("refused-outside-limit", limit=TABLES_PER_PLAYER)
        elif await self._store.count_open(scope_id, newcomer.id) >= TABLES_PER_PLAYER:
            raise Refusal("refused-player-limit", limit=TABLES_PER_PLAYER)

    async def rematch(
        self,
        scope_id: int,
        channel_id: int,
        person: Person,
        game_id: int,
        check: Callable[[Table], Awaitable[None]],
    ) -> tuple[Table, bool]:
        """The next table of a past game's series, with `person` at it, and whether it is new.

        `check` may refuse them one that is open already.
        """
        stored = await self._history.rematch_terms(scope_id, game_id)
        if stored is None:
            raise Refusal("refused-table-over")
        setup, series = msgspec.json.decode(stored[0], type=Setup).resolved(), stored[1]
        if not mode_of(setup.kind).has_rematch:
            raise Refusal("refused-unknown-button")
        async with self._person_lock(scope_id, person), self._scope_locks.of(scope_id):
            table_id = await self._store.rematch_of(scope_id, series)
            if table_id is None:
                self._check_cpus(setup)
                await self.check_room(scope_id, person)
                table = self._new(scope_id, channel_id, [person], setup)
                table.series = series
                await self._call_back(table, person, game_id)
                return await self._add(table, None, None), True
        await check(await self.table(scope_id, table_id))
        return await self.join(table_id, person, late=False), False

    async def _call_back(self, table: Table, caller: Person, game_id: int) -> None:
        """Of a game that an earlier version ended early, only forfeits and the safe are known."""
        past = await self._history.game(table.scope_id, game_id)
        stored = await self._history.players_at_early_end(game_id)
        players = stored or {p.user_id: not p.is_forfeit for p in (past.people if past else ())}
        knows_all = stored or (past and past.is_complete)
        if caller.id not in players and (knows_all or table.setup.invite_only):
            raise Refusal("refused-not-your-rematch" if knows_all else "refused-table-over")
        invitations.call_back(table, {each: stayed for each, stayed in players.items() if each > 0})

    async def table(self, scope_id: int, table_id: int, also: Collection[int] = ()) -> Table:
        """It must be in this scope, or `also` in one of these."""
        table = await self._manager.get(table_id)
        if table.scope_id not in (scope_id, *also):
            raise Refusal("refused-table-over")
        return table

    async def own_table(self, user_id: int, table_id: int) -> Table:
        """In any of our scopes, if they are one of its players."""
        table = await self._manager.get(table_id)
        if table.player(user_id) is None:
            raise Refusal("refused-table-over")
        return table

    async def open_tables(self, scope_id: int, user_id: int | None = None) -> list[Table]:
        """As last saved, and without waking them."""
        return await self._read(await self._store.open_in(scope_id, user_id))

    async def tables_of(self, user_id: int) -> list[Table]:
        """Where someone sits, and then the games that they have left and can go back to.

        In every scope. Those of other processes can only be looked at.
        """
        seated = await self._read(await self._store.open_to(user_id, Role.SEATED))
        left = await self._read(await self._store.open_to(user_id, Role.LEFT))
        return seated + [
            table
            for table in left
            if (player := table.player(user_id))
            and player.quit
            and seating.may_return(table, player)
        ]

    async def follow_preferences(self, user_id: int) -> None:
        """Have our own tables learn what someone has chosen."""
        for row in await self._store.open_to(user_id, Role.SEATED):
            chosen = await self._preferences_of(user_id)
            # It is refused if the table is another process's, or has just ended.
            with suppress(Refusal):
                await self.apply(row.id, preferences.follow, user_id, chosen)

    async def lobbies(self, scope_id: int, user_id: int) -> list[Table]:
        """The lobbies that have a seat for someone, then the games; the newest first."""
        tables = await self.open_tables(scope_id)
        tables.reverse()
        lobbies = [table for table in tables if seating.may_join(table, user_id)]
        return lobbies + [
            each for each in tables if seating.may_sit_in(each, user_id, self._clock.now())
        ]

    async def _read(self, rows: Sequence[TableRow]) -> list[Table]:
        tables = []
        for row in rows:
            try:
                tables.append(saving.from_row(row).without_seed())
            except saving.DamagedTable:
                with suppress(Refusal):
                    tables.append(await self._manager.get(row.id))
        return tables

    async def join(self, table_id: int, person: Person, late: bool) -> Table:
        """Only a press that asks for it takes over a CPU's seat."""

        def join(table: Table) -> list[Step] | None:
            if table.player(person.id) is None:
                if not late:
                    table.require(Phase.LOBBY)
                preferences.check_reach(table, chosen)
            seating.join(table, person, self._clock.now())
            preferences.follow(table, person.id, chosen, self._clock.now())
            return self._start_if_full(table, person.id)

        chosen = await self._preferences_of(person.id)
        scope_id = (await self._manager.get(table_id)).scope_id
        async with self._person_lock(scope_id, person):
            seated = (await self._manager.get(table_id)).seated
            if all(player.user_id != person.id for player in seated):
                await self._check_person(scope_id, person)
            return await self._manager.change(table_id, join)

    def _start_if_full(self, table: Table, user_id: int) -> list[Step] | None:
        """If the bot has no room now, the lobby stays for its host to start."""
        is_full = table.phase is Phase.LOBBY and len(table.players) == table.setup.seats
        if not (is_full and table.starts_when_full) or self._is_busy(table.scope_id):
            return None
        self._admission.note_start()
        return self._runner.begin(table, user_id, self._clock.now())

    async def leave(self, table_id: int, user_id: int, phase: Phase) -> Table:
        """`phase` is the one in which they asked: leaving a lobby must never quit a game."""

        def leave(table: Table) -> None:
            table.require(phase)
            seating.leave(table, user_id, self._clock.now())

        return await self._manager.change(table_id, leave)

    async def set_terms(
        self, table_id: int, host_id: int, changes: Mapping[str, Value | None]
    ) -> Table:
        def change(table: Table) -> list[Step] | None:
            terms.change(table, host_id, changes, self._clock.now())
            if table.setup.pace not in paces:
                raise Refusal("refused-slow-needs-dms")
            return self._start_if_full(table, host_id)

        paces = await self.paces(await self._manager.get(table_id))
        return await self._manager.change(table_id, change)

    async def paces(self, table: Table) -> list[Pace]:
        """Those that its host may choose."""
        for player in table.players:
            if not preferences.allow_slow(table, await self._preferences_of(player.user_id)):
                return [pace for pace in Pace if pace is not Pace.SLOW or table.is_slow]
        return list(Pace)

    async def set_start_when_full(self, table_id: int, host_id: int, on: bool) -> Table:
        def change(table: Table) -> list[Step] | None:
            terms.set_start_when_full(table, host_id, on, self._clock.now())
            return self._start_if_full(table, host_id)

        return await self._manager.change(table_id, change)

    async def start(self, table_id: int, user_id: int) -> Table:
        """A lobby that is refused stays as it is, and can start once there is room."""

        def start(table: Table) -> list[Step]:
            table.require(Phase.LOBBY)
            self._check_load(table.scope_id)
            if table.free_seats:
                self._check_cpus(table.setup)
            steps = self._runner.start(table, user_id, self._clock.now())
            self._admission.note_start()
            return steps

        return await self._manager.change(table_id, start)

    async def play(self, table_id: int, user_id: int, number: int, move: Move) -> Table:
        began = self._clock.now()
        table = await self.apply(table_id, self._runner.press, user_id, number, move)
        self._admission.note_move(self._clock.now() - began)
        return table

    async def apply(
        self,
        table_id: int,
        change: Callable[[Table, *Details, float], list[Step] | None],
        *details: *Details,
    ) -> Table:
        """The change is given the time at which it gets the table's lock."""
        return await self._manager.change(
            table_id, lambda table: change(table, *details, self._clock.now())
        )

    async def change(
        self, table_id: int, change: Callable[[Table, *Details], None], *details: *Details
    ) -> Table:
        """Like `apply`, for a change that needs no time."""
        return await self._manager.change(table_id, lambda table: change(table, *details))

    async def close(self, table_id: int, closure: Closure) -> Table:
        return await self.change(table_id, Table.close, closure)

    async def close_unreachable(
        self, scope_id: int, channel_ids: Collection[int] | None = None
    ) -> None:
        """Close the tables in channels that are gone, or in the whole scope."""
        for row in await self._store.open_in(scope_id):
            if channel_ids is None or row.channel_id in channel_ids:
                with suppress(Refusal):
                    await self.close(row.id, Closure.UNREACHABLE)
