"""A short chaos run, and proof that each of its checks can fail."""

import asyncio
import copy
from dataclasses import replace
from math import inf

import pytest

from bot.tables.table import Phase
from data.db import sqlite_file
from engine.registry import GAMES
from tests.support.chaos import checks
from tests.support.chaos.outages import Outage
from tests.support.chaos.storm import Plan, Storm

SHORT = Plan(
    1, rooms=2, games=1, kills=2, uptime=1, patience=600, slow=False, restores=1, short_games=True
)


@pytest.fixture(scope="module")
def evidence(tmp_path_factory):
    return asyncio.run(Storm(SHORT, tmp_path_factory.mktemp("storm")).run(checks.has_caught_up))


@pytest.fixture
def forgery(evidence, tmp_path):
    """The evidence again, to be tampered with."""
    history = copy.copy(evidence.history)
    history.path = tmp_path / "forged.sqlite3"
    sqlite_file.copy(evidence.history.path, history.path)
    return replace(evidence, history=history)


@pytest.mark.parametrize("check", checks.CHECKS, ids=lambda check: check.__name__)
def test_after_the_storm(evidence, check):
    assert list(check(evidence)) == []


def test_the_storm_was_one(evidence):
    finished = {t.setup.game for t in checks.last_versions(evidence) if t.phase is Phase.FINISHED}
    assert finished == set(GAMES)
    assert (len(evidence.kills), len(evidence.restores)) == (SHORT.kills, SHORT.restores)
    assert evidence.history.sql("SELECT round, is_open FROM events") == [(2, 0)]
    assert sum(evidence.faults.values()) > 5
    assert any(map(checks.is_acknowledged, evidence.presses))


@pytest.mark.parametrize(
    ("check", "sql"),
    [
        (checks.games_end, "DELETE FROM past_versions WHERE body LIKE '%finished%'"),
        (
            checks.moves_are_kept,
            "DELETE FROM records; DELETE FROM past_steps WHERE version % 9 = 0",
        ),
        (checks.nothing_stale_is_written, "INSERT INTO past_versions SELECT * FROM past_versions"),
        (checks.results_count_once, "UPDATE games SET is_complete = 0"),
        (checks.results_count_once, "UPDATE results SET score = score + 1"),
        (checks.results_count_once, "UPDATE ledger_totals SET games = games + 1"),
        (checks.rounds_open_once, "DELETE FROM event_tables WHERE is_final"),
        (checks.rounds_open_once, "UPDATE event_tables SET round = 9 WHERE is_final"),
        (checks.events_count_once, "UPDATE event_tables SET is_final = 0"),
        (checks.events_count_once, "UPDATE events SET is_open = 1"),
    ],
)
def test_a_damaged_database_is_found_out(forgery, check, sql):
    for statement in sql.split(";"):
        forgery.history.sql(statement)
    assert any(check(forgery))


def test_a_move_that_nobody_pressed_is_found_out(forgery):
    forgery.presses = [press for press in forgery.presses if not checks.is_acknowledged(press)]
    assert "never pressed" in next(checks.moves_are_kept(forgery))


def test_a_round_that_nobody_asked_for_is_found_out(forgery):
    forgery.presses = [press for press in forgery.presses if press.route.action != "eventstep"]
    assert "nobody asked" in next(checks.rounds_open_once(forgery))


@pytest.mark.parametrize("to", ["a rival", "everyone", "the public table"])
def test_a_leaked_hand_is_found_out(forgery, to):
    hand = next(seen for seen in forgery.sightings if seen.move_number is not None)
    board = next(seen for seen in forgery.sightings if seen.is_board and seen.offers("hand"))
    rival = next(s.user_id for s in forgery.sightings if s.user_id not in (None, hand.user_id))
    leaks = {
        "a rival": hand._replace(user_id=rival),
        "everyone": hand._replace(user_id=None),
        "the public table": board._replace(text=f"{board.text}\n{hand.buttons[0][0]}"),
    }
    forgery.sightings = [leaks[to]]
    assert any(checks.cards_stay_private(forgery))


def test_a_turn_that_ran_out_during_an_outage_is_found_out(forgery):
    forgery.outages = [Outage("held", 0, inf, None)]
    assert not any(checks.turns_are_whole(forgery))
    forgery.history.sql(
        """UPDATE past_versions SET body = json_set(body, '$.players[0].timeouts', rowid % 2)"""
    )
    assert any(checks.turns_are_whole(forgery))


@pytest.mark.parametrize("change", [{"run": 0}, {"health": 0}, {"is_whole": False}])
def test_damage_that_was_missed_or_not_undone_is_found_out(forgery, change):
    forgery.restores = [forgery.restores[0]._replace(**change)]
    assert any(checks.damage_is_refused_and_undone(forgery))


def test_an_error_in_the_log_is_found_out(forgery):
    forgery.log += "2030-01-01 00:00:00 ERROR cogs.router A press or command failed\n"
    assert any(checks.log_is_clean(forgery))


def test_a_table_that_is_behind_or_has_a_twin_is_found_out(forgery):
    stale = next(seen for seen in forgery.sightings if seen.is_open_board)
    others = [seen for seen in forgery.remains if seen.table_id != stale.table_id]
    for remains in (others, [*others, stale], [*forgery.remains, stale]):
        assert any(checks.messages_catch_up(replace(forgery, remains=remains, kills=[])))
