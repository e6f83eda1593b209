"""What holds in every game, over seeded games of careless and sensible moves."""

from functools import cache
from itertools import islice
from random import Random

import pytest
from msgspec import convert, to_builtins

from engine.audit import audit
from engine.cpu.arena import play_game
from engine.cpu.levels import Level
from engine.dealer import SeededDealer
from engine.games.yozure import YOZURE
from engine.games.yozure.cards import DECK
from engine.games.yozure.cpu.strategy import MARKS
from engine.games.yozure.events import DroppedOut, RoundEnded, RoundStarted, TrickEnded

TABLES = [(4, False), (3, False), (3, True)]
GAMES = [(seats, five_tricks, seed) for seats, five_tricks in TABLES for seed in range(6)]
every_game = pytest.mark.parametrize("game", GAMES, ids=str)


@cache
def states(game):
    seats, five_tricks, _ = game
    rng, dealer = Random(str(game)), SeededDealer(str(game))
    seen = [YOZURE.start(seats, {"five_tricks": five_tricks}, dealer)]
    while (state := seen[-1].copy()).to_act():
        seat = rng.choice(state.to_act())
        sensible = YOZURE.strategy.rule_of_thumb(state, seat)
        move = sensible if rng.random() < 0.7 else rng.choice(state.legal_moves(seat))
        state.apply(seat, move, dealer)
        seen.append(state)
    return seen


def rounds(game):
    """Each round's events, from its start to its end."""
    logs = {}
    for state in states(game):
        for event in state.events:
            if isinstance(event, RoundStarted):
                log = logs[event.number] = []
            log.append(event)
    return list(logs.values())


def gain_by_the_events(log, seat, tricks_in_round):
    """A seat's points for a round, or None if spirited away, worked out as a spectator would."""
    tricks = [event for event in log if isinstance(event, TrickEnded)]
    if any(trick.spirited == seat for trick in tricks):
        return None
    cards = sum(trick.prize for trick in tricks if trick.winner == seat)
    haunted = [play for trick in tricks if trick.spirited is not None for play in trick.plays]
    points = cards + sum(6 - int(play.card[1]) for play in haunted if play.seat == seat)
    if any(isinstance(event, DroppedOut) and event.seat == seat for event in log):
        return points
    brave = len(tricks) == tricks_in_round and tricks[-1].plays[0].seat == seat
    return points + 5 * (cards == 0) + 5 * brave


@every_game
def test_the_totals_follow_from_the_public_events(game):
    seats, five_tricks, _ = game
    totals, logs = [0] * seats, rounds(game)
    assert len(logs) == {4: 4, 3: 6}[seats]
    for log in logs:
        assert isinstance(log[-1], RoundEnded)
        for seat, score in enumerate(log[-1].scores):
            gain = gain_by_the_events(log, seat, 5 if five_tricks else 6)
            after = max(0, totals[seat] - 3) if gain is None else totals[seat] + gain
            assert (score.total, score.change) == (after, after - totals[seat])
            totals[seat] = after
    assert states(game)[-1].outcome().scores == totals


@pytest.mark.parametrize("seats", [3, 4])
@pytest.mark.parametrize("count", [1, 2, 12])
def test_a_game_lasts_the_rounds_that_were_chosen_and_its_record_says_so(seats, count):
    record = play_game(YOZURE, [Level.NORMAL] * seats, {"rounds": count}, 0, 0).record
    assert sum(step.deal is not None for step in record.steps) == record.options["rounds"] == count
    audit(record)
    state = YOZURE.start(seats, record.options, SeededDealer("any"))
    assert YOZURE.imagine(state.copy().view(0), Random(0)).rounds == count


@pytest.mark.parametrize(("seats", "usual"), [(3, 6), (4, 4)])
def test_a_record_or_a_saved_game_without_rounds_has_the_default(seats, usual):
    record = play_game(YOZURE, [Level.NORMAL] * seats, {}, 0, 0).record
    assert record.options.pop("rounds") == usual
    audit(record)
    saved = to_builtins(YOZURE.start(seats, YOZURE.check(seats, {"rounds": 9}), SeededDealer("")))
    del saved["rounds"]
    assert convert(saved, YOZURE.state_type).rounds == usual


@every_game
def test_imagined_worlds_keep_the_view_the_deck_and_every_void(game):
    rng = Random(0)
    for state in states(game)[:-1:5]:
        view = state.view(state.to_act()[0])
        for world in [YOZURE.imagine(view, rng), *islice(YOZURE.strategy.worlds(view, rng), 2)]:
            assert world.view(view.seat) == view
            assert sorted(world.cards()) == sorted(DECK)
            for hand, voids in zip(world.round.hands, world.round.voids, strict=True):
                assert not [card for card in hand if card[0] in voids]


def habit(state, seat):
    """The rule of thumb as playouts use it: without its look at what would settle the game."""
    if state.phase != "play":
        return YOZURE.strategy.rule_of_thumb(state, seat)
    card = YOZURE.strategy._habit(state)
    return f"play {card}" if card else "drop"


@every_game
def test_a_playout_takes_any_legal_move_and_ends_as_the_checked_rules_do(game):
    strategy, dealer = YOZURE.strategy, SeededDealer("playout")
    for state in states(game)[:-1:7]:
        seat = state.to_act()[0]
        for move in state.legal_moves(seat):
            world, checked = state.copy(), state.copy()
            playout = strategy.play_out(world, seat, move, Random(0))
            assert 0 <= playout.value <= 1
            assert {mark.split()[0] for mark in playout.marks} <= set(MARKS)
            now = checked.round
            checked.apply(seat, move, dealer)
            while not now.is_over():
                mover = checked.to_act()[0]
                checked.apply(mover, habit(checked, mover), dealer)
            assert world.round == now
