"""The private hand: the tricks just played, the trick on the table, the cards and the prompt."""

from collections.abc import Sequence

from bot.games.renderer import HandLayout, Names, News, Reading
from bot.games.tokyoline import buttons
from bot.games.tokyoline.cards import (
    CONNECTS,
    TRUMP,
    card,
    in_order,
    sign,
    station_name,
)
from bot.games.tokyoline.story import Wording
from bot.i18n import Translator
from bot.ui.markup import glued, listing, one_line, small
from engine.games.tokyoline.events import Event, Played
from engine.games.tokyoline.rules import REASONS
from engine.games.tokyoline.view import Held, View


def hand_layout(view: View, names: Names, t: Translator, reading: Reading) -> HandLayout:
    wording = Wording(view, names, t)
    events, for_me = reading.news(view.events, _mover, view.seat)
    finished = [(won, trick) for won, trick in view.past_tricks if won in events]
    news = [News("\n".join(wording.finished(*each, named=True))) for each in finished]
    made_for_me = [station_name(each.card, t) for each in for_me if isinstance(each, Played)]
    news += map(News, listing(t("hand-played-for-you"), made_for_me))
    if not view.to_act:
        return HandLayout(news, prompt=[t("tokyoline-over")])
    if reading.pick in view.hand and view.choices(reading.pick):
        return _naming(wording, news, reading)
    held = sorted(view.held, key=lambda each: in_order(view.hand).index(each.card))
    rows = buttons.cards(view, [each for each in held if not each.reason], t)
    standing = [*_standing(wording), *_cards(wording, held)]
    return HandLayout(news, standing, _prompt(wording, held), rows)


def _mover(event: Event) -> int | None:
    return event.seat if isinstance(event, Played) else None


def _standing(wording: Wording) -> list[str]:
    view, lines = wording.view, [wording.progress(), *wording.scores()]
    if not view.plays:
        return lines
    return [*lines, *wording.named_line(), *wording.plays(view.trick.counted)]


def _cards(wording: Wording, held: Sequence[Held]) -> list[str]:
    """Those that the buttons do not show."""
    t, is_all = wording.t, not wording.view.legal
    stations = [each.card for each in held if is_all or each.reason]
    caption = t("hand-your-cards" if is_all else "tokyoline-unplayable")
    return listing(caption, (glued(card(each, t)) for each in stations), "\u2003")


def _prompt(wording: Wording, held: Sequence[Held]) -> list[str]:
    view, t = wording.view, wording.t
    if not view.legal:
        return [t("tokyoline-waiting", name=wording.names[view.to_act[0]])]
    if not view.plays:
        return [t("tokyoline-lead")]
    playable = [each for each in held if not each.reason]
    marks = {mark for each in playable for mark in buttons.marks(view, each)}
    turn = t("tokyoline-turn", duties=_duties(view, held, marks, t))
    legend = (
        glued(mark, t(f"tokyoline-legend-{meaning}", scoring=view.rules.scoring))
        for mark, meaning in buttons.MEANINGS.items()
        if mark in marks
    )
    return [turn, *one_line(legend, "\u2003")]


def _duties(view: View, held: Sequence[Held], marks: set[str], t: Translator) -> str:
    """The rules that keep cards off the buttons."""
    broken, line = {each.reason for each in held}, view.trick.line
    if "must_win" in broken:
        # A card that does not connect cannot win either, so one rule explains both.
        broken.discard("must_connect")
    follows, trumps = (any(each.follows for each in held), any(each.trump for each in held))
    if "must_follow_or_trump" in broken and not (follows and trumps):
        broken = {"must_follow" if follows else "must_trump"}
    facts = {
        "line": sign(line) if line else "none",
        "scoring": view.rules.scoring,
        "marks": " ".join(mark for mark in (CONNECTS, TRUMP) if mark in marks),
    }
    duties = [t(f"tokyoline-duty-{reason}", **facts) for reason in REASONS if reason in broken]
    sentences = duties or [t("tokyoline-duty-none")]
    if view.may_name:
        sentences.append(
            t("tokyoline-then-name-or-pass" if view.may_pass else "tokyoline-then-name")
        )
    return t("tokyoline-space").join(sentences)


def _naming(wording: Wording, news: list[News], reading: Reading) -> HandLayout:
    """The second tap."""
    view, t, station = wording.view, wording.t, reading.pick
    prompt = [
        t("tokyoline-naming", card=glued(card(station, t))),
        small(t(f"tokyoline-naming-{'note' if view.may_pass else 'last'}")),
    ]
    rows = buttons.naming(view, station, t, reading.untaught)
    return HandLayout(news, _standing(wording), prompt, rows)
