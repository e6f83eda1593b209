"""How far what people saw lagged behind what the bot had committed."""

import math
from bisect import bisect_left
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import pairwise

from bot.discord.layout import filename
from bot.i18n import translator
from bot.tables import schedule
from bot.tables.table import Phase
from bot.tables.views.public import table_picture
from bot.ui.screen import Image
from tests.support.chaos.redrawing import board_looks, look

PAUSE = 1.2
REDRAWN = 25
"""One picture in so many is drawn again and compared byte for byte; all, by their description."""


@dataclass
class Delays:
    turns: list = field(default_factory=list)
    cpu_turns: list = field(default_factory=list)
    boards: list = field(default_factory=list)
    edits: int = 0
    pictures: int = 0
    stale_pictures: int = 0
    moves: int = 0


def measure(history, crowd, start, end):
    """For the changes that were committed between two moments. Never shown counts as infinite."""
    delays, sightings, presses = Delays(), defaultdict(list), defaultdict(list)
    for seen in crowd.sightings:
        sightings[seen.table_id].append(seen)
    for press in crowd.presses:
        if press.route.action in ("move", "start"):
            presses[int(press.route.arguments[0])].append(press.at)
    for table_id in history.table_ids():
        versions = [v for v in history.versions(table_id) if v.table.phase is not Phase.LOBBY]
        if timed := [index for index, v in enumerate(versions) if start <= v.at < end]:
            delays.moves += versions[timed[-1]].table.moves
            delays.moves -= versions[timed[0] - 1].table.moves if timed[0] else 0
            turns = _turns(versions, sightings[table_id], presses[table_id])
            delays.turns += [delay for at, delay in turns if start <= at < end]
            delays.cpu_turns += [late for at, late in _cpu_turns(versions) if start <= at < end]
            if versions[0].table.mode.has_public_message:
                shown = _boards(versions, sightings[table_id], delays, start, end)
                delays.boards += [shown[index] - versions[index].at for index in timed]
    return delays


def _turns(versions, sightings, presses):
    """From the last press at a table to the hand that it gave the turn to, less CPU pauses."""
    offered = {}
    for seen in sightings:
        if seen.offers("move", "pick"):
            offered.setdefault((seen.user_id, seen.move_number), seen.at)
    due, known = None, set()
    for (_, before), (at, table) in pairwise(versions):
        if _own_moves(table) > _own_moves(before):
            # The trigger's clock counts whole milliseconds.
            due = presses[bisect_left(presses, at + 0.002) - 1]
        elif due and schedule.automatic_seats(before):
            due += schedule.next_action(before, PAUSE).at - before.since
        else:
            due = at
        for player in table.awaited:
            turn = player.user_id, table.move_numbers[player.seat]
            if turn not in known and before.player(player.user_id) not in before.awaited:
                yield at, offered.get(turn, math.inf) - due
            known.add(turn)


def _cpu_turns(versions):
    """How long after the end of their pause the CPUs' moves were committed."""
    for (began, before), (at, table) in pairwise(versions):
        if schedule.automatic_seats(before) and _own_moves(table) == _own_moves(before):
            yield began, at - began - (schedule.next_action(before, PAUSE).at - before.since)


def _own_moves(table):
    return sum(len(player.own_moves) for player in table.players)


def _boards(versions, sightings, delays, start, end):
    """For each version, when the public table first showed it or a later one."""
    t, indexes = translator(versions[0].table.setup.language), defaultdict(list)
    for index, (_, table) in enumerate(versions):
        for each in board_looks(table) if table.is_open else [None]:
            indexes[each].append(index)
    shown = [math.inf] * len(versions)
    for seen in sightings:
        if not seen.is_board or seen.offers("join"):
            continue
        # A stale picture matches no version, and is counted below.
        alike = indexes[look(seen) if seen.is_open_board else None] or range(len(versions))
        index = max(index for index in alike if versions[index].at <= seen.at + 0.002)
        shown[: index + 1] = (min(at, seen.at) for at in shown[: index + 1])
        if start <= seen.at < end:
            delays.edits += 1
            if seen.picture:
                delays.pictures += 1
                delays.stale_pictures += _is_stale(seen, versions[index].table, t, delays.pictures)
    return shown


def _is_stale(seen, table, t, number):
    picture, (name, description) = table_picture(table, t), seen.picture
    if number % REDRAWN == 0 and filename(Image(picture.draw(), picture.alt)) != name:
        return True
    return picture.alt != description
