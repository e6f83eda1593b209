"""A tutorial: one learner, on a lesson's prepared deals and moves."""

from bot.runtime.clock import HOUR
from bot.tables.modes import Lessons, Mode
from bot.tables.table import Table
from engine.dealer import Dealer, ScriptedDealer
from engine.lesson import LEARNER, Lesson


class Tutorial(Mode):
    one_at_a_time = True
    idle = HOUR
    # A learner makes even forced moves, to see them happen.
    makes_forced_moves = False

    def seats(self, table: Table) -> list[int]:
        return [LEARNER]

    def lesson(self, table: Table, lessons: Lessons) -> Lesson:
        return lessons[table.setup.game]

    def dealer(self, table: Table, lessons: Lessons) -> Dealer:
        return ScriptedDealer(self.lesson(table, lessons).deals, table.dealt)

    def sequel(self, table: Table) -> tuple[str, tuple[object, ...]]:
        return "button-real-game", ("real", table.setup.game)


MODE = Tutorial()
