"""Fitting the tables by which Tokyo Line's playouts imitate its net, to the net's own deals."""

import numpy as np

from engine.games.tokyoline.cards import HAND_SIZE
from engine.games.tokyoline.cpu.facts import CARD_OF, LINE_OF, NUMBER_OF, UNNAMED
from engine.games.tokyoline.cpu.features import Knowledge
from engine.games.tokyoline.cpu.imitation import (
    TABLES,
    Imitation,
    Turn,
    cards_of,
    lead_keys,
    reply_keys,
)
from tests.bench.train.pupil import best_of_each
from tests.bench.train.tokyoline import SEATS, dealt, sums

DEALS, COLUMNS = 400, 16 * (UNNAMED + 1)
RATES = (0.6, 0.4, 0.15)
"""AdaGrad's, in each pass over the lessons."""
SOFTNESS = 1.5
"""The net's merits are divided by this, so that its second choices teach something too."""


def lesson(deals, sight, merits):
    """Whether they are leads; the moves' keys and decisions; and how often each should be made."""
    hands, owners = sight.hand, sight.owners
    unseen = deals.unplayed[sight.rows] ^ hands
    turn = Turn(deals.size, int(unseen[0]).bit_count(), sight.after)
    odds = np.exp((merits - merits[best_of_each(merits, owners)][owners]) / SOFTNESS) + 1e-30
    if deals.place:
        namings, best = np.array([(NUMBER_OF[t.naming], t.best) for t in deals.tricks]).T
        is_named = namings[sight.rows[owners]] < UNNAMED
        owners, cards, odds = owners[is_named], CARD_OF[sight.picks[is_named]], odds[is_named]
        rows = sight.rows[owners]
        keys = reply_keys(turn, cards, hands[owners], unseen[owners], namings[rows], best[rows])
        owners = np.unique(owners, return_inverse=True)[1]
    else:
        by_pick = np.zeros((len(hands), len(CARD_OF)), np.float32)
        by_pick[owners, sight.picks] = odds * (sight.picks < UNNAMED)
        keys = lead_keys(deals.size, cards_of(hands, deals.size), hands, deals.pools() & unseen)
        offers = keys[0][1]
        owners = np.indices(offers.shape)[2]
        odds = by_pick[owners, offers].T.ravel()
        keys, owners = [(row, columns.T.ravel()) for row, columns in keys], owners.T.ravel()
    keys = [(row, columns.astype(np.int16)) for row, columns in keys]
    return not deals.place, keys, owners, odds / sums(odds, owners)[owners]


def lessons_from(net, deals):
    deals.totals[:], deals.later[:] = 0, 2  # Playouts do not mind the standings.
    while deals.size:
        sight = Knowledge(deals)
        if len(sight.rows):
            merits = net.merits(sight.inputs())
            sight.forced[sight.rows] = sight.picks[best_of_each(merits, sight.owners)]
            yield lesson(deals, sight, merits)
        deals.play(CARD_OF[sight.forced], LINE_OF[sight.forced].tolist())


def fit(net, batches, seed):
    """The tables, in the order that they are shipped."""
    chance = np.random.default_rng(seed)
    played = (dealt(SEATS[n % len(SEATS)], DEALS, chance) for n in range(batches))
    lessons = [each for deals in played for each in lessons_from(net, deals) if len(each[2])]
    tables = np.zeros((2, TABLES, HAND_SIZE + 1, COLUMNS), np.float32)
    player, squares = Imitation(*tables), np.ones_like(tables)
    for rate in RATES:
        for n in chance.permutation(len(lessons)):
            leads, keys, owners, wanted = lessons[n]
            merits = player.lead_merits(keys) if leads else player.reply_merits(keys)
            odds = np.exp(merits - merits[best_of_each(merits, owners)][owners])
            misses = odds / sums(odds, owners)[owners] - wanted
            for table, (row, columns) in enumerate(keys):
                by_move = np.broadcast_to(misses, columns.shape).ravel()
                slope = np.bincount(columns.ravel(), by_move, COLUMNS)
                at = 0 if leads else 1, table, row
                squares[at] += slope**2
                tables[at] -= rate * slope / np.sqrt(squares[at])
    return [*player.leads, *player.replies]
