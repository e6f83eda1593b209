"""Over seeded games at every size and option, a hand says who played what, who won and why."""

from collections import Counter
from functools import cache

import pytest

from bot.games.tokyoline.cards import badge, line_name, station_name
from bot.i18n import translator
from bot.i18n.sources import LANGUAGES
from engine.games.tokyoline import TOKYOLINE
from engine.games.tokyoline.cards import STATIONS
from engine.games.tokyoline.events import DealScored, Dealt, TrickWon
from tests.support.owed import owed_hands
from tests.support.wording import says

GAMES = 15
"""Three at each seat count, in which every option takes each of its values."""
everywhere = pytest.mark.parametrize("language", LANGUAGES)


@cache
def hands(language):
    found = []
    for seed in range(GAMES):
        options = {each.name: each.values[seed % len(each.values)] for each in TOKYOLINE.options}
        options |= {"deals": 2, "must_win": seed % 16 < 8}
        seats = TOKYOLINE.seats[seed % len(TOKYOLINE.seats)]
        found += owed_hands("tokyoline", seats, seed, options, translator(language))
    return found


def standings(plays, trump):
    """From the written rules: each card's (0 for a trump or 1, number), or None if it has none."""
    at = next((place for place, play in enumerate(plays) if play.line), None)
    if at is None:
        return [None] * len(plays)
    line, found = plays[at].line, []
    others = STATIONS[plays[at].card].keys() - {line}
    for place, play in enumerate(plays):
        numbers = STATIONS[play.card]
        shared = others & numbers.keys()
        if place > at and (shared == others if trump == "all" else shared and line not in numbers):
            found.append((0, min(numbers[each] for each in shared)))
        else:
            found.append((1, numbers[line]) if line in numbers else None)
    return found


def tricks_told(hand, t):
    """Each trick that the hand owes: its cards, its result if it has one, and its lines."""
    owed = [(won, trick.plays) for won, trick in hand.view.past_tricks if won in hand.events]
    assert len(owed) == sum(isinstance(event, TrickWon) for event in hand.events)
    headings = [t("tokyoline-trick", trick=won.trick) for won, _ in owed]
    if hand.view.plays:
        owed.append((None, hand.view.plays))
        headings.append(t("tokyoline-trick-so-far", trick=hand.view.trick_number))
    if t("hand-more-in-log") in hand.news:
        assert hand.automatic and len(owed) > 2
        owed, headings = owed[-2:], headings[-2:]
    starts = [[x.partition(" · ")[0] for x in hand.news].index(heading) for heading in headings]
    assert starts == sorted(starts)
    for (won, plays), start in zip(owed, starts, strict=True):
        yield plays, won, iter(hand.news[start + 1 :])


@everywhere
def test_every_card_stands_with_its_player_and_every_trick_says_who_won_and_why(language):
    t, seen = translator(language), Counter()
    for hand in hands(language):
        for plays, won, lines in tricks_told(hand, t):
            ranks = standings(plays, hand.view.rules.trump)
            for play, rank in zip(plays, ranks, strict=True):
                line, name, station = next(lines), hand.names[play.seat], station_name(play.card, t)
                is_off = any(ranks) and not rank
                assert (t("tokyoline-off-line") in line) == is_off
                is_automatic = any(play.card == each.card for each in hand.automatic)
                assert line.endswith(t("hand-automatic")) <= is_automatic
                assert line.startswith(t("tokyoline-play", name=name, card=f"{station} "))
                assert all(badge(play.card, each) in line for each in STATIONS[play.card])
                assert (t("tokyoline-passed") in line) == play.passed
                assert (t("tokyoline-trump") in line) == bool(rank and rank[0] == 0)
                assert not rank or line.partition(" (")[0].endswith(f"{rank[1]:02}")
                seen.update(["off"] * is_off + ["pass"] * play.passed)
                if play.line:
                    named = {"sign": f"[{play.line}]", "line": line_name(play.line, t)}
                    assert next(lines) == t("tokyoline-named", name=name, **named)
                    trumps = next(lines)
                    assert all(f"[{x}]" in trumps for x in STATIONS[play.card] if x != play.line)
            if won:
                best = min(filter(None, ranks))
                alike = [rank for rank in ranks if rank and rank[0] == best[0]]
                how = "earlier" if alike.count(best) > 1 else "lowest" if alike[1:] else "only"
                why = f"tokyoline-why-{how}-{('trump', 'number')[best[0]]}"
                reason = t(why, number=badge(won.card, won.line))
                name = hand.names[plays[ranks.index(best)].seat]
                assert says(next(lines), "tokyoline-won", language, name=name, why=reason)
                if best[0] == 0:
                    assert next(lines) == t("tokyoline-not-trumps")
                seen[why] += 1
    assert len(seen) >= 6, seen


@everywhere
def test_the_end_of_a_deal_is_told_and_scores_carry_names(language):
    t, ends = translator(language), 0
    for hand in hands(language):
        for event in hand.events:
            if isinstance(event, DealScored):
                at = hand.news.index(t("tokyoline-deal-over", deal=event.deal, deals=2))
                for name, points in zip(hand.names, event.points, strict=True):
                    assert f"{name} **{points}**" in hand.news[at + 1]
                ends += 1
            elif isinstance(event, Dealt):
                assert t("tokyoline-dealt", deal=event.deal) in hand.news
        if hand.view.to_act:
            for name, score in zip(hand.names, hand.view.scores, strict=True):
                assert f"{name} **{score}**" in hand.standing[1]
        if t("hand-more-in-log") not in hand.news:
            assert sum(x.endswith(t("hand-automatic")) for x in hand.news) == len(hand.automatic)
    assert ends >= 2 * GAMES


@everywhere
def test_a_station_is_on_its_button_or_in_the_text_with_its_whole_name_and_every_number(language):
    t = translator(language)
    for hand in hands(language):
        for held in hand.view.held:
            words = {
                station_name(held.card, t),
                *(badge(held.card, x) for x in STATIONS[held.card]),
            }
            places = hand.below if held.reason else hand.labels
            assert sum(words <= set(each.split()) for each in places) == 1
            if held.line and not held.reason:
                start = f"{station_name(held.card, t)} {badge(held.card, held.line)}"
                assert any(label.startswith(start) for label in hand.labels)
