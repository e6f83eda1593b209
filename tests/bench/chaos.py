"""The long chaos run: `python -m tests.bench.chaos`. docs/reliability.md describes it."""

import asyncio
import math
import sys
import tempfile
import time
from collections import Counter
from contextlib import nullcontext
from dataclasses import replace
from pathlib import Path
from statistics import median

import click

from bot.tables.table import Phase
from data import scopes
from tests.support.chaos import checks
from tests.support.chaos.events import SHORT_DAYS
from tests.support.chaos.outages import WRONG_DATE_RUN
from tests.support.chaos.storm import Plan, Storm
from tests.support.postgres import Postgres


@click.command()
@click.option("--seed", default=1)
@click.option("--games", default=300, help="Games to play to the end, at least.")
@click.option("--kills", default=100)
@click.option("--outages", default=10, help="Spells of 40 s in which nobody can play.")
@click.option("--restores", default=3, help="Times that the SQLite file is damaged and restored.")
@click.option("--rooms", default=30, help="Channels in play at once.")
@click.option("--outside", default=2, help="Bot DMs, group DMs and servers without the bot, each.")
@click.option("--events", default=4, help="Events, which hold rounds until the last kill.")
@click.option("--seasons", default=1, help="Events that run by a schedule, with days of 30 s.")
@click.option("--minutes", default=45.0, help="When to call an open table stuck.")
@click.option("--postgres", is_flag=True, help="Two processes and a standby, on PostgreSQL.")
def main(seed, games, kills, outages, restores, rooms, outside, events, seasons, minutes, postgres):
    each = math.ceil(games / rooms)
    plan = Plan(seed, rooms, each, kills, uptime=4, patience=minutes * 60, slow=True)
    plan = replace(plan, outages=outages, restores=restores, events=events, seasons=seasons)
    plan = replace(plan, outside=outside)
    python, flag, code, *arguments = WRONG_DATE_RUN
    plan = replace(plan, command=(python, flag, SHORT_DAYS + code, *arguments))
    began = time.monotonic()
    with (
        tempfile.TemporaryDirectory(prefix="yozure-chaos-") as folder,
        Postgres() if postgres else nullcontext() as database,
    ):
        evidence = asyncio.run(Storm(plan, Path(folder), database).run(checks.has_caught_up))
        print(f"seed {seed}, {time.monotonic() - began:.0f} s")
        summarise(evidence)
        sys.exit(sum(report(check, evidence) for check in checks.CHECKS))


def summarise(evidence):
    presses = evidence.presses
    tables = checks.last_versions(evidence)
    ends = Counter(f"{t.setup.game} {t.setup.kind} {t.closure or t.phase}" for t in tables)
    places = Counter(place_of(t.scope_id) for t in tables if t.phase is Phase.FINISHED)
    faults = Counter()
    for fault, times in evidence.faults.items():
        kind = "hang" if fault.delay > 10 else "delay" if fault.delay else fault.status or "held"
        faults[f"{kind} {'after' if fault.after else 'before'}"] += times
    print("tables:", *(f"  {count:5} {end}" for end, count in sorted(ends.items())), sep="\n")
    print(f"finished, by place: {dict(places)}")
    print(f"moves: {sum(table.moves for table in tables)}")
    print(f"presses: {len(presses)}, unanswered: {sum(not p.response for p in presses)}")
    print(f"moves acknowledged at once: {sum(map(checks.is_acknowledged, presses))}")
    print(f"messages seen: {len(evidence.sightings)}, requests: {evidence.requests}")
    print(f"faults: {dict(sorted(faults.items()))}")
    print(f"kills: {len(evidence.kills)}, gateway drops: {evidence.drops}")
    print(f"files damaged and restored: {len(evidence.restores)}")
    events, rounds = evidence.history.sql("SELECT count(*), sum(round) FROM events")[0]
    print(f"events: {events}, rounds: {rounds}, kills as one opened: {evidence.kills_at_openings}")
    for rounds, notices in evidence.history.sql(
        "SELECT round, notices FROM events WHERE repeat_days > 0"
    ):
        print(f"a scheduled event: {rounds} rounds, {notices} calls and dates passed over")
    print(f"outages: {dict(Counter(outage.name for outage in evidence.outages))}")
    for mishap, times in evidence.recoveries.items():
        figures = f"median {median(times):.1f} s, longest {max(times):.1f} s"
        print(f"{mishap}: {len(times)} times; served again after: {figures}")
    orphans = Counter("table" if seen.is_board else "ping" for seen in checks.orphans(evidence))
    print(f"stale messages left by a kill: {dict(orphans) or 0}")


def place_of(scope_id):
    return "server" if scopes.server_of(scope_id) else "chat" if scopes.is_chat(scope_id) else "DM"


def report(check, evidence):
    failures = list(check(evidence))
    print(f"{check.__name__}: {f'{len(failures)} FAILED' if failures else 'ok'}", flush=True)
    for failure in failures[:8]:
        print("   ", failure)
    return bool(failures)


if __name__ == "__main__":
    main()
