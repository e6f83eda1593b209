"""What everyone may read: the table, the log and the ending."""

from bot.games.renderer import Names
from bot.games.yozure import board, narration
from bot.games.yozure.wording import Wording
from bot.i18n import Translator
from engine.games.yozure.moves import Phase
from engine.games.yozure.view import View


def table(view: View, names: Names, t: Translator) -> str:
    past = latest(view, names, t)
    if view.phase is Phase.OVER:
        return past
    now = list(board.standing(view, Wording(t, names, view.seat)))
    if view.phase is not Phase.PLAY:
        now.append(t(f"yozure-phase-{view.phase}"))
    return "\n\n".join(filter(None, (past, "\n".join(now))))


def latest(view: View, names: Names, t: Translator) -> str:
    """The last trick, and all that has come of it."""
    told = narration.tell(view, narration.since_last_trick(view), Wording(t, names, view.seat))
    return "\n".join(item.text for item in told)


def log(view: View, names: Names, t: Translator) -> str:
    """This round and the one before."""
    told = narration.tell(view, view.events, Wording(t, names, view.seat))
    return "\n\n".join(item.text for item in told) or t("yozure-no-tricks")
