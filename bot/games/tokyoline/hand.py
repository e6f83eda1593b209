"""The private hand: the tricks just played, the trick on the table, the cards and the prompt."""

from collections.abc import Iterator, Sequence
from enum import IntEnum, auto

from bot.games.renderer import HandLayout, Names, Reading
from bot.games.tokyoline import buttons
from bot.games.tokyoline.cards import (
    CONNECTS,
    TRUMP,
    badges,
    card,
    first_badge,
    in_order,
    sign,
    station_name,
)
from bot.games.tokyoline.story import Wording
from bot.i18n import Translator
from bot.ui.ruler import glued, small
from engine.games.tokyoline.events import Event, Played, TrickWon
from engine.games.tokyoline.rules import REASONS
from engine.games.tokyoline.trick import Trick
from engine.games.tokyoline.view import Held, View


class Brevity(IntEnum):
    """Each gives up a little more than the one before."""

    NONE = auto()
    EARLIER_PLAYERS = auto()
    LEGEND = auto()
    EARLIER_STATIONS = auto()
    OWN_STATIONS = auto()
    TABLE_STATIONS = auto()
    PLAYERS = auto()
    BUTTON_STATIONS = auto()
    SCORES = auto()
    LATER_WINNERS = auto()
    PROGRESS = auto()


def layouts(view: View, names: Names, t: Translator, reading: Reading) -> Iterator[HandLayout]:
    wording = Wording(view, names, t, reading.ruler)
    news, for_me = reading.news(view.events, _mover, view.seat)
    finished = [(won, trick) for won, trick in view.past_tricks if won in news]
    made_for_me = [each.card for each in for_me if isinstance(each, Played)]
    held = sorted(view.held, key=lambda each: in_order(view.hand).index(each.card))
    is_naming = reading.pick in view.hand and view.choices(reading.pick)
    playable = [each for each in held if not each.reason]
    rows = buttons.cards(view, playable, t, reading.ruler)
    for brevity in Brevity:
        past = _past(wording, finished, brevity)
        is_named = brevity < Brevity.EARLIER_STATIONS
        stations = (
            station_name(each, t) if is_named else first_badge(each) for each in made_for_me
        )
        past += reading.ruler.listing(t("hand-played-for-you"), stations)
        if not view.to_act:
            yield HandLayout(past, prompt=[t("tokyoline-over")])
        elif is_naming:
            yield _naming(wording, past, reading, brevity)
        else:
            standing = [*_standing(wording, brevity), *_cards(wording, held, brevity)]
            if brevity is Brevity.BUTTON_STATIONS:
                rows = buttons.cards_by_badge(view, playable, reading.ruler)
            yield HandLayout(past, standing, _prompt(wording, held, brevity), rows)


def _mover(event: Event) -> int | None:
    return event.seat if isinstance(event, Played) else None


def _past(
    wording: Wording, finished: Sequence[tuple[TrickWon, Trick]], brevity: Brevity
) -> list[str]:
    if brevity >= Brevity.LATER_WINNERS:
        return wording.run_together(finished)
    lines = []
    for won, trick in finished:
        if brevity < Brevity.EARLIER_STATIONS:
            lines += wording.finished(won, trick, named=brevity is Brevity.NONE)
        else:
            lines += wording.finished_in_brief(won, trick, worded=brevity < Brevity.PLAYERS)
    return lines


def _standing(wording: Wording, brevity: Brevity) -> list[str]:
    view, named = wording.view, brevity < Brevity.PLAYERS
    lines = [wording.progress()] if brevity < Brevity.PROGRESS else []
    lines += wording.scores(named) if brevity < Brevity.SCORES else []
    if not view.plays:
        return lines
    if brevity < Brevity.TABLE_STATIONS:
        return [*lines, *wording.named_line(), *wording.plays(view.trick.counted)]
    plays = wording.plays_in_brief(named) if brevity < Brevity.SCORES else wording.numbers()
    return [*lines, *wording.named_line(briefly=True), *plays]


def _cards(wording: Wording, held: Sequence[Held], brevity: Brevity) -> list[str]:
    """Those that the buttons do not show whole."""
    t, is_all = wording.t, brevity >= Brevity.BUTTON_STATIONS or not wording.view.legal
    stations = [each.card for each in held if is_all or each.reason]
    if not stations:
        return []
    caption = t("hand-your-cards" if is_all else "tokyoline-unplayable")
    is_named = brevity < Brevity.OWN_STATIONS
    entries = (glued(card(each, t) if is_named else badges(each)) for each in stations)
    return wording.ruler.flow([caption, *entries], "\u2003")


def _prompt(wording: Wording, held: Sequence[Held], brevity: Brevity) -> list[str]:
    view, t = wording.view, wording.t
    if not view.legal:
        return [t("tokyoline-waiting", name=wording.names[view.to_act[0]])]
    if not view.plays:
        return [t("tokyoline-lead")]
    playable = [each for each in held if not each.reason]
    marks = {mark for each in playable for mark in buttons.marks(view, each)}
    turn = t("tokyoline-turn", duties=_duties(view, held, marks, t))
    if brevity >= Brevity.LEGEND:
        return [turn if brevity < Brevity.PLAYERS else small(turn)]
    legend = (
        glued(mark, t(f"tokyoline-legend-{meaning}", scoring=view.rules.scoring))
        for mark, meaning in buttons.MEANINGS.items()
        if mark in marks
    )
    return [turn, *wording.ruler.flow(legend, "\u2003")]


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


def _naming(wording: Wording, past: list[str], reading: Reading, brevity: Brevity) -> HandLayout:
    """The second tap. Its player has just read the news, so here it gives way."""
    view, t, station = wording.view, wording.t, reading.pick
    prompt = [t("tokyoline-naming", card=glued(card(station, t)))]
    if brevity < Brevity.BUTTON_STATIONS:
        prompt.append(small(t(f"tokyoline-naming-{'note' if view.may_pass else 'last'}")))
    news = past if brevity < Brevity.OWN_STATIONS else []
    rows = buttons.naming(view, station, t, reading.untaught)
    return HandLayout(news, _standing(wording, brevity), prompt, rows)
