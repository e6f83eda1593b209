"""A short chaos run with two processes and a standby, in which each mishap happens once."""

import asyncio
import sys

from bot.tables.table import Phase
from tests.support.chaos import checks
from tests.support.chaos.storm import Plan, Storm

HASTY_RUN = (
    sys.executable,
    "-c",
    """
import bot.cli, data.db.shard_locks as locks
locks.CHECK_INTERVAL, locks.LEASE, locks.HEAD_START, locks.IDENTIFY_GAP = 0.3, 5, 1.5, 0.1
bot.cli.main()
""",
    "run",
)
SHORT = Plan(
    1,
    rooms=1,
    games=1,
    kills=4,
    uptime=0.5,
    patience=600,
    slow=False,
    command=HASTY_RUN,
    short_games=True,
    pictures=False,
)


def test_nothing_is_lost_to_a_kill_a_freeze_or_a_database_restart(postgres_server, tmp_path):
    evidence = asyncio.run(Storm(SHORT, tmp_path, postgres_server).run(checks.has_caught_up))
    assert [failure for check in checks.CHECKS for failure in check(evidence)] == []
    assert len(evidence.recoveries) == SHORT.kills and "has taken over" in evidence.log
    finished = [table for table in checks.last_versions(evidence) if table.phase is Phase.FINISHED]
    assert len({table.scope_id for table in finished}) == 2
    assert evidence.log.count("Registered") == 1
