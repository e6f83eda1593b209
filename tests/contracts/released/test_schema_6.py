"""A club upgrades from commit 1f114d8, and plays on by the buttons that stood in its channels."""

import json
from pathlib import Path
from types import SimpleNamespace
from unittest.mock import patch

import pytest
import simcord
from simcord.backend.serializers import user_payload

from bot.app.settings import Settings
from bot.tables.table import Phase
from data.db.transfer import transfer
from data.history import HistoryStore
from engine.audit import audit
from tests.support.club import open_club
from tests.support.databases import on_both, released, settings_for
from tests.support.events import Evening, points

SAVED = json.loads((Path(__file__).parents[2] / "data" / "released-6.json").read_bytes())


@pytest.fixture
async def old(tmp_path, monkeypatch, location):
    """The server as it stood, and today's bot just started. On PostgreSQL, after a transfer."""
    is_file = isinstance(location, Path)
    file = released(location if is_file else tmp_path / "old.sqlite3", "released-6.sql")
    if not is_file:
        await transfer(file, location, lambda *_: None)
    monkeypatch.setattr(simcord.env, "Backend", _a_minute_later)
    async with open_club(tmp_path, monkeypatch, database=tmp_path / "empty.sqlite3") as club:
        await club._running.aclose()
        backend = club.env.backend

        def numbered(id):
            return patch.object(backend, "snowflake", iter([id, backend.snowflake()]).__next__)

        club.guild = club.env.create_guild(id=SAVED["guild"])
        channels, people, messages = {}, {}, []
        for name, id in SAVED["channels"].items():
            with numbered(id):
                channels[name] = club.guild.create_text_channel(name)
        for name, id in SAVED["people"].items():
            with numbered(id):
                people[name] = club.guest(name)
        for each in SAVED["messages"]:
            parts = {key: each[key] for key in ("content", "components", "flags")}
            with numbered(each["id"]):
                stored = backend.create_message(
                    channels[each["channel"]].id, club.bot.user.id, **parts
                )
            if each["hand_of"]:
                user = user_payload(backend.users[people[each["hand_of"]].id])
                stored.interaction_metadata = {"id": stored.id, "type": 3, "user": user}
            messages.append((each["hand_of"] or each["channel"], _shown(club, stored)))
        club.channel = channels["cards"]
        club.settings = Settings(cpu_pause=0, pictures=False, **settings_for(location))
        await club.restart()
        yield SimpleNamespace(club=club, people=people, channels=channels, messages=messages)


def _a_minute_later(new_backend=simcord.env.Backend):
    """Ids follow the time, so none of the old ones is given out again."""
    backend = new_backend()
    backend.advance_clock(SAVED["time"] + 60 - backend.clock.now().timestamp())
    return backend


def _shown(club, stored):
    return club.look(SimpleNamespace(id=stored.id, channel=SimpleNamespace(id=stored.channel_id)))


def button(old, place, route):
    """As the old version drew it, in this channel or this person's hand."""
    return next(
        (shown, each["custom_id"])
        for where, shown in old.messages
        for each in shown.buttons
        if where == place and each["custom_id"].startswith(route) and not each.get("disabled")
    )


async def move_by_the_old_hand(old, name, table_id):
    guest, moves = old.people[name], old.club.table(table_id).moves
    guest.hand_id = next(shown for where, shown in old.messages if where == name).message
    assert guest.hand.enabled("move", "pick")[0].split(":")[1] == str(table_id)
    assert await guest.move()
    assert old.club.table(table_id).moves > moves


async def audited(club, table_id):
    history = HistoryStore(club.services.database)
    game = await history.game(SAVED["guild"], table_id)
    record = await history.record(game, club.env.now().timestamp() + 3 * 86400)
    audit(record)
    return record


async def test_the_live_games_and_the_daily_play_on(old):
    club = old.club
    for table_id, game, name, moves, first_hand in (
        (8, "yozure", "ボー", 18, "R3 Y1"),
        (9, "koira", "Jo", 13, "6c 3s"),
        (10, "tokyoline", "Kit", 11, None),
        (11, "yozure", "Mo", 12, "B1 G2 Y2 Y5"),
    ):
        table = club.table(table_id)
        assert (table.setup.game, table.moves, table.awaited[0].name) == (game, moves, name)
        if first_hand:
            assert table.position.view(table.players[0].seat).hand == tuple(first_hand.split())
        if name != "Mo":
            hand = await old.people[name].press(*button(old, game, f"hand:{table_id}"))
            assert hand.enabled("move", "pick")
        await move_by_the_old_hand(old, name, table_id)
        await Evening(club, None).play_out(table)
        assert (await audited(club, table_id)).game == game
    assert club.sql("SELECT id FROM games WHERE day IS NOT NULL") == [(11,)]


@on_both
async def test_the_lobby_starts_and_the_finished_games_are_kept(old):
    club, ann, nan = old.club, old.people["Ann"], old.people["Nan"]
    await ann.press(*button(old, "lobby", "join:12"))
    await nan.press(*button(old, "lobby", "start:12"))
    table = club.table(12)
    assert (table.phase, [each.name for each in table.players]) == (Phase.PLAYING, ["Nan", "Ann"])

    assert club.sql(
        "SELECT game_id, place, score FROM results WHERE user_id = ? ORDER BY game_id", ann.id
    ) == [(1, 4, 0), (2, 4, -1), (3, 4, 1)]
    for table_id, game in enumerate(("yozure", "koira", "tokyoline"), 1):
        assert (await audited(club, table_id)).game == game
        assert "ボー" in (await ann.slash(f"{game} leaderboard", by="wins")).text
    await ann.press(*button(old, "finished", "rematch:3"))
    assert (club.table().id, club.table().setup.game) == (13, "tokyoline")


@on_both
async def test_the_event_finishes_its_round_and_opens_the_next(old):
    club, cy = old.club, old.people["Cy"]
    league = Evening(club, cy)
    before = {"Flo": 150, "Gus": 150, "Ed": 75, "Hal": 75, "Di": 0, "Cy": 0}
    assert points(await cy.choose(await cy.slash("event list"), "Winter league")) == before
    assert (await cy.press(*button(old, "cards", "eventhand:1"))).enabled("move", "pick")
    await old.people["Nan"].press(*button(old, "cards", "eventjoin:1"))
    await move_by_the_old_hand(old, "Cy", 7)
    await league.play_out(club.table(7))
    assert sum(points(league.message).values()) == sum(before.values()) + 150
    await league.step("round")
    third = [table for table in league.tables() if table.id > 12]
    assert {player.name for table in third for player in table.players} == {*before, "Nan"}
