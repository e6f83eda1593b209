"""Searches made small and brought into this process, and games played in few presses."""

import asyncio
from dataclasses import replace
from random import Random

from bot.games.registry import RENDERERS
from bot.runtime.workers import Workers
from engine.registry import GAMES


def work_here(monkeypatch):
    async def run_by(workers, due, job, *arguments):
        if workers._name == "export":  # On PostgreSQL it runs an event loop of its own.
            return await asyncio.to_thread(job, *arguments)
        return job(*arguments)

    monkeypatch.setattr(Workers, "run_by", run_by)


def shrink(monkeypatch, work):
    work_here(monkeypatch)
    for name, game in list(GAMES.items()):
        # However little the work, a search takes its first batch whole.
        effort = replace(game.strategy.effort, work=work, batch=2)
        strategy = replace(game.strategy, effort=effort)
        hard, expert = (replace(search, effort=effort) for search in (game.hard, game.expert))
        monkeypatch.setitem(GAMES, name, replace(game, strategy=strategy, hard=hard, expert=expert))


def shows_cards(text, game, view, t):
    """Whether the view's cards are there in order, however the lines break."""
    return RENDERERS[game].cards(view, t) in text.replace("\n-# ", " ")


async def press_custom_id(guest, shown, custom_id):
    """Press a button that is not on this message, as an older one might have held."""
    return await guest._send(shown, {"custom_id": custom_id, "component_type": 2})


async def make_move(guest, table, rng):
    seat = table.player(guest.id).seat
    move = rng.choice(table.position.legal_moves(seat))
    custom_id = f"move:{table.id}:{table.move_numbers[seat]}:{move}"
    return await press_custom_id(guest, guest.hand, custom_id)


async def finish(club, *guests):
    """Play out the newest table at random, the same way each time."""
    rng, by_id = Random(0), {guest.id: guest for guest in guests}
    while (table := club.table()).is_open:
        await make_move(by_id[table.awaited[0].user_id], table, rng)


async def short_game(club, *guests):
    await club.start("tokyoline", *guests, players=2, deals=1)
    await finish(club, *guests)
