"""What a tutorial says at each step."""

from bot.games.registry import LESSONS, RENDERERS
from bot.i18n import Translator
from bot.tables.table import Table
from engine.lesson import LEARNER, LessonMove


def note(table: Table, pick: str, t: Translator) -> str:
    """The rule to learn now and what to press, or the closing words. Empty at other tables."""
    if not table.mode.follows_lesson:
        return ""
    step = next(iter(_moves_left(table)), None)
    key = f"{table.setup.game}-lesson-{step.topic if step else 'end'}"
    # A move of two taps has words for each.
    if step and pick in step.move.split() and f"{key}-picked" in t:
        key += "-picked"
    elif step and pick and (other := f"{table.setup.game}-lesson-other-pick") in t:
        key = other
    return "> 🎓 " + t(key).replace("\n", "\n> ")


def chosen(table: Table, move: str, t: Translator) -> str:
    """A line that names the move which the lesson turned down."""
    named = RENDERERS[table.setup.game].move(table.position.view(LEARNER), move, t)
    return t("hand-wrong-move", move=named) + "\n"


def untaught(table: Table) -> list[str]:
    """The topics after the one that is being taught. None at other tables."""
    return [step.topic for step in _moves_left(table)[1:]]


def _moves_left(table: Table) -> list[LessonMove]:
    moves = LESSONS[table.setup.game].moves if table.mode.follows_lesson else ()
    return [step for step in moves[table.moves :] if step.seat == LEARNER]
