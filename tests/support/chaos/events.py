"""Events in the chaos run: their rowdy entrants, and what must hold afterwards."""

import json
from collections import Counter

from bot.features.events.mode import slot_of
from bot.features.events.steps import MOST_ROUNDS
from tests.support.chaos.rowdy import Rowdy, briefly
from tests.support.events import points
from tests.support.loopback.players import Room, Route, Sighting

NAMES = ("Emi", "Farid", "Goro", "Hana", "Ines", "Jun")
SEASON_ROUNDS, SEASON_DAY = 3, 30
SHORT_DAYS = f"""
import datetime
from bot.features.events import dates, schedule
dates.timedelta = lambda days: datetime.timedelta(seconds=days * {SEASON_DAY})
schedule.CALL_AHEAD, schedule.SHORTEST_CALL, schedule.BREAK = 15, 8, 2
"""
"""Run in the bot's process before it starts, so that a daily season fits in a chaos run."""


class Hall(Room):
    """A channel with one event: rounds for as long as they are wanted, a final, and a winner."""

    game, tables, is_scheduled = "koira", 0, False
    terms = ()

    def __init__(self, crowd, guild, wants_round, opening, is_short):
        """It sets `opening` whenever it asks for a round."""
        super().__init__(crowd, guild)
        if is_short:
            self.game, self.terms = "tokyoline", (("rules", "deals=1"),)
        self.wants_round, self.opening = wants_round, opening
        self.wants_more, self.opened_at = True, 0.0

    def see(self, message, sighting):
        super().see(message, sighting)
        if _is_finished(sighting):
            self.wants_more = False

    def newest(self):
        return max(
            (post for post in self.posts.values() if post[1].offers("eventinfo")),
            key=lambda post: post[0].id,
            default=None,
        )


class SeasonHall(Hall):
    """Its event runs by its schedule, and its organiser presses no step."""

    is_scheduled = True
    terms = (
        *(("start", "in 1 min"), ("repeat", "daily"), ("rules", "min_run=3")),
        *(("rounds", SEASON_ROUNDS), ("final", True)),
    )


class Entrant(Rowdy):
    """The first in a hall organises its event."""

    async def _look_around(self):
        is_organiser, post = self is self.room.players[0], self.room.newest()
        if post is None:
            if is_organiser and self.room.wants_more:
                name = f"Cup {self.room.channel.id}"
                terms = dict(self.room.terms, game=self.room.game, name=name, pace="fast")
                await briefly(self.slash("event create", **terms))
            return
        message, event = post
        # Once it is over, a tutorial may still be waiting for them.
        if event.offers("eventhand") or not self.room.wants_more:
            await super()._look_around()
        elif joins := event.offers("eventjoin"):
            await briefly(self.press(message, joins[0]))
        if is_organiser and not (event.offers("eventhand") or self.room.is_scheduled):
            await self._move_on(message, event)

    async def _move_on(self, message, event):
        steps = {Route.of(id).arguments[2]: id for id in event.offers("eventstep")}
        if not steps:
            return
        played = int(Route.of(steps["finish"]).arguments[1])
        is_enough = "final" in steps and (
            played >= MOST_ROUNDS or not self.room.wants_round(played)
        )
        step = "final" if is_enough else "round" if "round" in steps else "finish"
        if not played and sum(name in event.text for name in NAMES) < len(NAMES):
            return
        # Twice, as if from two devices.
        self.press(message, steps[step])
        if step == "round":
            self.room.opening.set()
        answer = await briefly(self.press(message, steps[step]))
        if answer.message and answer.message.ephemeral:
            for button in Sighting.of(answer.message).offers("eventstep") * 2:
                self.press(answer.message, button)

    def _jab(self, message):
        """Only on purpose does an organiser move on, or the event would be over at once."""
        is_risky = Sighting.of(message).offers("eventstep", "eventstop", "eventnext", "eventedit")
        if not (is_risky and self is self.room.players[0]):
            super()._jab(message)

    def _has_room(self):
        return False


def _is_finished(sighting):
    return sighting.user_id is None and len(sighting.buttons) == 1 and sighting.offers("eventinfo")


def rounds_open_once(evidence):
    """Each round was asked for or due, each of its places had one table, and nobody sat at two."""
    history = evidence.history
    tables = [history.versions(table_id, last=1)[0].table for table_id in history.table_ids()]
    opened = [(slot_of(table), table) for table in tables if table.setup.mode_data]
    planned = history.sql("SELECT event_id, round, number, table_id FROM event_tables")
    found = [(slot.event_id, slot.round, slot.number, table.id) for slot, table in opened]
    for event_id, round_, number, table_id in set(planned) ^ set(found):
        yield f"event {event_id}, round {round_}: place {number} and table {table_id} do not match"
    asked = {p.route.arguments[:2] for p in evidence.presses if p.route.action == "eventstep"}
    seasons = dict(history.sql("SELECT id, starts_at FROM events WHERE repeat_days > 0"))
    for event_id, start in seasons.items():
        theirs = [(slot, table) for slot, table in opened if slot.event_id == event_id]
        held = sorted({(slot.round, slot.is_final) for slot, _ in theirs})
        if held != [(n, n > SEASON_ROUNDS) for n in range(1, SEASON_ROUNDS + 2)]:
            yield f"season {event_id} held the rounds {held}"
        for slot, table in theirs:
            if table.setup.opened_at < start + (slot.round - 1) * SEASON_DAY:
                yield f"season {event_id} opened round {slot.round} before its date"
    for event_id, round_ in {row[:2] for row in planned if row[0] not in seasons}:
        if (str(event_id), str(round_ - 1)) not in asked:
            yield f"event {event_id} opened round {round_}, which nobody asked for"
    seats = Counter((s.event_id, s.round, p.user_id) for s, table in opened for p in table.players)
    for (event_id, round_, user_id), count in seats.items():
        if count > 1:
            yield f"event {event_id}, round {round_}: {user_id} sat at {count} tables"


def events_count_once(evidence):
    """Each event has finished, and announces the points that its games' results give."""
    for event_id, is_open in evidence.history.sql("SELECT id, is_open FROM events"):
        theirs = [
            seen
            for seen in evidence.remains
            if _is_finished(seen) and Route.of(seen.buttons[0][0]).arguments == (str(event_id),)
        ]
        due = _due_points(evidence.history, event_id)
        if is_open or [points(seen) for seen in theirs] != [due]:
            yield f"event {event_id} should announce {due}, and left {[s.text for s in theirs]}"


def _due_points(history, event_id):
    rows = history.sql(
        """SELECT members.name, games.id, games.game, places, seat, score, is_forfeit
           FROM event_tables
           JOIN games ON games.id = table_id JOIN results ON game_id = table_id
           JOIN members ON members.user_id = results.user_id
           WHERE event_id = ? AND NOT is_final""",
        event_id,
    )
    due = Counter()
    for name, game_id, game, places, seat, score, is_forfeit in rows:
        places = json.loads(places)
        leads = [place - places[seat] for place in places]
        for _, other_game, _, _, other_seat, other_score, has_forfeited in rows:
            if other_game == game_id and has_forfeited:
                leads[other_seat] = score - other_score
        del leads[seat]
        share = sum(1 if lead > 0 else 0.5 * (lead == 0) for lead in leads) / len(leads)
        due[name] += 0 if is_forfeit else 100 * (min(leads) >= 0 if game == "koira" else share)
    return {name: round(round(total, 6)) for name, total in due.items()}
