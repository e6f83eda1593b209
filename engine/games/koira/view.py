"""What one seat, or a spectator, may know. Cards are named as in records."""

from msgspec import Struct

from engine.game import Move
from engine.games.koira import collect, shed
from engine.games.koira.cards import NUMBER, SUIT_OF, SUITS, Cards, names, pack, stretches
from engine.games.koira.events import Event
from engine.games.koira.moves import PLAYS, Rules, Turn, can_flip


class Play(Struct, frozen=True):
    seat: int
    cards: tuple[str, ...]
    """One card or a run, lowest first."""


class SeenShuffledCards(Struct, frozen=True):
    """Shuffled cards, and a seat for each. Who has which is hidden."""

    cards: tuple[str, ...]
    holders: tuple[int, ...]


class KoiraView(Struct, frozen=True, kw_only=True):
    seat: int | None
    to_act: tuple[int, ...]
    legal: tuple[Move, ...]
    events: tuple[Event, ...]
    rules: Rules
    phase: int
    hand: tuple[str, ...]
    """By suit, and lowest first within a suit."""
    hand_sizes: tuple[int, ...]
    pile_sizes: tuple[int, ...]
    """Without the trump card. All 0 in phase 2."""
    stock_size: int
    table: tuple[Play, ...]
    """Oldest first."""
    trump_card: str | None
    trump_owner: int | None

    known: tuple[tuple[str, ...], ...]
    """By seat: what a perfect memory places in its pile, or in phase 2 its hand. For CPU players:
    people must do their own remembering."""
    shuffled: tuple[SeenShuffledCards, ...]

    contenders: tuple[int, ...]
    """Phase 1: who plays in this round of the trick, in order."""
    round_start: int
    """Phase 1: where on the table the cards to compare begin. Above 0 in a tie."""
    last_winner: int
    """Who would lead phase 2 as things stand."""

    size: int
    """Phase 2: how many plays, or under `count_cards` cards, complete this trick."""
    dry_tricks: int
    """The stall count. Tricks shrink from `shed.STALL` on."""
    someone_went_out: bool
    out: tuple[int, ...]
    """In the order that they went out."""
    losers: tuple[int, ...]
    """Empty until the game is over."""
    takes: tuple[int, ...]
    history: tuple[tuple[int, ...], ...]
    """Hand sizes as phase 2 began, and after each of its tricks."""

    @property
    def trump(self) -> str | None:
        """The trump suit's letter, once it is known."""
        return self.trump_card[1] if self.trump_card else None

    @property
    def can_flip(self) -> bool:
        return can_flip(self.stock_size)

    @property
    def winning(self) -> tuple[int, ...]:
        """Phase 1: who has played the highest rank so far in this round of the trick."""
        return collect.highest(self._table()[self.round_start :]) if self.phase == 1 else ()

    @property
    def to_beat(self) -> Play | None:
        """The newest play, or in phase 1 the first of this round's highest cards."""
        if self.phase == 2:
            return self.table[-1] if self.table else None
        best = self.winning
        return next((play for play in self.table[self.round_start :] if play.seat in best), None)

    @property
    def take_brings(self) -> tuple[str, ...]:
        if self.phase == 1 or not self.table:
            return ()
        return names(self.rules.taken(pack(self.table[0].cards)))

    @property
    def needed(self) -> int:
        """Phase 2: how many more plays, or under `count_cards` cards, complete the trick."""
        return max(0, self.size - shed.filled(self.rules, self._table()))

    @property
    def blue_mattises(self) -> tuple[int, ...]:
        empty = (seat for seat, size in enumerate(self.hand_sizes) if not size)
        return tuple(seat for seat in empty if seat not in self.out) if self.phase == 2 else ()

    def suits(self) -> dict[str, list[tuple[str, ...]]]:
        """The hand by suit, cut into stretches of consecutive cards. No empty suit is listed."""
        groups = [names(stretch) for stretch in stretches(pack(self.hand))]
        held = {suit: [group for group in groups if group[0][1] == suit] for suit in SUITS}
        return {suit: found for suit, found in held.items() if found}

    def completes(self, move: Move) -> bool:
        """Whether this legal move would complete a phase 2 trick."""
        if self.phase == 1 or move not in PLAYS or self.seat is None:
            return False
        table = [*self._table(), (self.seat, PLAYS[move])]
        return shed.is_complete(self.rules, table, self.size, self._trumps())

    def refusal(self, move: Move) -> str | None:
        """Why this seat may not make a move, as one of the game's reasons; None if it may."""
        if self.seat not in self.to_act:
            return "not_your_turn"
        newest = pack(self.table[-1].cards) if self.table else 0
        hand = pack(self.hand)
        turn = Turn(self.rules, self.phase, hand, self.stock_size, newest, self._trumps())
        return turn.refusal(move)

    def _table(self) -> list[tuple[int, Cards]]:
        return [(play.seat, pack(play.cards)) for play in self.table]

    def _trumps(self) -> Cards:
        return SUIT_OF[NUMBER[self.trump_card]] if self.trump_card else 0
