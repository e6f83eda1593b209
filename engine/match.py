"""Playing a game for real: each move is checked, and comes back as steps for the record."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.dealer import Deal, Dealer, ScriptedDealer
from engine.game import AnyGame, Move, State
from engine.options import Options
from engine.record import Record, Step


class _RecordingDealer(Dealer):
    """Writes down what another dealer hands over."""

    def __init__(self, dealer: Dealer) -> None:
        self._dealer = dealer
        self.steps: list[Step] = []

    def deal(self, label: str, deck: Sequence[str], seats: int, each: int) -> Deal:
        deal = self._dealer.deal(label, deck, seats, each)
        self.steps.append(Step(deal=Deal([list(hand) for hand in deal.hands], list(deal.stock))))
        return deal

    def shuffle(self, label: str, cards: Sequence[str]) -> list[str]:
        order = self._dealer.shuffle(label, cards)
        self.steps.append(Step(shuffle=list(order)))
        return order


def begin(
    game: AnyGame, seats: int, options: Options, dealer: Dealer
) -> tuple[State[Any], list[Step]]:
    recording = _RecordingDealer(dealer)
    return game.start(seats, game.check(seats, options), recording), recording.steps


def play(game: AnyGame, state: State[Any], seat: int, move: Move, dealer: Dealer) -> list[Step]:
    """Change `state` by one move. Returns that move and any deal or shuffle that followed."""
    move = game.normalise(move)
    legal = len(state.legal_moves(seat))
    recording = _RecordingDealer(dealer)
    state.apply(seat, move, recording)
    return [Step(seat=seat, move=move, legal=legal), *recording.steps]


def replay(game: AnyGame, record: Record) -> Iterator[tuple[State[Any], Step | None]]:
    """Each position of a sound record with the move made in it, and last the end with None.

    It is one state throughout, so copy it to keep it.
    """
    dealer = ScriptedDealer([step.chance for step in record.steps if step.chance])
    state, _ = begin(game, len(record.seats), record.options, dealer)
    for step in record.steps:
        if step.seat is not None and step.move is not None:
            yield state, step
            state.apply(step.seat, game.normalise(step.move), dealer)
    yield state, None
