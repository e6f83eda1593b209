"""News that Discord has no room for loses its oldest items whole, and says where they are."""

from dataclasses import replace

from bot.games.registry import RENDERERS
from bot.games.renderer import HandLayout, News
from bot.i18n import translator
from bot.testing.hands import hand
from bot.ui.markup import MOST_CHARACTERS
from tests.support.seeded_games import tables
from tests.support.wording import says


def shown(monkeypatch, news):
    renderer = replace(RENDERERS["yozure"], hand=lambda *_: HandLayout(news, ["🏮1 " * 9], ["Go"]))
    monkeypatch.setitem(RENDERERS, "yozure", renderer)
    table = next(tables("yozure", 4, 0))
    return hand(table, table.players[0].seat, translator("en")).blocks


def test_the_oldest_tricks_go_whole_and_the_end_of_a_round_stays(monkeypatch):
    tricks = [News(f"trick {n}\n🏮1 🏮2 🏮3 🏮4\nwon {n}") for n in range(60)]
    blocks = shown(monkeypatch, [*tricks[:3], News("round over", keep=True), *tricks[3:]])
    notice, kept, rest = blocks[0].split("\n\n", 2)
    count = rest.count("trick")
    assert says(notice, "hand-more-in-log") and kept == "round over"
    assert rest == "\n\n".join(each.text for each in tricks[-count:])
    sent = RENDERERS["yozure"].card_emoji.length_as_sent
    texts = [each for each in blocks if isinstance(each, str)]
    assert sum(map(sent, (*texts, "\n\n\n", tricks[-1].text))) >= MOST_CHARACTERS, (
        "no more had to go"
    )


def test_news_that_fits_is_all_there(monkeypatch):
    news = [News(f"trick {n}") for n in range(100)]
    assert shown(monkeypatch, news)[0].endswith("\n\n".join(each.text for each in news))
