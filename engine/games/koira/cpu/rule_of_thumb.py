"""The rule of thumb. It reads the mover's own hand and what everyone has seen, and no more.

A choice is the cards to play, or 0 to flip or take.
"""

from engine.games.koira.cards import ABOVE, SUIT_OF, Cards, beaters, bottoms, neighbours
from engine.games.koira.cpu.collecting import HEIGHT, collector
from engine.games.koira.cpu.weights import Weights
from engine.games.koira.moves import MOVES, Rules
from engine.games.koira.position import Position
from engine.games.koira.shed import filled, next_in

SURE = 100.0
"""The merit of a move that is certain to get the player out."""
IMPATIENCE = 0.15
"""What each dry trick takes off the merit of a take. It costs little, and keeps games moving."""


def choose(game: Position, w: Weights) -> Cards:
    if game.phase == 1:
        return collector(w).choose(game)
    return _answer(game, w) if game.table else _lead(game, w)


def pieces(cards: Cards, rules: Rules) -> list[Cards]:
    """Cards cut into as few plays as possible, lowest first."""
    plays = []
    restricted = rules.min_run > 2 or rules.runs_from_two
    while cards:
        lowest = cards & -cards
        play = cards & ~(cards + lowest) & SUIT_OF[lowest.bit_length() - 1]
        if restricted and rules.run_fault(play):
            play = lowest
        plays.append(play)
        cards ^= play
    return plays


def _next_hand(game: Position) -> tuple[Cards, Cards]:
    """The next player's known cards; and the same again if they could all go in one play."""
    hand = game.hands[next_in(game, game.turn)]
    if game.shuffled and hand & game.hidden():
        return hand & ~game.hidden(), 0
    return hand, hand if hand in MOVES and not game.rules.run_fault(hand) else 0


def _lead(game: Position, w: Weights) -> Cards:
    """Get rid of the weakest cards, minding what the next player could do with them."""
    hand, trumps = game.hands[game.turn], game.trumps()
    plays = pieces(hand, game.rules)
    if len(plays) == 1:
        return hand
    theirs, last_play = _next_hand(game)
    if len(game.hands) - len(game.out) == 2:
        safe = [play for play in plays if not theirs & beaters(play, trumps)]
        if len(safe) >= len(plays) - 1:
            # Each must be taken, so the lead stays here. Trumps go last, or they would come back.
            return next((play for play in safe if not play & trumps), safe[0])
        beatable, followable, frees = w.duel_beatable, w.duel_followable, w.duel_frees
    else:
        beatable, followable, frees = w.lead_beatable, w.lead_followable, w.lead_frees
    joining = neighbours(theirs)
    best, choice = -SURE, 0
    for play in plays:
        end, extra = play.bit_length(), play.bit_count() - 1
        higher = ABOVE[end - 1]
        merit = w.lead_rank * HEIGHT[end - extra] + w.lead_length * extra
        if play & trumps:
            merit += w.lead_trump + w.beat_trump_length * extra
        if theirs & higher or (theirs & trumps and not play & trumps):
            merit += beatable
            if theirs & higher:
                merit += followable
            if last_play:
                merit += frees
        if play & joining:
            merit += w.lead_joins
        if hand & higher:
            merit += w.lead_covered
        if merit > best:
            best, choice = merit, play
    return choice


def _answer(game: Position, w: Weights) -> Cards:
    """Beat as cheaply as possible, unless taking is the better bargain."""
    hand, trumps, rules = game.hands[game.turn], game.trumps(), game.rules
    usable = hand & beaters(game.table[-1][1], trumps)
    if not usable:
        return 0
    plays = pieces(usable, rules)
    if plays[0] == hand:
        return hand
    own_trumps = usable & trumps
    if (lowest_trump := own_trumps & -own_trumps) and lowest_trump not in plays:
        plays.append(lowest_trump)
    theirs, last_play = _next_hand(game)
    spare = w.beat_trump_spare * own_trumps.bit_count() / (1 + bottoms(hand & ~trumps).bit_count())
    needed = game.size - filled(rules, game.table)
    trump_ends = rules.trump_ends and not game.table[0][1] & trumps
    best, choice = _take_merit(game, hand, trumps, w), 0
    for play in plays:
        end, extra = play.bit_length(), play.bit_count() - 1
        merit = w.beat_rank * HEIGHT[end - extra]
        answers = ABOVE[end - 1]
        if play & trumps:
            merit += w.beat_trump + w.beat_trump_length * extra + min(spare, -w.beat_trump)
        else:
            merit += w.beat_length * extra
            answers |= trumps
        if hand & answers & play << 1:
            merit += w.beat_splits
        left = needed - 1 - extra if rules.count_cards else needed - 1
        if left <= 0 or (trump_ends and play & trumps):
            rest = hand ^ play
            merit += SURE if rest in MOVES and not rules.run_fault(rest) else w.beat_completes
        elif theirs & answers:
            merit += w.beat_gives_lead if left == 1 else w.beat_beatable
            if last_play:
                merit += w.beat_frees
        if merit > best:
            best, choice = merit, play
    return choice


def _take_merit(game: Position, hand: Cards, trumps: Cards, w: Weights) -> float:
    cards = game.rules.taken(game.table[0][1])
    merit = w.take + w.take_rank * HEIGHT[cards.bit_length()]
    merit += w.take_nearly_out / bottoms(hand).bit_count()
    merit += w.take_joins * (neighbours(cards) & hand).bit_count() - IMPATIENCE * game.dry_tricks
    if cards & trumps:
        merit += w.take_trump + w.take_trump_length * (cards.bit_count() - 1)
    if len(game.table) == 1:
        merit += w.take_in_duel if game.size == 2 else w.take_empties
    return merit
