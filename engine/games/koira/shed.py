"""Phase 2: getting rid of cards. Moves that reach here are legal."""

from engine.games.koira import events
from engine.games.koira.cards import Cards, names
from engine.games.koira.moves import Rules
from engine.games.koira.position import Position, ShuffledCards

STALL = 20
"""After this many dry tricks in a row, tricks begin to shrink."""


def begin(game: Position) -> None:
    assert game.trump_card is not None
    assert game.trump_owner is not None
    game.phase, game.hands, game.piles = 2, game.piles, [0] * len(game.piles)
    game.hands[game.trump_owner] |= 1 << game.trump_card
    if game.log:
        game.log.add(events.PhaseTwoBegan(tuple(hand.bit_count() for hand in game.hands)))
    _begin_trick(game, game.last_winner)


def play(game: Position, cards: Cards) -> None:
    seat, table = game.turn, game.table
    game.hands[seat] ^= cards
    table.append((seat, cards))
    if game.shuffled:
        _reveal(game, seat, cards)
    if game.log:
        game.log.add(events.Played(seat, names(cards)))
    if not game.hands[seat]:
        _go_out(game, seat)
        if game.losers:
            return
    if is_complete(game.rules, table, game.size, game.trumps()):
        if game.log:
            game.log.add(events.Completed(seat, tuple(names(laid) for _, laid in table)))
        for _, laid in table:
            game.gone |= laid
        table.clear()
        game.dry_tricks = 0
        _begin_trick(game, seat)
    else:
        game.turn = next_in(game, seat)


def take(game: Position) -> None:
    seat, table = game.turn, game.table
    owner, oldest = table[0]
    cards = game.rules.taken(oldest)
    game.hands[seat] |= cards
    if cards == oldest:
        del table[0]
    else:
        table[0] = (owner, oldest ^ cards)
    if game.log:
        game.log.takes[seat] += 1
        game.log.add(events.Took(seat, names(cards)))
    if table:
        game.turn = next_in(game, seat)
        return
    if game.log:
        game.log.add(events.Emptied(seat))
    game.dry_tricks = 0 if game.someone_went_out else game.dry_tricks + 1
    _begin_trick(game, (seat + 1) % len(game.hands))


def filled(rules: Rules, table: list[tuple[int, Cards]]) -> int:
    """How much of the trick's size lies on the table."""
    return sum([cards.bit_count() for _, cards in table]) if rules.count_cards else len(table)


def is_complete(rules: Rules, table: list[tuple[int, Cards]], size: int, trumps: Cards) -> bool:
    # Only trumps beat trumps, so a trump over a plain suit is the first of a plain-led trick.
    if rules.trump_ends and table[-1][1] & trumps and not table[0][1] & trumps:
        return True
    return filled(rules, table) >= size


def next_in(game: Position, seat: int) -> int:
    """The next player clockwise who is still in."""
    seat = (seat + 1) % len(game.hands)
    while seat in game.out:
        seat = (seat + 1) % len(game.hands)
    return seat


def _begin_trick(game: Position, leader: int) -> None:
    hands = game.hands
    if not any(hands):
        _end(game)
        return
    while not hands[leader]:
        leader = (leader + 1) % len(hands)
    game.turn, game.size, game.someone_went_out = leader, len(hands) - len(game.out), False
    if game.dry_tricks >= STALL:
        game.size = max(1, game.size - 1 - (game.dry_tricks - STALL))
        if game.log:
            game.log.add(events.Stalled(game.size))
    if game.log:
        game.log.note_sizes(hands)


def _go_out(game: Position, seat: int) -> None:
    game.out += (seat,)
    game.someone_went_out = True
    if game.log:
        game.log.add(events.WentOut(seat))
    if len(game.out) == len(game.hands) - 1:
        _end(game)


def _end(game: Position) -> None:
    game.losers = tuple([seat for seat in range(len(game.hands)) if seat not in game.out])
    if game.log:
        game.log.note_sizes(game.hands)
        game.log.add(events.Lost(game.losers))


def _reveal(game: Position, seat: int, cards: Cards) -> None:
    """Shuffled cards are public once played, and so are the rest when one player has them all."""
    if not cards & game.hidden():
        return
    shuffled = []
    for group in game.shuffled:
        holders = list(group.holders)
        for _ in range((group.cards & cards).bit_count()):
            holders.remove(seat)
        if len(set(holders)) > 1:
            shuffled.append(ShuffledCards(group.cards & ~cards, tuple(holders)))
    game.shuffled = tuple(shuffled)
