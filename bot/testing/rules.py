"""What a game's rules and CPUs must do, over all seat counts and a seeded spread of options."""

from random import Random
from typing import Any, NamedTuple

import msgspec
import pytest

from bot.testing.battery import MOST_MOVES, Battery, any_options
from engine import match
from engine.cpu.levels import Level, choose
from engine.dealer import Dealer, SeededDealer
from engine.game import AnyGame, IllegalMove, Move, Outcome, State
from engine.options import Options
from engine.record import FORMAT, Record, Step
from engine.registry import GAMES

NONSENSE = ["", "play", "play ", "play ??", "dance", "play R1 R1 R1 R1", "PLAY 2c"]

Position = tuple[State[Any], int, Move]
"""A state, with the seat and move that came next."""


class PlayedGame(NamedTuple):
    game: AnyGame
    seats: int
    options: Options
    dealer: Dealer
    positions: list[Position]
    end: State[Any]
    outcome: Outcome
    steps: list[Step]

    def some(self, count: int) -> list[Position]:
        return Random(len(self.steps)).sample(self.positions, min(count, len(self.positions)))


def play(name: str, seats: int, number: int) -> PlayedGame:
    """Game 0 has the usual options."""
    game, seed = GAMES[name], str((name, seats, number))
    rng, dealer = Random(seed), SeededDealer(seed)
    options = any_options(game, seats, rng) if number else game.check(seats, {})
    state, steps = match.begin(game, seats, options, dealer)
    positions: list[Position] = []
    while (outcome := state.outcome()) is None:
        assert len(positions) < MOST_MOVES, "the game does not end"
        seat = rng.choice(state.to_act())
        # Purely random players seldom reach the late positions that sensible ones do.
        sensible = number % 2 and rng.random() < 0.7
        legal = state.legal_moves(seat)
        move = game.strategy.rule_of_thumb(state, seat) if sensible else rng.choice(legal)
        positions.append((state.copy(), seat, move))
        steps += match.play(game, state, seat, move, dealer)
    return PlayedGame(game, seats, options, dealer, positions, state, outcome, steps)


class RulesBattery(Battery):
    @pytest.fixture(scope="class")
    @staticmethod
    def played(request: pytest.FixtureRequest) -> PlayedGame:
        return play(*request.param)

    def test_every_card_is_accounted_for(self, played: PlayedGame) -> None:
        for state in [*(state for state, _, _ in played.positions), played.end]:
            assert sorted(state.cards()) == sorted(played.game.deck)

    def test_the_game_ends_with_a_ranking(self, played: PlayedGame) -> None:
        places, figures = played.outcome.places, played.outcome.figures
        assert played.end.to_act() == ()
        assert all(played.end.has_finished(seat) for seat in range(played.seats))
        assert len(played.outcome.scores) == played.seats
        assert places == [1 + sum(other < place for other in places) for place in places]
        assert [tuple(counts) for counts in figures] == [played.game.figures] * played.seats

    def test_a_state_survives_json_and_plays_on_alike(self, played: PlayedGame) -> None:
        for state, seat, move in played.some(40):
            saved = msgspec.json.encode(state)
            loaded, twin = msgspec.json.decode(saved, type=played.game.state_type), state.copy()
            assert loaded == state
            loaded.apply(seat, move, played.dealer)
            twin.apply(seat, move, played.dealer)
            assert loaded == twin
            assert msgspec.json.encode(state) == saved, "a copy shares something with its original"

    def test_the_record_replays_to_the_same_result(self, played: PlayedGame) -> None:
        game, seats, options, *_, outcome, steps = played
        record = Record(
            FORMAT, game.name, ["random"] * seats, options, steps, outcome.scores, outcome.places
        )
        record = msgspec.json.decode(msgspec.json.encode(record), type=Record)
        *_, (end, _) = match.replay(game, record)
        assert end.outcome() == outcome

    def test_every_move_outside_the_legal_list_is_refused(self, played: PlayedGame) -> None:
        known = {move for state, seat, _ in played.some(200) for move in state.legal_moves(seat)}
        for state in [*(state for state, _, _ in played.some(6)), played.end]:
            attempt = state.copy()
            for seat in range(played.seats):
                legal = state.legal_moves(seat)
                assert len(set(legal)) == len(legal)
                assert bool(legal) == (seat in state.to_act())
                for move in known.union(NONSENSE).difference(legal):
                    with pytest.raises(IllegalMove) as refusal:
                        attempt.apply(seat, move, played.dealer)
                    assert refusal.value.reason in played.game.reasons
                for move in legal:
                    state.copy().apply(seat, move, played.dealer)
            assert attempt == state

    def test_a_forced_move_is_one_that_a_spectator_could_call(self, played: PlayedGame) -> None:
        for state, seat, _ in played.some(60):
            for trial in range(2):
                world = played.game.imagine(state.view(None), Random(trial))
                assert world.is_forced(seat) == state.is_forced(seat)
                assert not world.is_forced(seat) or len(world.legal_moves(seat)) == 1

    def test_an_imagined_state_gives_the_same_view(self, played: PlayedGame) -> None:
        rng = Random(0)
        for state, seat, _ in played.some(25):
            for viewer in (seat, (seat + 1) % played.seats, None):
                view = state.view(viewer)
                world = played.game.imagine(view, rng)
                assert world.view(viewer) == view
                assert sorted(world.cards()) == sorted(played.game.deck)
            view = state.view(seat)
            assert view.legal == tuple(state.legal_moves(seat))
            assert next(played.game.strategy.worlds(view, rng)).view(seat).legal == view.legal

    def test_hidden_cards_really_are_dealt_again(self, played: PlayedGame) -> None:
        state, seat, _ = played.positions[0]
        worlds = [played.game.imagine(state.view(seat), Random(trial)) for trial in range(2)]
        other = (seat + 1) % played.seats
        assert worlds[0].view(other) != worlds[1].view(other)

    def test_hidden_cards_change_no_view_event_or_cpu_move(self, played: PlayedGame) -> None:
        game, rule_of_thumb = played.game, played.game.strategy.rule_of_thumb
        for number, (state, seat, _) in enumerate(played.some(12)):
            world = game.imagine(state.view(seat), Random(1))
            assert world.view(None) == state.view(None)
            assert world.view(seat).events == state.view(None).events
            assert rule_of_thumb(world, seat) == rule_of_thumb(state, seat)
            # The searches are slow, so they get only the first few.
            for level in Level if number < 4 else (Level.RANDOM, Level.EASY, Level.NORMAL):
                move = choose(game, state.view(seat), level, "seed", share=0.01)
                assert move in state.legal_moves(seat)
                assert move == choose(game, world.view(seat), level, "seed", share=0.01)
