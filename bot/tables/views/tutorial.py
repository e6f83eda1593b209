"""What a tutorial says at each step."""

from bot.games.registry import LESSONS
from bot.i18n import Translator
from bot.tables.table import Table
from engine.lesson import LEARNER, Beat, Lesson


def note(table: Table, pick: str, t: Translator) -> str:
    """The rule to learn now and what to press, or the closing words. Empty at other tables."""
    if not (lesson := _lesson(table)):
        return ""
    beat = _next_beat(table, lesson)
    key = f"{table.setup.game}-lesson-{beat.topic if beat else 'end'}"
    # A move of two taps has words for each.
    if beat and pick in beat.move.split() and f"{key}-picked" in t:
        key += "-picked"
    return "> 🎓 " + t(key).replace("\n", "\n> ")


def corrects(table: Table, warning: str, t: Translator) -> bool:
    """Whether a warning is the lesson's own, which says again what to press."""
    lesson = _lesson(table)
    beat = lesson and _next_beat(table, lesson)
    key = f"{table.setup.game}-lesson-{beat.topic}-wrong" if beat else ""
    return key in t and t(key) in warning


def untaught(table: Table) -> list[str]:
    """The topics after the one that is being taught. None at other tables."""
    lesson = _lesson(table)
    return [beat.topic for beat in _beats_left(table, lesson)[1:]] if lesson else []


def _lesson(table: Table) -> Lesson | None:
    return LESSONS[table.setup.game] if table.mode.follows_lesson else None


def _next_beat(table: Table, lesson: Lesson) -> Beat | None:
    return next(iter(_beats_left(table, lesson)), None)


def _beats_left(table: Table, lesson: Lesson) -> list[Beat]:
    return [beat for beat in lesson.beats[table.moves :] if beat.seat == LEARNER]
