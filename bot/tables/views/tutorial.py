"""What a tutorial says at each step."""

from bot.games.registry import LESSONS, RENDERERS
from bot.i18n import Translator
from bot.tables.table import Phase, Table
from engine.lesson import LEARNER, Beat


def note(table: Table, pick: str, t: Translator) -> str:
    """The rule to learn now and what to press, or the closing words. Empty at other tables."""
    if not table.mode.follows_lesson:
        return ""
    beat = next(iter(_beats_left(table)), None)
    key = f"{table.setup.game}-lesson-{beat.topic if beat else 'end'}"
    # A move of two taps has words for each.
    if beat and pick in beat.move.split() and f"{key}-picked" in t:
        key += "-picked"
    elif beat and pick and (other := f"{table.setup.game}-lesson-other-pick") in t:
        key = other
    return "> 🎓 " + t(key).replace("\n", "\n> ")


def corrects(table: Table, warning: str, t: Translator) -> bool:
    """Whether a warning is the lesson's own, which says again what to press."""
    beats = _beats_left(table)
    key = f"{table.setup.game}-lesson-{beats[0].topic}-wrong" if beats else ""
    return key in t and t(key) in warning


def chosen(table: Table, move: str, t: Translator) -> str:
    """A line that names a legal move which the lesson turned down. Empty for any other."""
    beats = _beats_left(table) if table.phase is Phase.PLAYING else []
    if not beats or move == beats[0].move or move not in table.position.legal_moves(LEARNER):
        return ""
    named = RENDERERS[table.setup.game].move(table.position.view(LEARNER), move, t)
    return t("hand-wrong-move", move=named) + "\n"


def untaught(table: Table) -> list[str]:
    """The topics after the one that is being taught. None at other tables."""
    return [beat.topic for beat in _beats_left(table)[1:]]


def _beats_left(table: Table) -> list[Beat]:
    beats = LESSONS[table.setup.game].beats if table.mode.follows_lesson else ()
    return [beat for beat in beats[table.moves :] if beat.seat == LEARNER]
