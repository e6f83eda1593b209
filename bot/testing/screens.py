"""What a game's screens must do at a real table, in every language and with awkward names."""

import re
from functools import cache
from random import Random

import pytest

from bot.games.registry import RENDERERS
from bot.games.renderer import HandLayout, Reading
from bot.i18n import Translator, translator
from bot.i18n.sources import LANGUAGES
from bot.tables.modes import TUTORIAL
from bot.tables.table import Setup, Table
from bot.testing.battery import MOST_MOVES, Battery, any_options
from bot.testing.hands import NOW, RUNNER, dealt, hand, reachable
from bot.ui.names import safe
from engine.cpu.coach import advise
from engine.lesson import LEARNER
from engine.options import spell
from engine.registry import GAMES

AWKWARD = "*" * 32
NAMES = ["Aino", "Bruno", "Chiyo", "Dmitri", "Efua", "Farid", "Greta", "Hugo", "Ines", "Jamal"]
_BARE_NUMBERS = re.compile(r"(?<!\S)\d+(?:[ \u00a0]\d+){2}(?!\S)")


@cache
def tables(name: str, seats: int, number: int) -> list[Table]:
    """Of one game with a person in every seat: the deal, 12 moments at random, and the end."""
    game, seed = GAMES[name], f"{seats}/{number}"
    rng = Random(seed)
    options = any_options(game, seats, rng) if number else game.check(seats, {})
    played = [dealt(Setup(name, seats, options, "en", hints=True), [AWKWARD] * seats, seed)]
    while played[-1].is_open:
        assert len(played) < MOST_MOVES, "the game does not end"
        played.append(table := played[-1].draft())
        state, seat = table.position, table.position.to_act()[0]
        sensible, legal = rng.random() < 0.7, state.legal_moves(seat)
        move = game.strategy.rule_of_thumb(state, seat) if sensible else rng.choice(legal)
        RUNNER.move(table, seat, move, NOW, None if table.is_forced(seat) else table.holder(seat))
    return [played[0], *rng.sample(played[:-1], min(12, len(played) - 1)), played[-1]]


def _read_aloud(layout: HandLayout) -> list[object]:
    """All but its colours."""
    rows = ([(c.emoji, c.label) for c in r] if isinstance(r, tuple) else r for r in layout.rows)
    return [*layout.standing, *layout.prompt, *rows]


class ScreenBattery(Battery):
    @pytest.fixture(params=LANGUAGES)
    def t(self, request: pytest.FixtureRequest) -> Translator:
        return translator(request.param)

    def test_screens_fit_and_offer_exactly_the_legal_moves(self, seats: int, t: Translator) -> None:
        renderer, names = RENDERERS[self.game], ["🤖" + safe(AWKWARD)] * seats
        for number in range(2):
            *playing, end = tables(self.game, seats, number + 2 * LANGUAGES.index(t.language))
            for table in playing:
                public, due = table.position.view(None), table.position.to_act()[0]
                assert 0 < len(renderer.table(public, names, t)) <= 2500
                assert renderer.log(public, names, t)
                for seat in (due, (due + 1) % seats):
                    view = table.position.view(seat)
                    assert reachable(table, seat, t) == set(view.legal)
                    assert all(renderer.move(view, move, t) for move in view.legal)
                    assert 0 < len(renderer.cards(view, t)) <= 500
                    hand(table, seat, t, "a stale pick")
            assert 0 < len(renderer.ending(end.position.view(None), names, t)) <= 2500
            assert renderer.log(end.position.view(None), names, t)
            assert renderer.cards(end.position.view(0), t)
            assert not any(reachable(end, seat, t) for seat in range(seats))

    def test_a_hand_names_its_players_and_says_what_is_picked(
        self, seats: int, t: Translator
    ) -> None:
        renderer, names = RENDERERS[self.game], NAMES[:seats]
        for table in tables(self.game, seats, LANGUAGES.index(t.language))[:-1]:
            view = table.position.view(seat := table.position.to_act()[0])
            layout = renderer.hand(view, names, t, Reading())
            assert layout.standing and layout.prompt and all(item.text for item in layout.news)
            text = "\n".join((*(item.text for item in layout.news), *layout.standing))
            others = (other for other in range(seats) if not table.position.has_finished(other))
            assert [names[n] for n in others if n != seat and names[n] not in text] == []
            public = renderer.table(table.position.view(None), names, t)
            assert not _BARE_NUMBERS.search(f"{text}\n{public}"), "a count needs its player's name"
            offered = (each for row in layout.rows if isinstance(row, tuple) for each in row)
            for pick in {each.pick for each in offered if each.pick}:
                after = renderer.hand(view, names, t, Reading(pick))
                assert after.news == layout.news
                assert _read_aloud(after) != _read_aloud(layout), "a pick changes only a colour"

    def test_each_card_with_an_emoji_can_be_said(self, t: Translator) -> None:
        cards = RENDERERS[self.game].card_emoji
        others = (each.card_emoji for name, each in RENDERERS.items() if name != self.game)
        taken = {emoji.name for each in others for emoji in each.art.values()}
        for piece, emoji in cards.art.items():
            assert re.fullmatch("[a-z0-9_]{2,32}", emoji.name) and emoji.name not in taken
            said = cards.in_words(piece, t)
            assert said not in ("", piece) and len(said) <= cards.length_as_sent(piece)
        assert len({cards.in_words(piece, t) for piece in cards.art}) == len(cards.art)

    def test_a_hint_has_a_short_reason(self, t: Translator) -> None:
        game, reason = GAMES[self.game], RENDERERS[self.game].reason
        if reason is None:
            pytest.skip("the game has no hints")
        for table in tables(self.game, game.default_seats, 0)[:-1]:
            view = table.position.view(table.position.to_act()[0])
            assert 0 < len(reason(view, advise(game, view, "seed", share=0.02), t)) <= 200

    def test_rules_open_on_five_lines_and_follow_the_options(self, t: Translator) -> None:
        game, rules = GAMES[self.game], RENDERERS[self.game].rules
        usual = [rules(seats, game.check(seats, {}), t) for seats in game.seats]
        for pages in usual:
            assert len(pages[0].splitlines()) == 5
            assert len(pages) > 1
            assert all(len(page) <= 1500 for page in pages)
        for option in game.options:
            for value in set(option.values) - {option.default}:
                changed = [rules(n, game.check(n, {option.name: value}), t) for n in game.seats]
                assert changed != usual, f"{option.name}={value} is not explained"

    def test_the_game_has_all_its_words(self, t: Translator) -> None:
        game = GAMES[self.game]
        short = ["name", "blurb", *(f"figure-{figure}" for figure in game.figures)]
        for option in game.options:
            key = f"option-{option.name}"
            short += [key, f"{key}-about"]
            short += [f"{key}-{spell(value)}" for value in option.values if isinstance(value, str)]
        keys = [f"{game.name}-{key}" for key in (*short, *(f"refused-{r}" for r in game.reasons))]
        assert [key for key in keys if key not in t or not t(key)] == []
        assert [key for key in keys[: len(short)] if len(t(key)) > 100] == []

    def test_the_lesson_follows_the_rules_and_explains_each_move(self, t: Translator) -> None:
        name, lesson = self.game, RENDERERS[self.game].lesson
        if lesson is None:
            pytest.skip("the game has no lesson")
        options = GAMES[name].check(lesson.seats, lesson.options)
        table = dealt(Setup(name, lesson.seats, options, "en", kind=TUTORIAL.kind), [AWKWARD], "")
        for step in lesson.moves:
            if step.seat == LEARNER:
                assert len(t(f"{name}-lesson-{step.topic}")) <= 400
                if len(table.position.legal_moves(LEARNER)) > 1:
                    assert t(f"{name}-lesson-{step.topic}-wrong")
            RUNNER.move(table, step.seat, step.move, NOW, table.holder(step.seat))
        assert t(f"{name}-lesson-end")
        hand(table, LEARNER, t)
