"""What must hold after a chaos run. Each check yields a line for everything that does not."""

import re
from collections import defaultdict
from itertools import pairwise

from bot.i18n import translator
from bot.tables.schedule import TIMINGS
from bot.tables.table import Closure, Phase
from bot.tables.uptime import LONGEST_GAP
from bot.tables.views.public import table_screen
from bot.ui.screen import Image
from data import scopes
from engine import match
from tests.support.chaos.events import events_count_once, rounds_open_once
from tests.support.chaos.redrawing import board_looks, hand_judge, look, plain, redealt
from tests.support.loopback.interactions import UPDATE

_STANDINGS = """
    SELECT user_id, totals.games, (
        SELECT count(*) FROM results JOIN finishes USING (game_id)
        WHERE user_id = totals.user_id AND finishes.game = ledgers.game AND number <= counted
        AND NOT is_substitute)
    FROM ledger_totals AS totals JOIN ledgers ON ledgers.id = ledger_id
    WHERE period = 'all' AND company = 'all' AND state = 'shown'"""
_PROVOKED = ("Attempting a reconnect",)


def games_end(evidence):
    for table in last_versions(evidence):
        is_lost = table.closure is Closure.UNREACHABLE and not _was_never_used(table)
        if table.is_open or table.closure is Closure.BROKEN or is_lost:
            yield f"table {table.id} is {table.closure or table.phase}"


def _was_never_used(table):
    """Outside servers, a new table is closed if Discord refuses to show it."""
    is_untouched = len(table.players) == 1 and not table.players[0].own_moves
    return is_untouched and not scopes.server_of(table.scope_id)


def moves_are_kept(evidence):
    """All that players saw played is in the log, and all that it credits them with they pressed."""
    hands = _by_table(s for s in evidence.sightings if s.move_number is not None)
    presses = _presses_by_turn(evidence, "move")
    for table in last_versions(evidence):
        if not table.mode.counts and table.phase is Phase.FINISHED:
            # It leaves no record, so the change that ends it is logged nowhere.
            table = evidence.history.versions(table.id, last=2)[0].table
        log = evidence.history.moves(table.id)
        if len(log) != table.moves:
            yield f"table {table.id} made {table.moves} moves and logged {len(log)}"
        for player in table.players:
            made = [
                (n in player.own_moves, s.move) for n, s in enumerate(log) if s.seat == player.seat
            ]
            who = f"table {table.id}, seat {player.seat}"
            shown = [s.move_number for s in hands[table.id] if s.user_id == player.user_id]
            if max(shown, default=0) > len(made):
                yield f"{who} was shown {max(shown)} moves, and {len(made)} are logged"
            for number, (is_own, move) in enumerate(made):
                tries = presses[table.id, player.user_id, number]
                tried = {table.game.normalise(press.route.arguments[2]) for press in tries}
                if is_own and move not in tried:
                    yield f"{who} is logged as making move {number}, {move}, but never pressed it"
                elif not is_own and any(map(is_acknowledged, tries)):
                    yield f"{who} had move {number} acknowledged, but a CPU is logged as making it"


def nothing_stale_is_written(evidence):
    for table_id in evidence.history.table_ids():
        versions = [version.table.version for version in evidence.history.versions(table_id)]
        if versions != sorted(set(versions)):
            yield f"table {table_id} was saved in the order {versions}"


def is_acknowledged(press):
    """Whether a move was answered with the next hand, and no word of a refusal."""
    if press.route.action != "move" or press.response != UPDATE or "⚠️" in press.answer.text:
        return False
    answer = press.answer
    return answer.is_waiting or (answer.move_number or 0) > int(press.route.arguments[1])


def results_count_once(evidence):
    history = evidence.history
    announced = {s.table_id for s in evidence.sightings if s.is_result}
    for table in last_versions(evidence):
        counted = table.phase is Phase.FINISHED and table.mode.counts
        games = history.sql("SELECT id FROM games WHERE id = ? AND is_complete", table.id)
        endings = sum(not version.table.is_open for version in history.versions(table.id, last=5))
        if len(games) != counted or endings > 1 or (table.id in announced and not counted):
            yield f"table {table.id} ended {endings} times, and counts {len(games)} times"
        elif counted:
            *_, (end, _) = match.replay(table.game, history.record(table.id))
            scores = end.outcome().scores
            took_part = [p for p in table.players if p.own_moves or not p.substitute]
            due = sorted((player.user_id, scores[player.seat]) for player in took_part)
            sql = "SELECT user_id, score FROM results WHERE game_id = ? ORDER BY user_id"
            if history.sql(sql, table.id) != due:
                yield f"table {table.id} has results that its record does not give"
    for user_id, counted, played in history.sql(_STANDINGS):
        if counted != played:
            yield f"the standings count {counted} games for {user_id}, who has {played} results"


def cards_stay_private(evidence):
    """Each hand and each public table in play can be drawn without what its reader may not know.

    It is drawn again from a committed version in which every card that is hidden from the reader
    has been dealt afresh, and must come out the same.
    """
    picks = _presses_by_turn(evidence, "pick")
    for table_id, sightings in _by_table(evidence.sightings).items():
        versions = [v.table for v in evidence.history.versions(table_id)]
        tables = [table for table in versions if table.phase is Phase.PLAYING]
        boards = {each for table in tables for each in board_looks(redealt(table, None))}
        is_own_hand = hand_judge(tables, picks)
        for seen in sightings:
            if (seen.move_number is not None or seen.is_waiting) and not is_own_hand(seen):
                yield f"table {table_id}: {seen.user_id} saw a hand not their own:\n{seen.text}"
            elif _is_in_play(seen) and look(seen) not in boards:
                yield f"table {table_id} showed more than a spectator knows:\n{seen.text}"
        seats = {(p.user_id, p.seat) for table in tables for p in table.players}
        if len(seats) != len(dict(seats)):
            yield f"table {table_id} let someone see two hands"


def _is_in_play(seen):
    return seen.is_board and bool(seen.offers("hand")) and not seen.offers("resume")


def turns_are_whole(evidence):
    """Nobody is timed out who has not had their time, outages apart."""
    history = evidence.history
    for table_id in history.table_ids() if evidence.outages else ():
        began = 0
        for (_, before), (at, table) in pairwise(history.versions(table_id)):
            missed = [sum(player.timeouts for player in t.players) for t in (before, table)]
            lost = sum(
                max(0, min(at, outage.ended) - max(began, outage.began))
                for outage in evidence.outages
                if outage.guild_id in (None, table.scope_id)
            )
            had = at - began - lost
            is_timeout = missed[1] > missed[0] and table.moves > before.moves
            if is_timeout and had < TIMINGS[table.setup.pace].turn - LONGEST_GAP:
                yield f"table {table_id} timed someone out after {had:.0f} s"
            if (table.moves, table.phase) != (before.moves, before.phase):
                began = at


def damage_is_refused_and_undone(evidence):
    for each in evidence.restores:
        if (each.run, each.health, each.restore) != (78, 1, 0) or not each.is_whole:
            yield f"a damaged file led to {each}"


def log_is_clean(evidence):
    for entry in re.split(r"\n(?=\d{4}-\d\d-\d\d )", evidence.log):
        first = entry.partition("\n")[0]
        alarming = re.search(r" (ERROR|CRITICAL) ", first) or "Traceback" in entry
        if alarming and not any(cause in first for cause in (*_PROVOKED, *evidence.provoked)):
            yield entry


def protocol_is_kept(evidence):
    yield from evidence.violations


def messages_catch_up(evidence):
    """Each public table leaves one message, which shows its end. `orphans` are counted apart.

    A slow one also leaves its news for those who were not watching.
    """
    remains, excused = _by_table(evidence.remains), orphans(evidence)
    for table in last_versions(evidence):
        if table.is_public and not table.is_open:
            left = [seen for seen in remains[table.id] if seen not in excused]
            if scopes.is_chat(table.scope_id):
                # No deletion is heard of there, and a post takes no nonce. None may look live.
                left = [seen for seen in left if seen.is_board and not seen.offers("resume")]
                if not left:
                    continue
            if table.is_slow:
                left = [seen for seen in left if seen.is_board or seen.offers("hand", "join")]
            shortest = table_screen(table, translator(table.setup.language), Image(b"", ""))
            end = set(_text(shortest).splitlines())
            # Footnotes, and the podium where there is no picture, come on top of that.
            shows_end = left and end <= set(plain(left[0].text).splitlines())
            if len(left) != 1 or not shows_end or left[0].is_open_board:
                yield f"table {table.id} left {[seen.text for seen in left]}"


def orphans(evidence):
    """Stale messages that were posted by a process which was killed before it heard of them."""
    posted = {}
    for seen in evidence.sightings:
        posted.setdefault(seen.message_id, []).append(seen.at)
    return [
        seen
        for seen in evidence.remains
        if (seen.is_open_board or not seen.is_board)
        and len(times := posted[seen.message_id]) == 1
        and any(-1 < kill - times[0] < 10 for kill in evidence.kills)
    ]


CHECKS = (
    games_end,
    moves_are_kept,
    nothing_stale_is_written,
    results_count_once,
    rounds_open_once,
    events_count_once,
    cards_stay_private,
    turns_are_whole,
    damage_is_refused_and_undone,
    log_is_clean,
    protocol_is_kept,
    messages_catch_up,
)


def has_caught_up(evidence):
    return not any(messages_catch_up(evidence)) and not any(events_count_once(evidence))


def last_versions(evidence):
    history = evidence.history
    return [history.versions(table_id, last=1)[0].table for table_id in history.table_ids()]


def _by_table(sightings):
    grouped = defaultdict(list)
    for sighting in sightings:
        if sighting.table_id:
            grouped[sighting.table_id].append(sighting)
    return grouped


def _presses_by_turn(evidence, action):
    grouped = defaultdict(list)
    for press in evidence.presses:
        if press.route.action == action:
            table_id, number, _ = press.route.arguments
            grouped[int(table_id), press.user_id, int(number)].append(press)
    return grouped


def _text(screen):
    return plain("\n".join(block for block in screen.blocks if block and isinstance(block, str)))
