"""Over seeded games at every size and option, a hand says who played what, who won and why."""

import re
from collections import Counter
from functools import cache

import pytest

from bot.games.koira.cards import label
from bot.games.koira.narration import EARLIER
from bot.i18n import translator
from bot.i18n.sources import LANGUAGES
from bot.ui.markup import DOT
from engine.games.koira import KOIRA, events
from engine.games.koira.cards import RANKS
from tests.support.owed import in_order, owed_hands
from tests.support.wording import says

GAMES = 18
everywhere = pytest.mark.parametrize("language", LANGUAGES)


@cache
def hands(language):
    """At each seat count: the usual rules, and two games with half of the options each."""
    found = []
    for seed in range(GAMES):
        kind, size = divmod(seed, len(KOIRA.seats))
        changed = KOIRA.options[(kind + size) % 2 :: 2] if kind else ()
        options = {o.name: next(v for v in o.values if v != o.default) for o in changed}
        found += owed_hands("koira", KOIRA.seats[size], seed, options, translator(language))
    return found


def by_phase(hand):
    """The events that a hand owes, of phase 1 and of phase 2, each with those before it."""
    happened, phases, phase = hand.view.events, {1: [], 2: []}, 1
    for place, event in enumerate(happened):
        if place >= len(happened) - len(hand.events):
            phases[phase].append((event, happened[:place]))
        phase += isinstance(event, events.PhaseTwoBegan)
    return phases[1], phases[2]


def since(kinds, earlier):
    last = max((at for at, event in enumerate(earlier) if isinstance(event, kinds)), default=-1)
    return earlier[last + 1 :]


def cards_of(event):
    return (event.card,) if isinstance(event, events.Flipped) else event.cards


@everywhere
def test_in_phase_one_every_card_stands_with_its_player_and_every_result_has_its_reason(language):
    t, seen = translator(language), Counter()
    for hand in hands(language):
        wanted = []
        for event, earlier in by_phase(hand)[0]:
            seen[type(event)] += 1
            name = hand.names[getattr(event, "seat", 0)]
            names = t("koira-comma").join(hand.names[seat] for seat in getattr(event, "seats", ()))
            match event:
                case events.Played() | events.Flipped():
                    card = label(cards_of(event))
                    # The newest are not in the news but on the table.
                    line = next((x for x in (*hand.news, *hand.standing) if card in x), None)
                    assert line.startswith(name) if line else t("hand-more-in-log") in hand.news
                case events.Tied():
                    assert says("\n".join(hand.news), "koira-news-tied", language, names=names)
                case events.Won(seat, cards):
                    trick = since(events.Won | events.Split | events.Shuffled, earlier)
                    last = since(events.Tied, trick)
                    last = [e for e in last if isinstance(e, events.Played | events.Flipped)]
                    best = max(last, key=lambda e: RANKS.index(cards_of(e)[0][0]))
                    assert best.seat == seat
                    tied = any(isinstance(each, events.Tied) for each in trick)
                    why = "highest" if not tied else "play-off" if last[1:] else "alone"
                    facts = {"why": why, "card": label(cards_of(best)), "count": len(cards)}
                    wanted.append(t("koira-news-won", name=name, **facts))
                case events.Split():
                    wanted.append(t("koira-news-split", names=names))
                case events.Shuffled(_, cards):
                    wanted.append(t("koira-news-shuffled", names=names, count=len(cards)))
                case events.TrumpShown(_, card):
                    suit = label([card])[:2]
                    wanted.append(t("koira-news-trump", name=name, card=label([card]), suit=suit))
                case events.PutDown(_, count):
                    wanted.append(t("koira-news-put-down", name=name, count=count))
                case events.PhaseTwoBegan():
                    wanted.append(t("koira-news-phase-two"))
        if t("hand-more-in-log") in hand.news:
            wanted = [line for line in wanted if line == t("koira-news-phase-two")]
        assert in_order(wanted, hand.news), (wanted, hand.news)
    assert seen[events.PhaseTwoBegan] >= GAMES
    assert all(seen[kind] for kind in (events.Tied, events.Split, events.Flipped, events.PutDown))


def shedding_line(event, earlier, hand, t):
    """The key, the reason if it has one, and the line that tells an event of phase 2."""
    view, rules = hand.view, hand.view.rules
    trick = since(events.Completed | events.Emptied | events.PhaseTwoBegan, earlier)
    played = [each for each in trick if isinstance(each, events.Played)]
    suits = [each.cards[0][1] for each in played]
    facts = {"cards": label(event.cards)} if hasattr(event, "cards") else {}
    match event:
        case events.Played(_, cards):
            is_ruff = suits and cards[0][1] == view.trump != suits[-1]
            key = "trumped" if is_ruff else "higher" if suits else "led"
        case events.Took(seat, cards):
            *_, owner = (each.seat for each in played if cards[0] in each.cards)
            whose = "own" if owner == seat else "yours" if owner == view.seat else "other"
            key, facts = "took", facts | {"whose": whose, "owner": hand.names[owner]}
        case events.Completed(_, plays):
            key, facts = "completed", {"why": "plays", "count": len(plays)}
            out = sum(isinstance(each, events.WentOut) for each in earlier[: -len(trick)])
            if rules.trump_ends and suits[-1] == view.trump != suits[0]:
                facts["why"] = "trump"
            elif isinstance(trick[0], events.Stalled):
                facts["why"] = "stall"
            elif rules.count_cards:
                facts = {"why": "cards", "count": sum(map(len, plays))}
                assert facts["count"] >= len(hand.names) - out
            else:
                assert len(plays) == len(hand.names) - out
            took = any(isinstance(each, events.Took) for each in trick)
            facts["taken"] = "some" if took else "none"
        case events.WentOut():
            key = "out"
        case events.Emptied():
            key = "emptied"
        case _:
            return None
    return key, facts.get("why"), t(f"koira-news-{key}", name=hand.names[event.seat], **facts)


@everywhere
def test_in_phase_two_the_news_is_every_move_and_each_trick_is_told_from_its_lead(language):
    t, seen, ends = translator(language), set(), events.Completed | events.Emptied
    for hand in hands(language):
        if not (owed := by_phase(hand)[1]):
            continue
        happened, start = hand.view.events, len(owed[0][1])
        start -= len(since(ends | events.PhaseTwoBegan, happened[:start])[-EARLIER:])
        places = range(start, len(happened))
        told = [x for at in places if (x := shedding_line(happened[at], happened[:at], hand, t))]
        seen |= {(key, why) for key, why, _ in told}
        news = [line.removesuffix(DOT + t("hand-automatic")) for line in hand.news]
        assert news[len(news) - len(told) :] == [line for _, _, line in told]
    assert len(seen) == 9, seen


@everywhere
def test_a_move_made_for_the_player_is_marked_on_its_own_line_and_nowhere_else(language):
    t, seen = translator(language), 0
    for hand in hands(language):
        marked = [line for line in hand.news if line.endswith(t("hand-automatic"))]
        made = [label(cards_of(move)) for move in hand.automatic]
        for line in marked:
            assert line.startswith(t("koira-you")) and any(cards in line for cards in made)
        if t("hand-more-in-log") not in hand.news:
            assert all(cards in "".join(marked) for cards in made)
        seen += len(marked)
    assert seen > GAMES


@everywhere
def test_counts_and_the_cards_on_the_table_carry_names(language):
    for hand in hands(language):
        view = hand.view
        if view.to_act:
            sizes = view.pile_sizes if view.phase == 1 else view.hand_sizes
            for name, size in zip(hand.names, sizes, strict=True):
                assert f"{name} {f'**{size}**' * bool(size)}" in hand.standing[1]
            for play in view.table[view.round_start if view.phase == 1 else 0 :]:
                facts = {"name": hand.names[play.seat], "cards": label(play.cards)}
                assert says("\n".join(hand.standing), "koira-laid", language, **facts)
        assert not any(re.match(r"\S\S(10|\w)–\d", each) for each in hand.labels)
