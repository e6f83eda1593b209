"""Each tutorial teaches a rule before that rule decides anything."""

import pytest

from bot.i18n.sources import LANGUAGES
from engine.games.koira import events as koira
from engine.games.tokyoline import events as tokyoline
from engine.games.tokyoline.cards import STATIONS
from engine.games.yozure import events as yozure
from engine.lesson import LEARNER
from tests.support.seeded_games import lesson_steps

everywhere = pytest.mark.parametrize("language", LANGUAGES)


def ending(game):
    *_, (_, _, _, state) = lesson_steps(game)
    return state


def yozure_rules(before, move, after):
    for event in after.view(None).events:
        match event:
            case yozure.TrickEnded(number, plays, _, winner, spirited):
                cards = [play.card for play in plays]
                best = next((play.card for play in plays if play.seat == winner), cards[0])
                yield "trick"
                yield from ["follow"] * (number > 1)
                yield from ["discard"] * (len({card[0] for card in cards}) > 1)
                yield from ["equal"] * (cards.count(best) > 1)
                yield from ["trump", "trumping"] * (best[0] != cards[0][0])
                yield from ["spirited", "spectre"] * (spirited is not None)
            case yozure.DroppedOut():
                yield "drop"
            case yozure.RoundEnded(_, scores):
                yield "score-cards"
                yield from ["bravery"] * any(score.bravery for score in scores)
                yield from ["zero-win"] * any(score.zero_win for score in scores)
    kinds = [type(event) for event in after.view(None).round_events]
    yield from ["exchange"] * (yozure.Exchanged in kinds and move.startswith("play"))


def koira_rules(before, move, after):
    view = before.view(None)
    for event in after.view(None).events:
        match event:
            case koira.Flipped():
                yield "flip"
            case koira.Won(_, cards):
                yield "tie" if len(cards) > 3 else "goal"
            case koira.PhaseTwoBegan(sizes):
                yield "last-card" if all(sizes) else "blue Mattis"
            case koira.Took():
                yield "beat"
            case koira.Completed():
                yield "clear"
            case koira.Played(_, cards) if len(cards) > 1:
                yield "run"
            case koira.LeftTie() | koira.Shuffled() | koira.PutDown() | koira.Stalled():
                yield type(event).__name__
    if view.phase == 2 and view.table and move != "take":
        yield "beat" if move[-1] == view.table[-1].cards[0][-1] else "trump"


def tokyoline_rules(before, move, after):
    seat, view = before.to_act()[0], after.view(None)
    if seat == LEARNER:
        barred = {held.reason for held in before.view(seat).held if held.reason}
        topics = {"must_follow": "follow", "must_win": "must-win", "must_connect": "connect"}
        yield from map(topics.get, barred)
    yield from ["pass"] * any(isinstance(e, tokyoline.Played) and e.passed for e in view.events)
    for _, trick in view.past_tricks:
        trumps = sum(card.trump for card in trick.counted)
        yield from ["goal", "trump-lines", "two-trumps"][: trumps + 1]
        named = next(place for place, card in enumerate(trick.counted) if card.named)
        yield from ["last"] * any(card.number for card in trick.counted[:named])
        partly = (
            set(trick.trump_lines) & set(STATIONS[card.card])
            for card in trick.counted[named + 1 :]
            if not card.trump
        )
        yield from ["interchange"] * any(partly)


RULES_AT_WORK = {"yozure": yozure_rules, "koira": koira_rules, "tokyoline": tokyoline_rules}


@pytest.mark.parametrize("game", RULES_AT_WORK)
def test_no_rule_decides_anything_before_it_is_taught(game):
    used = set()
    for step, taught, before, after in lesson_steps(game):
        used |= set(RULES_AT_WORK[game](before, step.move, after))
        assert used <= taught, step
    assert len(used) >= 8


def test_the_learner_earns_bravery_and_wins_as_the_closing_words_say():
    outcome = ending("yozure").outcome()
    assert outcome.figures[LEARNER]["bravery"] == 1
    assert (outcome.places[LEARNER], outcome.scores[LEARNER]) == (1, 31)
    assert ending("koira").outcome().places == [1, 3, 1]
    assert ending("tokyoline").outcome().scores == [5, 4, 1]
