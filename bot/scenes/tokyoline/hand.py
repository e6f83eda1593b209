"""The private hand: a button for each card, and a second tap to name a line."""

from bot.locales import Words
from bot.scenes.names import plain
from bot.scenes.scene import Choice, Hand, Names
from bot.scenes.screen import Style
from bot.scenes.tokyoline import story
from bot.scenes.tokyoline.cards import (
    CONNECTS,
    FOLLOWS,
    TRUMP,
    WINNING,
    badge,
    badges,
    card,
    in_order,
    station_name,
    trumps,
)
from engine.tokyoline.cards import CARD, pack
from engine.tokyoline.moves import spell
from engine.tokyoline.naming import name
from engine.tokyoline.rules import REASONS
from engine.tokyoline.view import Held, View

_LABEL_WIDTH = 31
"""The narrow characters that a button can show on a phone."""
_MARK_WIDTH = 3
_ELLIPSIS_WIDTH = 2
_PLAYED = "✅"


def hand(view: View, names: Names, t: Words, pick: str) -> Hand:
    names = story.as_seen(view, names, t)
    earlier = (
        story.progress(view, t),
        story.scores(view, names, t),
        *story.recap(view, names, t),
    )
    past = "\n".join(map(story.small, earlier))
    if not view.to_act:
        return [past, t("tokyoline-over")]
    leading = bool(view.legal) and not view.plays
    above: Hand = [past] if leading else [past, "\n".join(story.current_trick(view, names, t))]
    if pick in view.hand and view.choices(pick):
        return [*above, *_naming(view, pick, t)]
    held = view.held
    prompt = t("tokyoline-lead") if leading else _prompt(view, held, names, t)
    return [*above, prompt, *_cards(view, held, t)]


def _prompt(view: View, held: tuple[Held, ...], names: Names, t: Words) -> str:
    if view.legal:
        turn = t("tokyoline-turn", duties=_duties(view, held, t))
    else:
        turn = t("tokyoline-waiting", name=names[view.to_act[0]])
    return f"{turn}\n{story.small(t('tokyoline-legend', follow=view.rules.follow))}"


def _duties(view: View, held: tuple[Held, ...], t: Words) -> str:
    """The rules that disable cards."""
    broken, line = {each.reason for each in held}, view.trick.line or "none"
    if "must_win" in broken:
        # A card that does not connect cannot win either, so one rule explains both.
        broken.discard("must_connect")
    duties = [t(f"tokyoline-duty-{reason}", line=line) for reason in REASONS if reason in broken]
    sentences = duties or [t("tokyoline-duty-none")]
    if view.may_name:
        sentences.append(
            t("tokyoline-then-name-or-pass" if view.may_pass else "tokyoline-then-name")
        )
    return t("tokyoline-space").join(sentences)


def _cards(view: View, held: tuple[Held, ...], t: Words) -> Hand:
    """A row each, since two seldom fit a phone. A played card keeps its row for the trick."""
    buttons = {each.card: _button(view, each, t) for each in held}
    for play in view.plays:
        if play.seat == view.seat:
            buttons[play.card] = Choice(_label(play.card, _PLAYED, t))
    return [(buttons[station],) for station in in_order(buttons)]


def _button(view: View, held: Held, t: Words) -> Choice:
    label = _label(held.card, _marks(view, held), t)
    if held.reason:
        return Choice(label)
    if view.may_name:
        return Choice(label, pick=held.card, style=Style.BLUE)
    return Choice(label, move=spell(held.card), style=_style(view, held.winning))


def _marks(view: View, held: Held) -> str:
    """The two that say most. Every trump connects, and only a playable card can win."""
    connects = held.connected and not held.trump and view.rules.follow == "metro"
    link = FOLLOWS if held.follows else CONNECTS if connects else ""
    wins = held.winning and held.reason is None
    return (link + TRUMP * held.trump + WINNING * wins)[-2:]


def _label(station: str, marks: str, t: Words) -> str:
    """If something has to be cut it is the name, since the numbers decide the trick."""
    numbers = badges(station)
    room = _LABEL_WIDTH - len(numbers) - _MARK_WIDTH * len(marks)
    shown = station_name(station, t)
    if plain(shown, room) != shown:
        shown = plain(shown, room - _ELLIPSIS_WIDTH)
    return f"{marks} {shown} {numbers}".lstrip()


def _style(view: View, winning: bool) -> Style:
    if not winning:
        return Style.BLUE
    return Style.RED if view.rules.scoring == "penalty" else Style.GREEN


def _naming(view: View, station: str, t: Words) -> Hand:
    prompt = t("tokyoline-naming", card=card(station, t))
    note = t("tokyoline-naming-note" if view.may_pass else "tokyoline-naming-last")
    rows: Hand = []
    for choice in view.choices(station):
        # With nothing on the table every line is winning, which is no news.
        winning = choice.winning and bool(view.plays)
        label = t(
            "tokyoline-naming-button",
            badge=badge(station, choice.line),
            trumps=trumps(choice.trump_lines, view.rules),
        )
        if view.may_pass:
            label += " " + t("tokyoline-unseen", count=_unseen_trumps(view, station, choice.line))
        label = f"{WINNING} {label}" if winning else label
        rows.append((Choice(label, move=choice.move, style=_style(view, winning)),))
    back = Choice(t("tokyoline-back"), pick="")
    passing = (Choice(t("tokyoline-pass"), move=spell(station)),) if view.may_pass else ()
    return [f"{prompt}\n{story.small(note)}", *rows, (back, *passing)]


def _unseen_trumps(view: View, station: str, line: str) -> int:
    """What someone who knew the map would know: how many trumps could still be out."""
    won = (taken for pile in view.taken for taken in pile)
    seen = pack((*view.hand, *won, *(play.card for play in view.plays)))
    return (name(CARD[station], line, view.rules.trump).trumps & ~seen).bit_count()
