"""Each tutorial begins with the goal, and teaches a rule before that rule decides anything."""

import re
import unicodedata

import pytest

from bot.games.registry import LESSONS
from bot.games.tokyoline.cards import station_name
from bot.games.yozure.cards import EMOJI
from bot.i18n import LANGUAGES, translator
from bot.tables.views.hand import HandState, hand_screen
from engine import match
from engine.dealer import ScriptedDealer
from engine.games.koira import events as koira
from engine.games.tokyoline import events as tokyoline
from engine.games.tokyoline.cards import STATIONS
from engine.games.yozure import events as yozure
from engine.lesson import LEARNER
from engine.registry import GAMES
from tests.support.seeded_games import tutorial

everywhere = pytest.mark.parametrize("language", LANGUAGES)


def played(game):
    """Each beat, with the topics taught by then and the state before and after it."""
    lesson, taught = LESSONS[game], []
    dealer = ScriptedDealer(lesson.deals)
    state, _ = match.begin(GAMES[game], lesson.seats, lesson.options, dealer)
    for step in lesson.moves:
        taught += [step.topic] * (step.seat == LEARNER)
        before = state.copy()
        state.apply(step.seat, step.move, dealer)
        yield step, set(taught), before, state


def ending(game):
    *_, (_, _, _, state) = played(game)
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
    for step, taught, before, after in played(game):
        used |= set(RULES_AT_WORK[game](before, step.move, after))
        assert used <= taught, step
    assert len(used) >= 8


# A topic, and the words that may not be read before its note, in English and Japanese.
TERMS = {
    "yozure": {
        "trick": "trick|score card|勝負|得点札",
        "follow": r"\blead|follow|打ち出",
        "bravery": "bravery|勇敢",
        "trump": "trump|切り札",
        "spirited": "spirited|神隠し",
        "spectre": "spectre|妖かし",
        "drop": "drop|降り",
        "exchange": "exchange|交換",
        "zero-win": "zero-win|0勝",
    },
    "koira": {
        "flip": "trick|stock|flip|トリック|山札|めく",
        "trump-card": "trump|切り札",
        "beat": r"\btake|引き取",
        "clear": "clear|流れ",
        "run": r"\brun|連番",
    },
    "tokyoline": {
        "trump-lines": r"trump|\blead|切り札|リード",
        "follow": "follow|フォロー",
        "pass": "pass|パス",
        "connect": "connect|接続",
    },
}
GOALS = {
    "yozure": "most points after 4 rounds|合計点",
    "koira": "last one holding cards loses|残った人の負け",
    "tokyoline": "win the most tricks|一番多く取った人の勝ち",
}


def notes(game, topic, t, endings=("", "-picked", "-wrong")):
    return [t(key) for end in endings if (key := f"{game}-lesson-{topic}{end}") in t]


def topics(game):
    return [step.topic for step in LESSONS[game].moves if step.seat == LEARNER]


@everywhere
@pytest.mark.parametrize("game", TERMS)
def test_the_goal_comes_first_and_no_term_before_its_note(game, language):
    read = ["\n".join(notes(game, topic, translator(language))).lower() for topic in topics(game)]
    assert re.search(GOALS[game], read[0].splitlines()[0])
    for topic, terms in TERMS[game].items():
        first = next(step for step, text in enumerate(read) if re.search(terms, text))
        assert topics(game)[first] == topic


# A topic, and the marks and buttons that no hand may show before its note.
SIGNS = {
    "yozure": {"drop": "🏠", "spirited": "👻"},
    "koira": {"flip": "🎲", "beat": "📥", "out": "✂️"},
    "tokyoline": {"trump-lines": "⚡", "pass": "and pass", "two-trumps": "left)"},
}


@pytest.mark.parametrize("game", SIGNS)
def test_no_button_or_mark_appears_before_its_note(game):
    seen, t = {}, translator("en")
    for table in tutorial(game):
        if table.is_open and (step := LESSONS[game].moves[table.moves]).seat == LEARNER:
            picks = ["", *step.move.split()[1:2]]
            seen[step.topic] = str([hand_screen(table, 0, HandState(pick), t) for pick in picks])
    for topic, sign in SIGNS[game].items():
        first = next(step for step, shown in seen.items() if sign in shown)
        assert topics(game).index(first) >= topics(game).index(topic), sign


def to_press(game, move, t):
    """What the note for each tap of a move must name."""
    verb, *named = move.split()
    if game == "tokyoline":
        station, *line = named
        second = f"{line[0]}{STATIONS[station][line[0]]:02}" if line else t("tokyoline-pass")
        return [[station_name(station, t)], [second]]
    if game == "yozure":
        return [[EMOJI[suit] + rank for suit, rank in named] or ["Drop out|降りて"]]
    if verb != "play":
        return [[t(f"koira-move-{verb}")]]
    ends = named[0].split("-")
    return [["♣♦♥♠"["cdhs".index(move[-1])] + ".? ?" + "–".join(card[0] for card in ends)]]


@everywhere
@pytest.mark.parametrize("game", TERMS)
def test_each_note_ends_with_what_to_press(game, language):
    t = translator(language)
    for step, _, before, _ in played(game):
        if step.seat == LEARNER:
            taps = notes(game, step.topic, t, ("", "-picked"))
            assert len(taps) == 1 + (game == "tokyoline" and before.view(LEARNER).may_name)
            for note, named in zip(taps, to_press(game, step.move, t), strict=False):
                assert all(re.search(name, note.splitlines()[-1]) for name in named), note


@everywhere
def test_a_note_is_short(game, language):
    def width(text):
        return sum(1 + (unicodedata.east_asian_width(c) in "WF") for c in text.replace("*", ""))

    for topic in topics(game):
        for note in notes(game, topic, translator(language), ("", "-picked")):
            rule, press = note.splitlines()
            assert width(rule) <= 170 and width(press) <= 34, note


@everywhere
def test_no_station_number_is_bold_since_its_emoji_would_leave_the_stars_showing(language):
    for topic in topics("tokyoline"):
        for note in notes("tokyoline", topic, translator(language)):
            assert not re.search(r"\*[A-Z]+\d\d\*", note)


@pytest.mark.parametrize(
    ("topic", "en", "ja"),
    [
        ("spectre", "trump still takes the score card", "切り札を出せば、得点札も"),
        ("drop", "give up bonuses", "褒賞点はつきません"),
        ("drop", "ends when only one player is left", "残りが1人になると"),
    ],
)
def test_yozure_teaches_the_rules_that_would_otherwise_surprise(topic, en, ja):
    for language, words in (("en", en), ("ja", ja)):
        assert words in translator(language)(f"yozure-lesson-{topic}")


def test_the_learner_earns_bravery_and_wins_as_the_closing_words_say():
    outcome = ending("yozure").outcome()
    assert outcome.figures[LEARNER]["bravery"] == 1
    assert (outcome.places[LEARNER], outcome.scores[LEARNER]) == (1, 31)
    assert ending("koira").outcome().places == [1, 3, 1]
    assert ending("tokyoline").outcome().scores == [5, 4, 1]
