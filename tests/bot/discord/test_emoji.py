"""Cards as application emoji: uploaded once, shown everywhere, and never in a game's way."""

import re
from dataclasses import replace

import pytest

from bot.discord.emoji import art_of
from bot.discord.layout import Layout
from bot.games.registry import RENDERERS
from bot.ui.drawing.emoji import Emoji
from bot.ui.screen import Screen
from data.db.shards import Shards
from tests.support.club import open_club
from tests.support.wording import words

DRAWN = re.compile(r"<:(\w+):\d+>")
ALL = {each.name for game in RENDERERS for each in art_of(game)}


@pytest.fixture
async def club(tmp_path, monkeypatch):
    monkeypatch.setattr(Emoji, "draw", lambda _: b"\x89PNG\r\n\x1a\n")
    async with open_club(tmp_path, monkeypatch, emoji=True) as club:
        await club.services.refresh_emoji()
        yield club


def stock(club):
    return {emoji.name: emoji.id for emoji in club.env.backend.application_emojis.values()}


def has_emoji(shown):
    return DRAWN.search(shown.text) or any(b.get("emoji", {}).get("id") for b in shown.buttons)


async def test_they_are_uploaded_once_and_again_only_when_their_art_changes(club, monkeypatch):
    first = stock(club)
    assert first.keys() == ALL
    club.env.backend.create_application_emoji("the_hosts_own")
    art = RENDERERS["koira"].card_emoji.art
    text, old = next(iter(art.items()))
    monkeypatch.setitem(art, text, replace(old, layers=old.layers[1:]))
    await club.restart()
    await club.services.refresh_emoji()
    again = {name for name, id in stock(club).items() if first.get(name) != id}
    assert again == {each.name for each in art_of("koira")} | {"the_hosts_own"}
    assert len(stock(club)) == len(first) + 1


async def test_those_of_the_last_release_make_way_and_the_hosts_own_stay(club):
    first, own = stock(club), {"party_c0ffe", "moon", "R2"}
    released = {f"{stem}_c8834" for stem in ("R2", "Y", "Th", "4c", "s", "JY05", "G16", "JY")}
    for name in released | own:
        club.env.backend.create_application_emoji(name)
    await club.services.refresh_emoji()
    assert stock(club).items() > first.items() and stock(club).keys() == ALL | own


def test_each_is_named_in_words_and_no_two_alike():
    assert len(ALL) == sum(len(art_of(game)) for game in RENDERERS)
    assert {"lantern_2", "moon_suit", "queen_of_hearts", "10_of_clubs", "yamanote_5"} < ALL


async def test_while_one_is_missing_its_game_is_in_unicode_and_only_shard_0_mends_it(
    club, monkeypatch
):
    club.env.backend.delete_application_emoji(stock(club)[art_of("koira")[1].name])
    ann = club.guest("Ann")
    with monkeypatch.context() as other_process:
        other_process.setattr(club.services.database, "shards", Shards(2, (1,)))
        await club.services.refresh_emoji()
    assert stock(club).keys() != ALL
    await club.start("yozure", ann)
    assert has_emoji(ann.hand)
    await club.start("koira", ann)
    assert not has_emoji(ann.hand)
    await club.services.refresh_emoji()
    assert await ann.move() and has_emoji(ann.hand)


async def test_a_refused_emoji_costs_no_answer_and_no_move(club, monkeypatch):
    ann = club.guest("Ann")
    await club.start("koira", ann)
    assert has_emoji(ann.hand)
    club.env.inject_error("POST", "/interactions/*", status=400, code=50035)
    assert await ann.move()
    assert club.table().players[0].own_moves and ann.hand.enabled("move")
    assert not has_emoji(ann.hand) and re.search("[♣♦♥♠]", ann.hand.text)


async def test_no_number_of_tokyo_lines_is_left_to_decode_but_a_name_stays_a_name(club):
    ann, bo = club.guest("Ann"), club.guest("F16")
    await club.start("tokyoline", ann, bo, players=3, deals=1)
    await club.play(ann, bo, moves=5)
    for shown in ann.hand, club.board(), await ann.press(ann.hand, words("button-log")):
        assert DRAWN.search(shown.text)
        assert set(re.findall(r"[A-Z]\d\d|\[[A-Z]+\]", DRAWN.sub("", shown.text))) == {"F16"}


def test_a_message_that_emoji_would_make_too_long_goes_without():
    def sent(cards):
        layout = Layout(Screen(["🏮3 " * cards], game="yozure"), dict.fromkeys(ALL, 10**18))
        return layout.to_components()[0]["components"][0]["content"]

    assert len(DRAWN.findall(sent(100))) == 100
    assert sent(200) == "🏮3 " * 200
