"""As much of a hand's news as Discord has room for."""

from collections.abc import Sequence

from bot.games.renderer import News
from bot.i18n import Translator
from bot.ui.card_emoji import CardEmoji
from bot.ui.markup import small


def within(room: int, news: Sequence[News], cards: CardEmoji, t: Translator) -> list[str]:
    """The oldest items go first, and whole. A line stands where they were."""
    sizes = [cards.length_as_sent(item.text) + 1 for item in news]
    excess, notice = sum(sizes) - room, small(t("hand-more-in-log"))
    texts = [item.text for item in news]
    if excess <= 0:
        return texts
    excess += len(notice) + 1
    dropped = []
    for place in sorted(range(len(news)), key=lambda place: news[place].keep):
        if excess > 0:
            dropped.append(place)
            excess -= sizes[place]
            texts[place] = ""
    if dropped:
        texts[min(dropped)] = notice
    return list(filter(None, texts))
