import re

import msgspec
import pytest
from msgspec.structs import replace

from bot.discord import reply
from bot.features.history import screens as history_screens
from bot.features.history.replay import replay_screen
from bot.i18n import translator
from bot.tables import positions
from bot.tables.views.past_game import HistoryPage
from bot.ui.screen import Menu
from data.archive import Result
from engine.audit import audit
from engine.cpu.arena import play_game
from engine.cpu.levels import Level
from engine.dealer import seed_hash
from engine.record import Record
from engine.registry import GAMES
from tests.support import results
from tests.support.databases import on_both
from tests.support.quick import press_custom_id, short_game, shows_cards
from tests.support.wording import says, words


@on_both
async def test_the_list_is_a_players_own_newest_first_in_pages(club, monkeypatch):
    monkeypatch.setattr(history_screens, "PAGE", 2)
    ann, bo = club.guest("Ann"), club.guest("**Bo**")
    assert says((await ann.slash("tokyoline history")), "history-none")
    for guests in ([ann], [ann, bo], [ann]):
        await short_game(club, *guests)
    club.sql("UPDATE games SET is_void = true WHERE id = 3")
    page = await ann.slash("tokyoline history")
    assert page.ephemeral and re.findall(words("table-number", id="(\\d)"), page.text) == ["3", "2"]
    assert [words("history-void") in entry["label"] for entry in page.entries] == [True, False]
    assert r"\*\*Bo\*\*" in page.text
    assert says(await ann.choose(page, words("table-number", id=3)), "history-void-note")
    last = await ann.press(await ann.slash("tokyoline history"), words("button-next"))
    back = await ann.press(
        await ann.choose(last, words("table-number", id=1)), words("history-button-list")
    )
    assert re.findall(words("table-number", id="(\\d)"), back.text) == ["1"]

    others = await bo.slash("tokyoline history", player=ann.actor)
    assert words("history-heading", name="Ann") in others.text
    assert (
        words("button-review") not in (await bo.choose(others, words("table-number", id=3))).labels
    )
    assert says((await ann.slash("koira history")), "history-none")


@on_both
async def test_a_game_is_stepped_through_and_downloaded(club, monkeypatch):
    ann, bo, t = club.guest("Ann"), club.guest("Bo"), translator("en")
    await short_game(club, ann, bo)
    shown_hash = seed_hash(club.table().seed)[:32]
    club.sql("DELETE FROM members WHERE user_id = ?", bo.id)
    club.sql("UPDATE results SET user_id = -1 WHERE user_id = ?", bo.id)
    page = await ann.choose(await ann.slash("tokyoline history"), words("table-number", id=1))
    assert "former\u00a0player" in page.text and "Bo" not in page.text and shown_hash in page.text

    files, uploads = [], reply.uploads
    monkeypatch.setattr(reply, "uploads", lambda s: files.extend(uploads(s)) or uploads(s))
    await ann.press(page, words("history-button-record"))
    [file] = files
    record = msgspec.json.decode(file.fp.read(), type=Record)
    audit(record)
    assert file.filename == "tokyoline-1.json" and seed_hash(record.seed)[:32] == shown_hash

    step = await ann.press(page, words("history-button-replay"))
    for label, made in (("+10", 10), ("+1", 11), ("−10", 1), ("−1", 0)):
        step, state = await ann.press(step, label), positions.after(record, made)
        assert f"{made} / 20" in step.text
        for seat in (0, 1):
            assert shows_cards(step.text, "tokyoline", state.view(seat), t)
    assert len(step.enabled("replay")) == 2
    end = await ann.choose(step, words("history-stop-end"))
    assert "20 / 20" in end.text
    assert (await ann.press(end, words("history-button-game"))).text == page.text


async def test_an_abandoned_game_is_listed_without_a_record(club):
    ann = club.guest("Ann")
    await club.start("koira", ann)
    await ann.move()
    await ann.press(ann.hand, words("button-leave"))
    await ann.press(ann.hand, words("button-end"))
    page = await ann.choose(await ann.slash("koira history"), words("result-forfeit"))
    assert says(page, "history-unfinished") and page.labels == [words("history-button-list")]


async def test_another_servers_games_are_out_of_reach(club):
    ann, elsewhere = club.guest("Ann"), club.env.create_guild()
    await short_game(club, ann)
    channel, bo = elsewhere.create_text_channel("cards"), club.guest("Bo", guild=elsewhere)
    page = await bo.slash("tokyoline history", channel)
    page = await press_custom_id(bo, page, f"history:tokyoline:{ann.id}:0")
    assert says(page, "history-none")
    for custom_id in ("record:1", "review:1", "past:1:1:0", "replay:1:0:1:0"):
        assert says(await press_custom_id(bo, page, custom_id), "history-gone")


def past_game(name, people):
    return replace(results.past(1, range(len(people)), game=name), people=people, seats=len(people))


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize("name", list(GAMES))
def test_the_largest_tables_replay_within_a_message(name, language):
    seats = GAMES[name].seats[-1]
    record = play_game(GAMES[name], [Level.NORMAL] * seats, {}, 1, 0).record
    game = past_game(name, [Result(n, "*" * 32, n, 1, 0) for n in range(seats)])
    moves = len(positions.moves_of(record))
    for made in (*range(0, moves, 13), moves, moves + 5):
        blocks = replay_screen(
            game, record, made, HistoryPage(2**63, 999), translator(language)
        ).blocks
        assert sum(len(block) for block in blocks if isinstance(block, str)) < 4000
        [menu] = [block for block in blocks if isinstance(block, Menu)]
        assert 2 < len({entry.custom_id for entry in menu.entries}) == len(menu.entries) <= 25
