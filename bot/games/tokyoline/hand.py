"""The private hand: the tricks since the player's move, how things stand, and their stations."""

from collections.abc import Sequence

from bot.games.renderer import HandLayout, Names, Reading
from bot.games.tokyoline import buttons
from bot.games.tokyoline.cards import card, in_order, sign
from bot.games.tokyoline.narration import Wording, mover
from bot.games.tokyoline.table import standing
from bot.i18n import Translator
from bot.ui.markup import glued, one_line, small
from engine.games.tokyoline.rules import REASONS
from engine.games.tokyoline.view import Held, View


def hand_layout(view: View, names: Names, t: Translator, reading: Reading) -> HandLayout:
    # The tutorial's trick on trumps is over once it has come to following.
    wording = Wording(view, names, t, tells_trumps="follow" not in reading.untaught)
    news = list(wording.news(*reading.news(view.events, mover, view.seat)))
    if not view.to_act:
        return HandLayout(news, prompt=[t("tokyoline-over")])
    if reading.pick in view.hand and view.choices(reading.pick):
        picked = t("tokyoline-picked", card=card(reading.pick, t))
        note = t("tokyoline-naming-note" if view.may_pass else "tokyoline-naming-last")
        rows = buttons.naming(view, reading.pick, t, reading.untaught)
        prompt = [t("tokyoline-naming"), small(note)]
        return HandLayout(news, [*standing(wording), picked], prompt, rows)
    order = in_order(view.hand)
    held = sorted(view.held, key=lambda each: order.index(each.card))
    # A line each, since a phone would part a station from its numbers.
    others = [small(card(each.card, t)) for each in held if each.reason]
    if others:
        others.insert(0, small(t("tokyoline-unplayable" if view.legal else "hand-your-cards")))
    if not view.legal:
        return HandLayout(news, [*standing(wording), *others], _prompt(wording, held))
    playable = buttons.cards(view, [each for each in held if not each.reason], t)
    below = ["\n".join(others)] if others else []
    return HandLayout(news, standing(wording), _prompt(wording, held), [*playable, *below])


def _prompt(wording: Wording, held: Sequence[Held]) -> list[str]:
    view, t = wording.view, wording.t
    if not view.legal:
        return [t("tokyoline-waiting", name=wording.names[view.to_act[0]])]
    if not view.plays:
        return [t("tokyoline-lead")]
    marks = {mark for each in held if not each.reason for mark in buttons.marks(each)}
    legend = (
        glued(mark, t(f"tokyoline-legend-{meaning}"))
        for mark, meaning in buttons.MEANINGS.items()
        if mark in marks
    )
    return [t("tokyoline-turn", duties=_duties(view, held, t)), *one_line(legend, "\u2003")]


def _duties(view: View, held: Sequence[Held], t: Translator) -> str:
    """The rules that keep cards off the buttons."""
    broken, line = {each.reason for each in held}, view.trick.line
    if "must_win" in broken:
        # A card that does not connect cannot win either, so one rule explains both.
        broken.discard("must_connect")
    follows, trumps = (any(each.follows for each in held), any(each.trump for each in held))
    if "must_follow_or_trump" in broken and not (follows and trumps):
        broken = {"must_follow" if follows else "must_trump"}
    facts = {"line": sign(line) if line else "none", "scoring": view.rules.scoring}
    duties = [t(f"tokyoline-duty-{reason}", **facts) for reason in REASONS if reason in broken]
    sentences = duties or [t("tokyoline-duty-none")]
    if view.may_name:
        sentences.append(
            t("tokyoline-then-name-or-pass" if view.may_pass else "tokyoline-then-name")
        )
    return t("tokyoline-space").join(sentences)
