"""Dealing and moving. Each function changes a draft, and returns the steps for its log."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from bot.i18n.refusal import Refusal
from bot.tables import schedule, seating
from bot.tables.table import TIMEOUT, Phase, Player, Presence, Table
from engine import match
from engine.dealer import Dealer, ScriptedDealer, SeededDealer, derive
from engine.game import IllegalMove, Move, State
from engine.lesson import LEARNER, Lesson
from engine.record import Step

TIMEOUTS_UNTIL_AWAY = 2


class WrongMove(Refusal):
    """A legal move, but not the one that the lesson teaches."""

    def __init__(self, key: str, move: Move) -> None:
        super().__init__(key)
        self.move = move


class StartingPosition(NamedTuple):
    """A position in mid-game from which a table begins, and where its players sit."""

    state: State[Any]
    seats: Sequence[int]


class GameRunner:
    """Runs the game at a table, from its seed or from a lesson."""

    def __init__(self, lessons: Mapping[str, Lesson]) -> None:
        self._lessons = lessons

    def lesson(self, table: Table) -> Lesson | None:
        return self._lessons[table.setup.game] if table.mode.follows_lesson else None

    def is_outdated(self, table: Table) -> bool:
        """Whether a tutorial began under another version's script, and so must begin again."""
        lesson = self.lesson(table)
        return lesson is not None and lesson.script != table.script

    def start(self, table: Table, user_id: int, now: float) -> list[Step]:
        table.require(Phase.LOBBY)
        table.seated_player(user_id)
        # Once a host has gone silent, nobody has to wait for the next one.
        if not table.handovers:
            seating.require_host(table, user_id)
        if table.held:
            raise Refusal("refused-start-held")
        return self.begin(table, user_id, now)

    def begin(self, table: Table, user_id: int, now: float) -> list[Step]:
        """Deal at a lobby, on this person's press."""
        is_unwatched = table.starts_when_full or table.enough > 0 or "pace" in table.changed
        for player in table.players:
            player.is_told_of_start = is_unwatched and player.user_id != user_id
        table.turn += 1
        return self.deal(table, now)

    def deal(self, table: Table, now: float, opening: StartingPosition | None = None) -> list[Step]:
        """Seat the players and begin: with a new deal, or from an `opening`."""
        setup, steps = table.setup, list[Step]()
        if opening:
            table.state, seats = opening.state.copy(), opening.seats
        else:
            seats, table.dealt = self._seats(table), 0
            table.state, steps = match.begin(
                table.game, setup.seats, setup.options, self._dealer(table)
            )
        for player, seat in zip(table.players, seats, strict=False):
            player.seat = seat
        table.phase, table.since, table.handovers = Phase.PLAYING, now, 0
        table.move_numbers, table.dealt = [0] * setup.seats, len(steps)
        if lesson := self.lesson(table):
            table.script = lesson.script
        return steps

    def press(self, table: Table, user_id: int, number: int, move: Move, now: float) -> list[Step]:
        """A player's own move, from a hand that was drawn at their move `number`."""
        player = self.check_hand(table, user_id, number)
        if (end := schedule.ends_at(table)) and now >= end:
            raise Refusal("refused-table-over")
        # The CPUs see who has moved, so in a daily deal they go first for everyone.
        if table.mode.same_for_all and len(table.position.to_act()) > 1:
            raise Refusal("daily-cpus-first")
        if self.is_outdated(table):
            raise Refusal("refused-outdated")
        move = table.game.normalise(move)
        if (lesson := self.lesson(table)) and move in table.position.legal_moves(player.seat):
            step = lesson.moves[table.moves]
            if step.seat != player.seat:
                raise Refusal("refused-not-your-turn")
            if step.move != move:
                raise WrongMove(f"{table.setup.game}-lesson-{step.topic}-wrong", move)
        try:
            return self.move(table, player.seat, move, now, by=player)
        except IllegalMove as illegal:
            raise Refusal(f"{table.setup.game}-refused-{illegal.reason}") from None

    @staticmethod
    def check_hand(table: Table, user_id: int, number: int) -> Player:
        """The player, if a hand drawn at their move `number` is theirs to act on now."""
        table.require(Phase.PLAYING)
        player = table.seated_player(user_id)
        if player.presence is Presence.AWAY:
            raise Refusal("refused-away")
        if number != table.move_numbers[player.seat]:
            raise Refusal("refused-outdated")
        if player.seat not in table.position.to_act():
            raise Refusal("refused-not-your-turn")
        return player

    def move(
        self, table: Table, seat: int, move: Move, now: float, by: Player | None = None
    ) -> list[Step]:
        state = table.position
        waiting = set(state.to_act()) - {seat}
        forced = state.is_forced(seat) or table.is_forced(seat)
        steps = match.play(table.game, state, seat, move, self._dealer(table))
        for player in table.players:
            if player is by:
                player.own_moves.append(table.moves)
                player.timeouts = 0
            elif player.seat == seat and not forced:
                player.missed += 1
        table.move_numbers[seat] += 1
        table.is_resting = False
        table.dealt += len(steps) - 1
        # Where several move at once, one's move does not wind the others' clock back.
        if not waiting.issuperset(state.to_act()):
            table.since, table.turn, table.reminded = now, table.turn + 1, False
            table.is_stalled = False
        lesson = self.lesson(table)
        if state.outcome() or (lesson and table.moves == len(lesson.moves)):
            table.phase = Phase.FINISHED
        return steps

    def time_out(self, table: Table, player: Player, move: Move, now: float) -> list[Step]:
        player.timeouts += 1
        player.comings += ((table.moves, TIMEOUT),)
        is_no_show = table.mode.expects_no_shows and not player.own_moves
        if is_no_show or player.timeouts >= TIMEOUTS_UNTIL_AWAY:
            table.set_presence(player, Presence.AWAY)
        return self.move(table, player.seat, move, now)

    def _seats(self, table: Table) -> list[int]:
        """Where its players sit, in their order."""
        if self.lesson(table):
            return [LEARNER]
        seats = table.setup.seats
        return Random(derive(table.seed, "seats")).sample(range(seats), seats)

    def _dealer(self, table: Table) -> Dealer:
        lesson = self.lesson(table)
        return ScriptedDealer(lesson.deals, table.dealt) if lesson else SeededDealer(table.seed)
