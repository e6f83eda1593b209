"""A daily deal's par: how the strongest CPU does in the players' seat, against their opponents."""

import logging

from bot.features.daily.deals import setup_of
from bot.runtime.workers import WorkerFailed, Workers
from bot.tables.cpu import decision_seed
from bot.tables.runner import GameRunner
from bot.tables.table import Player, Table
from data.daily import DailyDeal, DailyStore, Par
from engine.cpu.jobs import choose_by_name
from engine.cpu.levels import strongest
from engine.registry import GAMES

log = logging.getLogger(__name__)


async def play_for_par(deal: DailyDeal, workers: Workers) -> Par:
    """A job for each move, so that the reviews which share the workers wait for one at most."""
    setup, stand_in, runner = setup_of(deal, "en"), Player(0, ""), GameRunner({})
    table = Table(0, deal.scope_id, 0, setup, deal.seed, since=0, players=[stand_in])
    best = strongest(table.game)
    runner.deal(table, now=0)
    while (outcome := table.position.outcome()) is None:
        # As at a real table, the opponents go first where several move at once.
        seat = min(table.position.to_act(), key=lambda each: each == stand_in.seat)
        level = best if seat == stand_in.seat else setup.level
        view, seed = table.position.view(seat), decision_seed(table, seat)
        move = await workers.run(choose_by_name, deal.game, view, level, seed, 1.0)
        runner.move(table, seat, move, now=0)
    seat = stand_in.seat
    faults = outcome.figures[seat].get(table.game.daily_terms.fewest, 0)
    return Par(best, outcome.scores[seat], outcome.places[seat], faults)


async def play_missing_pars(store: DailyStore, workers: Workers) -> None:
    """A deal that fails waits for the next call."""
    for deal in await store.without_par():
        if deal.game not in GAMES:
            continue
        try:
            par = await play_for_par(deal, workers)
        except WorkerFailed:
            continue
        except Exception:
            log.exception("Server %d has no par for %r", deal.scope_id, deal)
            continue
        await store.set_par(deal, par)
