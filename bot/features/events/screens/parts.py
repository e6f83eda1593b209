"""The lines that several of an event's screens share."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby

from bot.features.events import scoring
from bot.features.events.scoring import Line
from bot.i18n import Translator
from bot.tables.views import seat_names
from bot.tables.views.controls import mentions
from bot.tables.views.podium import MEDALS
from bot.ui.custom_ids import custom_id
from bot.ui.markup import one_line, tally
from bot.ui.names import UNCUT, escaped, safe
from bot.ui.screen import Button, Style
from data.event import Entrant, Event, EventTable

Names = Mapping[int, str]
"""By entrant's number, and ready for Markdown."""


def title(event: Event) -> str:
    return safe(event.name, UNCUT)


def heading(event: Event, t: Translator) -> str:
    terms = [seat_names.game_title(event.game, t)]
    if event.is_open:
        terms.append(t(f"pace-{event.pace}"))
    if event.best:
        terms.append(t("event-best", count=event.best))
    if event.user_id > 0:
        terms.append(t("event-organiser", who=mentions([event.user_id])))
    return "\n".join([f"### {title(event)}", *one_line(terms)])


def name_of(entrant: Entrant, t: Translator) -> str:
    return entrant.name if entrant.user_id > 0 else t("privacy-former-player")


def names(
    event: Event, lines: Iterable[Line], tables: Iterable[EventTable], t: Translator
) -> Names:
    """Of those who are shown, told apart from every other entrant."""
    shown = {line.entrant.number for line in lines}.union(*(table.entrants for table in tables))
    apart = seat_names.apart({each.number: name_of(each, t) for each in event.entrants})
    return {number: escaped(name) for number, name in apart.items() if number in shown}


def round_name(table: EventTable, t: Translator) -> str:
    return t("event-final") if table.is_final else t("event-round", round=table.round)


def standings(event: Event, lines: Sequence[Line], names: Names, t: Translator) -> list[str]:
    """Finalists stand apart, since their points would seem to contradict their places."""
    most, rows = max((len(line.games) for line in lines), default=0), []
    final = event.final
    others = "event-by-points" if final and final.places else "event-standings"
    medallists = [] if event.is_open else scoring.medallists(scoring.standings(event))
    for is_finalist, alike in groupby(lines, key=lambda line: line.is_finalist):
        rows.append(f"**{t('event-by-final' if is_finalist else others, count=most)}**")
        rows += [_standing(event, line, most, line in medallists, names, t) for line in alike]
        rows += [f"-# {t('event-points-before-final')}"] * is_finalist
    if any(scoring.seems_miscounted(event, line) for line in lines):
        rows.append(f"-# {t('event-rounded')}")
    return rows


def _standing(
    event: Event, line: Line, most_games: int, has_medal: bool, names: Names, t: Translator
) -> str:
    name = names[line.entrant.number]
    if line.place is None:
        return f"▫️\u00a0{name}"
    medal = MEDALS[line.place] if has_medal else None
    facts = [name, t("event-points", points=str(round(line.points)))]
    if overall := scoring.beyond_best(event, line):
        facts.append(t("event-overall", points=str(round(overall))).replace(" ", "\u00a0"))
    if len(line.games) < most_games:
        facts.append(t("event-games", count=len(line.games)).replace(" ", "\u00a0"))
    resting = " 💤" if event.is_open and not line.entrant.is_in else ""
    return f"{medal or f'`{line.place:>2}`'}\u00a0{' · '.join(facts)}{resting}"


def table_line(event: Event, table: EventTable, names: Names, t: Translator) -> str:
    """With each player's points, once it has a result."""
    label = t("table-number", id=str(table.table_id)) if table.table_id else ""
    if table.channel_id not in (None, event.channel_id):
        label += f" <#{table.channel_id}>"
    people = [each for each in event.entrants if each.number in table.entrants]
    if scores := scoring.scores(event, table):
        forfeits = table.forfeits
        people.sort(key=lambda each: (-scores.get(each.user_id, 0), each.user_id in forfeits))
        marks = {user: f"**{round(score)}**" for user, score in scores.items()}
        marks |= dict.fromkeys(forfeits, "🏳️")
        cells = [f"{names[p.number]}\u00a0{marks.get(p.user_id, '')}" for p in people]
        return _people(f"✅\u00a0{label}", cells, t)
    who = [names[each.number] for each in people]
    if table.is_over:
        facts = " · ".join(filter(None, (label, t("event-uncounted"))))
        return _people(f"🚫\u00a0{facts}", who, t)
    return _people(f"▶️\u00a0{label}" if table.table_id else f"⏳\u00a0{t('event-opening')}", who, t)


def _people(caption: str, cells: Sequence[str], t: Translator) -> str:
    return f"-# {caption}\n{t('list-separator').join(tally(each, '') for each in cells)}"


def roll(lines: Sequence[Line], names: Names, t: Translator) -> str:
    """The names that are known, and how many more there are."""
    known = [names[line.entrant.number] for line in lines if line.entrant.number in names]
    text = t("list-separator").join(tally(each, "") for each in known)
    more = len(lines) - len(known)
    return t("event-and-more", who=text, count=more) if more else text


def sat_out(event: Event, most: int, t: Translator) -> str:
    """Whom an organiser has sat out, the best placed first."""
    people = [each for each in event.entrants if each.sat_out_at]
    if not people:
        return ""
    places = {line.entrant.number: line.place for line in scoring.standings(event)}
    people.sort(key=lambda each: places.get(each.number) or len(places) + 1)
    lines = [Line(each) for each in people]
    who = roll(lines, names(event, lines[:most], (), t), t)
    text = t("event-sat-out-by-organiser", who=who)
    return f"{text}\n-# {t('event-sat-out-undo')}" if event.is_open and not event.final else text


def when(moment: float) -> str:
    return f"<t:{int(moment)}:F>"


def hand_button(event: Event, t: Translator) -> Button:
    return Button(t("button-hand"), custom_id("eventhand", event.id), Style.BLUE)


def sit_out_button(event: Event, t: Translator) -> Button:
    return Button(t("button-sit-out"), custom_id("eventout", event.id))
