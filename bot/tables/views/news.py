"""As much of a hand's news as Discord has room for."""

from collections.abc import Sequence

from bot.games.renderer import News
from bot.i18n import Translator
from bot.ui.card_emoji import CardEmoji
from bot.ui.markup import small

_GAP = "\n\n"


def within(room: int, news: Sequence[News], cards: CardEmoji, t: Translator) -> list[str]:
    """The oldest items go first, and whole. A line stands where they were. It comes as lines."""
    sizes = [cards.length_as_sent(item.text) + len(_GAP) for item in news]
    excess, notice = sum(sizes) - room, small(t("hand-more-in-log"))
    texts = [item.text for item in news]
    if excess <= 0:
        return _spaced(texts)
    excess += len(notice) + len(_GAP)
    dropped = []
    for place in sorted(range(len(news)), key=lambda place: news[place].keep):
        if excess > 0:
            dropped.append(place)
            excess -= sizes[place]
            texts[place] = ""
    if dropped:
        texts[min(dropped)] = notice
    return _spaced(texts)


def _spaced(texts: Sequence[str]) -> list[str]:
    return _GAP.join(filter(None, texts)).splitlines()
