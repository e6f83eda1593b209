"""What an event's standings promise, after any order of joins, games, voids and erasures."""

from contextlib import suppress
from random import Random

from msgspec.structs import replace

from bot.features.events import entry, scoring, steps
from bot.features.events.screens.card import event_screen
from bot.features.events.screens.picture import podium_picture
from bot.features.events.steps import EventStep
from bot.i18n import translator
from bot.i18n.refusal import Refusal
from bot.tables.views.podium import MEDALS
from bot.ui.names import Person
from data.event import Finisher
from engine.game import rank
from tests.support.made_up_events import event_of, played, table_of

T = translator("en")


class MadeUpEvent:
    def __init__(self, people):
        self.event, self.results, self.aliases = event_of(""), {}, iter(range(-1, -99, -1))
        for user_id in range(1, people + 1):
            self.join(user_id)

    def join(self, user_id):
        entry.join(self.event, Person(user_id, f"P{user_id}"))

    def sit_out(self, user_id):
        entry.sit_out(self.event, [user_id])

    def send_out(self, user_id):
        entry.sit_others_out(self.event, 0, [user_id], 1.0)

    def erase(self, user_id):
        def placings():
            lines = scoring.standings(self.event)
            return [(each.entrant.number, each.place, each.points) for each in lines if each.place]

        before, alias = placings(), next(self.aliases)
        entry.forget(self.event, user_id, alias)
        for at, table in enumerate(self.event.tables):
            theirs = [
                f._replace(user_id=alias) if f.user_id == user_id else f for f in table.finishers
            ]
            self.change(at, finishers=theirs)
        assert placings() == before

    def void(self, which):
        """Or restore."""
        if tables := self.event.tables:
            at = (which - 1) % len(tables)
            self.change(at, places=None if tables[at].places else self.results[at])

    def round(self, luck, step=EventStep.ROUND):
        event = self.event
        people = steps.to_seat(event, event.round, step, 10.0**6)
        groups = [people] if len(people) <= 4 else [people[::2], people[1::2]]
        steps.take(event, step, [[each.number for each in group] for group in groups], 0)
        for at, group in enumerate(groups, len(event.tables) - len(groups)):
            merits = [*luck[: len(group)], 1][: max(3, len(group))]
            places = [
                len(merits) if m < 0 else p for m, p in zip(merits, rank(merits), strict=True)
            ]
            ended = [Finisher(e.user_id, s, merits[s] < 0, False) for s, e in enumerate(group)]
            self.results[at] = places
            self.change(at, table_id=at + 1, places=places, finishers=ended)

    def change(self, at, **fields):
        tables = self.event.tables
        self.event.tables = [*tables[:at], replace(tables[at], **fields), *tables[at + 1 :]]

    def final(self, luck):
        self.round(luck, EventStep.FINAL)


def check(event):
    lines = scoring.standings(event)
    ranked = [line for line in lines if line.place]
    assert lines[: len(ranked)] == ranked
    for index, line in enumerate(ranked):
        assert line.place in (index + 1, ranked[index - 1].place if index else 1)

    rounds = [table for table in event.tables if table.places and not table.is_final]
    final = event.final
    stayed = [each for each in final.finishers if not each.is_forfeit] if final else []
    counted = [each for table in rounds + [final] * bool(stayed) for each in table.finishers]
    assert {line.entrant.user_id for line in ranked} == {each.user_id for each in counted}

    winners = {line.entrant.user_id for line in scoring.winners(lines)}
    if stayed:
        best = min(final.places[each.seat] for each in stayed)
        assert winners and winners <= {e.user_id for e in stayed if final.places[e.seat] == best}
    else:
        assert bool(winners) == any(line.points for line in lines)

    event = replace(event, is_open=False)
    shown = "\n".join(block for block in event_screen(event, T).blocks if isinstance(block, str))
    came = {each.user_id for each in counted if not each.is_forfeit}
    due = [each.place for each in ranked if each.place <= 3 and each.entrant.user_id in came]
    due *= bool(winners)
    assert [shown.count(medal) for medal in MEDALS.values()] == list(map(due.count, MEDALS))
    assert due.count(1) == len(winners)
    podium = podium_picture(event, T)
    assert [each.place for each in (podium.medallists if podium else ())] == due[:3]


def any_acts(rng):
    """With a person, or with how well each seat does. -1 is a forfeit."""
    for _ in range(rng.randint(4, 12)):
        if rng.random() < 0.5:
            yield rng.choice(["join", "sit_out", "send_out", "erase", "void"]), rng.randint(1, 8)
        else:
            yield rng.choice(["round", "round", "final"]), [rng.randint(-1, 2) for _ in range(4)]


def test_places_winners_and_medals_agree_whatever_happens():
    check_after_each(8, [("round", [1, 1, 0, 1]), ("final", [1, 1, 1, 0]), ("void", 1)])
    check_after_each(3, [("round", [-1] * 4), ("final", [-1] * 4)])
    for rng in map(Random, range(200)):
        check_after_each(rng.randint(2, 8), list(any_acts(rng)))


def check_after_each(people, acts):
    made_up = MadeUpEvent(people)
    for name, argument in acts:
        with suppress(Refusal):
            getattr(made_up, name)(argument)
        check(made_up.event)


def test_a_finals_winner_stays_so_when_their_only_round_game_is_void():
    void = replace(played("AB"), places=None)
    event = event_of("ABCD", void, played("CD"), played("BCA", is_final=True), is_open=False)
    assert table_of(event) == "1:B0 2:C100 3:A0 4:D0"
    assert podium_picture(event, T).draw().startswith(b"\x89PNG")
