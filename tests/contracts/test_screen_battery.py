"""What every registered scene must do, in both languages and with awkward names."""

from random import Random

import pytest
import regex

from bot.games.registry import RENDERERS
from bot.games.renderer import HAND_COMPONENTS
from bot.i18n import LANGUAGES, translator
from bot.ui.names import safe
from engine import match
from engine.cpu.coach import advise
from engine.dealer import ScriptedDealer, SeededDealer
from engine.lesson import LEARNER
from engine.options import spell
from engine.registry import GAMES

NAMES = ["🤖" + safe("*" * 32)] * 8
EMOJI = regex.compile(r"\p{Emoji_Presentation}|\p{Emoji}\ufe0f")
everywhere = pytest.mark.parametrize("language", LANGUAGES)
every_renderer = pytest.mark.parametrize("name", list(RENDERERS))


def positions(name, seats, number):
    game, rng = GAMES[name], Random(f"{seats}/{number}")
    chosen = {option.name: rng.choice(option.values) for option in game.options} if number else {}
    dealer = SeededDealer(f"{seats}/{number}")
    state, _ = match.begin(game, seats, chosen, dealer)
    states = [state.copy()]
    while state.outcome() is None:
        seat = state.to_act()[0]
        sensible = game.strategy.rule_of_thumb(state, seat)
        move = sensible if rng.random() < 0.7 else rng.choice(state.legal_moves(seat))
        state.apply(seat, move, dealer)
        states.append(state.copy())
    return [states[0], *rng.sample(states[:-1], min(20, len(states) - 1)), states[-1]]


def check_hand(hand):
    rows = [block for block in hand if block and not isinstance(block, str)]
    texts = [block for block in hand if block and isinstance(block, str)]
    assert len(texts) + sum(1 + len(row) for row in rows) <= HAND_COMPONENTS
    assert sum(map(len, texts)) <= 3000
    assert all(len(row) <= 5 for row in rows)
    choices = [choice for row in rows for choice in row]
    for choice in choices:
        assert choice.label or choice.emoji
        assert len(choice.label) <= 80
        assert choice.emoji is None or EMOJI.fullmatch(choice.emoji)
        assert len(choice.pick or "") <= 40
        assert not set(choice.pick or "") & set(":#")
    return choices


def reachable(renderer, view, t, taps=3):
    """Every move that can be made in so many taps."""
    moves, picks, seen = set(), {""}, set()
    for _ in range(taps):
        seen |= picks
        choices = [c for pick in picks for c in check_hand(renderer.hand(view, NAMES, t, pick))]
        moves |= {choice.move for choice in choices if choice.move}
        picks = {choice.pick for choice in choices if choice.pick is not None} - seen
    return moves


@everywhere
@pytest.mark.parametrize(
    ("name", "seats"), [(name, seats) for name in RENDERERS for seats in GAMES[name].seats]
)
def test_every_position_is_shown_within_limits_and_offers_exactly_the_legal_moves(
    name, seats, language
):
    game, renderer, t = GAMES[name], RENDERERS[name], translator(language)
    for number in range(2):
        *playing, end = positions(name, seats, number + 2 * LANGUAGES.index(language))
        for state in playing:
            public, seat = state.view(None), state.to_act()[0]
            assert 0 < len(renderer.table(public, NAMES, t)) <= 2500
            assert renderer.log(public, NAMES, t)
            for view in (state.view(seat), state.view((seat + 1) % seats)):
                moves = {game.normalise(move) for move in reachable(renderer, view, t)}
                assert moves == set(view.legal)
                assert all(renderer.move(move, t) for move in view.legal)
                assert 0 < len(renderer.cards(view, t)) <= 500
                check_hand(renderer.hand(view, NAMES, t, "a stale pick"))
        assert 0 < len(renderer.ending(end.view(None), NAMES, t)) <= 2500
        assert renderer.log(end.view(None), NAMES, t)
        assert renderer.cards(end.view(0), t)
        assert not reachable(renderer, end.view(0), t)


@everywhere
@every_renderer
def test_a_hint_has_a_short_reason(name, language):
    game = GAMES[name]
    for state in positions(name, game.default_seats, 0)[:-1]:
        view = state.view(state.to_act()[0])
        advice = advise(game, view, "seed", share=0.02)
        assert 0 < len(RENDERERS[name].reason(view, advice, translator(language))) <= 200


@everywhere
@every_renderer
def test_rules_open_on_five_lines_and_follow_the_options(name, language):
    game, renderer, t = GAMES[name], RENDERERS[name], translator(language)
    usual = [renderer.rules(seats, game.check(seats, {}), t) for seats in game.seats]
    for pages in usual:
        assert len(pages[0].splitlines()) == 5
        assert len(pages) > 1
        assert all(len(page) <= 1500 for page in pages)
    for option in game.options:
        for value in set(option.values) - {option.default}:
            changed = [
                renderer.rules(n, game.check(n, {option.name: value}), t) for n in game.seats
            ]
            assert changed != usual, f"{option.name}={value} is not explained"


@everywhere
@every_renderer
def test_the_game_has_all_its_words(name, language):
    game, t = GAMES[name], translator(language)
    short = [f"{name}-name", f"{name}-blurb"]
    for option in game.options:
        key = f"{name}-option-{option.name}"
        short += [key, f"{key}-about"]
        short += [f"{key}-{spell(value)}" for value in option.values if isinstance(value, str)]
    short += [f"{name}-figure-{figure}" for figure in game.figures]
    assert all(0 < len(t(key)) <= 100 for key in short)
    assert all(t(f"{name}-refused-{reason}") for reason in game.reasons)


@everywhere
@every_renderer
def test_the_lesson_follows_the_rules_and_explains_each_move(name, language):
    game, renderer, t = GAMES[name], RENDERERS[name], translator(language)
    lesson = renderer.lesson
    dealer = ScriptedDealer(lesson.deals)
    state, _ = match.begin(game, lesson.seats, lesson.options, dealer)
    for beat in lesson.beats:
        if beat.seat == LEARNER:
            assert len(t(f"{name}-lesson-{beat.topic}")) <= 400
            if len(state.legal_moves(LEARNER)) > 1:
                assert t(f"{name}-lesson-{beat.topic}-wrong")
        state.apply(beat.seat, beat.move, dealer)
    assert t(f"{name}-lesson-end")
    check_hand(renderer.hand(state.view(LEARNER), NAMES, t, ""))
