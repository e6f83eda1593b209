"""What every registered game must do, over all seat counts and a seeded spread of options."""

import dataclasses
from random import Random

import msgspec
import pytest

from engine import match
from engine.cpu.levels import Level, choose
from engine.dealer import SeededDealer
from engine.game import IllegalMove
from engine.record import FORMAT, Record
from engine.registry import GAMES

NONSENSE = ["", "play", "play ", "play ??", "dance", "play R1 R1 R1 R1", "PLAY 2c"]


@dataclasses.dataclass
class Played:
    game: object
    seats: int
    options: dict
    dealer: SeededDealer
    positions: list
    """Each state, with the seat and move that came next."""
    end: object
    steps: list

    def some(self, count):
        return Random(len(self.steps)).sample(self.positions, min(count, len(self.positions)))


def cases():
    for name, game in GAMES.items():
        for seats in game.seats:
            for number in range(max(4, 16 // len(game.seats))):
                yield pytest.param((name, seats, number), id=f"{name}-{seats}-{number}")


@pytest.fixture(scope="module", params=list(cases()))
def played(request):
    name, seats, number = request.param
    game, rng = GAMES[name], Random(str(request.param))
    chosen = {option.name: rng.choice(option.values) for option in game.options} if number else {}
    options, dealer = game.check(seats, chosen), SeededDealer(str(request.param))
    state, steps = match.begin(game, seats, options, dealer)
    positions = []
    while state.outcome() is None:
        assert len(positions) < 20_000, "the game does not end"
        seat = rng.choice(state.to_act())
        # Purely random players seldom reach the late positions that sensible ones do.
        sensible = number % 2 and rng.random() < 0.7
        legal = state.legal_moves(seat)
        move = game.strategy.rule_of_thumb(state, seat) if sensible else rng.choice(legal)
        positions.append((state.copy(), seat, move))
        steps += match.play(game, state, seat, move, dealer)
    return Played(game, seats, options, dealer, positions, state, steps)


def test_every_card_is_accounted_for(played):
    for state in [*(state for state, _, _ in played.positions), played.end]:
        assert sorted(state.cards()) == sorted(played.game.deck)


def test_the_game_ends_with_a_ranking(played):
    outcome = played.end.outcome()
    assert played.end.to_act() == ()
    assert all(played.end.has_finished(seat) for seat in range(played.seats))
    assert len(outcome.scores) == played.seats
    assert outcome.places == [1 + sum(o < p for o in outcome.places) for p in outcome.places]
    assert [tuple(counts) for counts in outcome.figures] == [played.game.figures] * played.seats


def test_a_state_survives_json_and_plays_on_alike(played):
    for state, seat, move in played.some(40):
        saved = msgspec.json.encode(state)
        loaded, twin = msgspec.json.decode(saved, type=played.game.state_type), state.copy()
        assert loaded == state
        loaded.apply(seat, move, played.dealer)
        twin.apply(seat, move, played.dealer)
        assert loaded == twin
        assert msgspec.json.encode(state) == saved, "a copy shares something with its original"


def test_the_record_replays_to_the_same_result(played):
    outcome = played.end.outcome()
    seats = ["random"] * played.seats
    record = Record(
        FORMAT,
        played.game.name,
        seats,
        played.options,
        played.steps,
        outcome.scores,
        outcome.places,
    )
    record = msgspec.json.decode(msgspec.json.encode(record), type=Record)
    *_, (end, _) = match.replay(played.game, record)
    assert end.outcome() == outcome


def test_every_move_outside_the_legal_list_is_refused_with_a_reason(played):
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


def test_a_forced_move_is_one_that_a_spectator_could_call(played):
    for state, seat, _ in played.some(60):
        for trial in range(2):
            world = played.game.imagine(state.view(None), Random(trial))
            assert world.is_forced(seat) == state.is_forced(seat)
            assert not world.is_forced(seat) or len(world.legal_moves(seat)) == 1


def test_an_imagined_state_gives_the_same_view(played):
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


def test_hidden_cards_really_are_dealt_again(played):
    state, seat, _ = played.positions[0]
    worlds = [played.game.imagine(state.view(seat), Random(trial)) for trial in range(2)]
    other = (seat + 1) % played.seats
    assert worlds[0].view(other) != worlds[1].view(other)


def test_dealing_the_hidden_cards_again_changes_no_view_event_or_cpu_move(played):
    game = played.game
    for state, seat, _ in played.some(12):
        world = game.imagine(state.view(seat), Random(1))
        assert world.view(None) == state.view(None)
        assert world.view(seat).events == state.view(None).events
        assert game.strategy.rule_of_thumb(world, seat) == game.strategy.rule_of_thumb(state, seat)
        for level in Level:
            move = choose(game, state.view(seat), level, "seed", share=0.01)
            assert move in state.legal_moves(seat)
            assert move == choose(game, world.view(seat), level, "seed", share=0.01)
