"""A tutorial begins with the goal, uses no term before its note, and says what to press."""

import re
import unicodedata

import pytest

from bot.games.registry import LESSONS
from bot.games.tokyoline.cards import station_name
from bot.games.yozure.cards import EMOJI
from bot.i18n import translator
from bot.i18n.sources import LANGUAGES
from bot.tables.views.hand import HandState, hand_screen
from engine.games.tokyoline.cards import STATIONS
from engine.lesson import LEARNER
from tests.support.seeded_games import lesson_steps, tutorial

everywhere = pytest.mark.parametrize("language", LANGUAGES)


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
    for step, _, before, _ in lesson_steps(game):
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
