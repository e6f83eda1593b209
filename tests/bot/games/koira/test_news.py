"""Over seeded games at every size and option, a hand says who played what, who won and why."""

import re
from collections import Counter
from functools import cache

import pytest

from bot.games.koira.cards import label
from bot.i18n import LANGUAGES, translator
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
                    line = next(x for x in (*hand.news, *hand.standing) if card in x)
                    assert line.startswith(name)
                case events.Tied():
                    assert says("\n".join(hand.news), "koira-story-tied", language, names=names)
                case events.Won(seat, cards):
                    trick = since(events.Won | events.Split | events.Shuffled, earlier)
                    last = since(events.Tied, trick)
                    last = [e for e in last if isinstance(e, events.Played | events.Flipped)]
                    best = max(last, key=lambda e: RANKS.index(cards_of(e)[0][0]))
                    assert best.seat == seat
                    tied = any(isinstance(each, events.Tied) for each in trick)
                    why = "highest" if not tied else "play-off" if last[1:] else "alone"
                    facts = {"why": why, "card": label(cards_of(best)), "count": len(cards)}
                    wanted.append(t("koira-story-won", name=name, **facts))
                case events.Split():
                    wanted.append(t("koira-story-split", names=names))
                case events.Shuffled(_, cards):
                    wanted.append(t("koira-story-shuffled", names=names, count=len(cards)))
                case events.TrumpShown(_, card):
                    suit = label([card])[:2]
                    wanted.append(t("koira-story-trump", name=name, card=label([card]), suit=suit))
                case events.PutDown(_, count):
                    wanted.append(t("koira-story-put-down", name=name, count=count))
                case events.PhaseTwoBegan():
                    wanted.append(t("koira-story-phase-two"))
        if t("hand-more-in-log") in hand.news:
            wanted = [line for line in wanted if line == t("koira-story-phase-two")]
        assert in_order(wanted, hand.news), (wanted, hand.news)
    assert seen[events.PhaseTwoBegan] >= GAMES
    assert all(seen[kind] for kind in (events.Tied, events.Split, events.Flipped, events.PutDown))


@everywhere
def test_in_phase_two_the_news_is_every_move_and_result_in_order(language):
    t, seen = translator(language), set()
    for hand in hands(language):
        rules, wanted = hand.view.rules, []
        for event, earlier in by_phase(hand)[1]:
            trick = since(events.Completed | events.Emptied | events.PhaseTwoBegan, earlier)
            suits = [each.cards[0][1] for each in trick if isinstance(each, events.Played)]
            facts = {"cards": label(event.cards)} if hasattr(event, "cards") else {}
            match event:
                case events.Played(_, cards):
                    is_ruff = suits and cards[0][1] == hand.view.trump != suits[-1]
                    key = "trumped" if is_ruff else "higher" if suits else "led"
                case events.Completed(_, plays):
                    key, facts = "completed", {"why": "plays", "count": len(plays)}
                    if rules.count_cards:
                        facts = {"why": "cards", "count": sum(map(len, plays))}
                    if rules.trump_ends and suits[-1] == hand.view.trump != suits[0]:
                        facts["why"] = "trump"
                case events.Took() | events.WentOut() | events.Emptied():
                    key = type(event).__name__.lower().removeprefix("went")
                case _:
                    continue
            seen.add((key, facts.get("why")))
            wanted.append(t(f"koira-story-{key}", name=hand.names[event.seat], **facts))
        told = hand.news[: -1 if hand.made_for_them else None]
        assert told[len(told) - len(wanted) :] == wanted
    assert len(seen) == 9, seen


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
